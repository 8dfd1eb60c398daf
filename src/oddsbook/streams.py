"""Seeded random streams for the simulators.

The generator is Chris Doty-Humphrey's SFC64, which NumPy also ships. It is written out here so
that it compiles into the simulators' loops; a call into NumPy's costs more than a turn does.
"""

import hashlib

import numpy as np
from numpy.typing import NDArray

from oddsbook.kernels import inline

Stream = NDArray[np.uint64]


def new_stream(seed: int, *identity: str | int) -> Stream:
    """The stream of one run. It depends on the seed and the run's identity, and on nothing else."""
    digest = hashlib.sha256(repr((seed, *map(str, identity))).encode()).digest()
    state: Stream = np.random.SFC64(int.from_bytes(digest)).state["state"]["state"]
    return state


@inline
def random_bits(stream: Stream) -> np.uint64:
    """The stream's next 64 bits."""
    a, b, c, counter = stream[0], stream[1], stream[2], stream[3]
    bits: np.uint64 = a + b + counter
    stream[0] = b ^ (b >> np.uint64(11))
    stream[1] = c + (c << np.uint64(3))
    stream[2] = ((c << np.uint64(24)) | (c >> np.uint64(40))) + bits
    stream[3] = counter + np.uint64(1)
    return bits


@inline
def random_below(stream: Stream, limit: int) -> int:
    """A whole number from 0 to `limit` - 1, for a limit under 2^14. Its bias is under 2^-36."""
    return int(((random_bits(stream) >> np.uint64(14)) * np.uint64(limit)) >> np.uint64(50))
