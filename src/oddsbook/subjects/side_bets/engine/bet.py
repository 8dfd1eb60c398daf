"""What a side bet is: the cards that it sees, and what makes each of its outcomes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Annotated, Any, NamedTuple, Self

from pydantic import BeforeValidator, Field, PlainSerializer, model_validator

from oddsbook.core.model import NUMBER_OR_TEXT, Choice, Listed, Model, OneOrMore, RuleError, Whole
from oddsbook.subjects.side_bets.engine.cards import (
    TEN,
    cards_called,
    goes_by_rank,
    goes_by_value,
    listed_cards,
)

#: Three ten-valued cards. A dealer's hand stops short of it.
HIGHEST_TOTAL = 30


class Seen(Choice):
    """The cards that decide a bet."""

    PLAYER = "player"
    PLAYER_AND_UPCARD = "player-and-upcard"
    PLAYER_THREE = "player-three"
    #: The first two cards of each of two hands, as in Blackjack Switch. Only their ranks are seen.
    PLAYER_FOUR = "player-four"
    DEALER = "dealer"

    @property
    def places(self) -> int:
        """How many they are, unless they are the dealer's."""
        return {Seen.PLAYER: 2, Seen.PLAYER_FOUR: 4}.get(self, 3)


class Placed(Choice):
    """A bet that waits for the upcard also waits for the peek, so a natural never meets it."""

    BEFORE_DEAL = "before-deal"
    AFTER_UPCARD = "after-upcard"


class Aces(Choice):
    """What an ace counts in a total."""

    ONE_OR_ELEVEN = "one-or-eleven"
    ONE = "one"


class Trait(Choice):
    RANK = "rank"
    SUIT = "suit"
    COLOUR = "colour"


class Totals(NamedTuple):
    lowest: int
    highest: int


def _totals(value: Any) -> Totals:
    if isinstance(value, Totals):
        return value
    found = re.fullmatch(r"([0-9]+) *(?:[-–] *([0-9]+)|(\+))?", str(value).strip())
    if not found:
        raise ValueError("expected a total such as 20, a range such as 2-12, or 22+")
    totals = Totals(int(found[1]), HIGHEST_TOTAL if found[3] else int(found[2] or found[1]))
    if not totals.lowest <= totals.highest <= HIGHEST_TOTAL:
        raise ValueError(f"expected totals up to {HIGHEST_TOTAL}, the lower one first")
    return totals


def _parted(value: Any) -> list[str]:
    values = value if isinstance(value, list | tuple) else [value]
    return [card for each in values for card in listed_cards(str(each))]


def _card(value: Any) -> str:
    cards_called(str(value))
    return str(value)


_Totals = Annotated[
    Totals,
    BeforeValidator(_totals),
    PlainSerializer(lambda totals: "{}-{}".format(*totals)),
    NUMBER_OR_TEXT,
]
_Card = Annotated[str, BeforeValidator(_card), NUMBER_OR_TEXT]
#: The tests that can be made of a dealer's hand, and the most cards that its `holds` may name.
_OF_THE_DEALER = ("total", "same", "holds", "upcard", "least_cards", "most_cards", "dealer_natural")
_MOST_HELD = 8
#: The tests that can be made of four cards.
_OF_FOUR = ("same", "holds", "of_a_kind", "pairs", "straight", "dealer_natural")

_Matches = Annotated[Whole, Field(ge=1, le=2)]


class Condition(Model):
    """The cards must pass each test that it has. Each count but `most_cards` means "or more"."""

    #: Only so many of the cards are tested, in the order dealt.
    first: Annotated[Whole, Field(ge=1, le=2)] | None = None
    #: All the cards share these.
    same: OneOrMore[Trait] | None = None
    #: There is a card for each of these, in any order.
    holds: Annotated[Listed[_Card], BeforeValidator(_parted)] | None = None
    of_a_kind: Annotated[Whole, Field(ge=2, le=4)] | None = None
    #: So many ranks each come twice or more.
    pairs: Annotated[Whole, Field(ge=1, le=2)] | None = None
    #: The ranks run, with the ace at either end.
    straight: bool | None = None
    total: _Totals | None = None
    #: So many of the player's cards have the upcard's rank; and its suit as well.
    matches: _Matches | None = None
    suited_matches: _Matches | None = None
    dealer_natural: bool | None = None
    #: The dealer's upcard is any one of these.
    upcard: Annotated[Listed[_Card], BeforeValidator(_parted)] | None = None
    #: The dealer ends with so many cards.
    least_cards: Annotated[Whole, Field(ge=2)] | None = None
    most_cards: Annotated[Whole, Field(ge=2)] | None = None

    @property
    def given(self) -> list[str]:
        return [name for name, value in self if value is not None]

    @model_validator(mode="after")
    def _tests_something(self) -> Self:
        if not set(self.given) - {"first"}:
            raise ValueError("give something to test, such as 'same: suit' or 'total: 20'")
        return self

    def misfits(self, seen: Seen) -> Iterator[RuleError]:
        """The tests that cannot be made of these cards."""
        if seen is Seen.DEALER:
            yield from self._dealer_misfits()
            return
        if seen is Seen.PLAYER_FOUR:
            yield from self._four_card_misfits()
            return
        for name in self.given:
            if name.endswith("_cards"):
                yield RuleError("this needs 'cards: dealer'", name)
            elif name.endswith(("matches", "upcard")) and (
                seen is not Seen.PLAYER_AND_UPCARD or self.first
            ):
                yield RuleError("this needs 'cards: player-and-upcard', and no 'first'", name)

    def _four_card_misfits(self) -> Iterator[RuleError]:
        for name in (name for name in self.given if name not in _OF_FOUR):
            yield RuleError(f"four cards take only {', '.join(_OF_FOUR)}", name)
        no_suits = "a bet on four cards sees their ranks, and no suits or colours"
        if set(self.same or ()) - {Trait.RANK}:
            yield RuleError(no_suits, "same")
        if not all(map(goes_by_rank, self.holds or ())):
            yield RuleError(no_suits, "holds")

    def _dealer_misfits(self) -> Iterator[RuleError]:
        for name in (name for name in self.given if name not in _OF_THE_DEALER):
            yield RuleError(f"a dealer's hand takes only {', '.join(_OF_THE_DEALER)}", name)
        if Trait.RANK in (self.same or ()):
            yield RuleError(
                "a dealer's cards may share a suit or a colour: list ranks in 'holds'", "same"
            )
        if len(self.holds or ()) > _MOST_HELD:
            yield RuleError(f"the limit is {_MOST_HELD} cards", "holds")
        for name in ("holds", "upcard"):
            if not all(map(goes_by_value, getattr(self, name) or ())):
                message = "a dealer's cards are A, 2 to 9 or ten-value: ask for suits with 'same'"
                yield RuleError(message, name)


class Outcome(NamedTuple):
    key: str
    #: Any one of these makes it.
    when: tuple[Condition, ...]


@dataclass(frozen=True)
class Bet:
    seen: Seen
    aces: Aces
    #: Best first.
    outcomes: tuple[Outcome, ...]
    placed: Placed = Placed.BEFORE_DEAL
    #: The one upcard, from the ace to a ten, that it is made against. Otherwise any.
    against: int | None = None

    def by_upcard(self) -> list["Bet"]:
        """This bet against each upcard in turn. Empty, unless it waits for the upcard."""
        upcards = range(TEN + 1) if self.placed is Placed.AFTER_UPCARD else ()
        return [replace(self, against=upcard) for upcard in upcards]
