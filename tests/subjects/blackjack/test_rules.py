import numpy as np
import pytest

from helpers import ROOT, call, check, default_rules, read_rules
from oddsbook import api
from oddsbook.core.model import Choice
from oddsbook.subjects.blackjack.jobs.variants import analyse_variants
from oddsbook.subjects.blackjack.rules import BlackjackFile
from oddsbook.subjects.blackjack.rules.bonuses import SHIPPED
from oddsbook.subjects.blackjack.rules.grid import Grid
from oddsbook.subjects.blackjack.rules.house import Rules
from oddsbook.subjects.blackjack.rules.typed import read_rules as read_typed
from oddsbook.subjects.blackjack.slices import shoes, variant_shoes

EVERY_VALUE = {
    rule: list(type(usual)) if isinstance(usual, Choice) else [False, True]
    for rule, usual in Rules()
    if isinstance(usual, Choice | bool)
} | {"split_hands": [1, 2, 3, 4], "redoubles": [0, 1, 2], "bonuses": list(SHIPPED)}


def test_the_checks_use_every_value_of_every_rule():
    file = default_rules().one(BlackjackFile)
    families = (pair for family in file.families.values() for pair in family.grid)
    for rule, values in [*file.grid, *file.extras, *families, *EVERY_VALUE.items()]:
        assert set(values) <= {getattr(rules, rule) for rules in file.simulation.checks}


def test_the_families_have_every_value_of_every_rule():
    file = default_rules().one(BlackjackFile)
    grids = [file.grid, *(family.grid for family in file.families.values())]
    for rule, values in EVERY_VALUE.items():
        assert set(values) <= {value for grid in grids for value in getattr(grid, rule)}


def test_the_default_grid_has_each_game_once():
    file = read_rules(ROOT / "data/rules/blackjack.yaml", BlackjackFile)
    variants = [rules.variant for shoe in shoes(file) for rules in shoe.rule_sets()]
    assert len(variants) == len(set(variants)) == 43_200


def test_a_rule_that_is_off_is_not_in_the_name():
    assert Rules(soft_17="hit", surrender="late").variant == "6d-h17-doa-das-sp4-peek-ls-3to2"
    assert Rules(decks=np.inf, double_after_split=False).variant == "infd-s17-doa-sp4-peek-3to2"


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("grid:\n  deks: 6", "2: grid.deks: unknown key; did you mean 'decks'?"),
        ("grid:\n  decks:\n  - 1\n  - 0", "4: grid.decks[2]: expected a whole number from 1 to"),
        ("grid:\n  decks: 2.5", "2: grid.decks: expected a whole number from 1 to"),
        ("grid:\n  decks: [6, 6]", "2: grid.decks[2]: this value is listed twice"),
        ("grid:\n  decks: []", "2: grid.decks: give at least one value"),
        (
            "grid:\n  decks: 1\n  Decks: 2",
            "3: grid.decks: this key is given twice, first on line 2",
        ),
        ("grid:\n  soft_17: hits", "2: grid.soft_17: 'hits' is not a choice; did you mean 'hit'?"),
        ("grid:\n  split_hands: 5", "2: grid.split_hands: should be less than or equal to 4"),
        ("grid:\n  split_hands:", "2: grid.split_hands: has no value"),
        (
            "grid:\n  resplit_aces: maybe",
            "2: grid.resplit_aces: expected true or false, not 'maybe'",
        ),
        ("grid:\n  payout: 3:0", "2: grid.payout: expected a payout such as 3:2"),
        ("grid:\n  payout: 1,5", "2: grid.payout: expected a payout such as 3:2, or 1.5 with a"),
        ("grid:\n  payout: [1,2]", "2: grid.payout: inside [ ] and { } a comma ends a value"),
        ("grid:\n  decks: [1, 0,5]", "2: grid.decks: inside [ ] and { } a comma ends a value"),
        (
            "grid: {}\ngames: {a: {name: A, rules: {decks: 13}, counting: 0.5}}",
            "2: games.a.counting: the limit for counting is 12 decks",
        ),
        ("grid:\n\tdecks: 1", "2: has a tab"),
        ("grid: {decks: [1}", "1: is not valid YAML"),
        ("games: {}", "1: grid: this key is required"),
        ("", "1: is empty"),
        ("- 1", "1: expected keys with values, not a list"),
        ("format: 2\nshiny: 1", "1: format: this file has format 2"),
        ("grid: {}\ngames:\n  ../x: {name: X, rules: {}}", "3: games.../x: '../x' goes into"),
        (
            "grid: {}\ngames:\n  a:\n    name: A\n    rules: {split_hands: 2, resplit_aces: yes}",
            "5: games.a.rules.resplit_aces: cannot be true when split_hands is 2",
        ),
        ("grid:\n  dealer_22: [bust, push]", "2: grid.dealer_22: push is not classic: list it in"),
        ("grid:\n  double_on: 11", "2: grid.double_on: 11 is not classic"),
        (
            "grid: {}\ngames: {a: {name: A, rules: {hole_card: exposed}, counting: 0.5}}",
            "2: games.a.counting: a game with both dealer cards face up is not counted",
        ),
        (
            "grid: {}\nfamilies:\n  a: {name: A, grid: {bonuses: spansh}}",
            "3: families.a.grid.bonuses: no such list of bonuses; did you mean 'spanish'?",
        ),
        (
            "grid: {}\nfamilies:\n  classic: {name: A, grid: {}}",
            "3: families.classic: this name is",
        ),
        (
            "grid: {}\nbonuses:\n  a: [{hand: 7 7 6, pays: 2}]",
            "3: bonuses.a[1].hand: expected 'nat",
        ),
        (
            "grid: {}\nbonuses:\n  a: [{hand: K 5 6, pays: 2}]",
            "3: bonuses.a[1].hand: expected 'nat",
        ),
        ("grid: {}\nbonuses:\n  a: [{pays: 2}]", "3: bonuses.a[1]: give either 'hand' or 'cards'"),
        (
            "grid: {}\nbonuses:\n  a: [{cards: 5, pays: 4:3}]",
            "3: bonuses.a[1].pays: expected 1:1 to",
        ),
        (
            "grid: {}\nbonuses:\n  a: [{cards: 5, suit: same, pays: 2}]",
            "3: bonuses.a[1].suit: a suit needs a 'hand'",
        ),
    ],
)
def test_blackjack_faults(tmp_path, capsys, text, fault):
    [found] = check(tmp_path, capsys, {"blackjack.yaml": text})
    assert found.startswith(f"blackjack.yaml:{fault}")


