"""`let`: one roll whose dice every use of its name sees.

The named roll is worked out first, but only as far as its uses can tell its cases apart. Each case
is then put into the rest of the roll, and cases that leave the same rest are worked out once.
"""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, count
from typing import NamedTuple

from oddsbook.subjects.dice.engine.dealing import deal, dealing_size, measured_size
from oddsbook.subjects.dice.engine.distribution import Distribution, mixture, unlisted
from oddsbook.subjects.dice.engine.faults import RollError
from oddsbook.subjects.dice.engine.heaps import heaps_of, outline
from oddsbook.subjects.dice.engine.inside import AnyHand, Draw, Look
from oddsbook.subjects.dice.engine.measures import WholeHand
from oddsbook.subjects.dice.engine.pools import LikeDice
from oddsbook.subjects.dice.engine.roll import Number, Roll, Sum, Values, as_roll, bracketed
from oddsbook.subjects.dice.engine.size import STEP, Setting, Size, product_work
from oddsbook.subjects.dice.engine.spans import hull
from oddsbook.subjects.dice.engine.stand_ins import AnyTotal, Unlisted, has_stand_in
from oddsbook.subjects.dice.engine.symbols import Face
from oddsbook.subjects.dice.engine.until import Until

#: The work of setting up the odds of one node, before any counting.
_NODE = 150
#: The faults that a roll may have for some values of a named roll, and not for others.
_OF_SOME_VALUES = ("zero", "negative", "deck", "large", "pool")


@dataclass(frozen=True)
class Name(Roll):
    """A use of a named roll. Its `Let` puts something in its place before any work is done."""

    use: str
    has_names = True

    def __str__(self) -> str:
        return self.use

    def given(self, values: Values) -> Roll | int:
        return values.get(self.use, self)

    def size(self, setting: Setting) -> Size:
        raise RollError("undeclared")

    def odds(self, setting: Setting) -> Distribution:
        raise RollError("undeclared")


def _members(pool: Roll) -> list[Roll]:
    """The pools that are thrown together as this one."""
    if isinstance(pool, Sum):
        return [member for part in pool.parts for member in _members(part)]
    return [pool]


def _is_settled(roll: Roll) -> bool:
    """Whether it is one number by the time that a `Let` around it is worked out."""
    unsettled = Name | LikeDice | Draw | AnyHand | Look | Until
    return not any(isinstance(node, unsettled) for node in roll.walk())


class _Plan(NamedTuple):
    """The estimate for a named roll alone."""

    size: Size
    cases: float
    #: What stands for each use.
    stand_ins: dict[str, Roll]


class _Cases(NamedTuple):
    """The ways for each case of a named roll, and what is known in its tail."""

    listed: Iterable[tuple[Values, int]]
    out_of: int
    in_tail: Values


