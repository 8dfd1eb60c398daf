"""The part of the tree that looks inside a pool, and the pools that need it for their sum."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import inf

from oddsbook.core.model import suggestion
from oddsbook.subjects.dice.engine.dealing import deal, dealing_size, measured_size
from oddsbook.subjects.dice.engine.distribution import Distribution, mixture
from oddsbook.subjects.dice.engine.extra_dice import KeptWithExtra
from oddsbook.subjects.dice.engine.faces import Score, Test
from oddsbook.subjects.dice.engine.faults import RollError
from oddsbook.subjects.dice.engine.heaps import Heap, Heaped, heaps_of, outline
from oddsbook.subjects.dice.engine.keeping import Keep
from oddsbook.subjects.dice.engine.measures import Alike, Measure, Passing, Run, Showing, Total
from oddsbook.subjects.dice.engine.pools import Dice, Kept, LikeDice, size_of_count
from oddsbook.subjects.dice.engine.question import spelled_test
from oddsbook.subjects.dice.engine.roll import Number, Roll, Values
from oddsbook.subjects.dice.engine.size import Setting, Size
from oddsbook.subjects.dice.engine.spans import NOWHERE, hull
from oddsbook.subjects.dice.engine.stand_ins import StandIn
from oddsbook.subjects.dice.engine.symbols import Face


@dataclass(frozen=True)
class Look(Roll):
    """`count`, `alike`, `run`, `highest` or `lowest` of a pool, or its `sum`."""

    word: str
    pool: Roll
    #: What a count compares each die with, or how many dice are added up. It is rolled once.
    argument: Roll = field(default=Number(0))
    comparison: str = ""
    last: int | None = None
    symbol: str = ""

    def __str__(self) -> str:
        if self.word == "count":
            test = self.symbol or spelled_test(self.comparison, self.argument, self.last)
            return f"count({self.pool},{test})"
        return f"{self.word}({self.pool}{f',{self.argument}' if self._takes_dice else ''})"

    @property
    def _takes_dice(self) -> bool:
        return self.word in ("highest", "lowest")

    @cached_property
    def use(self) -> str:
        return str(self)

    @property
    def parts(self) -> Sequence[Roll]:
        return self.pool, self.argument

    def rebuilt(self, *parts: Roll) -> Roll:
        return replace(self, pool=parts[0], argument=parts[1])

    def _given(self, values: Values) -> Roll | int:
        return values[self.use] if self.use in values else super()._given(values)

    def measure(self, argument: int) -> Measure:
        if self.word == "count":
            passing = Passing(self.comparison, argument, self.last)
            return Showing(self.symbol) if self.symbol else passing
        if self.word in ("alike", "run"):
            return Alike() if self.word == "alike" else Run()
        return Total(argument if self._takes_dice else inf, self.word == "highest")

    def typical_measures(self, heaps: Sequence[Heap], argument: Size) -> list[Measure]:
        """Measures to estimate with, while the argument has yet to be rolled.

        Between them they give every possible result, and the last takes the most work.
        """
        faces = [face for heap in heaps for face in heap.faces]
        symbols = sorted({symbol for face in faces for symbol in face.symbols})
        if self.symbol and self.symbol not in symbols:
            raise RollError("symbol", hint=f"; {suggestion(self.symbol, symbols)}" * bool(symbols))
        if not self.symbol and self.word != "alike" and all(face.number is None for face in faces):
            raise RollError("symbols")
        if not self._takes_dice:
            return [self.measure((argument.low + argument.top) // 2)]
        if argument.span[0] < 0:
            raise RollError("negative")
        return [Total(dice, self.word == "highest") for dice in argument.span]

    def _quicker(self, setting: Setting) -> Roll | None:
        """The same roll written with a modifier, if it can be: `count(4d6, >=5)` is `4d6cs>=5`.

        Modifiers are quicker to work out, and stay exact for exploding dice.
        """
        pool, number = self.pool, self.argument.given({})
        if not isinstance(pool, Dice) or isinstance(number, Roll):
            return None
        if pool.die.marked_faces(setting.dice):
            return None
        if self.comparison not in ("", "≠") and self.last is None:
            return Dice(pool.count, Score(pool.die, Test.of(self.comparison, number), None))
        if not self._takes_dice or number < 1:
            return None
        throw, highest = pool.die.throw(setting.dice), self.word == "highest"
        if not (throw.again and throw.separate):
            return Kept(pool.count, pool.die, number, highest)
        fits = isinstance(pool.count, Number) and number <= pool.count.value
        on_top = throw.again.lowest >= throw.stop.highest
        return KeptWithExtra(pool.count, pool.die, number, highest) if fits and on_top else None

    def _hardest_quicker(self, argument: Size, setting: Setting) -> Roll | None:
        """The costliest roll that `_quicker` can give for exploding dice and a named argument.

        The estimate must allow for it, because `_quicker` takes over once the name is a number.
        It costs most when every die counts.
        """
        pool = self.pool
        if (
            not argument.settled
            or not isinstance(pool, Dice)
            or pool.die.marked_faces(setting.dice)
        ):
            return None
        if not (again := pool.die.throw(setting.dice).again):
            return None
        if self.comparison in ("", "≠"):
            return replace(self, argument=Number(argument.top))._quicker(setting)
        every_die = Number(max(argument.top, again.highest))
        return replace(self, comparison="<=", argument=every_die)._quicker(setting)

    def size(self, setting: Setting) -> Size:
        if quicker := self._quicker(setting):
            return quicker.size(setting)
        heaps, argument = heaps_of(self.pool, setting), self.argument.size(setting)
        measures = self.typical_measures(heaps, argument)
        size = measured_size(heaps, measures, dealing_size(heaps, measures[-1:])[0])
        if hardest := self._hardest_quicker(argument, setting):
            size = size.or_else(hardest.size(setting))
        return replace(
            size,
            bits=size.bits + argument.bits,
            work=argument.work + argument.cases * size.work,
            even=size.even and argument.settled,
            reach=max(size.reach, argument.reach),
        )

    def odds(self, setting: Setting) -> Distribution:
        if quicker := self._quicker(setting):
            return quicker.odds(setting)
        heaps, arguments = heaps_of(self.pool, setting), self.argument.odds(setting)
        every_hand = outline(heaps, listed=False)

        def measured(measure: Measure) -> Distribution:
            ways, out_of = deal(heaps, [measure], setting)
            results = {result: each for (result,), each in ways.items()}
            return Distribution.of(results, out_of, measure.span(every_hand))

        otherwise = NOWHERE
        if arguments.tail:
            measures = self.typical_measures(heaps, self.argument.size(setting))
            otherwise = hull(*(measure.span(every_hand) for measure in measures))
        cases = ((ways, measured(self.measure(each))) for each, ways in arguments.items())
        return mixture(cases, arguments.out_of, otherwise)


class _SummedByFaces(Roll):
    def size(self, setting: Setting) -> Size:
        return Look("sum", self).size(setting)

    def odds(self, setting: Setting) -> Distribution:
        return Look("sum", self).odds(setting)


@dataclass(frozen=True)
class Sliced(_SummedByFaces, LikeDice):
    """The sum of the dice that are left after several keeps and drops."""

    in_turn: tuple[Keep, ...]

    @property
    def keeps(self) -> Sequence[Keep]:
        return self.in_turn


@dataclass(frozen=True)
class Draw(_SummedByFaces, Heaped):
    """Cards that are dealt without replacement. `deck` has each card in order, with its copies."""

    count: Roll
    deck: tuple[tuple[Face, int], ...]

    def __str__(self) -> str:
        return f"draw({self.count},{{{','.join(f'{card}:{n}' for card, n in self.deck)}}})"

    @property
    def parts(self) -> Sequence[Roll]:
        return (self.count,)

    def rebuilt(self, *parts: Roll) -> Roll:
        return Draw(parts[0], self.deck)

    def heaps(self, setting: Setting) -> list[Heap]:
        count, cards = self.count.size(setting), sum(copies for _, copies in self.deck)
        if count.span[1] > cards:
            raise RollError("deck")
        if not (takes_all := count.low == cards):
            count = size_of_count(self.count, setting)
        return [Heap(self.count, count, dict(self.deck), is_deck=True, is_known=takes_all)]


@dataclass(frozen=True)
class AnyHand(_SummedByFaces, StandIn, Heaped):
    """Stands for every hand of a named pool at once, while the work is estimated."""

    rolled: Sequence[Heap] = field(compare=False)

    def heaps(self, setting: Setting) -> list[Heap]:
        return [replace(heap, is_known=True) for heap in self.rolled]
