"""How `blackjack.yaml` is cut into jobs. Each gets only the rules that its results depend on."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product

from oddsbook.subjects.blackjack.jobs.deal import FlatRun, Shard
from oddsbook.subjects.blackjack.jobs.shoe import ShoeSlice
from oddsbook.subjects.blackjack.jobs.variants import VariantSlice
from oddsbook.subjects.blackjack.rules import BlackjackFile, Game
from oddsbook.subjects.blackjack.rules.house import SHOE_RULES, Rules


def shoes(file: BlackjackFile) -> Iterator[ShoeSlice]:
    in_grid = list(product(file.grid.decks, file.grid.soft_17))
    named = sorted({game.rules for game in file.classic_games()}, key=lambda rules: rules.variant)
    for shoe in dict.fromkeys([*in_grid, *((rules.decks, rules.soft_17) for rules in named)]):
        decks, soft_17 = shoe
        grid = file.grid.but(decks=decks, soft_17=soft_17) if shoe in in_grid else None
        games = [rules for rules in named if (rules.decks, rules.soft_17) == shoe]
        yield ShoeSlice(decks, soft_17, grid, games, file.extras if games else None)


def variant_shoes(file: BlackjackFile) -> dict[str, VariantSlice]:
    found: dict[str, VariantSlice] = defaultdict(lambda: VariantSlice([], []))
    for key, family in file.families.items():
        for decks in family.grid.decks:
            found[_unit(decks)].grids.append((key, family.grid.but(decks=decks)))
    for key, game in file.games.items():
        if name := file.family_of(key):
            found[_unit(game.rules.decks)].games.append((name, game.rules))
    return dict(found)


def _unit(decks: float) -> str:
    """Both dealers share a job, to save starting a second process for seconds of work."""
    return Rules(decks=decks).slug(("decks",))


def classic_shoes(file: BlackjackFile) -> dict[str, list[ShoeSlice]]:
    found = defaultdict(list)
    for shoe in shoes(file):
        found[_unit(shoe.decks)].append(shoe)
    return dict(found)


def baseline(file: BlackjackFile) -> Rules | None:
    return next((game.rules for game in file.classic_games()), None)


def flat_run(file: BlackjackFile, game: Game) -> FlatRun:
    """Games that are dealt alike share one run, which is as long as any of them asks."""
    dealt = game.rules, game.penetration
    factor = max(g.rounds_factor for g in file.games.values() if (g.rules, g.penetration) == dealt)
    return FlatRun(*dealt, round(factor * file.simulation.rounds), file.simulation.seed)


def flat_runs(file: BlackjackFile) -> list[FlatRun]:
    rounds, seed = file.simulation.rounds, file.simulation.seed
    games = (flat_run(file, game) for game in file.games.values())
    checks = (FlatRun(rules, 0, rounds, seed) for rules in file.simulation.checks or ())
    return list(dict.fromkeys([*games, *checks]))


def deals(file: BlackjackFile) -> dict[str, Shard]:
    """The runs of one shoe share their analysis, and so their jobs."""
    by_shoe = defaultdict(list)
    for run in flat_runs(file):
        by_shoe[run.rules.slug(SHOE_RULES) if run.penetration else "checks"].append(run)
    return {
        f"{shoe}.{number}": Shard(runs, batches)
        for shoe, runs in by_shoe.items()
        for number, batches in enumerate(file.simulation.shards())
    }