@dataclass(frozen=True)
class Let(Roll):
    name: str
    named: Roll
    rest: Roll
    is_open = True

    def __str__(self) -> str:
        return f"let {self.name}={bracketed(self.named)}; {self.rest}"

    @property
    def asks(self) -> bool:
        return self.rest.asks

    @property
    def parts(self) -> Sequence[Roll]:
        return self.named, self.rest

    def rebuilt(self, *parts: Roll) -> Roll:
        return Let(self.name, *parts)

    def _given(self, values: Values) -> Roll | int:
        named = self.named.given(values)
        if isinstance(named, int):
            return self.rest.given({**values, self.name: named})
        return Let(self.name, named, as_roll(self.rest.given(values)))

    def _uses_in(self, node: Roll) -> Iterator[Name | Look | None]:
        name = Name(self.name)
        match node:
            case Name() if node == name:
                yield node
            case Look(_, pool, argument) if name in _members(pool):
                yield node if pool == name and _is_settled(argument) else None
            case Let(_, named) if name in _members(named) and node.looks_inside:
                yield None
            case _ if node.has_names:
                for part in node.parts:
                    yield from self._uses_in(part)

    @cached_property
    def _uses(self) -> dict[str, Name | Look] | None:
        """None if one of them needs the whole hand, as `count(p, =highest(p, 1))` does."""
        uses = list(self._uses_in(self.rest))
        return {use.use: use for use in uses if use} if all(uses) else None

    @property
    def looks_inside(self) -> bool:
        return self._uses is None or any(isinstance(use, Look) for use in self._uses.values())

    def _swapped(self) -> "Let | None":
        """A test against a later name needs the whole hand, unless that name is rolled first."""
        later = self.rest
        if self._uses is not None or not isinstance(later, Let):
            return None
        # A roll with names may use the other name, or give it a meaning of its own.
        if self.named.has_names or later.named.has_names or later._uses is None:
            return None
        return Let(later.name, later.named, Let(self.name, self.named, later.rest))

    def _alone(self) -> tuple[str, Roll] | None:
        """If the name has only one use: that use, and the named roll as it sees it."""
        if self._uses is None or len(self._uses) != 1:
            return None
        [(key, use)] = self._uses.items()
        return key, replace(use, pool=self.named) if isinstance(use, Look) else self.named

    def _looks(self) -> dict[str, Look]:
        uses = (self._uses or {}).items()
        return {key: use if isinstance(use, Look) else Look("sum", use) for key, use in uses}

    def _plan(self, setting: Setting) -> _Plan:
        if alone := self._alone():
            key, roll = alone
            size = roll.size(setting)
            return _Plan(size, size.cases, {key: AnyTotal(key, size)})
        if self._uses == {}:
            return _Plan(_unused_size(self.named, setting), 1, {})
        heaps = heaps_of(self.named, setting)
        if self._uses is None:
            size, cases = dealing_size(heaps, [WholeHand()])
            size = replace(size, reach=int(any(heap.has_tail for heap in heaps)))
            return _Plan(size, cases, {self.name: AnyHand(self.name, heaps)})
        typical = {
            key: look.typical_measures(heaps, look.argument.size(setting))
            for key, look in self._looks().items()
        }
        size, cases = dealing_size(heaps, [measures[-1] for measures in typical.values()])
        sizes = {key: measured_size(heaps, measures, size) for key, measures in typical.items()}
        size = replace(size, reach=max(each.reach for each in sizes.values()))
        return _Plan(size, cases, {key: AnyTotal(key, each) for key, each in sizes.items()})

    @cached_property
    def _nodes(self) -> int:
        return sum(1 for _ in self.rest.walk())

    def _sized(self, plan: _Plan, rests: list[Size], times: float) -> Size:
        """Each of the `rests` is worked out so many `times`."""
        named, settled = plan.size, all(rest.settled for rest in rests)
        low, top = map(int, hull(*((rest.low, rest.top) for rest in rests)))
        high, bits = max(rest.high for rest in rests), max(rest.bits for rest in rests)
        each = sum(
            rest.work + _NODE * self._nodes + rest.totals * (5 + product_work(bits, named.bits))
            for rest in rests
            if not rest.settled
        )
        reach = max(named.reach, *(rest.reach for rest in rests))
        return Size(
            span=hull(*(rest.span for rest in rests)),
            low=low,
            high=high,
            extra=top - high,
            bits=named.bits + bits,
            work=named.work + plan.cases * STEP * self._nodes + times * each,
            even=named.even and settled,
            reach=reach and max(reach, top - low + 1),
            settled=named.settled and settled,
        )

    def _at_once(self, plan: _Plan, setting: Setting) -> Size:
        rest = as_roll(self.rest.given(plan.stand_ins))
        return self._sized(plan, [rest.size(setting)], plan.cases)

    def _depends_on_a_stand_in(self) -> bool:
        """Whether its cases cannot be worked out until those of a `Let` around it are."""
        return any(map(has_stand_in, [self.named, *(self._uses or {}).values()]))

    def size(self, setting: Setting) -> Size:
        """One estimate for all the cases at once is quick, but it cannot see that `if(a=0,0,6/a)`
        never divides by zero. Where it refuses a roll that has few cases, each is tried in turn.
        """
        if swapped := self._swapped():
            return swapped.size(setting)
        plan = self._plan(setting)
        try:
            return self._at_once(plan, replace(setting, by_value=False))
        except RollError as error:
            if not setting.by_value or error.kind not in _OF_SOME_VALUES:
                raise
        work = plan.size.work + plan.cases * _NODE * self._nodes
        if plan.size.reach or work > setting.spare_work or self._depends_on_a_stand_in():
            return self._at_once(plan, setting)
        given = (self.rest.given(values) for values, _ in self._cases(setting).listed)
        rests = dict.fromkeys(map(as_roll, given))
        shared = replace(setting, spare_work=setting.spare_work / len(rests))
        return self._sized(plan, [rest.size(shared) for rest in rests], 1)

    def _cases(self, setting: Setting) -> _Cases:
        if alone := self._alone():
            key, roll = alone
            odds = roll.remembered_odds(setting)
            listed = (({key: total}, ways) for total, ways in odds.items())
            return _Cases(listed, odds.out_of, {key: Unlisted(odds.beyond)})
        if self._uses == {}:
            return _Cases([({}, 1)], 1, {})
        heaps = heaps_of(self.named, setting)
        if self._uses is None:
            hands, out_of = deal(heaps, [WholeHand()], setting)
            dealt = (({self.name: _all_of(hand)}, ways) for (hand,), ways in hands.items())
            return _Cases(dealt, out_of, {})
        measures = {
            key: look.measure(look.argument.odds(setting).lowest)
            for key, look in self._looks().items()
        }
        results, out_of = deal(heaps, list(measures.values()), setting)
        every_hand = outline(heaps, listed=False)
        return _Cases(
            ((dict(zip(measures, result, strict=True)), ways) for result, ways in results.items()),
            out_of,
            {key: Unlisted(measure.span(every_hand)) for key, measure in measures.items()},
        )

    def _in_tail(self, values: Values, setting: Setting) -> Distribution:
        """Arithmetic and questions can follow a span. A look or an `until` needs a number."""
        rest = as_roll(self.rest.given(values))
        needing: list[Roll] = [node for node in rest.walk() if isinstance(node, Look | Until)]
        needing += [n.named for n in rest.walk() if isinstance(n, Let) and n.looks_inside]
        if not values or any(isinstance(n, Unlisted) for node in needing for n in node.walk()):
            return unlisted(self.size(setting).span)
        return rest.odds(setting)

    def odds(self, setting: Setting) -> Distribution:
        if swapped := self._swapped():
            return swapped.odds(setting)
        cases, rests = self._cases(setting), defaultdict[Roll | int, int](int)
        for values, ways in cases.listed:
            rests[self.rest.given(values)] += ways
        mixed = [(ways, as_roll(rest).odds(setting)) for rest, ways in rests.items()]
        if tail := cases.out_of - sum(rests.values()):
            mixed.append((tail, self._in_tail(cases.in_tail, setting)))
        return mixture(mixed, cases.out_of)


def _all_of(hand: tuple[tuple[Face, int], ...]) -> Draw:
    """A hand that is known is a deck of which every card is drawn."""
    return Draw(Number(sum(copies for _, copies in hand)), hand)


def _unused_size(named: Roll, setting: Setting) -> Size:
    """A roll that is never used takes no work, but any fault in it is still reported."""
    try:
        heaps_of(named, setting)
    except RollError:
        named.size(setting)
    return Number(0).size(setting)


def unused_name(taken: Container[str]) -> str:
    return next(name for name in chain("abc", (f"a{n}" for n in count(2))) if name not in taken)


def subject_of(question: Roll) -> Roll:
    """The roll that a question asks about first, which is the one to chart."""
    match question:
        case Let(name, named, rest) if rest.asks:
            subject = subject_of(rest)
            if subject == Name(name):
                return named
            return Let(name, named, subject) if Name(name) in subject.walk() else subject
        case _ if question.asks:
            return subject_of(question.parts[0])
    return question


def names_in(roll: Roll) -> set[str]:
    """The names that a roll gives anywhere."""
    return {node.name for node in roll.walk() if isinstance(node, Let)}
