"""Seeded programs in the dice notation, each with its odds by brute force.

Nothing here comes from the engine. A program is its text and a function from the named rolls to a
mapping of outcomes to chances. The outcome of a pool is its faces in order, and a face is a pair of
its number, or None, and its symbols.
"""

import operator
import random
import re
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, product

COMPARISONS = {
    **{">=": operator.ge, "<=": operator.le, ">": operator.gt, "<": operator.lt},
    **{"=": operator.eq, "!=": operator.ne},
}
DICE = {
    "2": [1, 2],
    "3": [1, 2, 3],
    "4": [1, 2, 3, 4],
    "F": [-1, 0, 1],
    "{1,1,2,5}": [1, 1, 2, 5],
    "4r1": [2, 3, 4],
    "3min2": [2, 2, 3],
    "2ro1": [1, 2, 2, 2],
}
MARKED = {
    "{hit,hit+hit,2,2+hit+focus,3}": [
        *((None, ("hit",)), (None, ("hit", "hit"))),
        *((2, ()), (2, ("focus", "hit")), (3, ())),
    ]
}
DECK = "{1: 2, 2: 1, 4: 2, hit: 1, 3+focus: 1}"
CARDS = [*[(1, ())] * 2, (2, ()), *[(4, ())] * 2, (None, ("hit",)), (3, ("focus",))]
KEEPS = {"": slice(None), "kh2": slice(-2, None), "dl1": slice(1, None), "dh1dl1": slice(1, -1)}


def certain(outcome):
    return lambda _: {outcome: Fraction(1)}


def then(first, following):
    """Roll `first`, and then whatever `following` gives for its outcome and the names."""

    def odds(names):
        found = Counter()
        for outcome, chance in first(names).items():
            for last, more in following(outcome, names).items():
                found[last] += chance * more
        return found

    return odds


def applied(function, *parts):
    """A function of independent rolls."""

    def odds(names):
        found = Counter()
        for case in product(*(part(names).items() for part in parts)):
            chance = Fraction(1)
            for _, each in case:
                chance *= each
            found[function(*(outcome for outcome, _ in case))] += chance
        return found

    return odds


def worth(face):
    return face[0] or 0


def in_order(faces):
    return tuple(sorted(faces, key=lambda face: (worth(face), str(face))))


def total(hand):
    return sum(map(worth, hand))


def longest_run(hand):
    numbers = {number for number, _ in hand}
    runs = (
        length
        for start in numbers - {None}
        for length in range(1, len(hand) + 1)
        if all(start + step in numbers for step in range(length))
    )
    return max(runs, default=0)


def equally_likely(hands):
    counts = Counter(hands)
    return {hand: Fraction(ways, counts.total()) for hand, ways in counts.items()}


@cache
def thrown(count, die, keep):
    faces = MARKED.get(die) or [(number, ()) for number in DICE[die]]
    return equally_likely(in_order(hand)[KEEPS[keep]] for hand in product(faces, repeat=count))


@cache
def drawn(count):
    return equally_likely(map(in_order, combinations(CARDS, count)))


def rolls_needed(one, target):
    """For a roll that always adds something."""
    if target <= 0:
        return {0: Fraction(1)}
    following = then(lambda _: one, lambda face, _: rolls_needed(one, target - face))({})
    return {rolls + 1: chance for rolls, chance in following.items()}


