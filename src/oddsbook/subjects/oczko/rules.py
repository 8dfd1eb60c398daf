"""`oczko.yaml`."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from oddsbook.core.grids import choices, combinations, unlisted_usuals
from oddsbook.core.hands import TARGET
from oddsbook.core.model import ByNumber, Model, OneOrMore, RuleError, RuleFile, Seed, Whole, refuse
from oddsbook.core.rulefiles.folder import RuleFiles
from oddsbook.subjects.oczko.engine.game import (
    ACE,
    CARDS,
    MOST_POINTS,
    BankerStands,
    Deck,
    FivePictures,
    Pack,
    Player21,
    Rules,
    Ties,
    WrittenTwoAces,
)
from oddsbook.subjects.oczko.engine.hands import list_hands

QUICK_ROUNDS = 1000
#: With so many points in the pack, neither side can run out of cards.
_FEWEST_POINTS = 2 * (TARGET + 1)


def _in_order(points: dict[str, int]) -> dict[str, int]:
    refuse(
        RuleError(f"no such card; choose from: {', '.join(CARDS)}", card)
        for card in points
        if card.upper() not in CARDS
    )
    named = {card.upper(): each for card, each in points.items()}
    if len(named) < len(points):
        raise ValueError("a card is listed twice")
    if named.get(ACE, MOST_POINTS) != MOST_POINTS:
        raise ValueError(f"an ace counts {MOST_POINTS}, which the rule for two aces relies on")
    return {card: named[card] for card in CARDS if card in named}


_Points = Annotated[
    dict[str, Annotated[Whole, Field(ge=1, le=MOST_POINTS)]],
    Field(min_length=1),
    AfterValidator(_in_order),
]


class Grid(Model):
    """A rule that is left out has its usual value."""

    deck: OneOrMore[Deck] | None = None
    banker_stands: OneOrMore[BankerStands] | None = None
    ties: OneOrMore[Ties] | None = None
    two_aces: OneOrMore[WrittenTwoAces] | None = None
    five_pictures: OneOrMore[FivePictures] | None = None
    player_21: OneOrMore[Player21] | None = None


class OczkoFile(RuleFile):
    #: By the number of cards in it: the points of each card, of which it has equally many.
    packs: Annotated[ByNumber[_Points], Field(min_length=1, max_length=12)]
    grid: Grid = Grid()
    usual: Rules = Rules()
    #: For each simulated check.
    rounds: Annotated[Whole, Field(ge=QUICK_ROUNDS, le=10**7)] = 50_000
    seed: Seed = 1

    def pack(self, deck: int) -> Pack:
        if deck not in self.packs:
            sizes = ", ".join(map(str, self.packs))
            raise ValueError(f"no pack has {deck} cards; choose from: {sizes}")
        points = self.packs[deck]
        return Pack(tuple(points), tuple(points.values()), deck // len(points))

    @property
    def decks(self) -> Sequence[int]:
        return choices(self.grid, self.usual)["deck"]

    def rule_sets(self) -> Iterator[Rules]:
        return (Rules(**rules) for rules in combinations(self.grid, self.usual))

    def _faults(self) -> Iterator[RuleError]:
        for deck in self.packs:
            if fault := self._fault_of(deck):
                yield RuleError(fault, "packs", str(deck))
        yield from unlisted_usuals(self.grid, self.usual)
        for deck in set(self.decks).difference(self.packs):
            place = "grid" if self.grid.deck else "usual"
            yield RuleError(f"'packs' has no pack of {deck} cards", place, "deck")

    def _fault_of(self, deck: int) -> str | None:
        pack = self.pack(deck)
        if pack.size != deck:
            return f"{deck} cards cannot be equally many of each of these {len(pack.cards)}"
        if sum(pack.points) * pack.copies < _FEWEST_POINTS:
            return f"this pack could run out in a round: it needs {_FEWEST_POINTS} points in all"
        try:
            list_hands(pack)
        except ValueError as error:
            return str(error)
        return None

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        refuse(self._faults())
        return self

    def quick(self) -> Self:
        return self.but(rounds=QUICK_ROUNDS)


RULES = RuleFiles(OczkoFile)
