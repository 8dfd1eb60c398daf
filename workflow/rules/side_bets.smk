from oddsbook.subjects.side_bets import labels as side_bet_labels
from oddsbook.subjects.side_bets.jobs.counts import Counts, count_side_bets
from oddsbook.subjects.side_bets.jobs.odds import deal_side_bets
from oddsbook.subjects.side_bets.rules import SideBetsFile
from oddsbook.subjects.side_bets.slices import bets_and_pays

side_bets_file = book.one(SideBetsFile)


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
            "side_bet_upcard_edges",
        ),
    params:
        **job(deal_side_bets, bets_and_pays(side_bets_file)),
    log:
        "build/logs/side_bets.log",
    resources:
        mem_mb=memory(1000),
        runtime=10,
    shell:
        RUN


rule side_bet_counts:
    """Counting the side bets."""
    output:
        parts("side_bet_counts", "side_bet_counts"),
    params:
        **job(count_side_bets, Counts(bets_and_pays(side_bets_file), side_bets_file.counting)),
    log:
        "build/logs/side_bet_counts.log",
    resources:
        mem_mb=memory(1000 + side_bets_file.counting.rounds // 250),
        runtime=10 + side_bets_file.counting.rounds // 20_000,
    shell:
        RUN


rule side_bets_tables:
    """Writing the side bet tables."""
    input:
        rules.side_bets.output,
        rules.side_bet_counts.output,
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
