"""The tables of blackjack's variants: the classic ones, with every rule and with a stake."""

from dataclasses import replace

from oddsbook.core.columns import COPIED, POSITION, name_columns
from oddsbook.core.table import Column, Table, Unit
from oddsbook.subjects.blackjack.tables import exact
from oddsbook.subjects.blackjack.tables.exact import UPCARD, Analysis

_WIDER = {
    "double_on": (
        "The hands that may double: any, none, or hard 8-11, 9-11, 10-11 or 11; or 9-11-soft, "
        "which adds soft 19 and 20."
    ),
    "double_after_split": "Whether split hands may double. Aces go by double_split_aces.",
    "split_hands": "The most hands that splitting may reach; 1 is no splitting.",
    "hole_card": (
        "peek; peek-ace, under an ace alone; none; exposed, with both cards face up; or hidden, "
        "with both face down and a peek."
    ),
}
RULE_COLUMNS = (
    *(replace(c, meaning=_WIDER.get(c.name, c.meaning)) for c in exact.RULE_COLUMNS),
    Column("deck", Unit.LABEL, "standard, or spanish: 48 cards, without the ten-spots."),
    Column("double_split_aces", Unit.YES_NO, "Whether a split ace may double."),
    Column("dealer_22", Unit.LABEL, "What a dealer's 22 does: bust, or push the live hands."),
    Column("ties", Unit.LABEL, "What a tie does, naturals aside: push or lose."),
    Column(
        "tied_naturals", Unit.LABEL, "What a natural does against the dealer's: push, win or lose."
    ),
    Column("any_21_wins", Unit.YES_NO, "Whether a drawn 21 wins at once."),
    Column("rescue", Unit.YES_NO, "Whether a doubled hand may give up half of the money staked."),
    Column("redoubles", Unit.COUNT, "How many more times a doubled hand may double."),
    Column("free_doubles", Unit.YES_NO, "Whether the house stakes a two-card double on 9 to 11."),
    Column("free_splits", Unit.YES_NO, "Whether the house stakes added split hands, tens aside."),
    Column("bonuses", Unit.LABEL, "The list of hands that pay a bonus, or none."),
    Column("free_any_cards", Unit.YES_NO, "Whether three or more cards get that free double too."),
    Column("draw_after_double", Unit.YES_NO, "Whether a doubled hand may take more cards."),
    Column("stand_from", Unit.COUNT, "A hand must hit below this total; 0 is off."),
    Column(
        "surrender_any_time", Unit.YES_NO, "Whether a hand may surrender after a hit or a split."
    ),
    Column("split_naturals", Unit.YES_NO, "Whether an ace and a ten after a split are a natural."),
    Column("charlie_pays", Unit.LABEL, "What a Charlie wins on its whole stake, such as 2:1."),
    Column(
        "dealer_charlie",
        Unit.YES_NO,
        "Whether the dealer stops on a Charlie too. It beats any total, and ties the player's.",
    ),
    Column("charlie_undoubled", Unit.YES_NO, "Whether a doubled hand is never a Charlie."),
    Column("charlie_beats_natural", Unit.YES_NO, "Whether a Charlie beats the dealer's natural."),
)

FAMILY = Column("family", Unit.LABEL, "The family's key in the rule file.")
STAKE = Column(
    "stake",
    Unit.LABEL,
    "What rides on the hand: bet; free, after a free split; or doubled, redoubled, "
    "redoubled-twice or redoubled-thrice. An ending such as -1-free counts the bets in it that the "
    "house has staked.",
)
_SEEN = replace(
    UPCARD, meaning="The dealer's upcard; both cards, such as 10,6, if they show; or none."
)
_COLUMN = replace(
    UPCARD,
    meaning=(
        "The chart's column: the dealer's upcard; the total, such as hard 16, if both cards show; "
        "or the player's number of cards, such as 3 cards, if neither does."
    ),
)
_RESCUE = Column("rescue", Unit.BETS, "The value of a rescue.", nullable=True)
_ROUNDED = "Values are rounded to 6 decimals."
_LIKELY = (
    "It has every hand of up to three cards, and the longer ones under a hard 18 that sound play "
    "meets in at least one round in 1,000,000."
)


def _like(
    classic: Table,
    *notes: str,
    title: str,
    upcard: Column | None = None,
    more: tuple[Column, ...] = (),
    by_stake: bool = True,
) -> Table:
    shared, *rest = (upcard if upcard and c == UPCARD else c for c in classic.key)
    return replace(
        classic,
        name=classic.name.replace("blackjack_", "blackjack_variant_"),
        title=title,
        method=" ".join([classic.method, *notes]),
        key=(shared, *[STAKE] * by_stake, *rest),
        values=(*classic.values, *more),
    )


