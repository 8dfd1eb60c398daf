"""A user's own list of index plays."""

import re
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from oddsbook.core.model import NUMBER_OR_TEXT, Choice, Model, OneOrMore, RuleError, Slug, Whole

#: The strategies of every book: the chart; with all its index plays; and with the best few.
BASIC, ALL_PLAYS, BEST_PLAYS = "basic", "indices", "best"
BUILT_IN = (ALL_PLAYS, BEST_PLAYS)

_TOTALS = {"hard": range(5, 22), "soft": range(13, 22)}


class Move(Choice):
    INSURANCE = "insurance"
    STAND = "stand"
    HIT = "hit"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"


def _card(value: Any) -> str:
    card = str(value).strip().upper()
    if not re.fullmatch("[2-9ATJQK]|10", card):
        raise ValueError("expected a card: A, or 2 to 10")
    return "10" if card in "TJQK" else card


def _hand(value: Any) -> str:
    kind, _, label = " ".join(str(value).lower().split()).partition(" ")
    if kind == "pair":
        return f"pair {_card(label)}"
    if label not in map(str, _TOTALS.get(kind, ())):
        raise ValueError("expected a row of the chart, such as hard 16, soft 18 or pair 10")
    return f"{kind} {label}"


Index = Annotated[Whole, Field(ge=-200, le=200)]


class Play(Model):
    """Make this `play` on one side of an index, and not on the other. Without an index, each game
    has its own best one."""

    play: Move
    hand: Annotated[str, BeforeValidator(_hand)] | None = None
    upcard: Annotated[str, BeforeValidator(_card), NUMBER_OR_TEXT] | None = None
    at_or_above: Index | None = None
    below: Index | None = None

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if None not in (self.at_or_above, self.below):
            raise RuleError("give at_or_above or below, and not both", "below")
        if self.play is Move.INSURANCE:
            if self.hand or self.upcard not in (None, "A") or self.below is not None:
                raise RuleError("insurance takes at_or_above alone", "play")
        elif not (self.hand and self.upcard):
            raise RuleError("this play needs a hand and an upcard", "play")
        elif self.play is Move.SPLIT and not self.hand.startswith("pair"):
            raise RuleError("only a pair can be split: write it as pair 8", "hand")
        elif self.play not in (Move.SPLIT, Move.SURRENDER) and self.hand.startswith("pair"):
            raise RuleError("a pair that is not split goes by its total: give that", "hand")
        return self

    @property
    def decides(self) -> tuple[str, str, str]:
        """The hand, the upcard, and the action that the index turns on or off."""
        action = Move.HIT if self.play is Move.STAND else self.play
        return self.hand or "any", self.upcard or "A", str(action)

    @property
    def from_count(self) -> int | None:
        return self.at_or_above if self.below is None else self.below

    @property
    def taken_above(self) -> bool:
        """Whether that action is on from the index up."""
        return (self.below is None) != (self.play is Move.STAND)


class IndexSet(Model):
    #: The leading system, unless given.
    system: Slug | None = None
    plays: OneOrMore[Play]

    @model_validator(mode="after")
    def _each_choice_once(self) -> Self:
        choices = [play.decides for play in self.plays]
        for place, choice in enumerate(choices):
            if choice in choices[:place]:
                raise RuleError("an earlier play already decides this", "plays", place)
        return self
