"""The mean and variance of a roll. A formula gives them exactly for most rolls that have a tail."""

from fractions import Fraction
from math import comb
from operator import mul
from typing import NamedTuple

from oddsbook.subjects.dice.engine.distribution import Distribution
from oddsbook.subjects.dice.engine.functions import Repeat
from oddsbook.subjects.dice.engine.kept_chains import kept_among_best
from oddsbook.subjects.dice.engine.logic import If
from oddsbook.subjects.dice.engine.pools import Dice, Kept
from oddsbook.subjects.dice.engine.question import Bounds
from oddsbook.subjects.dice.engine.roll import Number, Product, Roll, Sum
from oddsbook.subjects.dice.engine.size import Setting, deepened
from oddsbook.subjects.dice.engine.spans import finite_end
from oddsbook.subjects.dice.engine.throw import Throw, chains
from oddsbook.subjects.dice.engine.until import Moves, Until


class Moments(NamedTuple):
    mean: Fraction
    variance: Fraction
    #: Whether the mean is exact. If not, both come from the listed totals, to about 12 digits.
    exact: bool = True

    @property
    def square(self) -> Fraction:
        return self.variance + self.mean**2

    def plus(self, other: "Moments") -> "Moments":
        exact = self.exact and other.exact
        return Moments(self.mean + other.mean, self.variance + other.variance, exact)

    def repeated(self, count: "Moments") -> "Moments":
        """The sum of a rolled number of these: Wald's identities."""
        variance = count.mean * self.variance + count.variance * self.mean**2
        return Moments(count.mean * self.mean, variance, self.exact and count.exact)


def listed_moments(odds: Distribution) -> Moments:
    """Any tail counts as lying at its nearer end."""
    tail, out_of = odds.tail, odds.out_of
    end = finite_end(odds.beyond)
    weighted = list(map(mul, odds.totals, odds.ways))
    first = sum(weighted) + tail * end
    second = sum(map(mul, odds.totals, weighted)) + tail * end**2
    variance = Fraction(second * out_of - first**2, out_of**2)
    return Moments(Fraction(first, out_of), variance, not tail)


def _of_throw(throw: Throw) -> Moments:
    """A chain is a last face, and a geometric number of those that explode."""
    if not (adding := throw.adding) or throw.worths:
        return listed_moments(throw.total(2 * throw.size().totals))
    odds_on = Fraction(adding.out_of, throw.stop.out_of)
    explosions = Moments(odds_on, odds_on * (1 + odds_on))
    return listed_moments(throw.stop).plus(listed_moments(adding).repeated(explosions))


def _kept_mean(
    stop: Distribution, top: Distribution, count: int, keep: int, highest: bool
) -> Fraction:
    """The exact mean of the chains that are kept, where they explode on the highest face alone.

    It is the sum, over each level t, of how many kept chains pass t. That is a polynomial in the
    chance S(t) that one chain does, and S(t + top) = S(t) x the chance of exploding, so each of
    its powers sums as a geometric series.
    """
    again = Fraction(top.out_of, top.out_of + stop.out_of)
    passing = kept_among_best(count, keep, highest)
    start = max(stop.lowest, 0)
    one = chains(stop, top, start + top.lowest - stop.lowest)
    passes = {t: 1 - Fraction(one.within(one.lowest, t), one.out_of) for t in one.totals}
    mean = Fraction(keep * stop.lowest)
    for power in range(1, count + 1):
        steps = sum((-1) ** (power - n) * comb(power, n) * passing[n] for n in range(power + 1))
        for level, chance in passes.items():
            repeats = 1 if level < start else 1 / (1 - again**power)
            mean += comb(count, power) * steps * chance**power * repeats
    return mean


def _of_moves(moves: Moves) -> Moments | None:
    """Each move takes a geometric number of rolls. None, unless every number of moves is listed."""
    last = len(moves.finishing) - 1
    ways = [each * moves.moves ** (last - count) for count, each in enumerate(moves.finishing)]
    if sum(ways) < moves.moves**last:
        return None
    rolls = Fraction(moves.misses + moves.moves, moves.moves)
    needed = listed_moments(Distribution(0, ways, sum(ways)))
    return Moments(rolls, rolls * (rolls - 1)).repeated(needed)


def _from_list(roll: Roll, setting: Setting) -> Moments:
    return listed_moments(roll.odds(deepened(roll.size, setting, 2 * roll.size(setting).reach)))


def moments(roll: Roll, setting: Setting) -> Moments:
    if not roll.size(setting).reach:
        return listed_moments(roll.odds(setting))
    match roll:
        case Sum(terms):
            total = Moments(Fraction(0), Fraction(0))
            for sign, term in terms:
                part = moments(term, setting)
                total = total.plus(part._replace(mean=sign * part.mean))
            return total
        case Product(left, "*", right):
            a, b = moments(left, setting), moments(right, setting)
            mean = a.mean * b.mean
            return Moments(mean, a.square * b.square - mean**2, a.exact and b.exact)
        case If(question, then, otherwise):
            fewest, most, out_of = Bounds.of(question.odds(setting))
            p, a, b = Fraction(fewest, out_of), moments(then, setting), moments(otherwise, setting)
            mean, square = p * a.mean + (1 - p) * b.mean, p * a.square + (1 - p) * b.square
            return Moments(mean, square - mean**2, a.exact and b.exact and fewest == most)
        case Repeat(count, repeated):
            return moments(repeated, setting).repeated(moments(count, setting))
        case Until(_, Number(total)) if total > 0:
            return _of_moves(roll.moves(total, setting)) or _from_list(roll, setting)
        case Dice(count, die):
            return _of_throw(die.throw(setting.dice)).repeated(moments(count, setting))
        case Kept(Number(count), die, keep, highest, False):
            throw, found = die.throw(setting.dice), _from_list(roll, setting)
            stop, top = throw.stop, throw.again
            if top and not throw.worths and top.highest == top.lowest > stop.highest:
                return Moments(_kept_mean(stop, top, count, keep, highest), found.variance)
            return found
    return _from_list(roll, setting)
