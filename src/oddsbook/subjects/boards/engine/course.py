"""A race under one rule set, as both engines see it."""

from copy import deepcopy
from typing import NamedTuple

from oddsbook.core.arrays import Bools, Floats, Ints
from oddsbook.core.model import Choice

#: No race may be able to last more rounds.
MOST_MOVES = 20_000
#: In place of a square.
NOWHERE = -1


class Overshoot(Choice):
    STAY = "stay"
    WIN = "win"
    BOUNCE = "bounce"


class Meeting(Choice):
    """What happens when a move ends where another token stands, but for a square that holds."""

    SHARE = "share"
    #: The mover stays where it was.
    CANCEL = "cancel"
    #: The other goes to where the mover was.
    SWAP = "swap"
    #: The other goes to the start.
    SEND_BACK = "send-back"


class Throws(NamedTuple):
    """The ways that the roll can fall."""

    totals: Ints
    chances: Floats
    #: Where each leads from the start, or `NOWHERE` if it is only counted out.
    openings: Ints


class Squares(NamedTuple):
    """What each square does to a token that lands there, from the start to the end."""

    #: Where it is sent. That is the square itself if it stays.
    jump: Ints
    #: Whether it moves by the same throw once more.
    repeats: Bools
    #: Whether its player throws again.
    again: Bools
    #: The turns that it misses. On a square that holds, the most, or 0 for no limit.
    waits: Ints
    #: Whether it misses its turns for as long as it is alone there.
    holds: Bools


class Course(NamedTuple):
    throws: Throws
    squares: Squares
    overshoot: Overshoot
    meeting: Meeting

    @property
    def end(self) -> int:
        return len(self.squares.jump) - 1

    @property
    def tokens_meet(self) -> bool:
        """Whether one token's race can depend on another's."""
        return self.meeting is not Meeting.SHARE or bool(self.squares.holds.any())

    def special(self) -> list[int]:
        """The squares that do something."""
        listed = enumerate(zip(*self.squares, strict=True))
        return [square for square, (jump, *effects) in listed if jump != square or any(effects)]

    def without(self, square: int) -> "Course":
        """With this square made plain."""
        squares = deepcopy(self.squares)
        for effect in squares:
            effect[square] = 0
        squares.jump[square] = square
        return self._replace(squares=squares)
