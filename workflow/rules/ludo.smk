from oddsbook.subjects.ludo import labels as ludo_labels
from oddsbook.subjects.ludo.jobs import LudoGames, play_ludo
from oddsbook.subjects.ludo.rules import LudoFile

ludo_file = book.one(LudoFile)
ludo_games = ludo_file.simulation.usual_games + ludo_file.simulation.games * (
    len(ludo_file.house_rules) + 2 * len(ludo_file.policies)
)


rule ludo:
    """Playing Ludo."""
    output:
        parts("ludo", "ludo_games", "ludo_seats", "ludo_lengths", "ludo_contests", "ludo_alone"),
    params:
        **job(
            play_ludo,
            LudoGames(
                ludo_file.rule_sets(),
                ludo_file.plain_policies(),
                ludo_file.turn_seconds,
                ludo_file.simulation,
            ),
        ),
    log:
        "build/logs/ludo.log",
    priority: 1
    resources:
        mem_mb=memory(1000),
        runtime=10 + ludo_games // 200_000,
    shell:
        RUN


rule ludo_tables:
    """Writing the ludo tables."""
    input:
        rules.ludo.output,
    output:
        tables("ludo"),
    params:
        **gathered(ludo_labels.labels(book), "ludo"),
    log:
        "build/logs/ludo_tables.log",
    resources:
        mem_mb=memory_to_read,
        runtime=20,
    shell:
        RUN
