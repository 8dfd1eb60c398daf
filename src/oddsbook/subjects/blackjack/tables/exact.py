"""The tables of exact blackjack."""

from dataclasses import replace
from typing import NamedTuple

from oddsbook.core.columns import (
    COPIED,
    POSITION,
    name_columns,
)
from oddsbook.core.table import Column, Table, Unit

#: The values of `upcard`, and of a chart's `hand`, in the order in which a chart is printed.
UPCARDS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "A")
CHART_ROWS = {
    "hard": [str(total) for total in range(5, 22)],
    "soft": [str(total) for total in range(13, 22)],
    "pair": list(UPCARDS),
}
#: The ranks with the ace first, as a counting system lists its tags.
RANK_NAMES = ("A", *UPCARDS[:-1])

VARIANT = Column(
    "variant", Unit.LABEL, "The rule set's name, such as 6d-h17-doa-das-sp4-peek-ls-3to2."
)
GAME = Column("game", Unit.LABEL, "The named game's key in the rule file.")

RULE_COLUMNS = (
    Column("decks", Unit.NUMBER, "Decks in the shoe; inf for an infinite shoe."),
    Column("soft_17", Unit.LABEL, "What the dealer does on soft 17: stand or hit."),
    Column("double_on", Unit.LABEL, "The hands that may double: any, or hard 9-11 or 10-11."),
    Column("double_after_split", Unit.YES_NO, "Whether split hands may double. Aces never may."),
    Column("split_hands", Unit.COUNT, "The most hands that splitting may reach."),
    Column("resplit_aces", Unit.YES_NO, "Whether aces may be split again."),
    Column("hit_split_aces", Unit.YES_NO, "Whether a split ace may take more than one card."),
    Column(
        "hole_card", Unit.LABEL, "peek, or none: a dealer natural takes doubles and splits too."
    ),
    Column("surrender", Unit.LABEL, "none, late, early-vs-ten or early."),
    Column("payout", Unit.LABEL, "What a natural pays, such as 3:2."),
    Column("charlie", Unit.COUNT, "A hand of this many cards wins unless it has bust; 0 is off."),
    Column("double_any_cards", Unit.YES_NO, "Whether three or more cards may double."),
)

SHOE_KEY = Column("shoe_key", Unit.LABEL, "Names the decks and the dealer's soft-17 rule.")
HAND_KEY = Column("hand_key", Unit.LABEL, "Names the rules that standing and hitting depend on.")
PLAY_KEY = Column(
    "play_key", Unit.LABEL, "Names the rules that all play short of a split depends on."
)
SPLIT_KEY = Column("split_key", Unit.LABEL, "Names the rules that splitting depends on.")
CHART_KEY = Column("chart_key", Unit.LABEL, "Names the chart, by a digest of its cells.")

PENETRATION = Column(
    "penetration", Unit.CHANCE, "The share of the shoe that is dealt before the cut card."
)
EDGE_QUOTED = Column(
    "edge_quoted", Unit.BETS, "The house edge that others commonly give for it.", nullable=True
)
DECKS = RULE_COLUMNS[0]
UPCARD = Column("upcard", Unit.LABEL, "The dealer's upcard: A, or 2 to 10.")
ROW = Column("hand", Unit.LABEL, "The chart's row, such as hard 16, soft 18 or pair 8.")
RESULT = Column("result", Unit.BETS, "What the player wins in the round.")
_HAND = Column("hand", Unit.LABEL, "The cards, aces first and then from high to low, such as A,7.")
_CARDS = Column("cards", Unit.COUNT, "How many cards the hand has.")
_P = Column("p", Unit.CHANCE, "Its chance.")
_NATURAL = Column("p_natural", Unit.CHANCE, "The chance that the dealer has a natural.")
_STAND = Column("stand", Unit.BETS, "The value of standing.", nullable=True)
_HIT = Column("hit", Unit.BETS, "The value of hitting.", nullable=True)
_DOUBLE = Column("double", Unit.BETS, "The value of doubling.", nullable=True)
_SURRENDER = Column("surrender", Unit.BETS, "The value of surrendering.", nullable=True)
_RULE = Column("rule", Unit.LABEL, "The rule that changes.")
_VALUE = Column("value", Unit.LABEL, "Its new value.")
_COMPOSITION = Column(
    "edge_composition",
    Unit.BETS,
    "The house edge against a player who goes by the very cards in the hand, plays split "
    "hands as if unsplit and always resplits (CDZ-).",
)

_FRESH_SHOE = "Exact, for the first round off a freshly shuffled shoe, without insurance."
_BEFORE_PEEK = (
    "Exact. A value is the player's expected gain before any peek; once the dealer has peeked it "
    "is (value + p_natural) / (1 - p_natural). An action that is not legal has no value."
)

