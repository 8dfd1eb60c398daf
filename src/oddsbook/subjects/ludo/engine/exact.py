"""One player alone, as a Markov chain over the steps of all the tokens. It shares no play with the
simulator."""

from collections.abc import Iterator
from itertools import combinations_with_replacement

import numpy as np

from oddsbook.core.arrays import Bools, Floats, Ints
from oddsbook.core.chains import Absorbing, matrix_of
from oddsbook.subjects.ludo.engine.game import HOME, SIX, YARD, Aim, Pick, Policy, Rules


def _narrowed(moves: Bools, wanted: Bools) -> Bools:
    """In each position, the `wanted` moves if there are any, and else all."""
    return np.where((moves & wanted).any(axis=0), moves & wanted, moves)


class Alone:
    """Arrays are [token, position], with the tokens from the back to the front."""

    def __init__(self, rules: Rules) -> None:
        self._rules, self._last = rules, rules.track + HOME - 1
        every = combinations_with_replacement(range(YARD, self._last + 1), rules.tokens)
        steps = np.array(list(every)).T
        clashes = (steps[1:] == steps[:-1]) & ~self._may_share(steps[1:])
        #: In this order, a move always leads to a later position.
        self._steps: Ints = steps[:, ~clashes.any(axis=0)]
        self._moves = {die: self._moves_with(die) for die in range(1, SIX + 1)}
        self._miss = 1 - sum(map(self._enters, self._moves)) / SIX
        #: The chance that a player with nothing else to move enters a token in a turn.
        self.p_enter = 1 - self._miss**rules.tries

    def _may_share(self, steps: Ints) -> Bools:
        shares: Bools = (steps == YARD) | ((steps < self._rules.track) & self._rules.blockades)
        return shares

    def _numbers(self, steps: Ints) -> Ints:
        digits = (self._last + 2) ** np.arange(len(steps))[::-1]
        return np.searchsorted(digits @ self._steps, digits @ np.sort(steps, axis=0))

    def _is_taken(self, targets: Ints) -> Bools:
        taken: Bools = np.logical_or.reduce([targets == own for own in self._steps])
        return taken

    def _enters(self, die: int) -> bool:
        return die == SIX or (die == 1 and self._rules.one_enters)

    def _moves_with(self, die: int) -> tuple[Ints, Bools]:
        """Where each token would go, and whether it may."""
        rules, steps = self._rules, self._steps
        waiting = steps == YARD
        targets = np.where(waiting, 0, steps + die)
        if not rules.exact_home:
            furthest = np.full(steps.shape[1], self._last)
            for own in steps[::-1]:
                furthest -= own == furthest
            targets = np.where(targets > self._last, furthest, targets)
        legal = (targets > steps) & (targets <= self._last)
        legal &= ~self._is_taken(targets) | self._may_share(targets)
        legal &= ~waiting | self._enters(die)
        legal[1:] &= ~waiting[1:]
        for own in () if rules.jump_at_home else steps:
            legal &= (own < rules.track) | (own <= steps) | (own > targets)
        for due in (steps == 0, waiting) if rules.must_enter else ():
            legal = _narrowed(legal, due & waiting[0])
        return targets, legal

    def _chosen(self, policy: Policy, die: int) -> Floats:
        """The chance that each token is moved."""
        (targets, moves), steps, track = self._moves[die], self._steps, self._rules.track
        aims = {Aim.ENTER: steps == YARD, Aim.HOME: (steps < track) & (targets >= track)}
        for aim in (aim for aim in policy.first or () if aim in aims):
            moves = _narrowed(moves, aims[aim])
        if policy.then is not Pick.RANDOM:
            count = moves.cumsum(axis=0)
            moves = moves & (count == (1 if policy.then is Pick.BACK else count[-1]))
        chances: Floats = moves / np.maximum(moves.sum(axis=0), 1)
        return chances

    def mean_turns(self, policy: Policy) -> float:
        """A step of the chain is a throw. The turns spent waiting to enter a token, when there is
        nothing else to move, are counted all at once on the way into such a position."""
        rules, steps, size = self._rules, self._steps, self._steps.shape[1]
        positions, is_won = np.arange(size), steps[0] >= rules.track
        packed = self._last - np.arange(rules.tokens)[::-1, None]
        is_waiting = ((steps == YARD) | (steps == packed)).all(axis=0) & ~is_won
        # The turns that begin once a move has led to each position. After a six, only on a miss.
        after_move = np.where(is_waiting, 1 / self.p_enter, ~is_won)
        after_six, new_turns = self._miss * after_move * is_waiting, np.zeros(size)

        def throws() -> Iterator[tuple[Ints, Ints, Floats]]:
            for die, (targets, _) in self._moves.items():
                chance, chosen = ~is_won / SIX, self._chosen(policy, die)
                stuck = np.flatnonzero(~chosen.any(axis=0))
                new_turns[stuck] += chance[stuck] * ~is_waiting[stuck] * (die != SIX)
                yield stuck, stuck, chance[stuck]
                for token, share in enumerate(chosen):
                    rows = np.flatnonzero(share)
                    after = steps[:, rows]
                    after[token] = targets[token, rows]
                    following, moved = self._numbers(after), chance[rows] * share[rows]
                    new_turns[rows] += moved * (after_six if die == SIX else after_move)[following]
                    yield rows, following, moved

        won = positions[is_won]
        chain = Absorbing(matrix_of(throws(), size, size), matrix_of([(won, 0 * won, 1)], size, 1))
        start = np.array([[YARD]] * (rules.tokens - 1) + [[0 if rules.one_out else YARD]])
        return float((after_move + chain.expected(new_turns))[self._numbers(start)[0]])
