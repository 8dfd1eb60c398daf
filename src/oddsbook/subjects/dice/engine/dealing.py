"""The joint odds of some measures of a pool, without listing its hands.

Go through the faces once, and at each choose how many of the dice that are left show it. Hands that
have the same dice left and the same state of every measure are carried on as one.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from itertools import product
from math import comb, lcm, log2, prod
from typing import Any, NamedTuple

from oddsbook.subjects.dice.engine.heaps import Heap, outline
from oddsbook.subjects.dice.engine.keeping import kept_places
from oddsbook.subjects.dice.engine.measures import Counting, Measure, Passing
from oddsbook.subjects.dice.engine.size import Setting, Size, product_work
from oddsbook.subjects.dice.engine.symbols import Face

#: The work of carrying one state past one face, and of each measure in it.
_CARRYING, _MEASURING = 25, 8

States = dict[tuple[Any, ...], int]


class Dealt(NamedTuple):
    """The ways for each list of results. Any ways that are left over lie in a tail."""

    ways: States
    out_of: int


def _lists_tail(heap: Heap, measures: Sequence[Measure]) -> bool:
    """Whether every measure sees all of a die's tail alike, so that it can count as one face."""
    last = max(face.worth for face in heap.faces)
    return all(
        max(each.number, each.last or 0) <= last
        if isinstance(each, Passing)
        else isinstance(each, Counting)
        for each in measures
    )


def _faces(heaps: Sequence[Heap], measures: Sequence[Measure]) -> list[tuple[Face, list[int]]]:
    """Each face in order, with its ways in each heap. A keep goes by order, so it merges none."""
    ways: dict[Face, list[int]] = defaultdict(lambda: [0] * len(heaps))
    for at, heap in enumerate(heaps):
        for face, weight in heap.faces.items():
            ways[face][at] += weight
        if heap.tail and _lists_tail(heap, measures):
            ways[Face(max(face.worth for face in heap.faces) + 1)][at] += heap.tail
    keeps = any(heap.keeps for heap in heaps)
    merged: dict[Hashable, tuple[Face, list[int]]] = {}
    for face in sorted(ways, key=lambda face: face.order):
        seen = face if keeps else tuple([measure.sees(face) for measure in measures])
        first, before = merged.get(seen, (face, [0] * len(heaps)))
        merged[seen] = first, [a + b for a, b in zip(before, ways[face], strict=True)]
    return list(merged.values())


class _Choice(NamedTuple):
    """Of one heap at one face. `shown` and `below` count only the dice that are kept."""

    left: int
    ways: int
    shown: int
    below: int


def _choices(heap: Heap, count: int, left: int, weight: int, later: int) -> Iterator[_Choice]:
    """`weight` is that of this face, and `later` that of all the faces after it."""
    kept, placed = kept_places(count, heap.keeps), count - left
    below = max(min(placed, kept.stop) - kept.start, 0)
    if heap.is_deck:
        fewest, most = max(left - later, 0), min(left, weight)
    else:
        fewest, most = 0 if later else left, left if weight else 0
    for dice in range(fewest, most + 1):
        ways = comb(weight, dice) if heap.is_deck else comb(left, dice) * weight**dice
        shown = max(min(placed + dice, kept.stop) - kept.start, 0) - below
        yield _Choice(left - dice, ways, shown, below)


def _with_counts(
    heaps: Sequence[Heap],
    counts: Sequence[int],
    faces: list[tuple[Face, list[int]]],
    measures: Sequence[Measure],
) -> Dealt:
    held = sum(int(heap.held(count)) for heap, count in zip(heaps, counts, strict=True))
    later = [sum(weights) for weights in zip(*(weights for _, weights in faces), strict=True)]
    by_left: dict[tuple[int, ...], States] = {tuple(counts): {tuple(m.start for m in measures): 1}}
    for face, weights in faces:
        later = [rest - weight for rest, weight in zip(later, weights, strict=True)]
        following: dict[tuple[int, ...], States] = defaultdict(lambda: defaultdict(int))
        for left, states in by_left.items():
            by_measure = list(zip(measures, zip(*states, strict=True), strict=True))
            for choice in product(*map(_choices, heaps, counts, left, weights, later)):
                lefts, each_ways, each_shown, each_below = zip(*choice, strict=True)
                ways, shown, below = prod(each_ways), sum(each_shown), sum(each_below)
                into = following[lefts]
                after = [each.step(parts, face, shown, below, held) for each, parts in by_measure]
                for state, before in zip(zip(*after, strict=True), states.values(), strict=True):
                    into[state] += before * ways
        by_left = following
    results: States = defaultdict(int)
    for state, ways in by_left[(0,) * len(heaps)].items():
        results[tuple(m.result(part) for m, part in zip(measures, state, strict=True))] += ways
    out_of = prod(
        comb(heap.out_of, count) if heap.is_deck else heap.out_of**count
        for heap, count in zip(heaps, counts, strict=True)
    )
    return Dealt(results, out_of)