EDGES = Table(
    "blackjack_edges",
    title="House edges",
    row="One rule set.",
    method=(
        "For the first round off a freshly shuffled shoe, without insurance. The edges are exact. "
        "The spread and the rates are those of blackjack_results, and so approximate."
    ),
    key=(VARIANT,),
    values=(
        *RULE_COLUMNS,
        _COMPOSITION,
        Column("edge_basic", Unit.BETS, "The house edge against a player who follows the chart."),
        Column("sd", Unit.BETS, "The standard deviation of a round's result under the chart."),
        Column("p_win", Unit.CHANCE, "The chance that a round ends in a gain."),
        Column("p_push", Unit.CHANCE, "The chance that a round ends level."),
        Column("p_loss", Unit.CHANCE, "The chance that a round ends in a loss."),
        Column("p_double", Unit.CHANCE, "The chance that the first decision is a double."),
        Column("p_split", Unit.CHANCE, "The chance that the first decision is a split."),
        Column("variance_doubles", Unit.CHANCE, "The share of the variance from those doubles."),
        Column("variance_splits", Unit.CHANCE, "The share of the variance from those splits."),
        *(SHOE_KEY, HAND_KEY, PLAY_KEY, SPLIT_KEY, CHART_KEY),
    ),
)

RESULTS = Table(
    "blackjack_results",
    title="The results of a round",
    row="One result of a round under the chart.",
    method=(
        "Exact for unsplit rounds. Split hands are treated as independent given the dealer's "
        "total, which keeps the mean exact and makes the rest approximate."
    ),
    key=(VARIANT, RESULT),
    values=(_P,),
    large=True,
)

CHARTS = Table(
    "blackjack_charts",
    title="Strategy charts",
    row="One cell of one basic-strategy chart.",
    method="Exact. Each total takes the play with the best value over the hands that reach it.",
    key=(CHART_KEY, ROW, UPCARD),
    values=(
        Column(
            "play",
            Unit.LABEL,
            "H hit, S stand, P split, D double, R surrender. A small letter is the play where the "
            "first is not allowed. A number means: hit with so many cards or more. A pair that "
            "cannot be split goes by its total.",
        ),
    ),
    large=True,
)

CELLS = Table(
    "blackjack_cell_values",
    title="The values behind the chart",
    row="One cell of the chart, if the chart is followed afterwards.",
    method=_BEFORE_PEEK,
    key=(
        PLAY_KEY,
        ROW,
        UPCARD,
        Column("over", Unit.LABEL, "The hands averaged: two-cards, or all that reach the total."),
    ),
    values=(
        *(_NATURAL, _STAND, _HIT, _DOUBLE, _SURRENDER),
        Column(
            "p_reached",
            Unit.CHANCE,
            "The chance that a round starts unpaired and comes to one of these hands against this "
            "upcard. Empty for a pair. Hands on a free stake count as if they were dealt.",
            nullable=True,
        ),
    ),
    large=True,
)

HAND_VALUES = Table(
    "blackjack_hand_values",
    title="The values of standing and hitting",
    row="One hand against one upcard, at the best later play. A natural has no choice to value.",
    method=_BEFORE_PEEK,
    key=(HAND_KEY, _HAND, UPCARD),
    values=(
        _CARDS,
        Column("total", Unit.COUNT, "The hand's total."),
        Column("soft", Unit.YES_NO, "Whether an ace counts as eleven."),
        _NATURAL,
        _STAND,
        _HIT,
    ),
    large=True,
)

OPTIONS = Table(
    "blackjack_option_values",
    title="The values of doubling and surrender",
    row="One hand that may double or surrender, against one upcard.",
    method=_BEFORE_PEEK,
    key=(PLAY_KEY, _HAND, UPCARD),
    values=(_DOUBLE, _SURRENDER),
    large=True,
)

SPLITS = Table(
    "blackjack_split_values",
    title="The values of splitting",
    row="One pair against one upcard.",
    method=_BEFORE_PEEK,
    key=(SPLIT_KEY, _HAND, UPCARD),
    values=(
        Column(
            "split",
            Unit.BETS,
            "A split's value by the composition strategy, with every resplit.",
        ),
        Column("split_basic", Unit.BETS, "The same under the chart."),
        Column("split_once", Unit.BETS, "split, for a player who declines every resplit."),
        Column(
            "split_once_basic", Unit.BETS, "split_basic, for a player who declines every resplit."
        ),
    ),
    large=True,
)

EXCEPTIONS = Table(
    "blackjack_exceptions",
    title="Exceptions to the chart",
    row="One hand whose cards call for another play than the chart gives its total.",
    method=_FRESH_SHOE,
    key=(PLAY_KEY, _HAND, UPCARD),
    values=(
        _CARDS,
        Column("chart", Unit.LABEL, "The chart's action."),
        Column("best", Unit.LABEL, "The best action."),
        Column("gain", Unit.BETS, "What the best action gains, before any peek."),
        Column(
            "p", Unit.CHANCE, "The chance that a round starts unpaired and the chart leads here."
        ),
    ),
    large=True,
)

