"""The rules of a game, and the ways of choosing a move.

A token's *step* is how far it has come from its own start square, which is step 0. The home row
follows the track.
"""

from typing import Annotated

from pydantic import Field

from oddsbook.core.model import Choice, Model, OneOrMore, Whole

YARD = -1
#: The squares of a home row, and the starts on the track.
HOME, STARTS = 4, 4
#: It always enters a token, and earns another throw.
SIX = 6


class Rules(Model):
    #: Its squares. The starts are a quarter of it apart.
    track: Annotated[Whole, Field(ge=8, le=56, multiple_of=STARTS)] = 40
    tokens: Annotated[Whole, Field(ge=1, le=HOME)] = 4
    #: One token begins on the start square.
    one_out: bool = False
    #: For a player who begins a turn with nothing to move but by entering a token.
    tries: Annotated[Whole, Field(ge=1, le=6)] = 3
    #: A 1 enters a token too, and earns no throw.
    one_enters: bool = False
    #: While tokens wait, the start square must be cleared, and else a token entered.
    must_enter: bool = False
    must_capture: bool = False
    #: Own tokens may share a track square, and two of them stop all others.
    blockades: bool = False
    #: The squares so many steps after each start, where colours share and nobody is captured.
    safe: OneOrMore[Annotated[Whole, Field(ge=0)]] | None = None
    #: If not, too high a throw takes a token to the furthest free home square.
    exact_home: bool = True
    #: A token may pass another in the home row.
    jump_at_home: bool = True


class Aim(Choice):
    CAPTURE = "capture"
    ENTER = "enter"
    #: From the track into the home row.
    HOME = "home"


class Pick(Choice):
    """Among the tokens that can move. Those in the yard count as one, behind all others."""

    RANDOM = "random"
    FRONT = "front"
    BACK = "back"


class Policy(Model):
    #: Each in turn narrows the legal moves, if any of them meets it.
    first: OneOrMore[Aim] | None = None
    then: Pick = Pick.RANDOM
