from oddsbook.subjects.switch.jobs import analyse_switch
from oddsbook.subjects.switch.rules import SwitchFile

switch_file = book.one(SwitchFile)


rule switch:
    """Analysing Blackjack Switch."""
    output:
        parts(
            "switch",
            "switch_edges",
            "switch_points",
            "switch_charts",
            "switch_hand_values",
            "switch_simulations",
        ),
    params:
        **job(analyse_switch, switch_file),
    log:
        "build/logs/switch.log",
    resources:
        mem_mb=memory(1000),
        runtime=10 + len(switch_file.simulated()) * switch_file.rounds // 100_000_000,
    shell:
        RUN


rule switch_tables:
    """Writing the tables of Blackjack Switch."""
    input:
        rules.switch.output,
    output:
        tables("switch"),
    params:
        **gathered({}, "switch"),
    log:
        "build/logs/switch_tables.log",
    resources:
        mem_mb=memory_to_read,
        runtime=20,
    shell:
        RUN
