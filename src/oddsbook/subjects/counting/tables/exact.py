"""The counting tables that need no simulation."""

from dataclasses import replace

from oddsbook.core.columns import COPIED, POSITION, name_columns
from oddsbook.core.table import Column, Table, Unit
from oddsbook.subjects.blackjack.tables.exact import CHARTS, GAME, GAMES, UPCARD, VARIANT
from oddsbook.subjects.blackjack.tables.variants import RULE_COLUMNS
from oddsbook.subjects.counting.tables.columns import STRATEGY, SYSTEM

_A_CARD = "A card: A, or 2 to 10."
AVERAGE_SHOES = (
    "Approximate: exact analysis of average half-dealt shoes, interpolated between counts."
)
_PLAY = (
    Column("hand", Unit.LABEL, "The chart's row, or any for insurance."),
    UPCARD,
    Column("action", Unit.LABEL, "The action that the index turns on or off."),
)
_INDEX = (
    Column(
        "true_count",
        Unit.COUNT,
        "The index: a floored true count, with all seen cards in it.",
        nullable=True,
    ),
    Column("at_or_above", Unit.LABEL, "What to do at or above the index."),
    Column("below", Unit.LABEL, "What to do below it."),
    Column("chart", Unit.LABEL, "The chart's action."),
    Column("gain", Unit.BETS, "What the departure gains a round, at a flat bet."),
    Column("position", Unit.COUNT, "Its place by gain, from 1."),
    Column(
        "running_count",
        Unit.COUNT,
        "An unbalanced system's index, in place of the true count.",
        nullable=True,
    ),
    Column(
        "gain_with_ramp",
        Unit.UNITS,
        "Its gain under a usual ramp of 1 to 12 units, by which the best plays are chosen.",
    ),
)

COUNTED_GAMES = replace(
    GAMES,
    name="counting_games",
    title="Counted games",
    row="One named game that is studied for counting, classic or a variant.",
)

SYSTEMS = Table(
    "counting_systems",
    title="Count systems",
    row="One count system.",
    method="Exact. Correlations are for the first rule set of blackjack_removal, and its deck.",
    key=(SYSTEM,),
    values=(
        POSITION,
        *name_columns("The system's name."),
        Column("tags", Unit.LABEL, "What an ace and then 2 to 10 add to the count, with spaces."),
        Column("balanced", Unit.YES_NO, "Whether a whole deck counts to nothing."),
        Column(
            "indexed",
            Unit.YES_NO,
            "Whether it is the leading system, which has index plays in every game.",
        ),
        Column(
            "betting_correlation", Unit.NUMBER, "How well the tags follow the effects of removal."
        ),
        Column(
            "insurance_correlation", Unit.NUMBER, "How well they follow the worth of insurance."
        ),
    ),
)

REMOVAL = Table(
    "blackjack_removal",
    title="Effects of removal",
    row="One card taken out of one rule set's shoe.",
    method="Exact, with the composition strategy worked out anew.",
    key=(VARIANT, Column("removed", Unit.LABEL, _A_CARD)),
    values=(
        POSITION,
        Column("ev_change", Unit.BETS, "The change in the player's expected gain."),
        *RULE_COLUMNS,
    ),
)

RANK_CHANCES = Table(
    "counting_ranks",
    title="The next card at each count",
    row="One rank at one true count.",
    method="Exact, with half the shoe dealt.",
    key=(
        GAME,
        SYSTEM,
        Column("true_count", Unit.COUNT, "The true count, floored."),
        Column("rank", Unit.LABEL, _A_CARD),
    ),
    values=(Column("p", Unit.CHANCE, "The chance that the next card is of this rank."),),
)

INDICES = Table(
    "counting_indices",
    title="Index plays",
    row="One departure from the chart.",
    method=AVERAGE_SHOES,
    key=(GAME, SYSTEM, *_PLAY),
    values=_INDEX,
)

INDEX_SETS = Table(
    "counting_index_sets",
    title="Sets of index plays",
    row="One play of one strategy. Surrender comes first, then a split, a double and a hit.",
    method=AVERAGE_SHOES,
    key=(GAME, SYSTEM, STRATEGY, *_PLAY),
    values=_INDEX,
)

CARDS = Table(
    "counting_cards",
    title="Index cards",
    row="One play in a cell of the chart that goes by the count. Any other cell is the chart's.",
    method="The chart with the plays of counting_index_sets, as the simulator follows it.",
    key=(
        GAME,
        SYSTEM,
        STRATEGY,
        *CHARTS.key[1:],
        Column(
            "from_count",
            Unit.COUNT,
            "The count that it starts at, or none for the lowest counts.",
            nullable=True,
        ),
    ),
    values=CHARTS.values,
)

PACE = Table(
    "counting_pace",
    title="The pace of a table",
    row="A table with so many players.",
    method=COPIED,
    key=(Column("players", Unit.COUNT, "How many hands are dealt, besides the dealer's."),),
    values=(Column("rounds_per_hour", Unit.COUNT, "The rounds that it deals in an hour."),),
)
