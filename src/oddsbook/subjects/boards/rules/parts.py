"""What a board is made of: squares, cards and groups."""

import re
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from oddsbook.core.model import (
    Choice,
    Model,
    Named,
    RuleError,
    Slug,
    Text,
    Whole,
    refuse,
)

MOST_SQUARES = 2000
HOTEL = 5  # As a number of houses.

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
    MOVE_TO_NEXT = "move-to-next"
    MOVE_BY = "move-by"
    GO_TO_JAIL = "go-to-jail"
    GET_OUT_OF_JAIL = "get-out-of-jail"
    PAY_OR_DRAW = "pay-or-draw"
    PAY = "pay"
    COLLECT = "collect"
    COLLECT_FROM_EACH = "collect-from-each"
    PAY_EACH = "pay-each"
    REPAIRS = "repairs"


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
    #: Another name that the search knows it by. See also `usual_editions`.
    also: Text | None = None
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

    def unlabelled(self) -> Self:
        return super().unlabelled().but(also=None)


_CARD_KEYS = {
    Effect.MOVE_TO: {"to"},
    Effect.MOVE_TO_NEXT: {"kind"},
    Effect.PAY_EACH: {"amount"},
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
    kind: Kind | None = None
    #: False for a card that sends a token back, and so past the start without a salary.
    salary: bool | None = None
    #: The rent where the token goes is so many times the usual, or so many times a fresh throw.
    rent_times: Annotated[Whole, Field(ge=1, le=1000)] | None = None
    throw_times: Annotated[Whole, Field(ge=1, le=1000)] | None = None

    @model_validator(mode="after")
    def _fits_its_effect(self) -> Self:
        optional = {Effect.MOVE_TO: {"salary"}, Effect.MOVE_TO_NEXT: {"rent_times", "throw_times"}}
        details = set(Card.model_fields) - {"effect"} - optional.get(self.effect, set())
        _detail_faults(self, f"a {self.effect} card", _CARD_KEYS.get(self.effect, set()), details)
        if self.rent_times and self.throw_times:
            raise RuleError("give this or throw_times, not both", "rent_times")
        return self


class Reputation(Choice):
    BEST = "best"
    WASTE = "waste"
    GOOD_EARLY = "good-early"


def _colour(value: Any) -> Any:
    if not re.fullmatch("#[0-9a-fA-F]{6}", str(value)):
        raise ValueError('expected a colour in quotes, such as "#3a9e4d"')
    return value


class Group(Named):
    #: What players say of it, for the pages to test.
    reputation: Reputation | None = None
    colour: Annotated[str, BeforeValidator(_colour)] = "#888888"