class Writer:
    """`scope` maps each name to its kind: a number, a pool, or a pool with symbols."""

    def __init__(self, rng):
        self.rng = rng

    def named(self, scope, *kinds):
        names = [name for name, kind in scope.items() if kind in kinds]
        return self.rng.choice(names) if names and self.rng.random() < 0.75 else None

    def small(self, scope):
        """From 0 to 3."""
        if name := self.named(scope, "number"):
            return f"mod({name}, 4)", lambda names: {names[name] % 4: 1}
        if self.rng.random() < 0.3:
            return "1d3", lambda _: dict.fromkeys([1, 2, 3], Fraction(1, 3))
        return str(number := self.rng.randint(1, 3)), certain(number)

    def pool(self, scope, marked, mixes=True):
        rng = self.rng
        if name := self.named(scope, *(["marked"] if marked else ["pool", "marked"])):
            return name, lambda names: {names[name]: 1}
        if mixes and rng.random() < 0.2:
            (a, first), (b, second) = (self.pool(scope, each, False) for each in (marked, False))
            return f"{a} + {b}", applied(lambda x, y: in_order(x + y), first, second)
        text, count = self.small(scope)
        if rng.random() < (0.4 if marked else 0.1):
            return f"draw({text}, {DECK})", then(count, lambda n, _: drawn(n))
        die, keep = rng.choice(list(MARKED if marked else DICE)), ""
        if not marked and rng.random() < 0.4:
            keep = rng.choice(list(KEEPS))
            text, count = f"min({text} + 2, 4)", applied(lambda n: min(n + 2, 4), count)
            text, count = ("4", certain(4)) if rng.random() < 0.5 else (text, count)
        return f"({text})d{die}{keep}", then(count, lambda n, _: thrown(n, die, keep))

    def look(self, scope, depth):
        rng = self.rng
        kind = rng.choice(["count", "count", "symbol", "alike", "run", "highest", "lowest", "sum"])
        text, pool = self.pool(scope, kind == "symbol" or rng.random() < 0.1)
        if kind == "count":
            sign, (against, target) = rng.choice(list(COMPARISONS)), self.roll(scope, depth // 2)

            def passing(hand, number):
                return sum(n is not None and COMPARISONS[sign](n, number) for n, _ in hand)

            return f"count({text}, {sign}({against}))", applied(passing, pool, target)
        if kind in ("highest", "lowest"):
            many, count = self.small(scope)
            end = -1 if kind == "highest" else 1
            # More dice than a plain pool has would be refused.
            plain = re.fullmatch(r"\(\d\)d\d(kh2)?|\w", text) and many != "1"
            spelled = f"{kind}({text}{' + draw(0, {1: 1})' if plain else ''}, {many})"
            return spelled, applied(lambda h, n: total(h[::end][:n]), pool, count)
        symbol = rng.choice(["hit", "focus"])
        spelled, measure = {
            "symbol": (f"count({text}, {symbol})", lambda h: sum(s.count(symbol) for _, s in h)),
            "alike": (f"alike({text})", lambda hand: max(Counter(hand).values(), default=0)),
            "run": (f"run({text})", longest_run),
            "sum": (f"({text})", total),
        }[kind]
        return spelled, applied(measure, pool)

    def let(self, scope, depth, rest):
        name, kind = "abcefg"[len(scope)], self.rng.choice(["number", "pool", "pool", "marked"])
        text, named = (
            self.roll(scope, depth - 1) if kind == "number" else self.pool(scope, kind == "marked")
        )
        body, odds = rest(scope | {name: kind}, depth)
        return f"(let {name} = {text}; {body})", then(
            named, lambda outcome, names: odds(names | {name: outcome})
        )

    def question(self, scope, depth):
        rng = self.rng
        kind = rng.choice(["compare", "compare", "and", "or", "not", "let"]) if depth else "compare"
        if kind == "let" and len(scope) < 2:
            return self.let(scope, depth, self.question)
        if kind in ("and", "or", "not"):
            (a, first), (b, second) = (self.question(scope, depth - 1) for _ in range(2))
            if kind == "not":
                return f"not ({a})", applied(lambda x: 1 - x, first)
            return f"({a}) {kind} ({b})", applied(min if kind == "and" else max, first, second)
        sign, (a, left), (b, right) = rng.choice(list(COMPARISONS)), *self.two(scope, depth)
        return f"{a} {sign} ({b})", applied(lambda x, y: int(COMPARISONS[sign](x, y)), left, right)

    def two(self, scope, depth):
        return self.roll(scope, max(depth - 1, 0)), self.roll(scope, max(depth - 2, 0))

    def roll(self, scope, depth):
        rng = self.rng
        if depth <= 0:
            if name := self.named(scope, "number"):
                return name, lambda names: {names[name]: 1}
            if depth == 0 and rng.random() < 0.7:
                return self.look(scope, -2)
            return self.small(scope)
        kind = rng.choice(
            ["let", "let", "look", "+", "-", "*", "if", "holds", "repeat", "until", "mod", "abs"]
        )
        if kind == "let" and len(scope) < 2:
            return self.let(scope, depth, self.roll)
        if kind in ("let", "look"):
            return self.look(scope, depth)
        (a, first), (b, second) = self.two(scope, depth)
        if kind in ("if", "holds"):
            asked, holds = self.question(scope, depth - 1)
            if kind == "holds":
                return f"({asked})", holds
            either = then(holds, lambda yes, names: (first if yes else second)(names))
            return f"if({asked}, {a}, {b})", either
        many, count = self.small(scope)
        return {
            "+": (f"({a} + {b})", applied(operator.add, first, second)),
            "-": (f"({a} - {b})", applied(operator.sub, first, second)),
            "*": (f"({a} * {b})", applied(operator.mul, first, second)),
            "abs": (f"abs({a} - 3)", applied(lambda x: abs(x - 3), first)),
            "mod": (f"mod({a}, -1 - {many})", applied(lambda x, n: x % (-1 - n), first, count)),
            "repeat": (
                f"repeat({many}, {a})",
                then(count, lambda n, names: applied(lambda *each: sum(each), *[first] * n)(names)),
            ),
            "until": (
                f"until(max({a}, 1), {many} + 1)",
                then(
                    count,
                    lambda n, names: rolls_needed(
                        applied(lambda x: max(x, 1), first)(names), n + 1
                    ),
                ),
            ),
        }[kind]


def programs(count, seed):
    """Each as its text, and a function that gives the chance of each of its totals."""
    writer = Writer(random.Random(seed))
    for _ in range(count):
        text, odds = writer.let({}, writer.rng.choice([1, 2, 2]), writer.roll)
        yield text, lambda odds=odds: dict(odds({}))
