rule blackjack_shoe:
    message:
        "Analysing blackjack: {wildcards.unit}"
    input:
        plan.steps["blackjack_shoe"].inputs,
    output:
        plan.steps["blackjack_shoe"].outputs,
    log:
        plan.steps["blackjack_shoe"].log,
    benchmark:
        plan.steps["blackjack_shoe"].benchmark
    threads: 1
    resources:
        mem_mb=1000 * plan.scale.shoe,
        runtime=10 * plan.scale.shoe,
    shell:
        plan.steps["blackjack_shoe"].command


rule blackjack_games:
    message:
        "Listing the named blackjack games"
    input:
        plan.steps["blackjack_games"].inputs,
    output:
        plan.steps["blackjack_games"].outputs,
    log:
        plan.steps["blackjack_games"].log,
    benchmark:
        plan.steps["blackjack_games"].benchmark
    threads: 1
    resources:
        mem_mb=500 * plan.scale.grid,
        runtime=5,
    shell:
        plan.steps["blackjack_games"].command


rule blackjack_tables:
    message:
        "Writing the blackjack tables"
    input:
        plan.parts("blackjack"),
    output:
        plan.tables("blackjack"),
    log:
        "build/logs/blackjack_tables.log",
    threads: 1
    resources:
        mem_mb=2000 * plan.scale.grid,
        runtime=10,
    shell:
        command("oddsbook.workflow.gather", "{input[0]}")
