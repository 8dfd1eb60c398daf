"""Seeded random streams for the simulators.

The generator is Chris Doty-Humphrey's SFC64, which NumPy also ships. It is written out here so
that it compiles into the simulators' loops; a call into NumPy's costs more than a turn does.
"""

import hashlib
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from oddsbook.core.kernels import inline

Stream = NDArray[np.uint64]


def _generator(seed: int, *identity: str | int) -> np.random.SFC64:
    digest = hashlib.sha256(repr((seed, *map(str, identity))).encode()).digest()
    return np.random.SFC64(int.from_bytes(digest))


def new_stream(seed: int, *identity: str | int) -> Stream:
    """The stream of one run. It depends on the seed and the run's identity, and on nothing else."""
    state: Stream = _generator(seed, *identity).state["state"]["state"]
    return state


def new_streams(count: int, together: int, seed: int, *identity: str | int) -> Iterator[Stream]:
    """A stream for each of `count` parts of a run, so many at a time, as [part, word]."""
    generator = _generator(seed, *identity)
    for first in range(0, count, together):
        yield generator.random_raw((min(together, count - first), 4))


@inline
def two_below(stream: Stream, first: int, second: int) -> tuple[int, int]:
    """Whole numbers from 0 up to each limit. Each chance is off by less than 2^-32."""
    a, b, c, counter = stream[0], stream[1], stream[2], stream[3]
    bits, word = a + b + counter, np.uint64
    stream[0] = b ^ (b >> word(11))
    stream[1] = c + (c << word(3))
    stream[2] = ((c << word(24)) | (c >> word(40))) + bits
    stream[3] = counter + word(1)
    high, low = np.int64(bits >> word(32)), np.int64(bits & word(0xFFFFFFFF))
    return int(high * first) >> 32, int(low * second) >> 32


@inline
def random_below(stream: Stream, limit: int) -> int:
    return two_below(stream, limit, 1)[0]
