rule blackjack_deal:
    message:
        "Dealing shoes: {wildcards.unit}"
    input:
        plan.steps["blackjack_deal"].inputs,
    output:
        plan.steps["blackjack_deal"].outputs,
    log:
        plan.steps["blackjack_deal"].log,
    benchmark:
        plan.steps["blackjack_deal"].benchmark
    threads: 1
    resources:
        mem_mb=1000,
        runtime=60 * plan.scale.rounds,
    shell:
        plan.steps["blackjack_deal"].command


rule blackjack_runs:
    message:
        "Summing up the simulated blackjack"
    input:
        plan.steps["blackjack_runs"].inputs,
    output:
        plan.steps["blackjack_runs"].outputs,
    log:
        plan.steps["blackjack_runs"].log,
    benchmark:
        plan.steps["blackjack_runs"].benchmark
    threads: 1
    resources:
        mem_mb=1000,
        runtime=10,
    shell:
        plan.steps["blackjack_runs"].command


rule simulation_tables:
    message:
        "Writing the simulation tables"
    input:
        plan.parts("simulation"),
    output:
        plan.tables("simulation"),
    log:
        "build/logs/simulation_tables.log",
    threads: 1
    resources:
        mem_mb=500,
        runtime=10,
    shell:
        command("oddsbook.workflow.gather", "{input[0]}")
