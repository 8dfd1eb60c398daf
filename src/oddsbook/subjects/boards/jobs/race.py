"""The rows of the race tables, for one board."""

from collections import defaultdict
from dataclasses import dataclass
from math import sqrt

from oddsbook.core.arrays import Ints
from oddsbook.core.estimates import Estimate, estimate, mean_of, share_of
from oddsbook.core.jobs import Files, Frames, framed
from oddsbook.core.streams import new_stream
from oddsbook.core.table import Row
from oddsbook.subjects.boards.engine.exact.races import RaceOdds
from oddsbook.subjects.boards.engine.simulated.races import simulate_races
from oddsbook.subjects.boards.rules.race import Race


@dataclass(frozen=True)
class RaceBoard:
    key: str
    race: Race


def _odds(exact: float, count: int, games: int) -> Row:
    return {"p_exact": min(exact, 1.0), **estimate("p_simulated", share_of(count, games, exact))}


def _length(exact: RaceOdds, players: int, seen: Ints) -> Row:
    """Long games may be too rare to be seen, so the error is at least what the exact SD gives."""
    mean, error = mean_of(seen)
    least = exact.sd(players) / sqrt(seen.sum())
    simulated = estimate("mean_simulated", Estimate(mean, max(error, least)))
    return {"median": exact.median(players), "mean": exact.mean(players), **simulated}


def solve_race(work: RaceBoard, files: Files) -> Frames:
    race, games, seed = work.race, work.race.simulation.games, work.race.simulation.seed
    rows: dict[str, list[Row]] = defaultdict(list)
    for position, (name, ruleset) in enumerate(race.rulesets.items(), start=1):
        course, identity = race.course(ruleset), f"{work.key}/{name}"
        exact = RaceOdds(course)
        ends = {
            players: simulate_races(course, players, games, new_stream(seed, identity, players))
            for players in range(1, 5)
        }
        for players, wins in ends.items():
            where, seen = {"ruleset": name, "players": players}, wins.sum(axis=0)
            rows["race_games"].append(where | _length(exact, players, seen))
            rows["race_lengths"] += [
                where | {"moves": at + 1, **_odds(p, seen[at + 1], games)}
                for at, p in enumerate(exact.lengths(players))
                if p > 0
            ]
            rows["race_seats"] += [
                where | {"seat": seat + 1, **_odds(p, wins[seat].sum(), games)}
                for seat, p in enumerate(exact.seat_chances(players))
                if players > 1
            ]
        rows["races"].append(
            {"ruleset": name, "position": position, "overshoot": ruleset.overshoot.value}
            | {"shortest": exact.shortest, **_length(exact, 1, ends[1][0])}
            | {"sides": race.sides, "games": games, "seed": seed}
        )
    return framed(rows, board=work.key)
