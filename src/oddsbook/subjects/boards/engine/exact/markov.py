"""Finite Markov chains, by sparse linear solves."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components
from scipy.sparse.linalg import spsolve

from oddsbook.core.arrays import Floats

Matrix = Any  # A SciPy sparse array; SciPy ships no types.


def matrix(entries: Iterable[tuple[int, int, float]], rows: int, columns: int) -> Matrix:
    """A sparse matrix from (row, column, chance). Entries for the same place add up."""
    row, column, chance = np.array([*entries]).reshape(-1, 3).T
    return sparse.csr_array((chance, (row.astype(int), column.astype(int))), (rows, columns))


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
