"""Counting at every classic table, from one simulated anchor for each number of decks."""

from dataclasses import replace

from oddsbook.core.columns import SEED
from oddsbook.core.table import Column, Table, Unit
from oddsbook.subjects.blackjack.tables.exact import DECKS, GAME, VARIANT
from oddsbook.subjects.blackjack.tables.simulated import ROUNDS, SIMULATED
from oddsbook.subjects.counting.tables.columns import CASE, SPREAD, START_COUNT, STRATEGY, SYSTEM
from oddsbook.subjects.counting.tables.exact import AVERAGE_SHOES, CARDS
from oddsbook.subjects.counting.tables.trips import ENTRIES, STEPS

ANCHORS = Table(
    "counting_anchors",
    title="The anchors of counting",
    row="One run of the game that stands for all the tables with its number of decks.",
    method=SIMULATED,
    key=(DECKS, *CASE),
    values=(
        VARIANT,
        ROUNDS,
        SEED,
        Column("rounds_per_shoe", Unit.NUMBER, "The mean number of rounds in a shoe."),
        START_COUNT,
    ),
)
ANCHOR_STEPS = replace(
    STEPS,
    name="counting_anchor_steps",
    title="The parts of a win, at the anchors",
    key=(DECKS, *STEPS.key[1:]),
)
ANCHOR_ENTRIES = replace(
    ENTRIES,
    name="counting_anchor_entries",
    title="Coming in and sitting out, at the anchors",
    key=(DECKS, *ENTRIES.key[1:]),
)

#: The columns that name the parts of a rule set's index card.
CARD_KEYS = ("totals_key", "pairs_key", "aces_key")

RULE_SETS = Table(
    "counting_rule_sets",
    title="Counting at every table",
    row=(
        "One classic rule set, against the anchor with its number of decks. At a count of n, a "
        "round is worth the anchor's value + shift_0 + shift_1 x n + shift_2 x n x n."
    ),
    method=(
        "Approximate: a parabola through exact differences in average half-dealt shoes. "
        "counting_predictions has the error."
    ),
    key=(VARIANT, SYSTEM, STRATEGY),
    values=(
        DECKS,
        Column("shift_0", Unit.BETS, "What these rules add to a round at a count of 0."),
        Column("shift_1", Unit.BETS, "The term that goes with the count."),
        Column("shift_2", Unit.BETS, "The term that goes with its square."),
        Column("sd_ratio", Unit.NUMBER, "The SD of a round, over the anchor's."),
        Column("insure_from", Unit.COUNT, "The count from which to insure.", nullable=True),
        Column(
            "insurance_per_count",
            Unit.BETS,
            "What each point of count adds to insuring a hand.",
            nullable=True,
        ),
        Column("totals_key", Unit.LABEL, "The card_key of its totals' index plays.", nullable=True),
        Column("pairs_key", Unit.LABEL, "The same for its pairs, aces aside.", nullable=True),
        Column("aces_key", Unit.LABEL, "The same for a pair of aces.", nullable=True),
    ),
    large=True,
)
RULE_CARDS = Table(
    "counting_rule_cards",
    title="Index cards for every table",
    row=CARDS.row,
    method=AVERAGE_SHOES,
    key=(
        Column("card_key", Unit.LABEL, "Names a part of a card, by a digest of its cells."),
        *CARDS.key[3:],
    ),
    values=(
        *CARDS.values,
        Column(
            "gain_per_count",
            Unit.BETS,
            "What each point of count adds to this play's lead over the one before it, in a hand "
            "that has this choice. It is from one of the rule sets that share the card.",
            nullable=True,
        ),
    ),
    large=True,
)

PREDICTIONS = Table(
    "counting_predictions",
    title="The anchors against the named games",
    row="What its anchor predicts for a named game, beside that game's own run.",
    method="The two runs have different shoes, so a miss includes the noise of both.",
    key=(GAME, *CASE, SPREAD),
    values=(
        Column("score_predicted", Unit.NUMBER, "SCORE from the anchor, with its best ramp."),
        Column("score_simulated", Unit.NUMBER, "SCORE from the game's own run."),
        Column(
            "edge_miss",
            Unit.BETS,
            "The predicted win less the simulated one, under the predicted ramp, per unit bet.",
        ),
    ),
)
