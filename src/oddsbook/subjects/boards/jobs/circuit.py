"""The rows of the board tables, for one circuit."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from oddsbook.core.arrays import Bools, Floats, Ints
from oddsbook.core.estimates import estimate
from oddsbook.core.jobs import Files, Frames, framed
from oddsbook.core.table import Row
from oddsbook.subjects.boards.engine.exact.chain import Chain
from oddsbook.subjects.boards.engine.exact.prospects import Prospects
from oddsbook.subjects.boards.engine.exact.throws import State
from oddsbook.subjects.boards.engine.simulated.game.table import GameTable
from oddsbook.subjects.boards.engine.simulated.landings import landing_share, simulate_landings
from oddsbook.subjects.boards.jobs.game_rows import convergence_rows, duel_rows, no_trading_rows
from oddsbook.subjects.boards.jobs.land_rows import deed_rows, holding_rows
from oddsbook.subjects.boards.jobs.rent_rows import rent_rows
from oddsbook.subjects.boards.rules.board import Board

_FIRST_TURNS = 30
_NOISE = 1e-15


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


def _state_row(state: State, *columns: str) -> Row:
    prisoner = state.tries is not None
    values = state.square + 1, prisoner, state.tries if prisoner else state.doubles
    return dict(zip(columns, values, strict=True))


def _transition_rows(chain: Chain) -> Iterator[Row]:
    entries = chain.step.tocoo()
    for start, end, p in zip(entries.row, entries.col, entries.data, strict=True):
        if p > _NOISE:
            before = _state_row(chain.states[start], "start", "start_prisoner", "start_throws")
            after = _state_row(chain.states[end], "square", "prisoner", "throws")
            yield before | after | {"p": min(p, 1.0)}


def _odds_rows(chain: Chain, counts: Ints, shuffled: Ints) -> dict[str, list[Row]]:
    board, exact = chain.board, chain.landings

    def odds(squares: list[int]) -> Row:
        p = min(exact[squares].sum(), 1.0)
        return {"p_exact": p, **estimate("p_simulated", landing_share(counts, squares, p))}

    first, following = chain.first_turns(_FIRST_TURNS), chain.next_turn()
    return {
        "board_landings": [
            {
                "square": at + 1,
                **odds([at]),
                **estimate("p_shuffled", landing_share(shuffled, [at])),
                "p_prisoner": min(chain.prisoners, 1.0) * (at == board.jail),
            }
            for at in range(len(board.squares))
        ],
        "board_groups": [
            {"group": key, "squares": len(streets), **odds(streets)}
            for key, streets in board.streets().items()
        ],
        "board_first_turns": list(_turn_rows("turn", *first, np.ones(first[0].shape, np.bool_))),
        "board_next_turn": list(_turn_rows("start", *following, following[1] > _NOISE)),
        "board_transitions": list(_transition_rows(chain)),
    }


def solve_circuit(work: Circuit, files: Files) -> Frames:
    key, board = work.key, work.board
    rows: dict[str, list[Row]] = defaultdict(list)
    for position, (name, ruleset) in enumerate(board.rulesets.items(), start=1):
        chain = Chain(board, ruleset)
        counts, shuffled = (
            simulate_landings(board, ruleset, f"{key}/{name}", real) for real in (False, True)
        )
        found = _odds_rows(chain, counts, shuffled) | rent_rows(chain, f"{key}/{name}")
        prospects = Prospects(chain)
        found["board_holdings"] = list(holding_rows(prospects))
        found["board_rulesets"] = [
            {"position": position, **ruleset.model_dump(exclude=set(ruleset.names()))}
            | {"moves": counts.sum(), "batches": len(counts), "seed": board.simulation.seed}
            | {"throws_per_turn": chain.throws_per_turn}
        ]
        for table, each in found.items():
            rows[table] += [{"ruleset": name, **row} for row in each]
        if position == 1:
            rows["board_convergence"] += convergence_rows(chain, key)
            rows["board_deeds"] += deed_rows(prospects)
        if position == 1 and board.groups:
            at = GameTable(prospects)
            rows["board_duels"] += duel_rows(at, key)
            rows["board_no_trading"] += no_trading_rows(at, key)
    return framed(rows, board=key)