@pytest.mark.parametrize("resplit_aces", [[True], [False, True]])
def test_a_grid_turns_off_a_rule_where_it_would_clash(resplit_aces):
    found = Grid(split_hands=[2, 3], resplit_aces=resplit_aces).rule_sets()
    assert [(rules.split_hands, rules.resplit_aces) for rules in found] == [
        (2, False),
        *((3, each) for each in resplit_aces),
    ]


def test_a_changed_copy_is_checked():
    assert api.Rules(decks=2).but(payout=1.2).variant == "2d-s17-doa-das-sp4-peek-6to5"
    with pytest.raises(ValueError, match="resplit_aces: cannot be true when split_hands is 2"):
        api.Rules(resplit_aces=True).but(split_hands=2)


@pytest.mark.parametrize(
    ("rules", "fault"),
    [
        ({"double_split_aces": True}, "double_split_aces: cannot be true when hit_split_aces is"),
        ({"double_on": "none", "redoubles": 1}, "redoubles: cannot be 1 when double_on is none"),
        ({"double_on": "none", "rescue": True}, "rescue: cannot be true when double_on is none"),
        ({"split_hands": 1, "free_splits": True}, "free_splits: cannot be true when split_hands"),
        (
            {"hole_card": "exposed", "surrender": "early"},
            "surrender: cannot be early when hole_card",
        ),
    ],
)
def test_rules_that_make_no_sense_together_are_refused_by_name(rules, fault):
    with pytest.raises(ValueError, match=fault):
        api.Rules(**rules)


OWN_BONUSES = """
grid: {}
bonuses:
  sevens: [{hand: 777, pays: 2 to 1}]
  long: [{cards: 5, pays: 5}]
families:
  lucky: {name: Lucky, grid: {decks: infinite, split_hands: 1, bonuses: [none, Sevens, long]}}
"""


def test_a_rule_files_own_bonuses_reach_the_job_and_no_other_rules(tmp_path):
    (tmp_path / "blackjack.yaml").write_text(OWN_BONUSES)
    [work] = variant_shoes(read_rules(tmp_path / "blackjack.yaml", BlackjackFile)).values()
    frames = call(analyse_variants, work)
    edges, results = frames["blackjack_variant_edges"], frames["blackjack_variant_results"]
    assert edges.sort("edge_basic")["bonuses"].to_list() == ["long", "sevens", "none"]
    assert results["result"].max() == 5
    assert api.Rules(bonuses="long").bonuses.listed == SHIPPED["long"]
    with pytest.raises(ValueError, match="no such list"):
        api.Rules(bonuses="sevens")


def test_the_name_of_every_variant_is_read_as_that_rule_set():
    file = default_rules().one(BlackjackFile)
    for family in file.families.values():
        for rules in family.grid.rule_sets()[::7]:
            assert Rules(**read_typed(rules.variant).rules) == rules
