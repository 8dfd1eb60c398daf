rule counting_systems:
    message:
        "Working out the effects of removal"
    input:
        plan.steps["counting_systems"].inputs,
    output:
        plan.steps["counting_systems"].outputs,
    log:
        plan.steps["counting_systems"].log,
    benchmark:
        plan.steps["counting_systems"].benchmark
    threads: 1
    resources:
        mem_mb=1000,
        runtime=10,
    shell:
        plan.steps["counting_systems"].command


rule counting_indices:
    message:
        "Working out index plays: {wildcards.unit}"
    input:
        plan.steps["counting_indices"].inputs,
    output:
        plan.steps["counting_indices"].outputs,
    log:
        plan.steps["counting_indices"].log,
    benchmark:
        plan.steps["counting_indices"].benchmark
    threads: 1
    resources:
        mem_mb=1000,
        runtime=10,
    shell:
        plan.steps["counting_indices"].command


rule counting_deal:
    message:
        "Dealing and counting: {wildcards.unit}"
    input:
        plan.steps["counting_deal"].inputs,
    output:
        plan.steps["counting_deal"].outputs,
    log:
        plan.steps["counting_deal"].log,
    benchmark:
        plan.steps["counting_deal"].benchmark
    threads: 1
    resources:
        mem_mb=1000,
        runtime=60 * plan.scale.rounds,
    shell:
        plan.steps["counting_deal"].command


rule counting_game:
    message:
        "Working out bets and risk: {wildcards.unit}"
    input:
        plan.steps["counting_game"].inputs,
    output:
        plan.steps["counting_game"].outputs,
    log:
        plan.steps["counting_game"].log,
    benchmark:
        plan.steps["counting_game"].benchmark
    threads: 1
    resources:
        mem_mb=1000,
        runtime=30,
    shell:
        plan.steps["counting_game"].command


rule counting_tables:
    message:
        "Writing the counting tables"
    input:
        plan.parts("counting"),
    output:
        plan.tables("counting"),
    log:
        "build/logs/counting_tables.log",
    threads: 1
    resources:
        mem_mb=500,
        runtime=10,
    shell:
        command("oddsbook.workflow.gather", "{input[0]}")
