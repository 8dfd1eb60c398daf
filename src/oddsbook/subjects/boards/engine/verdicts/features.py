"""What the model sees of a position. `site/boards/scripts/features.js` is its twin.

Money is in starting cash, and rent a turn in hundredths of that. Arrays are [position, seat].
"""

from collections import defaultdict

import numpy as np

from oddsbook.core.arrays import Floats, Ints
from oddsbook.subjects.boards.engine.exact.prospects import Prospect, Prospects
from oddsbook.subjects.boards.engine.position import OUT, UNSOLD, Positions
from oddsbook.subjects.boards.rules.games import MOST_PLAYERS
from oddsbook.subjects.boards.rules.parts import Kind

#: For each feature of rent: the share of a player's cash, and of the starting cash, built with.
_BUDGETS = {"rent_now": (0, 0), "rent_soon": (1, 0), "rent_next": (1, 1 / 3), "rent_later": (1, 1)}
#: So many of the most promising sets have features of their own.
_SINGLED_OUT = 12
_SEATS = np.arange(MOST_PLAYERS)


def _unbuilt_rents(prospects: Prospects, each: Prospect, held: Ints) -> Floats:
    """[position, seat, square] of a set that is not a complete group."""
    counts = range(len(each.squares) + 1)
    levels = [(1 if each.kind is Kind.STREET else count, 0) for count in counts]
    rents = [[prospects.rents[at].get(level, 0.0) for at in each.squares] for level in levels]
    found: Floats = np.array(rents)[held]
    return found


def _deals(prospects: Prospects, held: Ints) -> dict[str, Floats]:
    """From the squares `held` [position, seat, set]: the promise of the sets that a player could
    add to by a swap, and of those that one swap could complete."""
    mine, theirs = held[:, :, None], held[:, None]
    shared = (mine > 0) & (theirs > 0) & (_SEATS[:, None] != _SEATS)[..., None]
    swappable = shared & (shared.sum(axis=-1, keepdims=True) > 1)
    whole = mine + theirs == [len(each.squares) for each in prospects.sets]
    promise = np.array([each.promise[-1] for each in prospects.sets])
    return {
        "swappable": swappable.any(axis=2) @ promise,
        "completable": (swappable & whole).any(axis=2) @ promise,
    }


def _amounts(prospects: Prospects, positions: Positions) -> dict[str, Floats]:
    board, cash = prospects.board, np.maximum(positions.cash, 0).astype(np.float64)
    sums: dict[str, Floats] = defaultdict(lambda: np.zeros_like(cash))
    budgets = {name: a * cash + b * board.starting_cash for name, (a, b) in _BUDGETS.items()}
    holdings = []
    for each in prospects.sets:
        squares, size = [board.squares[at] for at in each.squares], len(each.squares)
        loans, interest = np.array([board.loan_on(square) for square in squares]).T
        owners, houses = positions.owner[:, each.squares], positions.houses[:, each.squares]
        own = owners[:, None] == _SEATS[:, None]
        clear = own & ~positions.mortgaged[:, None, each.squares]
        held, streets = own.sum(axis=-1), each.kind is Kind.STREET
        whole = (held == size) & streets
        holdings.append(held)

        built = houses.sum(axis=-1, keepdims=True)
        sums["land"] += own @ [s.price for s in squares] - (own & ~clear) @ loans
        sums["credit"] += clear @ loans * ~whole
        sums["rent_other"] += (clear * _unbuilt_rents(prospects, each, held)).sum(axis=-1) * ~whole
        if not streets:
            continue
        part = each.promise[-1] * held / size * ~whole
        sums["scattered"] += part
        sums["open"] += part * (held + (owners == UNSOLD).sum(axis=-1, keepdims=True) == size)
        sums["land"] += each.costs[built] * whole
        sums["rent_most"] += each.rents[-1] * whole
        debt = (own & ~clear) @ (loans + interest)
        for name, budget in budgets.items():
            spent = np.minimum(budget, debt + each.costs[-1] - each.costs[built]) * whole
            sums[name] += each.rent_for(each.costs[built] + spent - debt) * whole
            budget -= spent
    sums.update(_deals(prospects, np.stack(holdings, axis=-1)), cash=cash)
    return sums


def features(prospects: Prospects, positions: Positions) -> dict[str, Floats]:
    """`docs/whole-games.md` says what each is."""
    board, playing = prospects.board, positions.cash != OUT
    sums, money = _amounts(prospects, positions), max(board.starting_cash, 1)
    rents = {name: 100 * (sums[name] + sums["rent_other"]) / money for name in _BUDGETS}
    found = {name: np.log1p(rent) for name, rent in rents.items()}
    for number, each in enumerate(prospects.sets[:_SINGLED_OUT], start=1):
        part = (positions.owner[:, None, each.squares] == _SEATS[:, None]).mean(axis=-1)
        found[f"whole_{number}"], found[f"part_{number}"] = 1.0 * (part == 1), part * (part < 1)
    for name in ("rent_most", "rent_other", "scattered", "open", "swappable", "completable"):
        found[name] = np.log1p(100 * sums[name] / money)
    found["cash"] = np.log1p(sums["cash"] / money)
    found["funds"] = np.log1p(5 * (sums["cash"] + sums["credit"]) / money)
    found["worth"] = np.log1p(3 * (sums["cash"] + sums["land"]) / money)
    players = playing.sum(axis=1, keepdims=True)
    soon = rents["rent_soon"].sum(axis=1, keepdims=True)
    found["share"] = (1 + rents["rent_soon"]) / (players + soon)
    for_sale = [square.price is not None for square in board.squares]
    table = {
        "unsold": (positions.owner[:, for_sale] == UNSOLD).mean(axis=1, keepdims=True),
        "heat": np.log1p(soon / 2),
        "few": 2 / players,
    }
    return found | {name: np.broadcast_to(value, playing.shape) for name, value in table.items()}
