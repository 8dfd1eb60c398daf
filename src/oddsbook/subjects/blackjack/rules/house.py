"""The house rules of one table: their values, their names, and which of them clash."""

import math
import re
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, NamedTuple, Self

from pydantic import AfterValidator, BeforeValidator, Field, PlainSerializer, model_validator

from oddsbook.core.model import NUMBER_OR_TEXT, Choice, Model, OrWritten, RuleError, Whole, refuse
from oddsbook.subjects.blackjack.rules.bonuses import NATURAL, Bonuses, ListName, named, ratio_of

MOST_DECKS = 100
MOST_SPLIT_HANDS = 4
MOST_REDOUBLES = 3
MOST_CHARLIE_CARDS = 10
#: A Charlie has one of these payouts, so that a form can list them.
CHARLIE_PAYOUTS = ("1:1", "3:2", "2:1", "3:1")


class Deck(Choice):
    """A Spanish deck has no ten-spots."""

    STANDARD = "standard"
    SPANISH = "spanish"


class Soft17(Choice):
    STAND = "stand"
    HIT = "hit"


class DoubleOn(Choice):
    """The ranges mean hard totals only, but `9-11-soft` takes in soft 19 and 20 too."""

    ANY = "any"
    EIGHT_TO_ELEVEN = "8-11"
    NINE_TO_ELEVEN = "9-11"
    NINE_TO_ELEVEN_AND_SOFT = "9-11-soft"
    TEN_TO_ELEVEN = "10-11"
    ELEVEN = "11"
    NONE = "none"


class HoleCard(Choice):
    """A natural that no peek has found takes doubles and splits too.

    "Original bets only" is `peek`. With `exposed`, both of the dealer's cards are face up. With
    `hidden`, both are face down, and the dealer peeks.
    """

    PEEK = "peek"
    PEEK_ACE = "peek-ace"
    NONE = "none"
    EXPOSED = "exposed"
    HIDDEN = "hidden"


class Surrender(Choice):
    """`late` loses the whole bet to a natural. `early-vs-ten` is not offered against an ace."""

    NONE = "none"
    LATE = "late"
    EARLY_VS_TEN = "early-vs-ten"
    EARLY = "early"


class Dealer22(Choice):
    """`push` spares a natural, a Charlie and a 21 that has already won."""

    BUST = "bust"
    PUSH = "push"


class Ties(Choice):
    """Naturals aside."""

    PUSH = "push"
    LOSE = "lose"


class TiedNaturals(Choice):
    PUSH = "push"
    WIN = "win"
    LOSE = "lose"


class Dealer(NamedTuple):
    """All that the dealer's cards depend on, but for the shoe."""

    soft_17: Soft17
    #: How many of them are face up.
    shows: int = 1
    #: The dealer stops at so many cards, with a Charlie. None does at 0.
    charlie: int = 0


def _decks(value: Any) -> float:
    text = str(value).strip().lower()
    if text in ("inf", "infinite", "infinity"):
        return math.inf
    if not re.fullmatch(r"[0-9]+(\.0*)?", text) or not 1 <= float(text) <= MOST_DECKS:
        raise ValueError(f"expected a whole number from 1 to {MOST_DECKS}, or 'infinite'")
    return float(text)


def _payout(value: Any) -> str:
    ratio = ratio_of(value)
    if not 1 <= ratio <= 4 or ratio.denominator > 100:
        raise ValueError("expected a payout from 1:1 to 4:1, such as 3:2")
    return f"{ratio.numerator}:{ratio.denominator}"


def _charlie(cards: int) -> int:
    if cards != 0 and not 3 <= cards <= MOST_CHARLIE_CARDS:
        raise ValueError(f"expected 3 to {MOST_CHARLIE_CARDS} cards, or 0 for no Charlie rule")
    return cards


def _charlie_pays(value: Any) -> str:
    ratio = ratio_of(value)
    if (pays := f"{ratio.numerator}:{ratio.denominator}") not in CHARLIE_PAYOUTS:
        raise ValueError(f"expected one of {', '.join(CHARLIE_PAYOUTS)}")
    return pays


def _stand_from(total: int) -> int:
    if total != 0 and not 12 <= total <= 17:
        raise ValueError("expected a total from 12 to 17, or 0 if a player may stand on any")
    return total


