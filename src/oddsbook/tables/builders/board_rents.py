"""The rows that say what a board's properties earn."""

from collections.abc import Iterable, Iterator

from oddsbook.boards.exact import Chain
from oddsbook.boards.parts import Kind
from oddsbook.boards.rents import holdings
from oddsbook.tables.declarations.boards import GROUP_RENTS, PROPERTY_RENTS
from oddsbook.tables.table import Row, Table

#: The money invested and the rent a turn, by the number owned and the houses.
Levels = dict[tuple[int, int], tuple[float, float]]


def _returns(chain: Chain, levels: Levels) -> Iterator[Row]:
    missed = chain.rules.turns_missed * chain.jailings * chain.moves_per_turn
    for (owned, houses), (invested, rent) in levels.items():
        next_invested, next_rent = levels.get((owned, houses + 1), (invested, rent))
        cost, gain = next_invested - invested, next_rent - rent
        yield {
            "owned": owned,
            "houses": houses,
            "invested": float(invested),
            "rent_per_turn": rent,
            "rent_per_throw": rent / chain.throws_per_turn,
            "rent_per_round": rent / (1 + missed),
            "payback": invested / rent if rent else None,
            "payback_next": cost / gain if gain > 0 else None,
        }


def rent_rows(chain: Chain) -> dict[Table, Iterable[Row]]:
    by_square: dict[int, Levels] = {}
    for square, owned, houses, invested, rent in holdings(chain):
        by_square.setdefault(square, {})[owned, houses] = invested, rent
    groups = []
    for (kind, group), members in chain.board.sets().items():
        levels: Levels = {}
        for level in by_square[members[0]]:
            share = level[0] / len(members)
            if share == 1 or kind is not Kind.STREET:
                prices, rents = zip(*(by_square[at][level] for at in members), strict=True)
                levels[level] = share * sum(prices), share * sum(rents)
        groups += [{"kind": kind.value, "group": group, **row} for row in _returns(chain, levels)]
    singles = [
        {"square": at + 1, **row} for at in by_square for row in _returns(chain, by_square[at])
    ]
    return {PROPERTY_RENTS: singles, GROUP_RENTS: groups}