DEALER = Table(
    "blackjack_dealer",
    title="The dealer's odds by upcard",
    row="One way for the dealer to end, from one upcard.",
    method="Exact, with only the upcard out of the shoe.",
    key=(SHOE_KEY, UPCARD, Column("outcome", Unit.LABEL, "17 to 21, bust, or natural.")),
    values=(
        Column("p_before_peek", Unit.CHANCE, "Its chance before any peek."),
        Column("p_after_peek", Unit.CHANCE, "Its chance given that the dealer has no natural."),
    ),
)

DEALER_TOTALS = Table(
    "blackjack_dealer_totals",
    title="The dealer's odds by total",
    row="One way for the dealer to end, from a total of two cards that must draw.",
    method="Exact, over all such hands, with only the dealer's cards out of the shoe.",
    key=(
        SHOE_KEY,
        Column("soft", Unit.YES_NO, "Whether an ace counts as eleven."),
        Column("total", Unit.COUNT, "The hand's total."),
        Column("outcome", Unit.LABEL, "17 to 21, or bust."),
    ),
    values=(_P,),
)

BUSTS = Table(
    "blackjack_busts",
    title="The chance of busting",
    row="One hard total of two cards.",
    method="Exact, over all such hands and all upcards.",
    key=(DECKS, Column("total", Unit.COUNT, "The hand's total.")),
    values=(Column("p_bust", Unit.CHANCE, "The chance that one more card busts it."),),
)

TOTALS = Table(
    "blackjack_totals",
    title="Totals by the number of cards",
    row="One total after so many cards, for a player who never stops drawing.",
    method=_FRESH_SHOE,
    key=(DECKS, _CARDS, Column("total", Unit.COUNT, "The best total; 22 stands for any bust.")),
    values=(_P,),
)

INSURANCE = Table(
    "blackjack_insurance",
    title="The edge on insurance",
    row="One deck count.",
    method="Exact, with only the upcard out of the shoe.",
    key=(DECKS,),
    values=(Column("edge", Unit.NUMBER, "The house's expected gain per unit insured."),),
)

EXTRAS = Table(
    "blackjack_extra_rules",
    title="What rare rules are worth",
    row="One named game's rule set with one rare rule added.",
    method=_FRESH_SHOE,
    key=(VARIANT, _RULE, _VALUE),
    values=(_COMPOSITION, Column("change", Unit.BETS, "What the rule adds to edge_composition.")),
)

HABITS = Table(
    "blackjack_habits",
    title="What bad habits cost",
    row="One way to play without the chart, under one rule set.",
    method="Exact, off a full shoe.",
    key=(
        VARIANT,
        Column(
            "habit",
            Unit.LABEL,
            "never-bust: the chart, but no card on a hard 12 or more. copy-the-dealer: hit as the "
            "dealer must, and do nothing else. never-surrender: the chart without its surrenders.",
        ),
    ),
    values=(Column("edge", Unit.BETS, "The house edge against such a player."),),
    large=True,
)

GAMES = Table(
    "blackjack_games",
    title="Named blackjack games",
    row="One named game.",
    method=COPIED,
    key=(GAME,),
    values=(
        POSITION,
        *name_columns("The game's name."),
        VARIANT,
        replace(PENETRATION, meaning="The share of the shoe that this game usually deals."),
        EDGE_QUOTED,
    ),
)

EFFECTS = Table(
    "blackjack_rule_effects",
    title="What each rule is worth",
    row="One change of one rule, away from the baseline: the first named game.",
    method="Exact differences between rows of blackjack_edges.",
    key=(_RULE, _VALUE),
    values=(
        Column("position", Unit.COUNT, "Its place on the page, from 1."),
        Column("baseline", Unit.LABEL, "The baseline's variant."),
        Column(
            "change", Unit.BETS, "What the change adds to the baseline's edge_basic.", nullable=True
        ),
        Column("least", Unit.BETS, "The least that the same change adds, over the whole grid."),
        Column("most", Unit.BETS, "The most that it adds."),
    ),
)


class Analysis(NamedTuple):
    """The tables that a rule set's analysis fills. After `results`, rule sets share their rows."""

    edges: Table
    results: Table
    charts: Table
    cells: Table
    hands: Table
    options: Table
    splits: Table
    exceptions: Table

    @property
    def shared(self) -> tuple[Table, ...]:
        return self[2:]


CLASSIC = Analysis(EDGES, RESULTS, CHARTS, CELLS, HAND_VALUES, OPTIONS, SPLITS, EXCEPTIONS)
SHOE_TABLES = (*CLASSIC, DEALER, DEALER_TOTALS, BUSTS, TOTALS, INSURANCE, EXTRAS)
