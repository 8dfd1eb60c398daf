"""Finite Markov chains: where one ends, how long that takes, and its long run if it has no end."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, partial
from typing import Any

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components, dijkstra
from scipy.sparse.linalg import splu, spsolve, spsolve_triangular

from oddsbook.core.arrays import Bools, Floats, Ints

Matrix = Any  # A SciPy sparse array; SciPy ships no types.


def matrix(entries: Iterable[tuple[int, int, float]], rows: int, columns: int) -> Matrix:
    """A sparse matrix from (row, column, chance). Entries for the same place add up."""
    row, column, chance = np.array([*entries]).reshape(-1, 3).T
    return sparse.csr_array((chance, (row.astype(int), column.astype(int))), (rows, columns))


def matrix_of(moves: Iterable[tuple[Ints, Ints, Any]], rows: int, columns: int) -> Matrix:
    """The same from arrays of rows and columns, each pair with one chance or an array of them."""
    whole = sparse.csr_array((rows, columns))
    for row, column, chance in moves:
        whole += sparse.csr_array((np.broadcast_to(chance, row.shape), (row, column)), whole.shape)
    return whole


def reached(steps: Matrix, sources: Any) -> Bools:
    """The states that some run of steps leads to from any of these, themselves included."""
    distances: Floats = dijkstra(steps, indices=sources, unweighted=True, min_only=True)
    return np.isfinite(distances)


def _solver(inner: Matrix) -> Callable[[Floats], Floats]:
    """Gives (I - inner)^-1 times its argument. Steps that all lead one way need no factoring."""
    system = sparse.eye_array(inner.shape[0], format="csr") - inner
    for lower, behind in ((True, sparse.triu), (False, sparse.tril)):
        if behind(inner, 1 if lower else -1).nnz == 0:
            return partial(spsolve_triangular, system, lower=lower)
    solve: Callable[[Floats], Floats] = splu(system.tocsc()).solve
    return solve


class Absorbing:
    """A chain that takes `steps` [state, state] until it leaves by its `exits` [state, end].

    With steps Q and exits R, the chances of the ends are (I - Q)^-1 R. A state from which no exit
    can be reached is left out of that, so what goes there never ends.
    """

    def __init__(self, steps: Matrix, exits: Matrix) -> None:
        self.steps, self.exits = steps, exits

    @cached_property
    def can_end(self) -> Bools:
        """Whether an exit can be reached from each state."""
        return reached(self.steps.T, np.flatnonzero(self.exits.sum(axis=1)))

    @cached_property
    def _inner(self) -> Matrix:
        return self.steps if self.can_end.all() else self.steps[self.can_end][:, self.can_end]

    def _solved(self, inner: Matrix, given: Floats) -> Floats:
        found = np.zeros(given.shape)
        found[self.can_end] = _solver(inner)(given[self.can_end])
        return found

    def expected(self, reward: Floats) -> Floats:
        """From each state, the mean sum of a `reward` [state, ...] for every visit."""
        return self._solved(self._inner, reward)

    def visits(self, start: Floats) -> Floats:
        """The mean number of visits to each state, from these chances of starting in each."""
        return self._solved(self._inner.T.tocsr(), start)

    def ends(self, start: Floats) -> Floats:
        """The chance of each end."""
        chances: Floats = self.visits(start) @ self.exits
        return chances

    def ends_by_turn(self, start: Floats, within_turn: Matrix, tail: float) -> Iterator[Floats]:
        """The chance of each end in the first turn, the second, and so on until `tail` is left.

        A step takes a turn, but for those `within_turn`, which `steps` must then leave out. This
        only multiplies, so it serves for chains that are too large to factor.
        """
        onward, leaving, chances = self.steps.T.tocsr(), self.exits.T.tocsr(), start
        go_on = _solver(within_turn.T.tocsr()) if within_turn.nnz else None
        while chances.sum() > tail:
            chances = go_on(chances) if go_on else chances
            yield leaving @ chances
            chances = onward @ chances


def through(inner: Matrix, onward: Any) -> Any:
    """Where chance ends up that moves by `inner` until it leaves: (I - inner)^-1 onward."""
    if inner.nnz == 0:
        return onward
    system = sparse.eye_array(inner.shape[0], format="csc") - inner.tocsc()
    return spsolve(system, onward.tocsc() if sparse.issparse(onward) else onward)


def long_run(step: Matrix, start: int) -> Floats:
    """The share of steps that end in each state, in the long run from `start`.

    A chain may have several closed classes. Each gets the chance that the chain falls into it,
    spread by its own stationary distribution.
    """
    _, classes = connected_components(step, connection="strong")
    sources, targets = step.nonzero()
    passing = np.isin(classes, classes[sources[classes[sources] != classes[targets]]])
    entered = (np.arange(len(classes)) == start).astype(np.float64)
    if passing.any():
        entered += through(step[passing][:, passing].T, entered[passing]) @ step[passing]
    shares = np.zeros(len(classes))
    for closed in np.unique(classes[~passing]):
        # Count the visits to each state between two visits to the class's first.
        first, *rest = states = np.flatnonzero(classes == closed)
        visits = np.ones(len(states))
        if rest:
            visits[1:] = through(step[rest][:, rest].T, step[[first]][:, rest].toarray()[0])
        shares[states] = entered[states].sum() * visits / visits.sum()
    return shares
