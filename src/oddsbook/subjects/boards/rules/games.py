"""What a board file says of whole games: buildings, house rules, and how its players play."""

from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from oddsbook.core.model import Choice, Model, Named, OneOrMore, Whole
from oddsbook.subjects.boards.rules.parts import HOTEL, Money

MOST_PLAYERS = 6
#: How often the policy with this key beats the first one is the measure of luck.
BEGINNER = "beginner"
_QUICK_GAMES, _QUICK_SIZES = 100, 2

Percent = Annotated[Whole, Field(ge=0, le=100)]
Rounds = Annotated[Whole, Field(ge=1, le=100_000)]
_Limit = Annotated[Whole, Field(ge=0, le=10**6)] | None
_Games = Annotated[Whole, Field(ge=100, le=10**10)]


class Buildings(Model):
    """The bank's supply, and how fast a player may build. What is left out has no limit."""

    houses: _Limit = None
    hotels: _Limit = None
    houses_a_turn: _Limit = None
    hotels_a_lap: _Limit = None
    #: Whether a street may get only one building in a turn.
    one_at_a_time: bool = False
    #: Whether buildings go to the highest bidder when players want more than the bank has.
    auctioned: bool = True


class Bail(Model):
    """What a prisoner pays so as not to sit out turns. It depends on a throw."""

    double: Money
    otherwise: Money


class HouseRules(Named):
    trading: bool = True
    auctions: bool = True
    #: Taxes, fines and cards' payments wait on this square for whoever lands there.
    pot: Annotated[Whole, Field(ge=1)] | None = None
    double_salary: bool = False
    #: In place of the board's starting cash.
    cash: Money | None = None
    #: The game stops after so many rounds, and the richest wins.
    rounds: Rounds | None = None


class Buys(Choice):
    EVERYTHING = "everything"
    STREETS = "streets"
    NOTHING = "nothing"


class InJail(Choice):
    USUAL = "usual"
    LEAVE = "leave"
    STAY = "stay"
    STAY_LATE = "stay-late"


class Policy(Named):
    """How a player plays. docs/whole-games.md describes each choice."""

    buys: Buys = Buys.EVERYTHING
    #: The cash that is never spent by choice. It is half a salary unless it is given.
    reserve: Money | None = None
    #: Whether the reserve is at least the highest rent that an opponent charges.
    fears_rent: bool = False
    mortgages_to_buy: bool = False
    mortgages_to_build: bool = False
    build_to: Annotated[Whole, Field(ge=0, le=HOTEL)] = HOTEL
    #: The highest bid, in percent of the price. It is twice that for a street that ends a group.
    bid: Annotated[Whole, Field(ge=0, le=1000)] = 100
    jail: InJail = InJail.USUAL
    trades: bool = True
    #: Two traders share the gain of a swap in proportion to this.
    haggling: Annotated[Whole, Field(ge=1, le=100)] = 10


class WholeGames(Model):
    players: OneOrMore[Annotated[Whole, Field(ge=2, le=MOST_PLAYERS)]] = (2, 3, 4, 5, 6)
    round_limit: Rounds = 500
    games: _Games = 1000
    #: In place of `games` for a contest between policies: under the first house rules, and others.
    main_contests: _Games | None = None
    contests: _Games = 200

    def quick(self) -> Self:
        sizes = dict.fromkeys(["games", "main_contests", "contests"], _QUICK_GAMES)
        return self.but(players=self.players[:_QUICK_SIZES], **sizes)


class Verdicts(Model):
    """How a position is played out, to judge a trade."""

    #: A play-out starts with so many rounds without a trade, or a refused swap would happen anyway.
    quiet_rounds: Annotated[Whole, Field(ge=0, le=100_000)] = 20

    @model_validator(mode="before")
    @classmethod
    def _migrated(cls, data: Any) -> Any:
        """Files of format 1 may give the sizes of a fitted model, which nothing uses."""
        if not isinstance(data, dict):
            return data
        sizes = ("fitted", "checked", "play_outs")
        return {key: value for key, value in data.items() if str(key).lower() not in sizes}


def usual_house_rules(parking: int | None) -> dict[str, HouseRules]:
    """For a board file that lists none."""
    title = {"name": "Money on the parking square", "name_pl": "Pula na parkingu"}
    pot = HouseRules.model_validate({**title, "pot": parking})
    return {
        "standard": HouseRules(name="Standard rules", name_pl="Zwykłe zasady"),
        "no-trading": HouseRules(name="No trading", name_pl="Bez handlu", trading=False),
        "no-auctions": HouseRules(name="No auctions", name_pl="Bez licytacji", auctions=False),
    } | ({"parking-pot": pot} if parking else {})


USUAL_POLICIES = {"usual": Policy(name="Usual player", name_pl="Zwykły gracz")}
