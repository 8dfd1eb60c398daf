"""A board file: its squares, its cards and the rule sets that it is played by.

Squares count from 1 in a rule file, and from 0 in the engines.
"""

from collections.abc import Iterator
from typing import Annotated, Self

from pydantic import Field, model_validator

from oddsbook.model import (
    Choice,
    Model,
    Named,
    RuleError,
    RuleFile,
    Slug,
    Whole,
    refuse,
    suggestion,
)

MOST_SQUARES = 2000
QUICK_TURNS = 200_000

Money = Annotated[Whole, Field(ge=0, le=10**9)]


class Kind(Choice):
    START = "start"
    STREET = "street"
    RAILWAY = "railway"
    UTILITY = "utility"
    CARD = "card"
    TAX = "tax"
    JAIL = "jail"
    GO_TO_JAIL = "go-to-jail"
    PLAIN = "plain"


class Effect(Choice):
    MOVE_TO = "move-to"
    MOVE_BY = "move-by"
    GO_TO_JAIL = "go-to-jail"
    GET_OUT_OF_JAIL = "get-out-of-jail"
    PAY_OR_DRAW = "pay-or-draw"
    PAY = "pay"
    COLLECT = "collect"
    COLLECT_FROM_EACH = "collect-from-each"
    REPAIRS = "repairs"


class PayOrDraw(Choice):
    PAY = "pay"
    DRAW = "draw"


def _detail_faults(part: Model, what: str, needed: set[str], details: set[str]) -> None:
    """Of all the `details` that such parts can have, this one must have just the `needed` ones."""
    given = {key for key in details if getattr(part, key) is not None}
    refuse(
        [RuleError(f"{what} needs this key", key) for key in sorted(needed - given)]
        + [RuleError(f"{what} does not take this key", key) for key in sorted(given - needed)]
    )


_SQUARE_KEYS = {
    Kind.STREET: {"group", "price", "house_cost", "rents"},
    Kind.RAILWAY: {"price"},
    Kind.UTILITY: {"price"},
    Kind.CARD: {"deck"},
    Kind.TAX: {"tax"},
}


class Square(Named):
    kind: Kind
    group: Slug | None = None
    deck: Slug | None = None
    price: Money | None = None
    house_cost: Money | None = None
    rents: Annotated[tuple[Money, ...], Field(min_length=6, max_length=6)] | None = None
    tax: Money | None = None

    @model_validator(mode="after")
    def _fits_its_kind(self) -> Self:
        details = set().union(*_SQUARE_KEYS.values())
        _detail_faults(self, f"a {self.kind} square", _SQUARE_KEYS.get(self.kind, set()), details)
        return self


_CARD_KEYS = {
    Effect.MOVE_TO: {"to"},
    Effect.MOVE_BY: {"steps"},
    Effect.PAY_OR_DRAW: {"amount", "deck"},
    Effect.PAY: {"amount"},
    Effect.COLLECT: {"amount"},
    Effect.COLLECT_FROM_EACH: {"amount"},
    Effect.REPAIRS: {"per_house", "per_hotel"},
}


class Card(Model):
    effect: Effect
    to: Whole | None = None
    steps: Annotated[Whole, Field(ge=-MOST_SQUARES, le=MOST_SQUARES)] | None = None
    deck: Slug | None = None
    amount: Money | None = None
    per_house: Money | None = None
    per_hotel: Money | None = None

    @model_validator(mode="after")
    def _fits_its_effect(self) -> Self:
        details = set().union(*_CARD_KEYS.values())
        _detail_faults(self, f"a {self.effect} card", _CARD_KEYS.get(self.effect, set()), details)
        return self


class Group(Named):
    colour: Annotated[str, Field(pattern=r"^#[0-9a-fA-F]{6}$")] = "#888888"


class Ruleset(Named):
    """After a double the player throws again, and moves once, by all the dice."""

    sides: Annotated[Whole, Field(ge=2, le=20)] = 6
    doubles_to_jail: Annotated[Whole, Field(ge=1, le=5)] = 2
    special_squares: bool = True
    card_chaining: bool = False
    pay_or_draw: PayOrDraw = PayOrDraw.PAY


class Simulation(Model):
    turns: Annotated[Whole, Field(ge=10_000, le=10**13)] = 10_000_000
    seed: Annotated[Whole, Field(ge=0, lt=2**63)] = 1


class Board(RuleFile, Named):
    rulesets: Annotated[dict[Slug, Ruleset], Field(min_length=1, max_length=20)]
    simulation: Simulation = Simulation()
    groups: dict[Slug, Group] = {}  # noqa: RUF012 (pydantic copies defaults)
    squares: Annotated[tuple[Square, ...], Field(min_length=4, max_length=MOST_SQUARES)]
    decks: dict[Slug, Annotated[tuple[Card, ...], Field(min_length=1, max_length=200)]] = {}  # noqa: RUF012

    @property
    def jail(self) -> int:
        return [square.kind for square in self.squares].index(Kind.JAIL)

    def _faults(self) -> Iterator[RuleError]:
        def unknown(name: str | None, known: list[str], *path: str | int) -> Iterator[RuleError]:
            if name is not None and name not in known:
                hint = suggestion(name, known) if known else "this board has none"
                yield RuleError(f"no such {path[-1]} as '{name}'; {hint}", *path)

        if sum(square.kind is Kind.JAIL for square in self.squares) != 1:
            yield RuleError("a board needs exactly one jail", "squares")
        for index, square in enumerate(self.squares):
            yield from unknown(square.group, list(self.groups), "squares", index, "group")
            yield from unknown(square.deck, list(self.decks), "squares", index, "deck")
        for deck, cards in self.decks.items():
            for index, card in enumerate(cards):
                yield from unknown(card.deck, list(self.decks), "decks", deck, index, "deck")
                if card.to is not None and not 1 <= card.to <= len(self.squares):
                    message = f"square {card.to} is off the board, which has {len(self.squares)}"
                    yield RuleError(message, "decks", deck, index, "to")

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        refuse(self._faults())
        return self

    def quick(self) -> Self:
        turns = min(self.simulation.turns, QUICK_TURNS)
        short = self.simulation.model_copy(update={"turns": turns})
        return self.model_copy(update={"simulation": short})
