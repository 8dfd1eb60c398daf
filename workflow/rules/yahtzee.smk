from oddsbook.subjects.yahtzee import labels as yahtzee_labels
from oddsbook.subjects.yahtzee.jobs import match
from oddsbook.subjects.yahtzee.rules import YahtzeeFile


rule yahtzee:
    """Working out Yahtzee and matching dice."""
    output:
        parts("yahtzee", "dice_goals", "dice_holds", "dice_matches"),
    params:
        **job(match, book.one(YahtzeeFile).unlabelled()),
    log:
        "build/logs/yahtzee.log",
    resources:
        mem_mb=memory(1000),
        runtime=10,
    shell:
        RUN


rule yahtzee_tables:
    """Writing the yahtzee tables."""
    input:
        rules.yahtzee.output,
    output:
        tables("yahtzee"),
    params:
        **gathered(yahtzee_labels.labels(book), "yahtzee"),
    log:
        "build/logs/yahtzee_tables.log",
    resources:
        mem_mb=memory_to_read,
        runtime=20,
    shell:
        RUN
