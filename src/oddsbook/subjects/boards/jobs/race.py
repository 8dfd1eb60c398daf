"""The rows of the race tables, for one board."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from oddsbook.core.estimates import estimate, quantile_of
from oddsbook.core.jobs import Files, Frames, framed
from oddsbook.core.streams import new_stream
from oddsbook.core.table import Row
from oddsbook.subjects.boards.engine.exact.races import RaceSolver, square_effects
from oddsbook.subjects.boards.engine.simulated.races import simulate_races
from oddsbook.subjects.boards.jobs.race_figures import Figure, RaceFigures
from oddsbook.subjects.boards.rules.race import Race, RaceRules


@dataclass(frozen=True)
class RaceBoard:
    key: str
    race: Race


def _both(figure: Figure, exact: str = "p_exact", simulated: str = "p_simulated") -> Row:
    return {exact: figure.exact, **estimate(simulated, figure.simulated)}


def _rows(race: Race, rules: RaceRules, identity: str) -> Iterator[tuple[str, Row]]:
    course, games, seed = race.course(rules), race.simulation.games, race.simulation.seed
    solver = RaceSolver(course)
    for players in range(1, race.most_players + 1):
        exact, where = solver.endings(players), {"players": players}
        counts = simulate_races(course, players, games, new_stream(seed, identity, players))
        figures = RaceFigures(exact, counts)
        length = {"median": exact and exact.median} | _both(
            figures.mean(), "mean", "mean_simulated"
        )
        median = estimate("median_simulated", quantile_of(figures.by_round, 0.5))
        deadlock = _both(figures.deadlock(), "p_deadlock", "p_deadlock_simulated")
        yield "race_games", where | length | median | deadlock
        for moves, figure in figures.lengths().items():
            yield "race_lengths", where | {"moves": moves} | _both(figure)
        if players == 1:
            yield (
                "races",
                length | {"shortest": solver.alone.shortest, "games": games, "seed": seed},
            )
            continue
        for seat, figure in enumerate(figures.seats(), start=1):
            yield "race_seats", where | {"seat": seat} | _both(figure)
    for effect in square_effects(course):
        yield "race_squares", effect._asdict()


def solve_race(work: RaceBoard, files: Files) -> Frames:
    rows: dict[str, list[Row]] = defaultdict(list)
    for name, rules in work.race.rulesets.items():
        for table, row in _rows(work.race, rules, f"{work.key}/{name}"):
            rows[table].append({"ruleset": name} | row)
    return framed(rows, board=work.key)
