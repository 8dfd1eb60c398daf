from functools import cache

from oddsbook.subjects.dice import labels as dice_labels
from oddsbook.subjects.dice.engine.listing import table_size
from oddsbook.subjects.dice.jobs.lookups import look_up
from oddsbook.subjects.dice.jobs.rolls import Rolls, count_dice
from oddsbook.subjects.dice.rules import DiceFile

dice_file = book.one(DiceFile)
rolls = list(dice_file.entries())


@cache
def outcome_rows():
    return sum(table_size(roll, dice_file.dice) for roll in rolls)


rule dice:
    """Counting dice."""
    output:
        parts("dice", "dice_outcomes", "dice_summary", "dice_faces", "dice_symbols"),
    params:
        **job(count_dice, Rolls(sorted(map(str, rolls)), dice_file.dice)),
    log:
        "build/logs/dice.log",
    resources:
        mem_mb=lambda w: memory(500 + outcome_rows() // 1000),
        runtime=lambda w: 10 + outcome_rows() // 10_000,
    shell:
        RUN


rule dice_lookups:
    """Answering the ready questions on dice."""
    output:
        parts("dice_lookups", "dice_lookups"),
    params:
        **job(look_up, None),
    log:
        "build/logs/dice_lookups.log",
    resources:
        mem_mb=memory(1000),
        runtime=10,
    shell:
        RUN


rule dice_tables:
    """Writing the dice tables."""
    input:
        rules.dice.output,
        rules.dice_lookups.output,
    output:
        tables("dice"),
    params:
        **gathered(dice_labels.labels(book), "dice"),
    log:
        "build/logs/dice_tables.log",
    resources:
        mem_mb=memory_to_read,
        runtime=20,
    shell:
        RUN
