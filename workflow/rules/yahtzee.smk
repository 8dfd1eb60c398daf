from oddsbook.subjects.yahtzee import labels as yahtzee_labels
from oddsbook.subjects.yahtzee.jobs.card import ScoreCard, solve_card
from oddsbook.subjects.yahtzee.jobs.goals import match
from oddsbook.subjects.yahtzee.rules import YahtzeeFile

yahtzee_file = book.one(YahtzeeFile)
menus["yahtzee"] = yahtzee_labels.menu(book)
score_cards = {
    key: ScoreCard(key, card.unlabelled(), yahtzee_file.dice, yahtzee_file.rolls)
    for key, card in yahtzee_file.cards.items()
}


rule yahtzee:
    """Working out Yahtzee and matching dice."""
    output:
        parts("yahtzee", "dice_goals", "dice_holds", "dice_matches"),
    params:
        **job(match, yahtzee_file.only_goals()),
    log:
        "build/logs/yahtzee.log",
    resources:
        mem_mb=memory(1000),
        runtime=10,
    shell:
        RUN


rule yahtzee_card:
    """Solving a score card."""
    output:
        parts(
            "yahtzee_card/{card}",
            "yahtzee_cards",
            "yahtzee_boxes",
            "yahtzee_scores",
            "yahtzee_points",
            "yahtzee_values",
        ),
    params:
        **job(solve_card, lambda w: score_cards[w.card]),
    log:
        "build/logs/yahtzee_card/{card}.log",
    resources:
        # Each box doubles the positions, and a bonus for further Yahtzees widens their scores.
        mem_mb=lambda w: memory(
            1200 * 2 ** max(len(score_cards[w.card].card.boxes) - 13, 0)
            if score_cards[w.card].card.yahtzee_bonus
            else 1200
        ),
        runtime=20,
    shell:
        RUN


rule yahtzee_tables:
    """Writing the yahtzee tables."""
    input:
        rules.yahtzee.output,
        expand(rules.yahtzee_card.output, card=score_cards),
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
