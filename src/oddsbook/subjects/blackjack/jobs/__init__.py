"""How `blackjack.yaml` is cut into tasks. Each gets only the rules that its results depend on."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product

from oddsbook.core.jobs import Labels, Task
from oddsbook.core.model import Named
from oddsbook.core.rulefiles.folder import RuleFolder
from oddsbook.subjects.blackjack.jobs.deal import FlatRun, Shard, deal_shoes
from oddsbook.subjects.blackjack.jobs.effects import compare_rules
from oddsbook.subjects.blackjack.jobs.runs import sum_up_runs
from oddsbook.subjects.blackjack.jobs.shoe import ShoeSlice, analyse_shoes
from oddsbook.subjects.blackjack.jobs.variants import VariantSlice, analyse_variants
from oddsbook.subjects.blackjack.rules import BlackjackFile, Game
from oddsbook.subjects.blackjack.rules.bonuses import SHIPPED
from oddsbook.subjects.blackjack.rules.house import SHOE_RULES, Rules
from oddsbook.subjects.blackjack.tables.exact import GAMES
from oddsbook.subjects.blackjack.tables.variants import BONUSES, FAMILIES
from oddsbook.subjects.blackjack.tables.variants import GAMES as VARIANT_GAMES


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
    return found


def _unit(decks: float) -> str:
    """Both dealers share a task, to save starting a second process for seconds of work."""
    return Rules(decks=decks).slug(("decks",))


def _exact(file: BlackjackFile) -> list[Task]:
    classic = defaultdict(list)
    for shoe in shoes(file):
        classic[_unit(shoe.decks)].append(shoe)
    analyses = [analyse_shoes.task(work, name) for name, work in classic.items()]
    variants = [analyse_variants.task(work, name) for name, work in variant_shoes(file).items()]
    baseline = next((game.rules for game in file.classic_games()), None)
    return [*analyses, *variants, compare_rules.task(baseline, after=analyses)]


def flat_run(file: BlackjackFile, game: Game) -> FlatRun:
    """Games that are dealt alike share one run, which is as long as any of them asks."""
    dealt = game.rules, game.penetration
    factor = max(g.rounds_factor for g in file.games.values() if (g.rules, g.penetration) == dealt)
    return FlatRun(*dealt, round(factor * file.simulation.rounds), file.simulation.seed)


def _simulated(file: BlackjackFile, counting: bool) -> list[Task]:
    """Where the book has `counting`, that deals the games which it studies."""
    rounds, seed = file.simulation.rounds, file.simulation.seed
    games = (flat_run(file, g) for g in file.games.values() if not (counting and g.counting))
    checks = (FlatRun(rules, 0, rounds, seed) for rules in file.simulation.checks or ())
    runs = list(dict.fromkeys([*games, *checks]))
    by_shoe = defaultdict(list)
    for run in runs:
        by_shoe[run.rules.slug(SHOE_RULES) if run.penetration else "checks"].append(run)
    deals = [
        deal_shoes.task(Shard(group, batches), f"{shoe}.{number}")
        for shoe, group in by_shoe.items()
        for number, batches in enumerate(file.simulation.shards())
    ]
    return [*deals, sum_up_runs.task(runs, "uncounted", deals)]


def tasks(rules: RuleFolder) -> list[Task]:
    file = rules.one(BlackjackFile)
    return [*_exact(file), *_simulated(file, "counting" in rules.subjects)]


def labels(rules: RuleFolder) -> Labels:
    file = rules.one(BlackjackFile)
    found: Labels = {GAMES: [], VARIANT_GAMES: []}
    families: dict[str, Named] = dict(file.families)
    for position, (key, game) in enumerate(file.games.items(), start=1):
        if family := file.family_of(key):
            families.setdefault(family, game)
        found[VARIANT_GAMES if family else GAMES].append(
            {"game": key, "position": position, **game.names()}
            | {"variant": game.rules.variant, "penetration": game.penetration}
        )
    found[FAMILIES] = [
        {"family": key, "position": position, **family.names()}
        for position, (key, family) in enumerate(families.items(), start=1)
    ]
    found[BONUSES] = [
        {"bonuses": name, "position": position, **bonus.model_dump(mode="json")}
        for name, listed in {**SHIPPED, **file.bonuses}.items()
        for position, bonus in enumerate(listed, start=1)
    ]
    return found
