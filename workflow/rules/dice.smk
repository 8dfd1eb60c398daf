rule dice:
    message:
        "Counting dice"
    input:
        plan.steps["dice"].inputs,
    output:
        plan.steps["dice"].outputs,
    log:
        plan.steps["dice"].log,
    benchmark:
        plan.steps["dice"].benchmark
    threads: 1
    resources:
        mem_mb=1000,
        runtime=10,
    shell:
        plan.steps["dice"].command


rule dice_tables:
    message:
        "Writing the dice tables"
    input:
        plan.parts("dice"),
    output:
        plan.tables("dice"),
    log:
        "build/logs/dice_tables.log",
    threads: 1
    resources:
        mem_mb=1000,
        runtime=10,
    shell:
        command("oddsbook.workflow.gather", "{input[0]}")
