"""The tables of side bets."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from oddsbook.core.catalogue import Catalogue, Highlight, Join, joins_to
from oddsbook.core.columns import COPIED, POSITION, SEED, name_columns, with_error
from oddsbook.core.table import Column, Table, Unit
from oddsbook.subjects.blackjack.rules.house import Deck

#: The values of `removed`, in the order of a suit.
CARDS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")

_BET = Column("bet", Unit.LABEL, "The side bet's key in the rule file.")
_OUTCOME = Column("outcome", Unit.LABEL, "The outcome's key in the rule file.")
_PAY_TABLE = Column("pay_table", Unit.LABEL, "The pay table's key in the rule file.")
_DECKS = Column("decks", Unit.NUMBER, "Decks in the shoe.")
_SOFT_17 = Column(
    "soft_17",
    Unit.LABEL,
    "What the dealer does on soft 17: stand or hit. Every bet has rows for both, with the same "
    "figures unless it is a bet on the dealer's hand.",
)
_CASE = (_BET, _PAY_TABLE, _DECKS, _SOFT_17)

BETS = Table(
    "side_bets",
    title="Side bets",
    row="One side bet.",
    method=COPIED,
    key=(_BET,),
    values=(
        POSITION,
        *name_columns("The bet's name."),
        Column(
            "also", Unit.LABEL, "Its other names, with | between.", nullable=True, free_text=True
        ),
        Column(
            "cards",
            Unit.LABEL,
            "The cards that it sees: player, player-and-upcard, player-three, player-four or "
            "dealer.",
        ),
        Column(
            "placed",
            Unit.LABEL,
            "before-deal; or after-upcard, once a peek has found no natural. Such a bet's edge is "
            "for one who makes it against every upcard.",
        ),
    ),
)

OUTCOME_NAMES = Table(
    "side_bet_outcome_names",
    title="The names of side bets' outcomes",
    row="One outcome of a side bet.",
    method="Copied from the rule file, which lists the best outcome first.",
    key=(_BET, _OUTCOME),
    values=(
        POSITION,
        *name_columns("The outcome's name."),
        Column(
            "sum_of",
            Unit.LABEL,
            "The outcomes whose pays add up to this one's, unless a pay table lists it.",
            nullable=True,
        ),
    ),
)

PAY_TABLES = Table(
    "side_bet_pay_tables",
    title="Side bets' pay tables",
    row="One pay table with one deck count.",
    method=COPIED,
    key=(_BET, _PAY_TABLE, _DECKS),
    values=(
        POSITION,
        Column("featured", Unit.YES_NO, "Whether the pages lead with it at this deck count."),
        Column("featured_spanish", Unit.YES_NO, "The same for Spanish decks."),
    ),
)

OUTCOMES = Table(
    "side_bet_outcomes",
    title="The chances of side bets' outcomes",
    row="One outcome of a side bet, with one shoe.",
    method="Exact, off a full shoe. What a bet's rows leave of one is the chance of no outcome.",
    key=(_BET, _DECKS, _SOFT_17, _OUTCOME),
    values=(Column("p", Unit.CHANCE, "The chance that it is the best outcome of the cards."),),
)

EDGES = Table(
    "side_bet_edges",
    title="The edges of side bets",
    row="One pay table with one shoe.",
    method="Exact, off a full shoe. Only the best outcome that the pay table has is paid.",
    key=_CASE,
    values=(
        Column("edge", Unit.NUMBER, "The house's expected gain per unit of the side bet."),
        Column(
            "sd", Unit.NUMBER, "The standard deviation of the result, per unit of the side bet."
        ),
        Column("p_win", Unit.CHANCE, "The hit rate: the chance that the bet wins something."),
    ),
)

PAYS = Table(
    "side_bet_pays",
    title="What side bets pay, and how often",
    row="One line of a pay table, with one shoe.",
    method=EDGES.method,
    key=(*_CASE, _OUTCOME),
    values=(
        Column("pay", Unit.NUMBER, "What one unit wins: 0 is a push, and -1 a loss."),
        Column(
            "p",
            Unit.CHANCE,
            "The chance that this line is paid, also for outcomes that the pay table leaves out.",
        ),
    ),
)

COMBINATIONS = Table(
    "side_bet_combinations",
    title="Outcomes that come together",
    row="One set of outcomes that a deal can make, with one shoe.",
    method="Exact. Any pay table's edge and effects of removal follow from these rows.",
    key=(
        _BET,
        _DECKS,
        _SOFT_17,
        Column(
            "removed",
            Unit.LABEL,
            "The rank of one card that has left the shoe, in any suit; none for a full shoe.",
        ),
        Column(
            "outcomes",
            Unit.LABEL,
            "All that the cards make, best first, with spaces between; (none) if they make none.",
        ),
    ),
    values=(Column("p", Unit.CHANCE, "Its chance."),),
    large=True,
)

REMOVAL = Table(
    "side_bet_removal",
    title="Side bets' effects of removal",
    row="One pay table, with one card out of the shoe.",
    method="Exact, and averaged over the card's four suits.",
    key=(*_CASE, Column("rank", Unit.LABEL, "The card's rank: A, 2 to 10, J, Q or K.")),
    values=(Column("effect", Unit.NUMBER, "What the player gains, per unit of the side bet."),),
    large=True,
)

SWINGS = Table(
    "side_bet_swings",
    title="How countable side bets are",
    row=EDGES.row,
    method="Exact for the best linear count of ranks. The true edge swings at least as far.",
    key=_CASE,
    values=(
        Column(
            "swing",
            Unit.NUMBER,
            "The standard deviation of the edge halfway through the shoe, as that count sees it.",
        ),
        Column(
            "swings_to_even",
            Unit.NUMBER,
            "The edge over the swing: the less, the more countable. Empty where no rank matters.",
            nullable=True,
        ),
    ),
)


_DECK = Column("deck", Unit.LABEL, "standard, or spanish for decks of 48 cards.")
UPCARD_EDGES = Table(
    "side_bet_upcard_edges",
    title="Side bets' edges by the upcard",
    row="One pay table with one shoe and one upcard, for a bet that is made after the upcard.",
    method="Exact, off a full shoe, given that the dealer has no natural.",
    key=(*_CASE, _DECK, Column("upcard", Unit.LABEL, "The dealer's upcard: A, or 2 to 10.")),
    values=(EDGES.values[0], EDGES.values[2]),
)
COUNTS = Table(
    "side_bet_counts",
    title="Counting side bets",
    row="One count for one pay table, shoe and penetration, if any rank matters to the bet.",
    method=(
        "Simulated part-dealt shoes, in each of which the bet's value is exact. The count to bet "
        "at is chosen on the same shoes. A win under three standard errors is given as none."
    ),
    key=(
        *_CASE,
        _DECK,
        Column("system", Unit.LABEL, "own, for a count that is made for this bet, or hi-lo."),
        Column("penetration", Unit.CHANCE, "The share of the shoe dealt before the cut card."),
    ),
    values=(
        Column("tags", Unit.LABEL, "What each rank in the deck adds, from the ace to the king."),
        Column(
            "upcard",
            Unit.LABEL,
            "A bet that waits for the upcard is made only against this one, its cheapest.",
            nullable=True,
        ),
        Column("start_count", Unit.COUNT, "The running count of a fresh shoe."),
        Column("correlation", Unit.NUMBER, "How well the tags follow the effects of removal."),
        Column("from_count", Unit.COUNT, "Bet at this floored true count or above.", nullable=True),
        Column("up_to_count", Unit.COUNT, "Or else at this one or below.", nullable=True),
        *with_error("p_bet", Unit.CHANCE, "The share of rounds in which the bet is made."),
        *with_error("win_per_100", Unit.UNITS, "The win in 100 rounds dealt, in side bets."),
        Column("rounds", Unit.COUNT, "How many part-dealt shoes were simulated."),
        SEED,
    ),
    large=True,
)


class Figures(NamedTuple):
    """The tables that one kind of deck has."""

    outcomes: Table
    edges: Table
    pays: Table
    combinations: Table
    removal: Table
    swings: Table


def _spanish(table: Table, title: str) -> Table:
    return replace(table, name=table.name.replace("side_bet_", "side_bet_spanish_"), title=title)


BY_DECK = {
    Deck.STANDARD: Figures(OUTCOMES, EDGES, PAYS, COMBINATIONS, REMOVAL, SWINGS),
    Deck.SPANISH: Figures(
        _spanish(OUTCOMES, title="The chances of side bets' outcomes, with Spanish decks"),
        _spanish(EDGES, title="The edges of side bets, with Spanish decks"),
        _spanish(PAYS, title="What side bets pay, and how often, with Spanish decks"),
        _spanish(COMBINATIONS, title="Outcomes that come together, with Spanish decks"),
        _spanish(REMOVAL, title="Side bets' effects of removal, with Spanish decks"),
        _spanish(SWINGS, title="How countable side bets are, with Spanish decks"),
    ),
}
COMPUTED = tuple(table for figures in BY_DECK.values() for table in figures)


def _joins() -> Iterator[Join]:
    yield from joins_to(BETS, OUTCOME_NAMES, PAY_TABLES, *COMPUTED)
    yield from joins_to(PAY_TABLES, UPCARD_EDGES, COUNTS)
    for own in BY_DECK.values():
        yield from joins_to(OUTCOME_NAMES, own.outcomes, own.pays)
        yield from joins_to(PAY_TABLES, own.edges)
        yield from joins_to(own.edges, own.pays, own.removal, own.swings)


CATALOGUE = Catalogue(
    groups={"side_bets": (BETS, OUTCOME_NAMES, PAY_TABLES, *COMPUTED, UPCARD_EDGES, COUNTS)},
    joins=tuple(_joins()),
    highlights=(Highlight(EDGES, "edge", "{bet}, house edge", percent=True),),
    noisy={COUNTS: ("from_count", "up_to_count", "rounds")},
    headline=(EDGES, OUTCOMES, PAYS, BY_DECK[Deck.SPANISH].edges),
)