EDGES = Table(
    "blackjack_variant_edges",
    title="House edges of the variants",
    row="One rule set of one family. One that several families list is under the first.",
    method=(
        "For the first round off a freshly shuffled shoe, without insurance. The edges are exact. "
        "The spread and the rates are those of blackjack_variant_results, and so approximate. "
        "Suits are averaged: a bonus is paid by its chance, and no play goes by them."
    ),
    key=exact.EDGES.key,
    values=(FAMILY, *RULE_COLUMNS, *exact.EDGES.values[len(exact.RULE_COLUMNS) :]),
)
RESULTS = _like(exact.RESULTS, title="The results of a round, in the variants", by_stake=False)
CHARTS = replace(
    _like(exact.CHARTS, title="Strategy charts of the variants", upcard=_COLUMN),
    values=(
        Column(
            "play",
            Unit.LABEL,
            "As in blackjack_charts. An F marks a double or a split that the house stakes. On a "
            "doubled stake, D is to double again and R to rescue.",
        ),
    ),
)
_OVER = replace(
    exact.CELLS.key[-1],
    meaning=(
        "The hands averaged: two-cards; more-cards, those that the number in the cell is for; or "
        "all that reach the total, where the first two cards do not show why it is played so."
    ),
)
_CELLS = _like(
    exact.CELLS,
    _ROUNDED,
    title="The values behind the variants' charts",
    upcard=_COLUMN,
    more=(_RESCUE,),
)
CELLS = replace(_CELLS, key=(*_CELLS.key[:-1], _OVER))
HAND_VALUES = _like(
    exact.HAND_VALUES,
    _LIKELY,
    _ROUNDED,
    title="Standing and hitting, in the variants",
    upcard=_SEEN,
)
OPTIONS = _like(
    exact.OPTIONS,
    _LIKELY,
    _ROUNDED,
    title="Doubling, surrender and rescue, in the variants",
    upcard=_SEEN,
    more=(_RESCUE,),
)
SPLITS = replace(
    _like(
        exact.SPLITS,
        "Where both of the dealer's cards show, the composition strategy's values go by those "
        "cards, and the chart's by their total.",
        _ROUNDED,
        title="Splitting, in the variants",
        upcard=replace(UPCARD, meaning="What shows of the dealer's cards, or the chart's column."),
        by_stake=False,
    ),
    values=tuple(replace(column, nullable=True) for column in exact.SPLITS.values),
)
EXCEPTIONS = _like(
    exact.EXCEPTIONS,
    _LIKELY,
    title="Exceptions to the variants' charts",
    upcard=_SEEN,
    by_stake=False,
)
VARIANTS = Analysis(EDGES, RESULTS, CHARTS, CELLS, HAND_VALUES, OPTIONS, SPLITS, EXCEPTIONS)
SUITED = Table(
    "blackjack_variant_suited_values",
    title="Standing and hitting, by the hand's suits",
    row="One hand on the way to a bonus that goes by suits, with those suits known.",
    method=(
        "Exact, before any peek, for a player who sees the suits of the hand but not the dealer's. "
        "Values are rounded to 6 decimals."
    ),
    key=(
        *HAND_VALUES.key,
        Column("suits", Unit.LABEL, "mixed; spades; or same, for any other one suit."),
    ),
    values=tuple(column for column in HAND_VALUES.values if column.name in ("stand", "hit")),
)

GAMES = replace(exact.GAMES, name="blackjack_variant_games", title="Named games among the variants")
FAMILIES = Table(
    "blackjack_families",
    title="Families of blackjack",
    row="One variant of the game. A named game that no grid lists is a family of its own.",
    method=COPIED,
    key=(FAMILY,),
    values=(POSITION, *name_columns("The family's name.")),
)
BONUSES = Table(
    "blackjack_bonuses",
    title="Blackjack bonuses",
    row="One bonus of one list. A winning, undoubled 21 is paid the best that it earns.",
    method=COPIED,
    key=(Column("bonuses", Unit.LABEL, "The list's name."), POSITION),
    values=(
        Column("hand", Unit.LABEL, "natural, or the very cards, such as 6,7,8.", nullable=True),
        Column("cards", Unit.COUNT, "Or else the fewest cards that the 21 has.", nullable=True),
        Column("suit", Unit.LABEL, "any; same, for cards of one suit; spades; or diamonds."),
        Column("pays", Unit.LABEL, "What it pays, such as 3:2."),
        Column("at_once", Unit.YES_NO, "Whether it wins whatever the dealer has."),
    ),
)