Decks = Annotated[
    float,
    BeforeValidator(_decks),
    NUMBER_OR_TEXT,
    PlainSerializer(lambda decks: f"{decks:g}", str, when_used="json"),
]
SplitHands = Annotated[Whole, Field(ge=1, le=MOST_SPLIT_HANDS)]
Redoubles = Annotated[Whole, Field(ge=0, le=MOST_REDOUBLES)]
Payout = Annotated[str, BeforeValidator(_payout), NUMBER_OR_TEXT]
Charlie = Annotated[Whole, AfterValidator(_charlie)]
CharliePays = Annotated[str, BeforeValidator(_charlie_pays), NUMBER_OR_TEXT]
StandFrom = Annotated[Whole, AfterValidator(_stand_from)]


@dataclass(frozen=True)
class InName:
    """What a rule's value adds to the name of a rule set. One that is off adds nothing."""

    word: Callable[[Any], str | None]


_SOFT_17 = InName({"stand": "s17", "hit": "h17"}.get)
_DOUBLE_ON = InName(
    lambda on: (
        {"any": "doa", "none": "nodouble"}.get(on)
        or "d" + on.replace("-", "to", 1).replace("-", "")
    )
)
_HOLE_CARD = InName(lambda hole: {"peek-ace": "peekace", "none": "enhc"}.get(hole, hole))
_CHARLIE_PAYS = InName(lambda pays: None if pays == "1:1" else f"cpays{pays.replace(':', 'to')}")
_BONUSES = InName(lambda name: None if name == "none" else f"bonus-{name}")
_TIED_NATURALS = InName({"win": "bjwins", "lose": "bjloses"}.get)
_SURRENDER = InName({"late": "ls", "early-vs-ten": "es10", "early": "es"}.get)


def _if_on(word: str) -> InName:
    return InName(lambda value: word.format(value) if value else None)


class Clash(NamedTuple):
    """Where the rule `other` has one of these `values`, `rule` cannot have one of those `barred`.

    The grid and the browser's forms then turn it `off`.
    """

    rule: str
    barred: tuple[Any, ...]
    off: Any
    other: str
    values: tuple[Any, ...]

    def is_in(self, rules: Mapping[str, Any]) -> bool:
        return rules[self.rule] in self.barred and rules[self.other] in self.values

    def is_spelled_in(self, rules: Mapping[str, Any]) -> bool:
        """The same for rules as text, of which some may be left out."""
        mine, theirs = spelled(rules.get(self.rule)), spelled(rules.get(self.other))
        return mine in map(spelled, self.barred) and theirs in map(spelled, self.values)

    def fault(self, rules: Mapping[str, Any]) -> RuleError:
        mine, theirs = spelled(rules[self.rule]), spelled(rules[self.other])
        return RuleError(f"cannot be {mine} when {self.other} is {theirs}", self.rule)


def _not_with(other: str, values: tuple[Any, ...], *rules: str) -> list[Clash]:
    return [Clash(rule, (True,), False, other, values) for rule in rules]


#: A rule file, the grid and the browser's forms all go by these, in this order.
CLASHES = (
    *_not_with("split_hands", (1, 2), "resplit_aces"),
    *_not_with("split_hands", (1,), "hit_split_aces", "free_splits"),
    *_not_with("hit_split_aces", (False,), "double_split_aces"),
    *_not_with("double_after_split", (False,), "double_split_aces"),
    # A split ace makes no hard total that low.
    *_not_with("double_on", ("8-11", "9-11", "10-11", "11", "none"), "double_split_aces"),
    *_not_with("double_on", (DoubleOn.NONE,), "double_any_cards", "rescue", "free_doubles"),
    *_not_with("double_on", (DoubleOn.NONE,), "draw_after_double"),
    Clash("redoubles", tuple(range(1, MOST_REDOUBLES + 1)), 0, "double_on", (DoubleOn.NONE,)),
    *_not_with("free_doubles", (False,), "free_any_cards"),
    Clash("surrender", ("early-vs-ten", "early"), "none", "hole_card", (HoleCard.EXPOSED,)),
    Clash("surrender", ("early-vs-ten",), "none", "hole_card", (HoleCard.HIDDEN,)),
    *_not_with("surrender", ("none", "early-vs-ten", "early"), "surrender_any_time"),
    *_not_with("split_hands", (1,), "split_naturals"),
    *_not_with("hole_card", ("peek-ace", "none"), "split_naturals"),
    Clash("charlie_pays", CHARLIE_PAYOUTS[1:], "1:1", "charlie", (0,)),
    *_not_with("charlie", (0,), "dealer_charlie", "charlie_undoubled", "charlie_beats_natural"),
    *_not_with("dealer_22", (Dealer22.PUSH,), "dealer_charlie"),
    # A natural that is known at the start ends the round before any hand can be a Charlie.
    *_not_with("hole_card", ("peek", "exposed", "hidden"), "charlie_beats_natural"),
    *_not_with("dealer_charlie", (True,), "charlie_beats_natural"),
)


