"""The house rules of one table."""

import math
import re
from collections.abc import Collection
from fractions import Fraction
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, PlainSerializer, model_validator

from oddsbook.model import Choice, Model, RuleError, Whole

MOST_DECKS = 100
MOST_SPLIT_HANDS = 4


class Soft17(Choice):
    STAND = "stand"
    HIT = "hit"


class DoubleOn(Choice):
    """The ranges mean hard totals only."""

    ANY = "any"
    NINE_TO_ELEVEN = "9-11"
    TEN_TO_ELEVEN = "10-11"


class HoleCard(Choice):
    """With none, a dealer natural takes doubles and splits too. "Original bets only" is `peek`."""

    PEEK = "peek"
    NONE = "none"


class Surrender(Choice):
    """`late` loses the whole bet to a natural. `early-vs-ten` is not offered against an ace."""

    NONE = "none"
    LATE = "late"
    EARLY_VS_TEN = "early-vs-ten"
    EARLY = "early"


def _decks(value: Any) -> float:
    text = str(value).strip().lower()
    if text in ("inf", "infinite", "infinity"):
        return math.inf
    if not re.fullmatch(r"[0-9]+(\.0*)?", text) or not 1 <= float(text) <= MOST_DECKS:
        raise ValueError(f"expected a whole number from 1 to {MOST_DECKS}, or 'infinite'")
    return float(text)


def _payout(value: Any) -> str:
    """3:2, 3/2, 3 to 2 and 1.5 are one payout."""
    try:
        ratio = Fraction(re.sub(r"\s*(:|to|/)\s*", "/", str(value).strip().lower()))
    except (ValueError, ZeroDivisionError):
        raise ValueError("expected a payout such as 3:2, or 1.5 with a decimal point") from None
    if not 1 <= ratio <= 4 or ratio.denominator > 100:
        raise ValueError("expected a payout from 1:1 to 4:1, such as 3:2")
    return f"{ratio.numerator}:{ratio.denominator}"


def _charlie(cards: int) -> int:
    if cards != 0 and not 3 <= cards <= 10:
        raise ValueError("expected 3 to 10 cards, or 0 for no Charlie rule")
    return cards


Decks = Annotated[
    float,
    BeforeValidator(_decks),
    PlainSerializer(lambda decks: f"{decks:g}", str, when_used="json"),
]
SplitHands = Annotated[Whole, Field(ge=2, le=MOST_SPLIT_HANDS)]
Payout = Annotated[str, BeforeValidator(_payout)]
Charlie = Annotated[Whole, AfterValidator(_charlie)]


class Rules(Model):
    """One rule set. The defaults are a common six-deck game."""

    decks: Decks = 6.0
    soft_17: Soft17 = Soft17.STAND
    double_on: DoubleOn = DoubleOn.ANY
    double_after_split: bool = True
    split_hands: SplitHands = 4
    resplit_aces: bool = False
    hit_split_aces: bool = False
    hole_card: HoleCard = HoleCard.PEEK
    surrender: Surrender = Surrender.NONE
    payout: Payout = "3:2"
    charlie: Charlie = 0
    double_any_cards: bool = False

    @model_validator(mode="after")
    def _resplit_needs_a_third_hand(self) -> Self:
        if self.resplit_aces and self.split_hands == 2:
            raise RuleError("aces cannot be resplit when split_hands is 2", "resplit_aces")
        return self

    @property
    def natural_pays(self) -> float:
        """What a natural wins on a bet of one."""
        win, bet = self.payout.split(":")
        return int(win) / int(bet)

    @property
    def infinite(self) -> bool:
        return math.isinf(self.decks)

    @property
    def peek(self) -> bool:
        """Whether a dealer natural takes the first bet alone."""
        return self.hole_card is HoleCard.PEEK

    @property
    def variant(self) -> str:
        """The rule set's name, such as `6d-h17-doa-das-sp4-peek-ls-3to2`."""
        return self.slug(RULE_NAMES)

    def slug(self, names: Collection[str]) -> str:
        """A name for some of the rules. One that is off adds nothing, so no new rule renames it."""
        words = {
            "decks": f"{self.decks:g}d",
            "soft_17": f"{self.soft_17[0]}17",
            "double_on": {"any": "doa", "9-11": "d9to11", "10-11": "d10to11"}[self.double_on],
            "double_after_split": self.double_after_split and "das",
            "split_hands": f"sp{self.split_hands}",
            "resplit_aces": self.resplit_aces and "rsa",
            "hit_split_aces": self.hit_split_aces and "hsa",
            "hole_card": "peek" if self.peek else "enhc",
            "surrender": {"late": "ls", "early-vs-ten": "es10", "early": "es"}.get(self.surrender),
            "payout": self.payout.replace(":", "to"),
            "charlie": self.charlie and f"charlie{self.charlie}",
            "double_any_cards": self.double_any_cards and "dac",
        }
        return "-".join(str(word) for name, word in words.items() if word and name in names)


RULE_NAMES = tuple(Rules.model_fields)

# What each layer of the analysis depends on. Rule sets that agree on a layer share its work.
SHOE_RULES = ("decks", "soft_17")
HAND_RULES = (*SHOE_RULES, "charlie")
DRAW_RULES = (*HAND_RULES, "double_on", "hole_card", "double_any_cards")
PLAY_RULES = (*DRAW_RULES, "surrender")
SPLIT_RULES = (*DRAW_RULES, "double_after_split", "split_hands", "resplit_aces", "hit_split_aces")
STRATEGY_RULES = (*SPLIT_RULES, "surrender")
