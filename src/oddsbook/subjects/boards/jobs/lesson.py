"""The board of four squares in the lesson on Markov chains."""

import numpy as np

from oddsbook.core.chains import long_run, matrix
from oddsbook.core.jobs import Files, Frames, framed

#: How far each side of a coin moves a token from each square. The third square is the jail.
_STEPS = ((1, 2), (1, 2), (1, 0), (1, 2))
_MOVES = 10


def solve_lesson(work: None, files: Files) -> Frames:
    size = len(_STEPS)
    tosses = (
        (at, (at + n) % size, 1 / len(sides)) for at, sides in enumerate(_STEPS) for n in sides
    )
    step = matrix(tosses, size, size)
    entries, settled = step.toarray(), long_run(step, start=0)
    return framed(
        {
            "board_lesson_transitions": [
                {"start": start + 1, "square": at + 1, "p": p}
                for (start, at), p in np.ndenumerate(entries)
            ],
            "board_lesson_moves": [
                {"moves": moves, "square": at + 1, "p": p, "p_long_run": settled[at]}
                for moves in range(_MOVES + 1)
                for at, p in enumerate(np.linalg.matrix_power(entries, moves)[0])
            ],
        }
    )
