"""Where each square stands on a drawn board."""

from collections.abc import Sequence

from oddsbook.core.table import Row

#: The colour runs between these multiples of an even share, so the jail does not flatten it.
_PALEST, _DEEPEST = 0.6, 1.4
#: With more squares than this, a ring leaves no room for their names.
_MOST_IN_A_RING = 40
#: The picture's measures, in its own pixels.
_PICTURE_WIDTH, _ROOM_FOR_A_NUMBER, _LINE, _INDENT = 330, 28, 24, 12
_LEAST_ACROSS, _MOST_NAMED = 7, 6


def ring(count: int) -> list[tuple[int, int]]:
    """(column, row) of each square, clockwise from the bottom right corner of a ring."""
    half = -(-count // 2)
    right = -(-half // 2)
    bottom = half - right
    cells = [
        *((column, bottom) for column in range(right, 0, -1)),
        *((0, row) for row in range(bottom, 0, -1)),
        *((column, 0) for column in range(right)),
        *((right, row) for row in range(bottom)),
    ]
    return cells[:count]


def _heat(square: Row, count: int) -> float:
    share: float = square["p_exact"] * count
    return round(min(max((share - _PALEST) / (_DEEPEST - _PALEST), 0), 1), 2)


def _side(column: int, row: int, right: int) -> str:
    if column in (0, right):
        return "left" if column == 0 else "right"
    return "top" if row == 0 else "bottom"


def picture(squares: Sequence[Row], busiest: Sequence[Row]) -> Row:
    """The whole board at a phone's width, with the `busiest` squares named in its middle."""
    places = ring(len(squares))
    right, bottom = (max(each) for each in zip(*places, strict=True))
    size = _PICTURE_WIDTH / max(right + 1, _LEAST_ACROSS)
    room = max(int((bottom - 1) * size // _LINE) - 2, 0) if right + 1 >= _LEAST_ACROSS else 0
    named = [square["square"] for square in busiest[: min(room, _MOST_NAMED)]]
    top = (bottom + 1) * size / 2 - len(named) * _LINE / 2
    cells = [
        {"square": square, "x": round(column * size, 1), "y": round(row * size, 1)}
        | {"shade": round(0.08 + 0.62 * _heat(square, len(squares)), 2)}
        | {"named": square["square"] in named}
        for square, (column, row) in zip(squares, places, strict=True)
    ]
    return {
        "cells": cells,
        "size": round(size - 1, 1),
        "numbered": size >= _ROOM_FOR_A_NUMBER,
        "width": _PICTURE_WIDTH,
        "height": round((bottom + 1) * size),
        "margins": (round(size + _INDENT), round(right * size - _INDENT)),
        "lines": [(busiest[at], round(top + (at + 0.7) * _LINE)) for at in range(len(named))],
    }


def heat_map(squares: Sequence[Row]) -> Row:
    """Each square's place in a ring, and in the loop of two columns that a phone has room for."""
    count, places = len(squares), ring(len(squares))
    right = max(column for column, _ in places)
    half = -(-count // 2)
    cells = [
        {
            "square": square,
            "heat": _heat(square, count),
            "ring": (row + 1, column + 1),
            "loop": (at + 1, 1) if at < half else (2 * half - at, 2),
            "side": _side(column, row, right),
        }
        for at, (square, (column, row)) in enumerate(zip(squares, places, strict=True))
    ]
    return {"cells": cells, "between": right - 1, "ring": count <= _MOST_IN_A_RING and right > 1}


def zigzag(square: int, width: int) -> tuple[int, int]:
    """(column, row) on a race board, from the bottom left. Square 0 lies just below square 1."""
    if square == 0:
        return 0, -1
    row, step = divmod(square - 1, width)
    return width - 1 - step if row % 2 else step, row
