"""One job plays every house rule and policy, so that the simulator is compiled once."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from oddsbook.core.arrays import Ints
from oddsbook.core.estimates import Estimate, estimate, estimates, mean_of, quantile_of, share_of
from oddsbook.core.jobs import Files, Frames, framed
from oddsbook.core.streams import new_stream
from oddsbook.core.table import Row
from oddsbook.subjects.ludo.engine.exact import Alone
from oddsbook.subjects.ludo.engine.game import STARTS, Policy, Rules
from oddsbook.subjects.ludo.engine.simulated import play_games
from oddsbook.subjects.ludo.rules import USUAL, Simulation

_PLAYERS = range(2, STARTS + 1)
_alone = lru_cache(maxsize=1)(Alone)


@dataclass(frozen=True)
class LudoGames:
    rule_sets: dict[str, Rules]
    policies: dict[str, Policy]
    turn_seconds: int
    simulation: Simulation

    def play(self, rules: str, seats: list[str], games: int) -> Ints:
        stream = new_stream(self.simulation.seed, rules, *seats)
        return play_games(
            self.rule_sets[rules], [self.policies[key] for key in seats], games, stream
        )


def _lengths(by_round: Ints, minutes_a_round: float) -> Row:
    mean = mean_of(by_round)
    return estimates(
        {
            "mean_rounds": mean,
            "median_rounds": quantile_of(by_round, 0.5),
            "long_rounds": quantile_of(by_round, 0.9),
            "mean_minutes": Estimate(mean.value * minutes_a_round, mean.error * minutes_a_round),
        }
    )


def _played(work: LudoGames, rules: str, policy: str, games: int) -> Iterator[tuple[str, Row]]:
    """By players who all choose alike."""
    run = {"games": games, "seed": work.simulation.seed}
    turns = estimate("mean_turns_simulated", mean_of(work.play(rules, [policy], games)[0]))
    alone = _alone(work.rule_sets[rules])
    exact = {"p_enter": alone.p_enter, "mean_turns": alone.mean_turns(work.policies[policy])}
    yield "ludo_alone", run | exact | turns
    for players in _PLAYERS:
        wins, where = work.play(rules, [policy] * players, games), {"players": players}
        by_round, pace = wins.sum(axis=0), {"turn_seconds": work.turn_seconds}
        yield (
            "ludo_games",
            where | run | pace | _lengths(by_round, players * work.turn_seconds / 60),
        )
        for seat, won in enumerate(wins.sum(axis=1), start=1):
            yield "ludo_seats", where | {"seat": seat} | estimate("p_win", share_of(won, games))
        for rounds in np.flatnonzero(by_round):
            over = share_of(by_round[: rounds + 1].sum(), games)
            yield "ludo_lengths", where | {"rounds": rounds} | estimate("p_over", over)


def _contest(work: LudoGames, policy: str, against: str, players: int) -> Row:
    """One player has the `policy`, and takes each seat in an equal share of the games."""
    games, won = work.simulation.games // players, 0
    for seat in range(players):
        seats = [policy if each == seat else against for each in range(players)]
        won += work.play(USUAL, seats, games)[seat].sum()
    row = {"policy": policy, "players": players, "against": against, "games": games * players}
    return row | estimate("p_win", share_of(won, games * players))


def play_ludo(work: LudoGames, files: Files) -> Frames:
    (first, *others), rows = work.policies, defaultdict(list)
    runs = [(USUAL, policy) for policy in others] + [(rules, first) for rules in work.rule_sets]
    for rules, policy in runs:
        is_usual = (rules, policy) == (USUAL, first)
        games = work.simulation.usual_games if is_usual else work.simulation.games
        for table, row in _played(work, rules, policy, games):
            rows[table].append({"rules": rules, "policy": policy} | row)
    rows["ludo_contests"] = [
        _contest(work, policy, first, players) for policy in others for players in _PLAYERS
    ]
    return framed(rows)
