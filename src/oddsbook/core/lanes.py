"""Short rows of small whole numbers, such as the cards that are left of each rank."""

from typing import Any, cast

import numba
import numpy as np
from numpy.typing import NDArray

from oddsbook.core.kernels import Function, inline

#: The last axis of `Lanes` has this length, so that a processor takes it in one instruction.
LANES = 16
Lanes = NDArray[np.int16]


def lanes(values: Any) -> Lanes:
    """Round them, and fill up their last axis with zeros."""
    values = np.round(values).astype(np.int16)
    return np.pad(values, [(0, 0)] * (values.ndim - 1) + [(0, LANES - values.shape[-1])])


def vectorised(compiled: Function) -> Function:
    """For a kernel that Python calls, so that each loop below becomes one instruction in it.

    Dealing is over four times slower without numba's SLP vectoriser. That is one switch for the
    whole process, and doubles the time to compile other kernels, so it is on only during a call.
    """

    def call(*arguments: Any) -> Any:
        theirs, numba.config.SLP_VECTORIZE = numba.config.SLP_VECTORIZE, 1
        try:
            return compiled(*arguments)
        finally:
            numba.config.SLP_VECTORIZE = theirs

    return cast(Function, call)


@inline
def dot(one: Lanes, other: Lanes) -> int:
    """The sum stays in 32 bits, which are quicker than the 64 that numba would widen it to."""
    total = np.int32(0)
    for lane in range(LANES):
        total = np.int32(total + np.int32(one[lane] * other[lane]))
    return int(total)


@inline
def subtract(row: Lanes, less: Lanes) -> None:
    for lane in range(LANES):
        row[lane] -= less[lane]


@inline
def copy(row: Lanes, source: Lanes) -> None:
    for lane in range(LANES):
        row[lane] = source[lane]
