"""All that a game in progress consists of."""

from collections.abc import Sequence
from typing import NamedTuple

from oddsbook.core.arrays import Ints
from oddsbook.core.records import record
from oddsbook.core.streams import Stream

#: Who may hold money or land, beside the players, who count from 0.
BANK, POT = -1, -2
NOBODY = NONE = -1
#: More buildings or rounds than any game has. The browser's engine keeps it as a small integer.
NO_LIMIT = 2**29


@record
class Deed:
    """A square that can be owned. Those of a set lie together, the highest rent first."""

    square: int
    set: int
    price: int
    loan: int
    interest: int
    house_cost: int
    rents: Ints  # [houses]
    owner: int = BANK
    houses: int = 0
    mortgaged: bool = False
    #: The last turn in which it was built on.
    built_in: int = 0
    #: The last turn in which a new owner paid the interest on its mortgage.
    taken_over_in: int = 0


@record
class Set:
    """A group of streets, the railways or the utilities. The most promising comes first."""

    #: The range of its deeds, and of its tiers.
    first: int
    end: int
    streets: bool
    held: Ints  # [player]: how many of its deeds
    #: Who holds all of them.
    owner: int = NOBODY
    houses: int = 0
    mortgages: int = 0


@record
class Tier:
    """A `Holding` of `prospects`: what goes with one deed of a set, two, and so on."""

    rent: int
    per_pip: int
    premium: int


@record
class Player:
    """A `Policy`, and then the player's state."""

    buys_streets: bool
    buys_others: bool
    reserve: int
    fears_rent: bool
    mortgages_to_buy: bool
    mortgages_to_build: bool
    build_to: int
    bid: int
    pays_bail: bool
    throws_in_jail: bool
    stays_early: bool
    stays_late: bool
    trades: bool
    haggling: int

    playing: bool = False
    cash: int = 0
    square: int = 0
    #: Throws made in jail, or `FREE`; and the turns still to be sat out there.
    tries: int = 0
    wait: int = 0
    release_cards: int = 0
    houses: int = 0
    hotels: int = 0
    hotels_this_lap: int = 0
    #: The last turn in which the player built, and how many houses went up in it.
    built_in: int = 0
    houses_built: int = 0
    #: Who took the player's estate in a bankruptcy.
    heir: int = BANK
    #: Whether there may be something to build or redeem, and whether there may be a swap.
    has_plans: bool = False
    restless: bool = False
    #: The set that the player completed, if it was the game's first complete group.
    first_group: int = NONE


@record
class Bank:
    """The rules of the game, and then its progress."""

    salary: int
    double_salary: bool
    fine: int
    turns_missed: int
    #: A negative bail is not on offer.
    bail_with_double: int
    bail_otherwise: int
    rent_in_jail: bool
    trade_in_jail: bool
    group_multiplier: int
    all_houses: int
    all_hotels: int
    houses_a_turn: int
    hotels_a_lap: int
    one_at_a_time: bool
    auctions_buildings: bool
    auctions: bool
    opening_bid: int
    pot_square: int
    mortgages: bool
    real_decks: bool
    #: Nobody trades until this round has ended.
    quiet_rounds: int
    last_round: int
    #: Whether the game stops as soon as a group is complete, or none can be without a trade.
    stops_at_first_group: bool

    over: bool = False
    round: int = 0
    turn: int = 0
    playing: int = 0
    houses: int = 0
    hotels: int = 0
    pot: int = 0
    unsold: int = 0
    swaps: int = 0
    first_group_turn: int = 0
    first_group_round: int = 0
    first_out_round: int = 0
    #: The rows of the journal that are filled.
    noted: int = 0


class Game(NamedTuple):
    bank: Bank
    players: Sequence[Player]
    deeds: Sequence[Deed]
    sets: Sequence[Set]
    tiers: Sequence[Tier]
    #: [row, 1 + detail]: events, for as long as there is room.
    journal: Ints


class Furniture(NamedTuple):
    """What only a moving token needs."""

    deed_at: Ints  # [square]
    tax: Ints  # [square]
    piles: Ints  # The real decks of `token`.
    holder: Ints  # [deck, card]: who keeps it
    ledger: Ints
    streams: Stream  # See `dice`.
