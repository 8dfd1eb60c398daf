"""How `counting.yaml` and the counted games of `blackjack.yaml` are cut into tasks."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import product

from oddsbook.core.jobs import Labels, Task
from oddsbook.core.rulefiles.folder import RuleFolder
from oddsbook.subjects.blackjack.engine.simulated.one_round import Seats
from oddsbook.subjects.blackjack.jobs import flat_run
from oddsbook.subjects.blackjack.jobs.deal import FlatRun
from oddsbook.subjects.blackjack.jobs.runs import sum_up_runs
from oddsbook.subjects.blackjack.rules import BlackjackFile, Depth, Game
from oddsbook.subjects.blackjack.rules.house import SHOE_RULES
from oddsbook.subjects.counting.engine.tags import Tags
from oddsbook.subjects.counting.jobs.deal import Shard, deal_and_count
from oddsbook.subjects.counting.jobs.game import Bets, work_out_bets
from oddsbook.subjects.counting.jobs.indices import Indexing, work_out_indices
from oddsbook.subjects.counting.jobs.study import Study
from oddsbook.subjects.counting.jobs.systems import Systems, measure_systems
from oddsbook.subjects.counting.rules import CountingFile
from oddsbook.subjects.counting.rules.index_sets import BUILT_IN, Play
from oddsbook.subjects.counting.tables import BY_STUDY, BY_VARIANT
from oddsbook.subjects.counting.tables.exact import PACE, SYSTEMS

#: Shoes with fewer rounds share their tasks, each of which takes seconds to start.
_WORTH_A_TASK = 120e6


def _tags(file: CountingFile) -> dict[str, Tags]:
    return {key: system.tags for key, system in file.systems.items()}


def _lists(file: CountingFile, system: str) -> dict[str, tuple[Play, ...]]:
    """The user's own index plays for a system."""
    sets = file.index_sets.items()
    return {key: own.plays for key, own in sets if (own.system or file.index_system) == system}


def _study(file: CountingFile, game: Game, flat: FlatRun) -> Study:
    deep = game.study is Depth.DEEP
    indexed = {
        system: (*BUILT_IN, *_lists(file, system))
        for system in file.systems
        if deep or system == file.index_system or _lists(file, system)
    }
    seats = [
        *(Seats(others=n) for n in file.seats.others),
        *(Seats(hands=n) for n in file.seats.hands),
    ]
    brief = game.study is Depth.BRIEF
    return Study(
        flat=flat,
        penetrations=tuple(sorted(game.counting or ())),
        systems={key: tags for key, tags in _tags(file).items() if key in indexed or not brief},
        leading=file.index_system,
        indexed=indexed,
        seats=tuple(seats) if deep else (),
        checks_ruin=not brief,
    )


def _studies(rules: RuleFolder) -> dict[str, Study]:
    """The study of each counted game."""
    file, blackjack = rules.one(CountingFile), rules.one(BlackjackFile)
    counted = {key: game for key, game in blackjack.games.items() if game.counting}
    return {key: _study(file, game, flat_run(blackjack, game)) for key, game in counted.items()}


def _by_shoe(studies: Iterable[Study]) -> dict[str, list[Study]]:
    found = defaultdict(list)
    for study in studies:
        found[study.rules.slug(SHOE_RULES)].append(study)
    return found


def _units(studies: Iterable[Study]) -> dict[str, list[Study]]:
    """The games with one shoe share most of their analysis, and so their tasks."""
    units: dict[str, list[Study]] = defaultdict(list)
    for shoe, group in _by_shoe(studies).items():
        alone = sum(study.rounds_in_all for study in group) >= _WORTH_A_TASK
        units[shoe if alone else "short-runs"] += group
    return units


def _indexing(file: CountingFile, games: list[Study]) -> Iterator[Indexing]:
    for studies, (key, system) in product(_by_shoe(games).values(), file.systems.items()):
        if rules := {study.rules.variant: study.rules for study in studies if key in study.indexed}:
            leads, lists = key == file.index_system, _lists(file, key)
            yield Indexing(key, system.tags, leads, list(rules.values()), lists)


def tasks(rules: RuleFolder) -> Iterator[Task]:
    file, shards = rules.one(CountingFile), rules.one(BlackjackFile).simulation.shards()
    distinct = {study.name: study for study in _studies(rules).values()}
    units, all_deals = _units(study for _, study in sorted(distinct.items())), []
    yield measure_systems.task(Systems(_tags(file), file.removal))
    for unit, studies in units.items():
        indices = work_out_indices.task(list(_indexing(file, studies)), unit)
        deals = [
            deal_and_count.task(Shard(studies, batches), f"{unit}.{number}", [indices])
            for number, batches in enumerate(shards)
        ]
        bets = work_out_bets.task(Bets(studies, file.spreads, file.risks), unit, [indices, *deals])
        yield from (indices, *deals, bets)
        all_deals += deals
    if runs := list(dict.fromkeys(study.flat for group in units.values() for study in group)):
        yield sum_up_runs.task(runs, "counted", all_deals)


def labels(rules: RuleFolder) -> Labels:
    file, studies = rules.one(CountingFile), _studies(rules)
    systems = [
        {"system": key, "position": position, **system.names(), "indexed": key == file.index_system}
        for position, (key, system) in enumerate(file.systems.items(), start=1)
    ]
    analysed = [
        {"variant": study.rules.variant, "system": system, "game": game}
        for game, study in studies.items()
        for system in study.indexed
    ]
    studied = [{"study": study.name, "game": game} for game, study in studies.items()]
    return {
        SYSTEMS: systems,
        PACE: [{"players": players, "rounds_per_hour": n} for players, n in file.pace.items()],
        **dict.fromkeys(BY_VARIANT, analysed),
        **dict.fromkeys(BY_STUDY, studied),
    }