def without_clashes(rules: dict[str, Any], clashes: Iterable[Clash] = CLASHES) -> dict[str, Any]:
    """These rules, with each one that clashes turned off."""
    for clash in clashes:
        if clash.is_in(rules):
            rules = rules | {clash.rule: clash.off}
    return rules


class Rules(Model):
    """One rule set. The defaults are a common six-deck game."""

    decks: Annotated[Decks, _if_on("{:g}d")] = 6.0
    soft_17: Annotated[Soft17, _SOFT_17] = Soft17.STAND
    double_on: Annotated[DoubleOn, OrWritten(lambda _: {"const": 11}), _DOUBLE_ON] = DoubleOn.ANY
    double_after_split: Annotated[bool, _if_on("das")] = True
    split_hands: Annotated[SplitHands, _if_on("sp{}")] = 4
    resplit_aces: Annotated[bool, _if_on("rsa")] = False
    hit_split_aces: Annotated[bool, _if_on("hsa")] = False
    hole_card: Annotated[HoleCard, _HOLE_CARD] = HoleCard.PEEK
    surrender: Annotated[Surrender, _SURRENDER] = Surrender.NONE
    payout: Annotated[Payout, InName(lambda payout: payout.replace(":", "to"))] = "3:2"
    charlie: Annotated[Charlie, _if_on("charlie{}")] = 0
    double_any_cards: Annotated[bool, _if_on("dac")] = False
    deck: Annotated[Deck, InName({"spanish": "48cards"}.get)] = Deck.STANDARD
    double_split_aces: Annotated[bool, _if_on("dsa")] = False
    dealer_22: Annotated[Dealer22, InName({"push": "push22"}.get)] = Dealer22.BUST
    ties: Annotated[Ties, InName({"lose": "tieslose"}.get)] = Ties.PUSH
    tied_naturals: Annotated[TiedNaturals, _TIED_NATURALS] = TiedNaturals.PUSH
    any_21_wins: Annotated[bool, _if_on("21wins")] = False
    rescue: Annotated[bool, _if_on("rescue")] = False
    redoubles: Annotated[Redoubles, _if_on("redouble{}")] = 0
    free_doubles: Annotated[bool, _if_on("freedouble")] = False
    free_splits: Annotated[bool, _if_on("freesplit")] = False
    free_any_cards: Annotated[bool, _if_on("freeany")] = False
    draw_after_double: Annotated[bool, _if_on("dad")] = False
    stand_from: Annotated[StandFrom, _if_on("min{}")] = 0
    surrender_any_time: Annotated[bool, _if_on("anytime")] = False
    split_naturals: Annotated[bool, _if_on("splitbj")] = False
    charlie_pays: Annotated[CharliePays, _CHARLIE_PAYS] = "1:1"
    dealer_charlie: Annotated[bool, _if_on("dealercharlie")] = False
    charlie_undoubled: Annotated[bool, _if_on("undoubled")] = False
    charlie_beats_natural: Annotated[bool, _if_on("beatsbj")] = False
    # Last, since a list's name may hold any words.
    bonuses: Annotated[Bonuses, _BONUSES] = named("none")

    @model_validator(mode="after")
    def _no_rules_clash(self) -> Self:
        rules = vars(self)
        refuse(each.fault(rules) for each in CLASHES if each.is_in(rules))
        return self

    @property
    def natural_pays(self) -> float:
        """What a natural wins on a bet of one, short of a bonus."""
        return float(ratio_of(self.payout))

    @property
    def infinite(self) -> bool:
        return math.isinf(self.decks)

    @property
    def shows(self) -> int:
        """How many of the dealer's cards are face up."""
        return _SHOWN.get(self.hole_card, 1)

    @property
    def dealer(self) -> Dealer:
        return Dealer(self.soft_17, self.shows, self.charlie if self.dealer_charlie else 0)

    @property
    def split_natural_pays(self) -> float:
        """What an ace and a ten win after a split, where they are a natural. Otherwise 0."""
        return self.natural_pays if self.split_naturals else 0.0

    @property
    def drawn_bonuses(self) -> ListName:
        """`bonuses`, unless they are all for naturals, and so change no play."""
        listed = self.bonuses.listed
        return self.bonuses if any(each.hand != NATURAL for each in listed) else _NO_BONUSES

    @property
    def beyond_classic(self) -> list[str]:
        """The rules whose values the classic game does not have."""
        return [rule for rule, value in self if not is_classic(rule, value)]

    @property
    def variant(self) -> str:
        """The rule set's name, such as `6d-h17-doa-das-sp4-peek-ls-3to2`."""
        return self.slug(RULE_NAMES)

    def slug(self, names: Collection[str]) -> str:
        """A name for some of the rules. One that is off adds nothing, so no new rule renames it."""
        wanted = set(names)
        words = [word(getattr(self, name)) for name, word in _WORDS.items() if name in wanted]
        return "-".join(filter(None, words))


