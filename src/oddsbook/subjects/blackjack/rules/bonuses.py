"""Lists of hands that pay more than even money, and how a payout is written."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from fractions import Fraction
from typing import Annotated, Any, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    SerializationInfo,
    TypeAdapter,
    model_validator,
)
from pydantic_core import core_schema

from oddsbook.core.model import NUMBER_OR_TEXT, Choice, Model, RuleError, Whole, suggestion

MOST_BONUSES, MOST_PAID = 16, 100
NATURAL = "natural"
#: A bonus is a whole number of these parts of a bet, so that the simulator can count in chips.
_PARTS = 20


def ratio_of(value: Any) -> Fraction:
    """3:2, 3/2, 3 to 2 and 1.5 are one payout."""
    try:
        return Fraction(re.sub(r"\s*(:|to|/)\s*", "/", str(value).strip().lower()))
    except (ValueError, ZeroDivisionError):
        raise ValueError("expected a payout such as 3:2, or 1.5 with a decimal point") from None


def _pays(value: Any) -> str:
    ratio = ratio_of(value)
    if not 1 <= ratio <= MOST_PAID or _PARTS % ratio.denominator:
        raise ValueError(f"expected 1:1 to {MOST_PAID}:1, in halves, quarters, fifths or tenths")
    return f"{ratio.numerator}:{ratio.denominator}"


def _hand(value: Any) -> str:
    text = ",".join(map(str, value)) if isinstance(value, list) else str(value)
    if text.strip().lower() == NATURAL:
        return NATURAL
    cards = re.findall(r"10|[^\s,-]", text.upper())
    if not all(re.fullmatch("10|[2-9A]", card) for card in cards):
        raise ValueError("expected 'natural', or cards from A and 2 to 10, such as 6 7 8")
    hard = sum(1 if card == "A" else int(card) for card in cards)
    if len(cards) < 3 or 21 not in (hard, hard + 10 * ("A" in cards)):
        raise ValueError("expected 'natural', or three or more cards that make 21")
    return ",".join(cards)


class Suit(Choice):
    """`spades` stands for any one named suit, as they are all equally likely.

    A natural may be in `diamonds` instead.
    """

    ANY = "any"
    SAME = "same"
    SPADES = "spades"
    DIAMONDS = "diamonds"


class Bonus(Model):
    """What a 21 pays that is this `hand`, or else has at least so many `cards`.

    One that is paid `at_once` wins whatever the dealer has.
    """

    hand: Annotated[str, BeforeValidator(_hand), NUMBER_OR_TEXT] | None = None
    cards: Annotated[Whole, Field(ge=3, le=21)] | None = None
    suit: Suit = Suit.ANY
    pays: Annotated[str, BeforeValidator(_pays), NUMBER_OR_TEXT]
    at_once: bool = False

    @model_validator(mode="after")
    def _says_which_hands(self) -> Self:
        if (self.hand is None) == (self.cards is None):
            raise RuleError("give either 'hand' or 'cards'")
        if self.cards and self.suit is not Suit.ANY:
            raise RuleError("a suit needs a 'hand'", "suit")
        if self.suit is Suit.DIAMONDS and self.hand != NATURAL:
            raise RuleError("only a natural can be in diamonds: write spades for this", "suit")
        if self.at_once and self.hand == NATURAL:
            raise RuleError("for a natural, set the rule tied_naturals to win", "at_once")
        if self.at_once and self.suit is not Suit.ANY:
            raise RuleError("a hand that is paid at once can have no suit", "at_once")
        return self


def _one_named_suit(listed: tuple[Bonus, ...]) -> tuple[Bonus, ...]:
    if {each.suit for each in listed if each.hand == NATURAL} >= {Suit.SPADES, Suit.DIAMONDS}:
        raise ValueError("a natural may have a bonus in spades or in diamonds, but not in both")
    return listed


BonusList = Annotated[
    tuple[Bonus, ...], Field(max_length=MOST_BONUSES), AfterValidator(_one_named_suit)
]
BONUS_LIST: TypeAdapter[tuple[Bonus, ...]] = TypeAdapter(BonusList)

_LONG = Bonus(cards=5, pays="3:2"), Bonus(cards=6, pays="2:1"), Bonus(cards=7, pays="3:1")
_BY_SUIT = {Suit.ANY: "3:2", Suit.SAME: "2:1", Suit.SPADES: "3:1"}
_THREE_CARDS = (
    Bonus(hand=hand, suit=suit, pays=pays)
    for hand in ("6,7,8", "7,7,7")
    for suit, pays in _BY_SUIT.items()
)
#: The lists that any rule file and the API may name.
SHIPPED: Mapping[str, tuple[Bonus, ...]] = {
    "none": (),
    "long": _LONG,
    "spanish": (*_LONG, *_THREE_CARDS),
    "suited-natural": (Bonus(hand=NATURAL, suit=Suit.SAME, pays="2:1"),),
    "super-fun": (
        Bonus(hand=NATURAL, suit=Suit.DIAMONDS, pays="2:1"),
        Bonus(cards=5, pays="2:1", at_once=True),
    ),
}
_known = ContextVar("known", default=SHIPPED)


@contextmanager
def also_known(lists: Mapping[str, tuple[Bonus, ...]]) -> Iterator[None]:
    """While a rule file is read, its rules may name its own lists."""
    before = _known.set({**SHIPPED, **lists})
    try:
        yield
    finally:
        _known.reset(before)


class ListName(str):
    """The name of a list, which carries that list's bonuses to wherever the rules go."""

    listed: tuple[Bonus, ...]

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: Any) -> core_schema.CoreSchema:
        written = core_schema.plain_serializer_function_ser_schema(_written, info_arg=True)
        return core_schema.no_info_plain_validator_function(named, serialization=written)


def named(value: Any) -> ListName:
    """From a list's name, or from a name and a list as `_written` gives them."""
    if isinstance(value, ListName):
        return value
    if isinstance(value, dict) and set(value) == {"name", "listed"}:
        name = ListName(value["name"])
        name.listed = BONUS_LIST.validate_python(value["listed"])
        return name
    name, known = ListName(str(value).strip().lower()), _known.get()
    if name not in known:
        raise ValueError(f"no such list of bonuses; {suggestion(name, list(known))}")
    name.listed = known[name]
    return name


def _written(name: ListName, how: SerializationInfo) -> Any:
    """A job's slice must hold a rule file's own list, and not just its name."""
    if SHIPPED.get(name) == name.listed or not how.mode_is_json():
        return str(name)
    return {"name": str(name), "listed": [bonus.model_dump(mode="json") for bonus in name.listed]}


Bonuses = Annotated[ListName, NUMBER_OR_TEXT]
