"""Which jobs there are. Each is given only the rules that its results depend on."""

from collections.abc import Iterator

from oddsbook.blackjack.counting.rulefile import System
from oddsbook.blackjack.rulefile import BlackjackFile
from oddsbook.blackjack.rules import SHOE_RULES, Rules
from oddsbook.blackjack.slices import FlatRun, Study
from oddsbook.boards.race import Race
from oddsbook.rulefiles.folder import RuleFolder
from oddsbook.tables.declarations import blackjack, boards, counting, dice, simulation, verification
from oddsbook.workflow.step import Step

#: A check shuffles for every round, which is slower, so it gets this share of the rounds.
_CHECK_SHARE = 4


def _exact_blackjack(file: BlackjackFile) -> Iterator[Step]:
    shoes = {Rules(decks=s.decks, soft_17=s.soft_17).slug(SHOE_RULES): s for s in file.shoes()}
    yield (exact := Step("blackjack_shoe", blackjack.SHOE_TABLES, shoes))
    edges = {blackjack.EDGES.name: exact.parts()[blackjack.EDGES.name]}
    yield Step("blackjack_games", blackjack.GAME_TABLES, {"all": file.games}, {"all": edges})


def _flat_runs(file: BlackjackFile) -> Iterator[Step]:
    rounds, seed = file.simulation.rounds, file.simulation.seed
    runs = [
        *(
            FlatRun(rules=g.rules, penetration=g.penetration, rounds=rounds, seed=seed)
            for g in file.games.values()
        ),
        *(
            FlatRun(rules=r, penetration=0, rounds=rounds // _CHECK_SHARE, seed=seed)
            for r in file.simulation.checks or ()
        ),
    ]
    by_shoe: dict[str, list[FlatRun]] = {}
    for run in dict.fromkeys(runs):
        by_shoe.setdefault(run.rules.slug(SHOE_RULES), []).append(run)
    shards = {
        f"{shoe}.{number}": {"runs": group, "batches": batches}
        for shoe, group in by_shoe.items()
        for number, batches in enumerate(file.simulation.shards())
    }
    yield (dealt := Step("blackjack_deal", [simulation.BATCH_RESULTS], shards))
    yield Step(
        "blackjack_runs",
        simulation.RUN_TABLES,
        {"all": list(dict.fromkeys(runs))},
        {"all": dealt.parts()},
    )


def _counting(rules: RuleFolder) -> Iterator[Step]:
    file, settings = rules.counting, rules.blackjack.simulation
    systems = file.model_dump(mode="json", exclude={"spreads", "risks"})
    yield Step("counting_systems", counting.SYSTEM_TABLES, {"all": systems})
    unnamed = {key: System(name=key, tags=system.tags) for key, system in file.systems.items()}
    studies = {
        key: Study(
            game=key,
            rules=game.rules,
            penetrations=tuple(sorted(game.counting)),
            systems=unnamed,
            index_system=file.index_system,
            rounds=settings.rounds,
            seed=settings.seed,
        )
        for key, game in rules.blackjack.games.items()
        if game.counting
    }
    games = {
        key: {
            "key": {"game": key, "system": file.index_system},
            "rules": study.rules,
            "system": unnamed[file.index_system],
        }
        for key, study in studies.items()
    }
    yield (indices := Step("counting_indices", counting.INDEX_TABLES, games))
    plays = {key: {counting.INDICES.name: [indices.part(key, counting.INDICES)]} for key in studies}

    shards = {
        key: {f"{key}.{n}": each for n, each in enumerate(settings.shards())} for key in studies
    }
    dealt = Step(
        "counting_deal",
        [counting.COUNT_BATCHES, counting.COUNT_RESULTS],
        {
            unit: {"study": studies[key], "batches": shards[key][unit]}
            for key in shards
            for unit in shards[key]
        },
        {unit: plays[key] for key in shards for unit in shards[key]},
    )
    yield dealt
    yield Step(
        "counting_game",
        counting.GAME_TABLES,
        {
            key: {"study": study, "spreads": file.spreads, "risks": file.risks}
            for key, study in studies.items()
        },
        {key: dealt.parts(shards[key]) | plays[key] for key in studies},
    )


def _computations(rules: RuleFolder) -> Iterator[Step]:
    yield Step("dice", dice.TABLES, {"all": rules.dice})
    yield from _exact_blackjack(rules.blackjack)
    yield from _flat_runs(rules.blackjack)
    yield from _counting(rules)
    each = {key: {"board": key, "rules": board} for key, board in rules.boards.items()}
    races = {key: each.pop(key) for key, board in rules.boards.items() if isinstance(board, Race)}
    yield Step("board", boards.BOARD_TABLES, each)
    yield Step("race", boards.RACE_TABLES, races)


def steps(rules: RuleFolder) -> list[Step]:
    found = list(_computations(rules))
    parts = {name: files for step in found for name, files in step.parts().items()}
    twins = {table.name: parts[table.name] for table, *_ in verification.TWINS}
    return [*found, Step("verification", verification.TABLES, {"all": None}, {"all": twins})]
