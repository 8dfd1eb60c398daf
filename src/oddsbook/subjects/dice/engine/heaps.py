"""A pool as heaps of like dice, or of cards from one deck, which is what `dealing` works on."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from math import inf

from oddsbook.subjects.dice.engine.die import NamedDice
from oddsbook.subjects.dice.engine.distribution import Distribution
from oddsbook.subjects.dice.engine.faces import Named, OneDie
from oddsbook.subjects.dice.engine.faults import RollError
from oddsbook.subjects.dice.engine.functions import Repeat
from oddsbook.subjects.dice.engine.keeping import Keep, kept_places
from oddsbook.subjects.dice.engine.measures import Outline
from oddsbook.subjects.dice.engine.pools import Dice, LikeDice, size_of_count
from oddsbook.subjects.dice.engine.roll import Number, Roll, Sum
from oddsbook.subjects.dice.engine.size import Setting, Size
from oddsbook.subjects.dice.engine.stand_ins import has_stand_in
from oddsbook.subjects.dice.engine.symbols import Face
from oddsbook.subjects.dice.engine.throw import Throw


@dataclass(frozen=True)
class Heap:
    count: Roll
    count_size: Size
    #: The ways for one die to show each face, or the copies of each card.
    faces: Mapping[Face, int]
    #: The ways for an exploding die to pass its listed faces.
    tail: int = 0
    keeps: Sequence[Keep] = ()
    is_deck: bool = False
    even: bool = True
    #: Whether it stands for a hand that has been dealt already.
    is_known: bool = False

    @property
    def out_of(self) -> int:
        return sum(self.faces.values()) + self.tail

    @property
    def has_tail(self) -> bool:
        return bool(self.tail or self.count_size.reach)

    def held(self, count: float) -> float:
        """How many of so many dice are kept."""
        return count if count == inf else len(kept_places(int(count), self.keeps))


class Heaped(Roll):
    """A pool that says itself what its heaps are."""

    @abstractmethod
    def heaps(self, setting: Setting) -> list[Heap]: ...


@dataclass(frozen=True)
class _Explosions(OneDie):
    """A die that counts how many extra dice it brings."""

    die: OneDie

    def throw(self, dice: NamedDice) -> Throw:
        throw = self.die.throw(dice)
        stops, goes = throw.stop.out_of, throw.again.out_of if throw.again else 0
        return Throw(Distribution(0, [stops], stops), Distribution(1, [goes], goes), even=False)


def _numbered(odds: Distribution) -> dict[Face, int]:
    return {Face(number): ways for number, ways in odds.items()}


def _check_affordable(one: Size, setting: Setting) -> None:
    """An estimate works out the faces of one die several times, so that must take little work."""
    if one.work > setting.spare_work / 10:
        raise RollError("large")


def _of_repeats(pool: Repeat, setting: Setting) -> list[Heap]:
    """Each roll is one die, whose faces are its totals."""
    if has_stand_in(pool.roll):
        raise RollError("large")
    own_length = replace(setting, length=0)
    _check_affordable(size := pool.roll.size(own_length), setting)
    one = pool.roll.remembered_odds(own_length)
    if one.tail and one.beyond[0] <= one.highest:
        raise RollError("pool")
    count = size_of_count(pool.count, setting)
    return [Heap(pool.count, count, _numbered(one), one.tail, even=size.even)]


def _of_dice(pool: LikeDice, setting: Setting) -> list[Heap]:
    """Explosions into dice of their own give two heaps: the dice that stop, and the others."""
    die, heap = pool.die, Heap(pool.count, size_of_count(pool.count, setting), {}, 0, pool.keeps)
    if marked := die.marked_faces(setting.dice):
        even = not isinstance(die, Named) or setting.dice[die.name].even
        return [replace(heap, faces=marked, even=even)]
    throw = die.throw(setting.dice)
    if not (throw.again and throw.separate):
        length = throw.size().totals
        _check_affordable(throw.size(length), setting)
        one = throw.total(length) if throw.again else throw.stop
        return [replace(heap, faces=_numbered(one), tail=one.tail, even=throw.even)]
    if pool.keeps or not heap.count_size.settled:
        raise RollError("inside-extra")
    extra = Dice(pool.count, _Explosions(die))
    extra_size = size_of_count(extra, replace(setting, length=0))
    return [
        replace(heap, faces=_numbered(throw.stop), even=False),
        Heap(extra, extra_size, _numbered(throw.again), even=False),
    ]


def heaps_of(pool: Roll, setting: Setting) -> list[Heap]:
    match pool:
        case LikeDice():
            return _of_dice(pool, setting)
        case Repeat():
            return _of_repeats(pool, setting)
        case Heaped():
            return pool.heaps(setting)
        case Sum(terms) if all(sign > 0 and not isinstance(term, Number) for sign, term in terms):
            return [heap for term in pool.parts for heap in heaps_of(term, setting)]
    raise RollError("pool")


def outline(heaps: Sequence[Heap], listed: bool) -> Outline:
    """Of the hands that are `listed`, or else of every hand."""
    faces = [face for heap in heaps for face in heap.faces]
    worths = [face.worth for face in faces]
    counts = [
        (heap.count_size.low, heap.count_size.top) if listed else heap.count_size.span
        for heap in heaps
    ]
    fewest, most = (
        sum(heap.held(ends[at]) for heap, ends in zip(heaps, counts, strict=True)) for at in (0, 1)
    )
    endless = not listed and any(heap.tail for heap in heaps)
    return Outline((fewest, most), (min(worths), inf if endless else max(worths)), faces)
