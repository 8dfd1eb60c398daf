"""Landing odds by simulation."""

import numpy as np

from oddsbook.boards.rules import Board, Movement
from oddsbook.boards.token import FREE, Track, move, track_of
from oddsbook.kernels import Ints, at, inline, lean_kernel
from oddsbook.streams import Stream, new_stream, random_below

#: Successive moves are correlated, so standard errors come from this many independent runs.
BATCHES = 100
#: Moves that each run plays before it counts, so that it forgets where it started. Small dice on a
#: long board keep tokens bunched for far longer, so each run adds a random number of moves more.
WARM_UP, MORE_PER_SQUARE = 1000, 100
#: Real decks are shuffled this often, as they would be for a new game.
MOVES_A_GAME = 500


@inline
def _shuffle(track: Track, stream: Stream, piles: Ints) -> None:
    for deck, size in enumerate(track.deck_sizes):
        for place in range(size):
            other = random_below(stream, place + 1)
            piles[deck, place] = piles[deck, other]
            piles[deck, other] = place


@lean_kernel
def _run(track: Track, stream: Stream, moves: int, piles: Ints | None, landings: Ints) -> None:
    square, doubles, tries = 0, 0, FREE
    warm_up = WARM_UP + random_below(stream, MORE_PER_SQUARE * len(landings))
    for count in range(-warm_up, moves):
        if piles is not None and (count + warm_up) % MOVES_A_GAME == 0:
            _shuffle(track, stream, piles)
        square, doubles, tries = move(track, stream, square, doubles, tries, piles, None)
        landings[at(square)] += count >= 0


def one_run(track: Track, stream: Stream, moves: int, real_decks: bool = False) -> Ints:
    """How many moves ended on each square. In a real deck a drawn card goes to the bottom."""
    landings = np.zeros(len(track.does), np.int64)
    piles = np.zeros((len(track.cards), track.cards.shape[1] + 1), np.int64)
    _run(track, stream, moves, piles if real_decks else None, landings)
    return landings


def simulate_landings(
    board: Board, rules: Movement, identity: str, real_decks: bool = False
) -> Ints:
    """The landings as [batch, square]."""
    track, moves = track_of(board, rules), -(-board.simulation.moves // BATCHES)
    streams = (new_stream(board.simulation.seed, identity, real_decks, n) for n in range(BATCHES))
    return np.array([one_run(track, stream, moves, real_decks) for stream in streams])
