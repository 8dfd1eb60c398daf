"""A tiny deck, solved as a Markov chain of positions. It shares no play with the simulator."""

from collections.abc import Iterator
from enum import Enum
from functools import cache
from typing import NamedTuple

from oddsbook.core.chains import Absorbing, matrix
from oddsbook.subjects.war.engine.game import ReturnOrder, Rules, Short

Pile = tuple[int, ...]
Position = tuple[Pile, Pile]
End = Enum("End", "ONE TWO DRAW")


class Solved(NamedTuple):
    p_win: float
    p_draw: float
    p_unfinished: float
    #: Of the games that end.
    mean_tricks: float


@cache
def _orders(cards: Pile) -> list[Pile]:
    """The distinct orders of these sorted cards. A shuffle makes them equally likely."""
    firsts = {card: cards.index(card) for card in cards}
    return [
        (card, *rest)
        for card, at in firsts.items()
        for rest in _orders(cards[:at] + cards[at + 1 :])
    ] or [()]


def _after_a_trick(position: Position, rules: Rules) -> Iterator[Position | End]:
    """What may follow, each as likely as another."""
    one, two = position
    depth = 1
    while one[:depth][-1] == two[:depth][-1]:
        needed = depth + (1 if rules.short is Short.LAST_CARD else rules.face_down + 1)
        depth += rules.face_down + 1
        if max(len(one), len(two)) < needed:
            yield End.DRAW
            return
        if min(len(one), len(two)) < needed and rules.short is Short.LOSES:
            yield End.ONE if len(one) > len(two) else End.TWO
            return
    one_wins = one[:depth][-1] > two[:depth][-1]
    winner, loser = (one, two) if one_wins else (two, one)
    if not loser[depth:]:
        yield End.ONE if one_wins else End.TWO
        return
    pots = {
        ReturnOrder.WINNER_FIRST: winner[:depth] + loser[:depth],
        ReturnOrder.LOSER_FIRST: loser[:depth] + winner[:depth],
        ReturnOrder.PLAYER_ONE_FIRST: one[:depth] + two[:depth],
    }
    pot = pots.get(rules.return_order)
    for won in [pot] if pot else _orders(tuple(sorted(one[:depth] + two[:depth]))):
        yield (one[depth:] + won, two[depth:]) if one_wins else (one[depth:], two[depth:] + won)


def _chain(rules: Rules) -> tuple[Absorbing, int]:
    """The chain of tricks, and the number of deals, which are its first states."""
    deals = [(deck[::2], deck[1::2]) for deck in _orders(tuple(rules.deck()))]
    states: list[Position | End] = [*End, *deals]
    numbers, steps = {state: number for number, state in enumerate(states)}, []
    for number, state in enumerate(states):
        following = [] if isinstance(state, End) else list(_after_a_trick(state, rules))
        for each in following:
            if numbers.setdefault(each, len(states)) == len(states):
                states.append(each)
            steps.append((number, numbers[each], 1 / len(following)))
    tricks = matrix(steps, len(states), len(states))[len(End) :]
    return Absorbing(tricks[:, len(End) :], tricks[:, : len(End)]), len(deals)


def solve(rules: Rules) -> Solved:
    """A trick counts towards the games that end by the chance that its own game does."""
    chain, deals = _chain(rules)
    ends = chain.expected(chain.exits.toarray())
    tricks = chain.expected(ends.sum(axis=1))
    one, _, draw = chances = ends[:deals].mean(axis=0)
    unfinished = round(1 - chances.sum(), 14) + 0.0
    return Solved(one, draw, unfinished, tricks[:deals].sum() / ends[:deals].sum())
