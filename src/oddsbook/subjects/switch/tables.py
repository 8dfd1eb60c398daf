"""The tables of Blackjack Switch."""

from dataclasses import replace

from oddsbook.core.catalogue import Catalogue, Highlight, joins_to
from oddsbook.core.columns import SEED, with_error
from oddsbook.core.table import Column, Table, Unit
from oddsbook.core.verification import Twin
from oddsbook.subjects.blackjack.tables import exact, simulated, variants
from oddsbook.subjects.blackjack.tables.simulated import LUCK, ROUNDS, SIMULATED
from oddsbook.subjects.switch.rules import PLAY_RULES

_BLACKJACKS = {column.name: column for column in variants.RULE_COLUMNS}
PLAY = tuple(_BLACKJACKS[name] for name in PLAY_RULES)
RULES = (
    *PLAY,
    Column(
        "switched_blackjack", Unit.LABEL, "What an ace and a ten are after a switch: 21 or natural."
    ),
    _BLACKJACKS["tied_naturals"],
)
_BASIC = Column("edge_basic", Unit.BETS, "The house edge with the best switch, and then the chart.")

EDGES = Table(
    "switch_edges",
    title="House edges of Blackjack Switch",
    row="One set of rules.",
    method=(
        "Exact, for the first round off a freshly shuffled shoe, without insurance. An edge is a "
        "share of one hand's initial bet. Each hand is played without a look at the other."
    ),
    key=RULES,
    values=(
        Column("usual", Unit.YES_NO, "Whether these are the rules that others are compared with."),
        Column(
            "edge_composition",
            Unit.BETS,
            "The house edge with the best switch, and then the composition strategy.",
        ),
        _BASIC,
        Column(
            "edge_thumb", Unit.BETS, "The same if the player switches by the one list of points."
        ),
        Column("edge_thumb_by_upcard", Unit.BETS, "The same by the lists for each upcard."),
        Column("edge_never_switching", Unit.BETS, "The same if the player never switches."),
        Column("p_switch", Unit.CHANCE, "The share of rounds in which it is better to switch."),
        exact.EDGE_QUOTED,
    ),
)
POINTS = Table(
    "switch_points",
    title="Rules of thumb for switching",
    row="The points for some hands. Switch if that gives the two hands more points together.",
    method="Rounded from the hands' exact values, and then moved while that lowers the house edge.",
    key=(
        *RULES,
        Column("upcards", Unit.LABEL, "any, for the one list; or else 2-6, 7-8 or 9-A."),
        Column(
            "hands",
            Unit.LABEL,
            "A natural, a total such as 19, a range such as hard 12-16, or a pair such as pair 8. "
            "A pair with no row of its own goes by its total.",
        ),
    ),
    values=(
        Column("position", Unit.COUNT, "Its place on the page, from 1."),
        Column("points", Unit.COUNT, "What each such hand counts."),
    ),
)
CHARTS = replace(
    exact.CHARTS,
    name="switch_charts",
    title="Strategy charts of Blackjack Switch",
    key=(*PLAY, exact.ROW, exact.UPCARD),
    large=False,
)
HAND_VALUES = Table(
    "switch_hand_values",
    title="What each hand is worth in Blackjack Switch",
    row="One hand of two cards, beside another and against one upcard.",
    method=(
        "Exact, by the composition strategy, once the dealer has peeked and has no natural. An ace "
        "and a ten are valued as a plain 21: a natural is worth 1. Values have 6 decimals."
    ),
    key=(
        *PLAY,
        Column("hand", Unit.LABEL, "Its cards, an ace first and then the higher, such as 10,6."),
        Column("other_hand", Unit.LABEL, "The other hand's cards, which are out of the shoe."),
        exact.UPCARD,
    ),
    values=(Column("value", Unit.BETS, "The player's expected gain on this hand."),),
    large=True,
)
RUNS = Table(
    "switch_simulations",
    title="Blackjack Switch, simulated",
    row=simulated.RUNS.row,
    method=SIMULATED,
    key=(*RULES, simulated.RUNS.key[-1]),
    values=(
        ROUNDS,
        SEED,
        _BASIC,
        *with_error("edge", Unit.BETS, "The house edge under the chart, with the luck taken out."),
        *with_error("edge_plain", Unit.BETS, "The edge in the same rounds, with the luck left in."),
        *LUCK,
    ),
)

CATALOGUE = Catalogue(
    {"switch": (EDGES, POINTS, CHARTS, HAND_VALUES, RUNS)},
    twins=(Twin(RUNS, "edge", "edge_basic", where={"penetration": 0.0}), Twin(RUNS, "luck", 0.0)),
    joins=joins_to(EDGES, POINTS, RUNS),
    highlights=(Highlight(EDGES, "edge_basic", "Blackjack Switch, house edge", percent=True),),
    headline=(EDGES,),
)
