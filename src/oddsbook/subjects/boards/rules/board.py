"""A board file: its squares, its cards and the rule sets that it is played by.

Squares count from 1 in a rule file, and from 0 in the engines.
"""

from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from oddsbook.core.model import (
    Amounts,
    Choice,
    ExtendingFile,
    Model,
    Named,
    RuleError,
    Seed,
    Slug,
    Text,
    Whole,
    refuse,
)
from oddsbook.subjects.boards.rules.editions import Edition, edition_faults, usual_editions
from oddsbook.subjects.boards.rules.games import (
    USUAL_POLICIES,
    Bail,
    Buildings,
    HouseRules,
    Percent,
    Policy,
    Verdicts,
    WholeGames,
    usual_house_rules,
)
from oddsbook.subjects.boards.rules.links import broken_links
from oddsbook.subjects.boards.rules.parts import (
    MOST_SQUARES,
    Card,
    Effect,
    Group,
    Kind,
    Money,
    Square,
)

QUICK_MOVES, QUICK_GAMES = 200_000, 200
MOST_DUELLISTS = 12


class PayOrDraw(Choice):
    PAY = "pay"
    DRAW = "draw"


class Doubles(Choice):
    MOVE_EACH_THROW = "move-each-throw"
    SUM_THEN_MOVE = "sum-then-move"
    NOTHING = "nothing"


class JailPolicy(Choice):
    PAY = "pay"
    THROW = "throw"


class Movement(Model):
    """The house rules that decide where a token goes."""

    dice: Annotated[Whole, Field(ge=1, le=3)] = 2
    sides: Annotated[Whole, Field(ge=2, le=20)] = 6
    doubles: Doubles = Doubles.MOVE_EACH_THROW
    doubles_to_jail: Annotated[Whole, Field(ge=1, le=5)] = 3
    jail_policy: JailPolicy = JailPolicy.PAY
    jail_throws: Annotated[Whole, Field(ge=1, le=10)] = 3
    turns_missed: Annotated[Whole, Field(ge=0, le=10)] = 0
    special_squares: bool = True
    card_chaining: bool = False
    pay_or_draw: PayOrDraw = PayOrDraw.PAY


class Ruleset(Movement, Named):
    """What it leaves out comes from the board's `rules`."""


class Bank(Model):
    #: What each player starts with.
    cash: Money | None = None
    salary: Money = 0
    jail_fine: Money = 0
    bail: Bail | None = None
    rent_in_jail: bool = True
    trade_in_jail: bool = True
    #: In percent: of the price, of the mortgage, and of the price again.
    mortgage: Percent = 50
    interest: Percent = 10
    opening_bid: Percent = 0
    group_multiplier: Money = 2
    railway_rents: tuple[Money, ...] = ()
    utility_multipliers: tuple[Money, ...] = ()


class Simulation(Model):
    moves: Annotated[Whole, Field(ge=10_000, le=10**13)] = 10_000_000
    games: Annotated[Whole, Field(ge=100, le=10**10)] = 20_000
    seed: Seed = 1


class Duels(Model):
    cash: Amounts[Money] = (500, 1500, 3000)
    reserve: Money = 0
    turn_limit: Annotated[Whole, Field(ge=1, le=100_000)] = 300
    games: Annotated[Whole, Field(ge=100, le=10**9)] = 2000


