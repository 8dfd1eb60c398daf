"""The rows of the board tables, for one circuit."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil, comb

import numpy as np

from oddsbook.core.arrays import Bools, Floats, Ints
from oddsbook.core.catalogue import Frames
from oddsbook.core.columns import NAMES
from oddsbook.core.estimates import estimate
from oddsbook.core.jobs import Desk, Resources, framed, job
from oddsbook.core.table import Row, Table
from oddsbook.subjects.boards.engine.exact.chain import Chain
from oddsbook.subjects.boards.engine.exact.prospects import Prospects
from oddsbook.subjects.boards.engine.simulated.game.table import GameTable
from oddsbook.subjects.boards.engine.simulated.landings import landing_share, simulate_landings
from oddsbook.subjects.boards.jobs.game_rows import convergence_rows, duel_rows, no_trading_rows
from oddsbook.subjects.boards.jobs.land_rows import deed_rows, holding_rows
from oddsbook.subjects.boards.jobs.rent_rows import rent_rows
from oddsbook.subjects.boards.rules.board import Board
from oddsbook.subjects.boards.tables import circuits, games, land

_FIRST_TURNS = 30
_NOISE = 1e-15

_RULESETS = circuits.RULESETS.unlabelled(*NAMES)
_LANDINGS = circuits.LANDINGS.unlabelled(*NAMES)
_GROUPS = circuits.GROUPS.unlabelled(*NAMES, "colour", "reputation")
_WRITES = (
    *(_RULESETS, _LANDINGS, _GROUPS, circuits.FIRST_TURNS, circuits.NEXT_TURN),
    *(circuits.PROPERTY_RENTS, circuits.SIMULATED_RENTS, circuits.GROUP_RENTS),
    *(games.DUELS, games.NO_TRADING, circuits.CONVERGENCE, land.DEEDS, land.HOLDINGS),
)


@dataclass(frozen=True)
class Circuit:
    key: str
    board: Board


def _turn_rows(name: str, ends: Floats, stops: Floats, wanted: Bools) -> Iterator[Row]:
    for row, at in np.argwhere(wanted).tolist():
        yield {
            name: row + 1,
            "square": at + 1,
            "p_end": min(ends[row, at], 1.0),
            "p_stop": min(stops[row, at], 1.0),
        }


def _odds_rows(chain: Chain, counts: Ints, shuffled: Ints) -> dict[Table, list[Row]]:
    board, exact = chain.board, chain.landings

    def odds(squares: list[int]) -> Row:
        p = min(exact[squares].sum(), 1.0)
        return {"p_exact": p, **estimate("p_simulated", landing_share(counts, squares, p))}

    first, following = chain.first_turns(_FIRST_TURNS), chain.next_turn()
    return {
        _LANDINGS: [
            {
                "square": at + 1,
                **odds([at]),
                **estimate("p_shuffled", landing_share(shuffled, [at])),
                "p_prisoner": min(chain.prisoners, 1.0) * (at == board.jail),
            }
            for at in range(len(board.squares))
        ],
        _GROUPS: [
            {"group": key, "squares": len(streets), **odds(streets)}
            for key, streets in board.streets().items()
        ],
        circuits.FIRST_TURNS: list(_turn_rows("turn", *first, np.ones(first[0].shape, np.bool_))),
        circuits.NEXT_TURN: list(_turn_rows("start", *following, following[1] > _NOISE)),
    }


def _resources(work: Circuit) -> Resources:
    board = work.board
    buying = 4 * 4 * 100 * board.simulation.games  # Four sizes of game, of about 100 rounds.
    duels = comb(len(board.duellists), 2) * len(board.duels.cash) * board.duels.games
    landings = board.simulation.moves * len(board.rulesets)
    moves = buying + 2 * duels * board.duels.turn_limit + 4 * landings
    return Resources(minutes=30 * ceil(moves / 1e10))


@job("board", message="Solving and simulating", writes=_WRITES, resources=_resources)
def solve_circuit(work: Circuit, desk: Desk) -> Frames:
    key, board = work.key, work.board
    rows: dict[Table, list[Row]] = defaultdict(list)
    for position, (name, ruleset) in enumerate(board.rulesets.items(), start=1):
        chain = Chain(board, ruleset)
        counts, shuffled = (
            simulate_landings(board, ruleset, f"{key}/{name}", real) for real in (False, True)
        )
        found = _odds_rows(chain, counts, shuffled) | rent_rows(chain, f"{key}/{name}")
        prospects = Prospects(chain)
        found[land.HOLDINGS] = list(holding_rows(prospects))
        found[_RULESETS] = [
            {"position": position, **ruleset.model_dump(exclude=set(NAMES))}
            | {"moves": counts.sum(), "batches": len(counts), "seed": board.simulation.seed}
            | {"throws_per_turn": chain.throws_per_turn}
        ]
        for table, each in found.items():
            rows[table] += [{"ruleset": name, **row} for row in each]
        if position == 1:
            rows[circuits.CONVERGENCE] += convergence_rows(chain, key)
            rows[land.DEEDS] += deed_rows(prospects)
        if position == 1 and board.groups:
            at = GameTable(prospects)
            rows[games.DUELS] += duel_rows(at, key)
            rows[games.NO_TRADING] += no_trading_rows(at, key)
    return framed(rows, _WRITES, board=key)
