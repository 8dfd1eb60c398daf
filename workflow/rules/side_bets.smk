from oddsbook.subjects.side_bets import labels as side_bet_labels
from oddsbook.subjects.side_bets.jobs import deal_side_bets
from oddsbook.subjects.side_bets.rules import SideBetsFile
from oddsbook.subjects.side_bets.slices import bets_and_pays


rule side_bets:
    """Dealing the side bets."""
    output:
        parts(
            "side_bets",
            "side_bet_outcomes",
            "side_bet_edges",
            "side_bet_pays",
            "side_bet_combinations",
            "side_bet_removal",
            "side_bet_swings",
            "side_bet_spanish_outcomes",
            "side_bet_spanish_edges",
            "side_bet_spanish_pays",
            "side_bet_spanish_combinations",
            "side_bet_spanish_removal",
            "side_bet_spanish_swings",
        ),
    params:
        **job(deal_side_bets, bets_and_pays(book.one(SideBetsFile))),
    log:
        "build/logs/side_bets.log",
    resources:
        mem_mb=memory(1000),
        runtime=10,
    shell:
        RUN


rule side_bets_tables:
    """Writing the side bet tables."""
    input:
        rules.side_bets.output,
    output:
        tables("side_bets"),
    params:
        **gathered(side_bet_labels.labels(book), "side_bets"),
    log:
        "build/logs/side_bets_tables.log",
    resources:
        mem_mb=memory_to_read,
        runtime=20,
    shell:
        RUN