class Board(ExtendingFile, Named):
    #: Another name that the search knows it by.
    also: Text | None = None
    #: The sign that the pages put on money, such as $.
    currency: Text | None = None
    editions: dict[Slug, Edition] = {}  # noqa: RUF012
    rules: Movement = Movement()
    rulesets: Annotated[dict[Slug, Ruleset], Field(min_length=1, max_length=20)]
    money: Bank = Bank()
    simulation: Simulation = Simulation()
    duels: Duels = Duels()
    buildings: Buildings = Buildings()
    house_rules: Annotated[dict[Slug, HouseRules], Field(max_length=20)] = {}  # noqa: RUF012
    policies: Annotated[dict[Slug, Policy], Field(max_length=20)] = {}  # noqa: RUF012
    whole_games: WholeGames = WholeGames()
    verdicts: Verdicts = Verdicts()
    groups: dict[Slug, Group] = {}  # noqa: RUF012 (pydantic copies defaults)
    squares: Annotated[tuple[Square, ...], Field(min_length=4, max_length=MOST_SQUARES)]
    decks: dict[Slug, Annotated[tuple[Card, ...], Field(min_length=1, max_length=200)]] = {}  # noqa: RUF012

    @cached_property
    def jail(self) -> int:
        """A board that sends nobody to jail needs none, and then this is never used."""
        return next((at for at, square in enumerate(self.squares) if square.kind is Kind.JAIL), 0)

    @property
    def duellists(self) -> list[str]:
        """Every pair of these groups fights, so they are only the first so many."""
        return list(self.groups)[:MOST_DUELLISTS]

    @property
    def starting_cash(self) -> int:
        """Where none is given: seven and a half salaries, or twice the dearest price if more."""
        dearest = max(square.price or 0 for square in self.squares)
        usual = max(15 * self.money.salary // 2, 2 * dearest)
        return usual if self.money.cash is None else self.money.cash

    @property
    def all_house_rules(self) -> dict[str, HouseRules]:
        """Where none are listed, the first plain square is taken for the parking square."""
        plain = (at for at, square in enumerate(self.squares, 1) if square.kind is Kind.PLAIN)
        return self.house_rules or usual_house_rules(next(plain, None))

    @property
    def all_policies(self) -> dict[str, Policy]:
        return self.policies or USUAL_POLICIES

    @property
    def all_editions(self) -> dict[str, Edition]:
        return self.editions or usual_editions(self.squares)

    def cash_under(self, house: HouseRules) -> int:
        return self.starting_cash if house.cash is None else house.cash

    def reserve_of(self, policy: Policy) -> int:
        return self.money.salary // 2 if policy.reserve is None else policy.reserve

    def loan_on(self, square: Square) -> tuple[int, int]:
        """What a mortgage pays, rounded down, and the interest on it, rounded up."""
        loan = (square.price or 0) * self.money.mortgage // 100
        return loan, -(-loan * self.money.interest // 100)

    def next_of(self, kind: Kind, square: int) -> int:
        ahead = ((square + steps) % len(self.squares) for steps in range(1, len(self.squares) + 1))
        return next(at for at in ahead if self.squares[at].kind is kind)

    def sets(self) -> dict[tuple[Kind, str], list[int]]:
        """The squares of each group of streets, of the railways and of the utilities."""
        sets: dict[tuple[Kind, str], list[int]] = {}
        for at, square in enumerate(self.squares):
            if square.price is not None:
                sets.setdefault((square.kind, square.group or square.kind.value), []).append(at)
        return sets

    def streets(self) -> dict[str, list[int]]:
        """The squares of each group."""
        return {key: squares for (kind, key), squares in self.sets().items() if kind is Kind.STREET}

    def warnings(self) -> Iterator[RuleError]:
        for at, square in enumerate(self.squares):
            if any(less > more for less, more in pairwise(square.rents or ())):
                message = f"the rent of {square.name} falls as buildings rise: is it mistyped?"
                yield RuleError(message, "squares", at, "rents")

    def _rule_faults(self) -> Iterator[RuleError]:
        kinds = [square.kind for square in self.squares]
        cards = [card.effect for cards in self.decks.values() for card in cards]
        doubles = any(rules.doubles is not Doubles.NOTHING for rules in self.rulesets.values())
        needed = doubles or Kind.GO_TO_JAIL in kinds or Effect.GO_TO_JAIL in cards
        if not needed <= kinds.count(Kind.JAIL) <= 1:
            yield RuleError(
                "a board needs exactly one jail, if anything sends tokens there", "squares"
            )
        if Kind.START in kinds[1:]:
            message = "tokens start on the first square, so no other can be the start"
            yield RuleError(message, "squares", kinds.index(Kind.START, 1), "kind")
        for key, rules in self.rulesets.items():
            if rules.doubles is Doubles.NOTHING and rules.jail_policy is JailPolicy.THROW:
                yield RuleError(
                    "a prisoner cannot throw for a double if doubles are nothing", "rulesets", key
                )
            if rules.dice == 1 and rules.doubles is not Doubles.NOTHING:
                yield RuleError("one die has no doubles: set 'doubles: nothing'", "rulesets", key)
        for kind, key in ((Kind.RAILWAY, "railway_rents"), (Kind.UTILITY, "utility_multipliers")):
            if len(getattr(self.money, key)) != kinds.count(kind):
                yield RuleError(
                    f"needs one figure for each {kind}: {kinds.count(kind)}", "money", key
                )
        for key in sorted(self.groups.keys() - {square.group for square in self.squares}):
            yield RuleError("no street is in this group", "groups", key)
        for key, house in self.house_rules.items():
            if house.pot and kinds[house.pot - 1 : house.pot] != [Kind.PLAIN]:
                message = f"the pot lies on a plain square, and square {house.pot} is not one"
                yield RuleError(message, "house_rules", key, "pot")
            if (house.rounds or 0) > self.whole_games.round_limit:
                message = f"no game is played past round {self.whole_games.round_limit}"
                yield RuleError(f"{message}: raise the round_limit", "house_rules", key, "rounds")

    @classmethod
    def loose_ends(cls, data: Any) -> Iterator[RuleError]:
        return broken_links(data)

    @classmethod
    def withheld(cls, own: dict[str, Any]) -> set[str]:
        """A file with names of its own inherits no editions, since they would hide those names."""
        squares = own.get("squares") or []
        given = squares.values() if isinstance(squares, dict) else squares
        names = set(Named.model_fields)
        renames = any(not isinstance(each, dict) or each.keys() & names for each in given)
        return {"editions"} if renames or own.keys() & {"editions", "currency"} else set()

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        for key, own in self.rulesets.items():
            unset = self.rules.model_fields_set - own.model_fields_set
            self.rulesets[key] = own.but(**{name: getattr(self.rules, name) for name in unset})
        refuse(
            [
                *self._rule_faults(),
                *edition_faults(self.editions, len(self.squares)),
                *self.loose_ends(self.model_dump()),
            ]
        )
        return self

    def unlabelled(self) -> Self:
        return (
            super()
            .unlabelled()
            .but(
                also=None,
                currency=None,
                editions={},
                rulesets={key: rules.unlabelled() for key, rules in self.rulesets.items()},
                house_rules={key: each.unlabelled() for key, each in self.house_rules.items()},
                policies={key: each.unlabelled() for key, each in self.policies.items()},
                groups={key: Group(name=key) for key in self.groups},
                squares=[square.unlabelled() for square in self.squares],
            )
        )

    def quick(self) -> Self:
        return self.but(
            simulation=self.simulation.but(moves=min(self.simulation.moves, QUICK_MOVES)),
            duels=self.duels.but(games=min(self.duels.games, QUICK_GAMES)),
            whole_games=self.whole_games.quick(),
        )
