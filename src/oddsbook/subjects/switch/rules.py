"""`switch.yaml`, and the house rules of one table."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from oddsbook.core.grids import combinations, unlisted_usuals
from oddsbook.core.model import (
    Choice,
    Model,
    OneOrMore,
    OrWritten,
    RuleFile,
    Seed,
    Whole,
    refuse,
)
from oddsbook.core.rulefiles.folder import RuleFiles
from oddsbook.subjects.blackjack.rules import QUICK_ROUNDS, Penetration, house
from oddsbook.subjects.blackjack.rules.house import Decks, Soft17, SplitHands, TiedNaturals


class SwitchedBlackjack(Choice):
    """What an ace and a ten are, if a switch has made them."""

    TWENTY_ONE = "21"
    NATURAL = "natural"


_Switched = Annotated[SwitchedBlackjack, OrWritten(lambda _: {"const": 21})]
#: The rules that bear on how a hand is played, once it has been kept or switched.
PLAY_RULES = ("decks", "soft_17", "split_hands", "resplit_aces")
_CLASHES = [clash for clash in house.CLASHES if clash.rule in PLAY_RULES]


class Rules(Model):
    """One table. At all of them the dealer peeks, a 22 pushes, and a natural pays even money."""

    decks: Decks = 6.0
    soft_17: Soft17 = Soft17.HIT
    switched_blackjack: _Switched = SwitchedBlackjack.TWENTY_ONE
    tied_naturals: TiedNaturals = TiedNaturals.PUSH
    split_hands: SplitHands = 4
    resplit_aces: bool = False

    @model_validator(mode="after")
    def _no_rules_clash(self) -> Self:
        rules = vars(self)
        refuse(each.fault(rules) for each in _CLASHES if each.is_in(rules))
        return self

    @property
    def switch_makes_naturals(self) -> bool:
        return self.switched_blackjack is SwitchedBlackjack.NATURAL

    @property
    def each_hand(self) -> house.Rules:
        """The game of blackjack that each of the two hands plays."""
        own = {rule: getattr(self, rule) for rule in (*PLAY_RULES, "tied_naturals")}
        return house.Rules(**own, dealer_22=house.Dealer22.PUSH, payout="1:1")


class Grid(Model):
    """A rule that is left out has its usual value."""

    decks: OneOrMore[Decks] | None = None
    soft_17: OneOrMore[Soft17] | None = None
    switched_blackjack: OneOrMore[_Switched] | None = None
    tied_naturals: OneOrMore[TiedNaturals] | None = None
    split_hands: OneOrMore[SplitHands] | None = None
    resplit_aces: OneOrMore[bool] | None = None


class SwitchFile(RuleFile):
    grid: Grid = Grid()
    usual: Rules = Rules()
    #: The house edge that others commonly give for the usual rules, in per cent.
    quoted_percent: Annotated[float, Field(ge=-100, le=100)] | None = None
    #: The share of the shoe that the usual table deals before its cut card.
    penetration: Penetration = 0.75
    #: Tables that are simulated beside the usual one.
    checks: OneOrMore[Rules] | None = None
    rounds: Annotated[Whole, Field(ge=20_000, le=10**11)] = 3_000_000
    seed: Seed = 1

    @model_validator(mode="after")
    def _usual_rules_are_listed(self) -> Self:
        refuse(unlisted_usuals(self.grid, self.usual))
        return self

    def rule_sets(self) -> list[Rules]:
        """Each table once. A rule is turned off where it would clash with another."""
        every = combinations(self.grid, self.usual)
        return list(dict.fromkeys(Rules(**house.without_clashes(each, _CLASHES)) for each in every))

    def simulated(self) -> list[Rules]:
        return list(dict.fromkeys([self.usual, *(self.checks or ())]))

    def quick(self) -> Self:
        """The usual shoe and dealer alone."""
        grid = self.grid.but(decks=None, soft_17=None)
        return self.but(grid=grid, checks=None, rounds=min(self.rounds, QUICK_ROUNDS))


RULES = RuleFiles(SwitchFile, needs=("blackjack",))
