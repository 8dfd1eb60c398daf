rule board:
    message:
        "Solving and simulating {wildcards.unit}"
    input:
        plan.steps["board"].inputs,
    output:
        plan.steps["board"].outputs,
    log:
        plan.steps["board"].log,
    benchmark:
        plan.steps["board"].benchmark
    threads: 1
    resources:
        mem_mb=1000,
        runtime=30 * plan.scale.moves,
    shell:
        plan.steps["board"].command


rule race:
    message:
        "Solving and racing {wildcards.unit}"
    input:
        plan.steps["race"].inputs,
    output:
        plan.steps["race"].outputs,
    log:
        plan.steps["race"].log,
    benchmark:
        plan.steps["race"].benchmark
    threads: 1
    resources:
        mem_mb=500,
        runtime=30 * plan.scale.moves,
    shell:
        plan.steps["race"].command


rule boards_tables:
    message:
        "Writing the boards tables"
    input:
        plan.parts("boards"),
    output:
        plan.tables("boards"),
    log:
        "build/logs/boards_tables.log",
    threads: 1
    resources:
        mem_mb=500,
        runtime=10,
    shell:
        command("oddsbook.workflow.gather", "{input[0]}")
