rule shared_files:
    message:
        "Writing the downloads and the browser's data"
    input:
        plan.tables(),
        sources("oddsbook.publish.shared"),
    output:
        "build/stage/shared/.complete",
    log:
        "build/logs/shared_files.log",
    benchmark:
        "build/benchmarks/shared_files.tsv"
    threads: 1
    resources:
        mem_mb=2000,
        runtime=20,
    shell:
        command("oddsbook.publish.shared", "")


rule pages:
    message:
        "Rendering the pages: {wildcards.language}"
    input:
        plan.site_settings,
        plan.site_files,
        plan.tables(),
        sources("oddsbook.publish.edition"),
    output:
        "build/stage/{language}/.complete",
    log:
        "build/logs/pages/{language}.log",
    benchmark:
        "build/benchmarks/pages/{language}.tsv"
    threads: 1
    resources:
        mem_mb=2000,
        runtime=20,
    shell:
        command("oddsbook.publish.edition", "{input[0]} {wildcards.language}")


# Snakemake deletes a job's outputs before it runs, so the output is a marker and not the site.
rule site:
    message:
        "Putting the site in place"
    input:
        plan.site_settings,
        plan.rule_files,
        rules.shared_files.output,
        expand(rules.pages.output, language=LANGUAGES),
        sources("oddsbook.publish.release"),
    output:
        "build/html/.complete",
    log:
        "build/logs/site.log",
    localrule: True
    threads: 1
    resources:
        mem_mb=500,
        runtime=5,
    shell:
        command("oddsbook.publish.release", "{input[0]}")
