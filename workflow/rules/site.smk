rule subject_files:
    message:
        "Writing the downloads and the browser's data: {wildcards.subject}"
    input:
        lambda wildcards: plan.tables(wildcards.subject),
        sources("oddsbook.publish.subject"),
    output:
        "build/stage/{subject}/.complete",
    log:
        "build/logs/subject_files/{subject}.log",
    benchmark:
        "build/benchmarks/subject_files/{subject}.tsv"
    threads: 1
    resources:
        mem_mb=2000 * plan.scale.grid,
        runtime=20 * plan.scale.grid,
    shell:
        command("oddsbook.publish.subject", "{wildcards.subject}")


rule workbook:
    message:
        "Writing the workbook"
    input:
        plan.headline_tables,
        sources("oddsbook.publish.workbook"),
    output:
        "build/stage/workbook/.complete",
    log:
        "build/logs/workbook.log",
    benchmark:
        "build/benchmarks/workbook.tsv"
    threads: 1
    resources:
        mem_mb=1000 * plan.scale.grid,
        runtime=20,
    shell:
        command("oddsbook.publish.workbook")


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
        mem_mb=2000 * plan.scale.grid,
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
        expand(rules.subject_files.output, subject=SUBJECTS),
        rules.workbook.output,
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
