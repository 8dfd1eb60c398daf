"""What a pay table makes of a bet. `site/side_bets/scripts/odds.js` is its twin."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean

from oddsbook.subjects.side_bets.engine.cards import SUITS
from oddsbook.subjects.side_bets.engine.combinations import Chances, Combination
from oddsbook.subjects.side_bets.engine.pays import LOSE

#: What one unit wins, for each outcome that the table has.
Pays = Mapping[str, float]

#: An effect below this is rounding error: every rank is the same to a bet on pairs.
_NO_EFFECT = 1e-10


@dataclass(frozen=True)
class SideBetOdds:
    """A side bet under one pay table, per unit bet."""

    #: For each outcome of the pay table, the chance that it is the one paid.
    chances: Mapping[str, float]
    edge: float
    sd: float
    p_win: float


def paid_as(made: Combination, outcomes: Iterable[str]) -> str | None:
    """The best of these outcomes that the cards make."""
    return next((outcome for outcome in made if outcome in outcomes), None)


def pay_of(made: Combination, pays: Pays) -> float:
    return pays.get(paid_as(made, pays) or "", LOSE)


def with_sums(
    pays: Pays, sums: Mapping[str, Sequence[str]], possible: Sequence[Combination]
) -> dict[str, float]:
    """These pays, and one for each of the `sums` that they leave out: what its parts win together.

    So two cards that each match the dealer's are each paid. A part that loses adds nothing.
    """

    def alone(part: str) -> float:
        return pay_of(next(made for made in possible if made[:1] == (part,)), pays)

    won = {key: [pay for pay in map(alone, parts) if pay != LOSE] for key, parts in sums.items()}
    return {key: sum(each) for key, each in won.items() if each} | dict(pays)


def outcome_chances(chances: Chances, outcomes: Sequence[str]) -> dict[str, float]:
    """For each of these outcomes, the chance that it is the best of them that the cards make."""
    paid = [(paid_as(made, outcomes), p) for made, p in chances.items()]
    return {outcome: sum((p for best, p in paid if best == outcome), 0.0) for outcome in outcomes}


def odds(chances: Chances, pays: Pays) -> SideBetOdds:
    results = [(pay_of(made, pays), p) for made, p in chances.items()]
    mean = sum(pay * p for pay, p in results)
    return SideBetOdds(
        chances=outcome_chances(chances, list(pays)),
        edge=-mean,
        sd=sqrt(sum((pay - mean) ** 2 * p for pay, p in results)),
        p_win=min(sum((p for pay, p in results if pay > 0), 0.0), 1.0),
    )


def effects_of_removal(full: Chances, without: Iterable[Chances], pays: Pays) -> list[float]:
    """What the player gains when one card of each rank leaves the shoe."""
    edge = odds(full, pays).edge
    effects = (edge - odds(each, pays).edge for each in without)
    return [effect if abs(effect) > _NO_EFFECT else 0.0 for effect in effects]


def swing(effects: Sequence[float], decks: int) -> float:
    """The SD of the edge halfway through the shoe, as the best linear count of ranks sees it.

    With n of N cards left, that count moves the edge by the effects of the dealt cards, summed and
    times (N − 1) / n. At n = N / 2 its variance is N − 1 times their mean square. There is an
    effect for each rank that the deck has.
    """
    return sqrt((SUITS * len(effects) * decks - 1) * fmean(effect**2 for effect in effects))


def underpaid(possible: Iterable[Combination], pays: Pays) -> list[tuple[str, str]]:
    """Each outcome that is paid in place of a lower one which would have paid more."""
    paid = ([outcome for outcome in made if outcome in pays] for made in possible)
    pairs = ((made[0], lower) for made in paid for lower in made if pays[lower] > pays[made[0]])
    return list(dict.fromkeys(pairs))