def deal(heaps: Sequence[Heap], measures: Sequence[Measure], setting: Setting) -> Dealt:
    """With each number of dice that the heaps can have."""
    faces, own_lengths = _faces(heaps, measures), replace(setting, length=0)
    counts = [heap.count.odds(own_lengths) for heap in heaps]
    cases = [
        (prod(ways for _, ways in case), _with_counts(heaps, [n for n, _ in case], faces, measures))
        for case in product(*(odds.items() for odds in counts))
    ]
    common = lcm(*(dealt.out_of for _, dealt in cases))
    results: States = defaultdict(int)
    for ways, dealt in cases:
        scale = ways * (common // dealt.out_of)
        for result, each in dealt.ways.items():
            results[result] += scale * each
    return Dealt(results, common * prod(odds.out_of for odds in counts))


def _carried(
    heaps: Sequence[Heap], measures: Sequence[Measure], states: float
) -> tuple[float, float]:
    """How many states are carried past a face, in all; and how many hands there are."""
    faces = _faces(heaps, measures)
    to_come = [sum(bool(weights[at]) for _, weights in faces) for at in range(len(heaps))]
    met, hands, carried = [0] * len(heaps), [1.0] * len(heaps), 0.0
    for _, weights in faces:
        before, lefts, choices = prod(hands), 1.0, 1.0
        for at, (heap, weight) in enumerate(zip(heaps, weights, strict=True)):
            dice = 0 if heap.is_known else heap.count_size.top
            lefts *= dice + 1 if met[at] and to_come[at] else 1
            to_come[at] -= bool(weight)
            if weight and to_come[at]:
                met[at] += 1
                most = min(dice, weight) if heap.is_deck else dice
                choices *= most / 2 + 1
                hands[at] *= min((dice + met[at]) / met[at], most + 1)
        carried += min(before, lefts * states / 2 + 1) * choices
    return carried, prod(hands)


def dealing_size(heaps: Sequence[Heap], measures: Sequence[Measure]) -> tuple[Size, float]:
    """The work of `deal`, as a size with no totals; and at most how many results it gives."""
    listed = outline(heaps, listed=True)
    states = prod(measure.states(listed) for measure in measures)
    carried, hands = _carried(heaps, measures, states)
    unknown = [heap for heap in heaps if not heap.is_known]
    deals = prod(heap.count_size.cases for heap in unknown)
    bits = sum(heap.count_size.bits + heap.count_size.top * log2(heap.out_of) for heap in unknown)
    each = _CARRYING + _MEASURING * len(measures) + 2 * product_work(bits / 2, bits / 8)
    size = Size(
        span=(0, 0),
        low=0,
        high=0,
        bits=bits,
        work=(deals + 1) / 2 * carried * each + sum(heap.count_size.work for heap in unknown),
        even=all(heap.even and heap.count_size.settled for heap in unknown),
    )
    return size, min(states, hands * deals)


def measured_size(heaps: Sequence[Heap], measures: Sequence[Measure], dealing: Size) -> Size:
    """Of a total that any one of these measures may give, with the work of `dealing`."""
    spans, listed = (
        [end for measure in measures for end in measure.span(outline(heaps, only_listed))]
        for only_listed in (False, True)
    )
    low, high = int(min(listed)), int(max(listed))
    reach = high - low + 1 if any(heap.has_tail for heap in heaps) else 0
    return replace(dealing, span=(min(spans), max(spans)), low=low, high=high, reach=reach)
