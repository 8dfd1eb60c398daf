from oddsbook.subjects.war.jobs import play_war
from oddsbook.subjects.war.rules import WarFile

war_file = book.one(WarFile)


rule war:
    """Playing War."""
    output:
        parts("war", "war_games", "war_lengths", "war_aces", "war_tiny_decks"),
    params:
        **job(play_war, war_file),
    log:
        "build/logs/war.log",
    resources:
        mem_mb=memory(1000),
        runtime=10 + war_file.games * len(list(war_file.rule_sets())) // 500_000,
    shell:
        RUN


rule war_tables:
    """Writing the war tables."""
    input:
        rules.war.output,
    output:
        tables("war"),
    params:
        **gathered({}, "war"),
    log:
        "build/logs/war_tables.log",
    resources:
        mem_mb=memory_to_read,
        runtime=20,
    shell:
        RUN
