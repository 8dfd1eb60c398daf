rule verification:
    message:
        "Checking simulated against exact"
    input:
        plan.steps["verification"].inputs,
    output:
        plan.steps["verification"].outputs,
    log:
        plan.steps["verification"].log,
    benchmark:
        plan.steps["verification"].benchmark
    threads: 1
    resources:
        mem_mb=500,
        runtime=5,
    shell:
        plan.steps["verification"].command


rule verification_tables:
    message:
        "Writing the verification tables"
    input:
        plan.parts("verification"),
    output:
        plan.tables("verification"),
    log:
        "build/logs/verification_tables.log",
    threads: 1
    resources:
        mem_mb=500,
        runtime=10,
    shell:
        command("oddsbook.workflow.gather", "{input[0]}")
