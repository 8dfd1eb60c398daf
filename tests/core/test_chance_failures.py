"""A sound engine passes the build's check whatever the seed, and a faulty one fails it."""

import polars as pl
import pytest
import scipy

from helpers import CONTENTS, TINY, call, table, write_rules
from oddsbook.core.store import write_table
from oddsbook.core.verification import MOST_ERRORS, compare
from oddsbook.subjects.blackjack import slices
from oddsbook.subjects.blackjack.engine.simulated import runs
from oddsbook.subjects.blackjack.jobs.deal import deal_shoes
from oddsbook.subjects.blackjack.jobs.runs import sum_up_runs
from oddsbook.subjects.blackjack.rules import BlackjackFile
from oddsbook.subjects.blackjack.rules.simulation import BATCHES
from oddsbook.subjects.blackjack.tables.simulated import BATCH_RESULTS
from oddsbook.subjects.boards.engine.course import Overshoot
from oddsbook.subjects.boards.jobs import race
from oddsbook.subjects.boards.rules.race import Race
from oddsbook.subjects.war.jobs import play_war
from oddsbook.subjects.war.rules import WarFile
from oddsbook.workflow.registry import read_project


def bonus(name, hand):
    return f"""
grid: {{decks: 6}}
bonuses: {{{name}: [{{hand: {hand}, pays: "100:1"}}]}}
simulation: {{seed: SEED, rounds: 200000, checks: [{{decks: 6, bonuses: {name}}}]}}
"""


#: In four players' games the second round comes once in 160,000.
RACE = """
kind: race
name: R
length: 2
sides: 20
rulesets: {a: {name: A, overshoot: win}}
simulation: {games: 10000, seed: SEED}
"""
RARE = {
    "unseen bonus": {"blackjack.yaml": bonus("sevens", "7 7 7, suit: spades")},
    "seldom seen bonus": {"blackjack.yaml": bonus("run", "6 7 8, suit: spades")},
    "second round": {"boards/r.yaml": RACE},
    "few games": {"war.yaml": TINY["war.yaml"] + "seed: SEED"},
}


def simulated(rules, folder):
    """The rows of the real jobs that simulate, for a book of one subject."""
    if "war" in rules.subjects:
        return call(play_war, rules.one(WarFile))
    if "boards" in rules.subjects:
        [(key, board)] = rules.each(Race).items()
        return call(race.solve_race, race.RaceBoard(key, board))
    file = rules.one(BlackjackFile)
    [shard] = slices.deals(file).values()
    write_table(BATCH_RESULTS, call(deal_shoes, shard)[BATCH_RESULTS.name], folder)
    return call(sum_up_runs, slices.flat_runs(file), [folder / BATCH_RESULTS.file])


def verified(folder, files, seed):
    """The table `verification`."""
    texts = {name: text.replace("SEED", str(seed)) for name, text in files.items()}
    frames = simulated(read_project(write_rules(folder, texts)), folder)
    twins = (twin for twin in CONTENTS.twins if twin.table.name in frames)
    return compare((twin, frames[twin.table.name]) for twin in twins)


@pytest.mark.parametrize("files", RARE.values(), ids=RARE)
def test_what_is_too_rare_to_see_fails_no_seed(tmp_path, files):
    deviations = pl.concat(verified(tmp_path, files, seed)["deviation"] for seed in range(12))
    assert deviations.abs().max() < 4.5


def test_a_simulator_that_pays_a_natural_a_tenth_too_little_is_caught(tmp_path, monkeypatch):
    table_for = runs.table_for
    monkeypatch.setattr(runs, "table_for", lambda r, chart: table_for(r.but(payout="7:5"), chart))
    with pytest.raises(ValueError, match="simulation disagrees with the exact figure"):
        verified(tmp_path, RARE["unseen bonus"], seed=1)


def test_a_simulated_dealer_who_hits_soft_17_by_mistake_is_caught(tmp_path, monkeypatch):
    """It moves the edge by 0.2 points, and makes no result that should not occur."""
    table_for = runs.table_for
    monkeypatch.setattr(runs, "table_for", lambda r, chart: table_for(r.but(soft_17="hit"), chart))
    rules = "grid: {decks: 6}\nsimulation: {rounds: 3500000, checks: [{decks: 6}]}"
    with pytest.raises(ValueError, match=r"edge of .* in blackjack_simulations"):
        verified(tmp_path, {"blackjack.yaml": rules}, seed=1)


def test_a_simulated_race_that_wins_on_an_overshoot_by_mistake_is_caught(tmp_path, monkeypatch):
    simulate = race.simulate_races
    monkeypatch.setattr(
        race,
        "simulate_races",
        lambda course, *rest: simulate(course._replace(overshoot=Overshoot.WIN), *rest),
    )
    with pytest.raises(ValueError, match="simulation disagrees with the exact figure"):
        verified(tmp_path, {"boards/dash.yaml": TINY["boards/dash.yaml"]}, seed=1)


def test_the_default_book_fails_by_chance_under_once_in_ten_thousand_builds(project):
    """Even if every error came from batches, and no two figures strayed together."""
    each = 2 * scipy.stats.t.sf(MOST_ERRORS, BATCHES - 1)
    assert table(project, "verification").height * each < 1e-5
