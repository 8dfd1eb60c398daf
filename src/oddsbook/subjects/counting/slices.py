"""How `counting.yaml` and the counted games of `blackjack.yaml` are cut into jobs."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from itertools import product

from oddsbook.core.rulefiles.folder import RuleFolder
from oddsbook.subjects.blackjack.engine.shoe import DECK_SIZE
from oddsbook.subjects.blackjack.engine.simulated.one_round import Seats
from oddsbook.subjects.blackjack.jobs.deal import FlatRun
from oddsbook.subjects.blackjack.rules import MOST_COUNTED_DECKS, BlackjackFile, Depth, Game
from oddsbook.subjects.blackjack.rules.house import SHOE_RULES, Rules
from oddsbook.subjects.blackjack.slices import classic_shoes, flat_run
from oddsbook.subjects.counting.engine.tags import Tags
from oddsbook.subjects.counting.jobs.anchors import Predicting
from oddsbook.subjects.counting.jobs.indices import Indexing
from oddsbook.subjects.counting.jobs.rule_sets import RuleSets
from oddsbook.subjects.counting.jobs.study import Study
from oddsbook.subjects.counting.jobs.systems import Systems
from oddsbook.subjects.counting.rules import CountingFile
from oddsbook.subjects.counting.rules.index_sets import BUILT_IN, Play

#: Shoes with fewer rounds share their jobs, each of which takes seconds to start.
_WORTH_A_JOB = 120e6

#: An anchor is dealt to each of these per cents that leaves so many cards behind the cut card.
_ANCHOR_DEPTHS, _FEWEST_LEFT = range(25, 91, 5), 13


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


def game_studies(rules: RuleFolder) -> dict[str, Study]:
    """The study of each counted game."""
    file, blackjack = rules.one(CountingFile), rules.one(BlackjackFile)
    counted = {key: game for key, game in blackjack.games.items() if game.counting}
    return {key: _study(file, game, flat_run(blackjack, game)) for key, game in counted.items()}


def _by_shoe(studies: Iterable[Study]) -> dict[str, list[Study]]:
    found = defaultdict(list)
    for study in studies:
        found[study.rules.slug(SHOE_RULES)].append(study)
    return found


def studies_by_shoe(rules: RuleFolder) -> dict[str, list[Study]]:
    """The games with one shoe share most of their analysis, and so their jobs."""
    distinct = {study.name: study for study in game_studies(rules).values()}
    studies = (study for _, study in sorted(distinct.items()))
    units: dict[str, list[Study]] = defaultdict(list)
    for shoe, group in _by_shoe(studies).items():
        alone = sum(study.rounds_in_all for study in group) >= _WORTH_A_JOB
        units[shoe if alone else "short-runs"] += group
    return dict(units)


def rule_sets(rules: RuleFolder) -> dict[str, RuleSets]:
    """The classic rule sets that can be counted, by the names of blackjack's own jobs."""
    file = rules.one(CountingFile)
    tags = {key: file.systems[key].tags for key in file.any_table.systems or [file.index_system]}
    return {
        unit: RuleSets(Rules(decks=shoes[0].decks), tags, [replace(s, extras=None) for s in shoes])
        for unit, shoes in classic_shoes(rules.one(BlackjackFile)).items()
        if shoes[0].decks <= MOST_COUNTED_DECKS
    }


def anchors(rules: RuleFolder) -> list[Study]:
    """They have a seed of their own, so that the named games are a fair test of them."""
    file, simulation = rules.one(CountingFile), rules.one(BlackjackFile).simulation
    rounds, found = round(file.any_table.rounds_factor * simulation.rounds), []
    for each in rule_sets(rules).values():
        cards = each.anchor.decks * DECK_SIZE
        depths = [at / 100 for at in _ANCHOR_DEPTHS if (100 - at) * cards >= 100 * _FEWEST_LEFT]
        found.append(
            Study(
                flat=FlatRun(each.anchor, depths[-1], rounds, simulation.seed + 1),
                penetrations=tuple(depths),
                systems=each.systems,
                leading=file.index_system,
                indexed=dict.fromkeys(each.systems, BUILT_IN),
                seats=(),
                checks_ruin=False,
            )
        )
    return found


def predicting(rules: RuleFolder) -> Predicting:
    variants = {study.name: study.rules.variant for study in game_studies(rules).values()}
    return Predicting(variants, rules.one(CountingFile).spreads)


def indexing(file: CountingFile, games: list[Study]) -> list[Indexing]:
    found = []
    for studies, (key, system) in product(_by_shoe(games).values(), file.systems.items()):
        if rules := {study.rules.variant: study.rules for study in studies if key in study.indexed}:
            leads, lists = key == file.index_system, _lists(file, key)
            found.append(Indexing(key, system.tags, leads, list(rules.values()), lists))
    return found


def systems(file: CountingFile) -> Systems:
    return Systems(_tags(file), file.removal)


def megabytes_for(studies: list[Study]) -> int:
    """What a job needs to hold every batch of their cases."""
    ways = (len(each.systems) + sum(map(len, each.indexed.values())) for each in studies)
    return 700 + 2 * sum(n * len(each.penetrations) for n, each in zip(ways, studies, strict=True))
