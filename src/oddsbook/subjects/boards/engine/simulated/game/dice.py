"""The dice of a game, which depend on a seed and the game's number and on nothing else.

Each seat throws from a stream of its own, and the bank shuffles from another. So a game that is
played again from another position, or by other house rules, gives every seat the same throws.
"""

import numpy as np

from oddsbook.core.kernels import inline
from oddsbook.core.streams import Stream, new_stream, random_below

#: The generator's author discards so many outputs after a seed of three words.
_WARM_UP = 18


def seed_for(seed: int, *identity: str | int) -> int:
    """The seed of one run of games among a board's many."""
    return int(new_stream(seed, *identity)[0])


@inline
def start_streams(streams: Stream, seed: np.uint64, game: int) -> None:
    """`streams` is [the bank and then each seat, word]."""
    for row in range(len(streams)):
        stream = streams[row]
        stream[0], stream[1], stream[2], stream[3] = seed, game, row, 1
        for _ in range(_WARM_UP):
            random_below(stream, 1)