RULE_NAMES = tuple(Rules.model_fields)
_WORDS = {
    name: next(each.word for each in field.metadata if isinstance(each, InName))
    for name, field in Rules.model_fields.items()
} | {
    "shows": InName({0: "hidden", 2: "exposed"}.get).word,
    "split_natural_pays": _if_on("splitbj{:g}").word,
    "drawn_bonuses": _BONUSES.word,
}
_SHOWN = {HoleCard.HIDDEN: 0, HoleCard.EXPOSED: 2}
_NO_BONUSES = named("none")

#: The rules that the classic tables have columns for. Each has the values that are classic, or
#: None if all are. Every other rule is classic only where it is off.
_CLASSIC: dict[str, tuple[Any, ...] | None] = {
    "decks": None,
    "soft_17": None,
    "double_on": ("any", "9-11", "10-11"),
    "double_after_split": None,
    "split_hands": (2, 3, 4),
    "resplit_aces": None,
    "hit_split_aces": None,
    "hole_card": ("peek", "none"),
    "surrender": None,
    "payout": None,
    "charlie": None,
    "double_any_cards": None,
}
CLASSIC_RULES = tuple(_CLASSIC)


def is_classic(rule: str, value: Any) -> bool:
    values = _CLASSIC.get(rule, (Rules.model_fields[rule].default,))
    return values is None or value in values


def spelled(value: object) -> str:
    """A rule's value as text, the same in tables, page addresses and the browser's data."""
    return f"{value:g}" if isinstance(value, float) else str(value).lower()


# What each layer of the analysis depends on. Rule sets that agree on a layer share its work.
SHOE_RULES = ("decks", "soft_17", "deck")
SHOWDOWN_RULES = (
    *("charlie", "charlie_pays", "dealer_charlie", "charlie_undoubled", "charlie_beats_natural"),
    *("dealer_22", "ties", "any_21_wins", "split_natural_pays", "drawn_bonuses"),
)
STAKE_RULES = (
    *("rescue", "redoubles", "draw_after_double", "surrender_any_time"),
    *("free_doubles", "free_any_cards", "free_splits"),
)
HAND_RULES = (*SHOE_RULES, *SHOWDOWN_RULES, "stand_from")
DRAW_RULES = (*HAND_RULES, *STAKE_RULES, "double_on", "hole_card", "double_any_cards")
PLAY_RULES = (*DRAW_RULES, "surrender")
SPLIT_HAND_RULES = (*DRAW_RULES, "double_after_split")
ACE_RULES = ("hit_split_aces", "double_split_aces")
SPLIT_ACE_RULES = (*DRAW_RULES, *ACE_RULES)
SPLIT_RULES = (*SPLIT_HAND_RULES, *ACE_RULES, "split_hands", "resplit_aces")
STRATEGY_RULES = (*SPLIT_RULES, "surrender")
NATURAL_RULES = ("payout", "tied_naturals", "bonuses")
