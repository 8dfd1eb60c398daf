"""Whole games on one board: shards that play them, and a job that sums them up."""

from collections import defaultdict
from dataclasses import dataclass
from math import ceil

import numpy as np

from oddsbook.core.arrays import Ints
from oddsbook.core.estimates import estimate, mean_of, quantile_of, share_of
from oddsbook.core.jobs import Files, Frames, framed
from oddsbook.core.table import Row
from oddsbook.subjects.boards.engine.simulated.game.table import GameTable
from oddsbook.subjects.boards.engine.simulated.whole_games import (
    Match,
    Measure,
    games_in,
    is_contest,
    matches,
    tally,
)
from oddsbook.subjects.boards.rules.board import Board

#: A shard plays at most about so many rounds, unless that would take too many shards.
_ROUNDS_A_SHARD, _MOST_SHARDS = 10**9, 1000
#: Lengths are listed for each of the first so many rounds, and then in as many steps to the limit.
_LENGTHS_SHOWN = 100

#: For each measure, how many games had each value.
Counts = dict[str, Ints]


@dataclass(frozen=True)
class Games:
    key: str
    board: Board
    shard: int = 0


def most_rounds(board: Board) -> int:
    return board.whole_games.round_limit * sum(games_in(board, each) for each in matches(board))


def shards(board: Board) -> int:
    return min(ceil(most_rounds(board) / _ROUNDS_A_SHARD), _MOST_SHARDS)


def play_games(work: Games, files: Files) -> Frames:
    """Each game has dice of its own, so the number of shards changes no figure."""
    at, count, rows = GameTable.of(work.board), shards(work.board), []
    for number, match in enumerate(matches(work.board)):
        counted = tally(at, match, slice((work.shard + number) % count, None, count), work.key)
        rows += [
            match._asdict() | {"measure": measure.value, "value": value, "games": games}
            for (measure, value), games in counted.items()
        ]
    return framed({"game_tallies": rows}, board=work.key, shard=work.shard)


def _contest_row(board: Board, counts: Counts, games: int) -> Row:
    return {
        "against": next(iter(board.all_policies)),
        **estimate("p_win", share_of(counts[Measure.WINNER][0], games)),
        **estimate("p_ahead", share_of(counts[Measure.LEADER][0], games)),
    }


def _length_row(counts: Counts, games: int) -> Row:
    def quantile(name: str, measure: Measure, share: float) -> Row:
        return estimate(name, quantile_of(counts[measure], share, games - counts[measure].sum()))

    return {
        **quantile("median_rounds", Measure.ROUNDS, 0.5),
        **quantile("median_turns", Measure.TURNS, 0.5),
        **quantile("long_rounds", Measure.ROUNDS, 0.9),
        **quantile("long_turns", Measure.TURNS, 0.9),
        **quantile("first_out", Measure.FIRST_OUT_ROUND, 0.5),
        **estimate("swaps", mean_of(counts[Measure.SWAPS])),
    }


def _rows(board: Board, match: Match, counts: Counts) -> dict[str, list[Row]]:
    games, limit = games_in(board, match), board.whole_games.round_limit
    run = {
        **estimate("p_unfinished", share_of(games - counts[Measure.WINNER].sum(), games)),
        **{"games": games, "seed": board.simulation.seed},
    }
    if is_contest(board, match):
        return {
            "board_policy_contests": [
                {"policy": match.policy} | _contest_row(board, counts, games) | run
            ]
        }
    over, step = counts[Measure.ROUNDS].cumsum(), ceil(limit / _LENGTHS_SHOWN)
    firsts, won = counts[Measure.FIRST_GROUP], counts[Measure.FIRST_GROUP_WON]
    return {
        "board_whole_games": [_length_row(counts, games) | run],
        "board_whole_game_lengths": [
            {"rounds": rounds, **estimate("p_over", share_of(over[rounds], games))}
            for rounds in range(1, limit + 1)
            if rounds <= _LENGTHS_SHOWN or rounds % step == 0
        ],
        "board_whole_game_seats": [
            {"seat": seat + 1}
            | estimate("p_win", share_of(counts[Measure.WINNER][seat], games))
            | estimate("p_first_group", share_of(counts[Measure.FIRST_SEAT][seat], games))
            for seat in range(match.players)
        ],
        "board_first_groups": [
            {"group": group}
            | estimate("p_first", share_of(firsts[at], games))
            | estimate("p_win", share_of(won[at], firsts[at]) if firsts[at] else None)
            for at, group in enumerate(board.groups)
        ],
    }


def sum_up_games(work: Games, files: Files) -> Frames:
    board, rows = work.board, defaultdict[str, list[Row]](list)
    least = max(board.whole_games.round_limit + 1, len(board.groups), *board.whole_games.players)
    tallies = files.read("game_tallies").partition_by(Match._fields, as_dict=True)
    for match in matches(board):
        counts = {}
        for measure in Measure:
            own = tallies[match].filter(measure=measure.value)
            counts[measure.value] = np.bincount(own["value"], own["games"], least).astype(np.int64)
        for each, found in _rows(board, match, counts).items():
            rows[each] += [{"house_rules": match[0], "players": match[1]} | row for row in found]
    return framed(rows, board=work.key)
