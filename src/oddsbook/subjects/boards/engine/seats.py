"""A position as a person gives it, player by player."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Literal, NamedTuple, Self

import numpy as np
from pydantic import Field

from oddsbook.core.model import Listed, Model, Whole, suggestion
from oddsbook.subjects.boards.engine.position import (
    ANYWHERE,
    LOCKED_UP,
    UNSOLD,
    Position,
    opening,
)
from oddsbook.subjects.boards.rules.board import Board
from oddsbook.subjects.boards.rules.parts import HOTEL, Kind, Money

#: A square's number, or the name of a set for all its squares.
_Land = Annotated[int | str, Field(union_mode="left_to_right")]


class Seat(Model):
    """Squares count from 1."""

    cash: Money
    land: Listed[_Land] = ()
    houses: dict[_Land, Annotated[Whole, Field(ge=0, le=HOTEL)]] = {}  # noqa: RUF012
    mortgaged: Listed[_Land] = ()
    #: Where the token stands, if that is known.
    square: Whole | Literal["jail"] | None = None
    policy: str | None = None


def _sets_by_name(board: Board) -> dict[str, list[int]]:
    """A group goes by its key or by any of its names, and a key comes before another's name."""
    streets, plurals = board.streets(), {Kind.RAILWAY: "railways", Kind.UTILITY: "utilities"}
    others = {plurals[kind]: own for (kind, _), own in board.sets().items() if kind in plurals}
    named = {
        name.lower(): streets[key]
        for key, group in board.groups.items()
        for name in group.names().values()
    }
    return others | named | streets


def _squares(board: Board, land: int | str) -> list[int]:
    if isinstance(land, int):
        return [land]
    known = _sets_by_name(board)
    if land.lower() not in known:
        raise ValueError(f"no such group as {land!r}; {suggestion(land, list(known))}")
    return [at + 1 for at in known[land.lower()]]


class _Estate(NamedTuple):
    """A seat's land, square by square."""

    land: list[int]
    houses: dict[int, int]
    mortgaged: set[int]

    @classmethod
    def of(cls, board: Board, seat: Seat) -> Self:
        """Houses that are given for one square overrule those given for its whole group."""
        built = sorted(seat.houses.items(), key=lambda pair: isinstance(pair[0], int))
        return cls(
            land=[square for each in seat.land for square in _squares(board, each)],
            houses={square: count for each, count in built for square in _squares(board, each)},
            mortgaged={square for each in seat.mortgaged for square in _squares(board, each)},
        )


def _seat_faults(board: Board, seat: Seat, estate: _Estate) -> Iterator[str]:
    for_sale = {at for at, square in enumerate(board.squares, 1) if square.price is not None}
    for square in sorted(set(estate.land) - for_sale):
        yield f"square {square} cannot be owned"
    for square in sorted({*estate.houses, *estate.mortgaged} - set(estate.land)):
        yield f"square {square} is built on or mortgaged, but is not in that player's land"
    if seat.square == "jail" and not any(each.kind is Kind.JAIL for each in board.squares):
        yield "this board has no jail"
    if isinstance(seat.square, int) and not 1 <= seat.square <= len(board.squares):
        yield f"square {seat.square} is off the board, which has {len(board.squares)}"


def _building_faults(board: Board, position: Position) -> Iterator[str]:
    owner, houses, mortgaged = position.owner, position.houses, position.mortgaged
    for (kind, key), squares in board.sets().items():
        if not houses[squares].any():
            continue
        if kind is not Kind.STREET:
            yield f"nothing can be built on a {kind}"
        elif np.ptp(owner[squares]):
            yield f"{key} has buildings, but is not a complete group"
        elif mortgaged[squares].any():
            yield f"{key} has both buildings and a mortgage"
        elif np.ptp(houses[squares]) > 1:
            yield f"{key} is built unevenly"
    for name, built in (("houses", houses % HOTEL), ("hotels", houses // HOTEL)):
        if (supply := getattr(board.buildings, name)) is not None and built.sum() > supply:
            yield f"{built.sum()} {name} are built, and the game has only {supply}"


def position_of(board: Board, seats: Sequence[Seat]) -> Position:
    """Raises ValueError for a position that the rules do not allow."""
    position = opening(board, len(seats), 0)
    for number, seat in enumerate(seats):
        estate = _Estate.of(board, seat)
        for fault in _seat_faults(board, seat, estate):
            raise ValueError(fault)
        for square in estate.land:
            if position.owner[square - 1] != UNSOLD:
                raise ValueError(f"square {square} is listed twice")
            position.owner[square - 1] = number
            position.houses[square - 1] = estate.houses.get(square, 0)
            position.mortgaged[square - 1] = square in estate.mortgaged
        position.cash[number] = seat.cash
        known = LOCKED_UP if seat.square == "jail" else ANYWHERE
        position.token[number] = seat.square - 1 if isinstance(seat.square, int) else known
    for fault in _building_faults(board, position):
        raise ValueError(fault)
    return position
