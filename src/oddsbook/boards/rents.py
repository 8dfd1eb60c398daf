"""What each property earns from one opponent, in the long run."""

from collections.abc import Iterator
from typing import NamedTuple

from oddsbook.boards.exact import Chain
from oddsbook.boards.movement import Spot
from oddsbook.boards.parts import HOTEL, Kind


class Holding(NamedTuple):
    """A property whose owner has `owned` of its group, with so many houses; 5 is a hotel."""

    square: int
    owned: int
    houses: int
    invested: int
    rent_per_turn: float


def holdings(chain: Chain) -> Iterator[Holding]:
    """A street comes alone, and then in its complete group at each level of building."""
    board, money = chain.board, chain.board.money
    mean_throw = chain.rules.dice * (chain.rules.sides + 1) / 2
    ways_in: dict[int, list[tuple[Spot, float, float]]] = {}
    for arrival in chain.arrivals():
        ways_in.setdefault(arrival[0].square, []).append(arrival)

    def per_turn(square: int, rent: int, per_pip: int = 0) -> float:
        per_move = 0.0
        for spot, chance, pips in ways_in[square]:
            if spot.card and spot.card.throw_times:
                per_move += chance * spot.card.throw_times * mean_throw
            else:
                per_move += (chance * rent + pips * per_pip) * (
                    (spot.card and spot.card.rent_times) or 1
                )
        return per_move * chain.moves_per_turn

    for (kind, _), members in board.sets().items():
        size = len(members)
        for at in members:
            square = board.squares[at]
            price, rents = square.price or 0, square.rents or ()
            if kind is not Kind.STREET:
                for owned in range(1, size + 1):
                    rent = (
                        (money.railway_rents[owned - 1], 0)
                        if kind is Kind.RAILWAY
                        else (0, money.utility_multipliers[owned - 1])
                    )
                    yield Holding(at, owned, 0, price, per_turn(at, *rent))
                continue
            if size > 1:
                yield Holding(at, 1, 0, price, per_turn(at, rents[0]))
            for houses in range(HOTEL + 1):
                rent_due = rents[houses] if houses else rents[0] * money.group_multiplier
                yield Holding(
                    at,
                    size,
                    houses,
                    price + houses * (square.house_cost or 0),
                    per_turn(at, rent_due),
                )
