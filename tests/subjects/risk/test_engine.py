"""Risk against published figures and against every throw, in fractions."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from helpers import check, reference
from oddsbook import api
from oddsbook.subjects.risk.engine import Rules, likely_left, throw


@cache
def endings(attackers, defenders, attack_dice, defence_dice, sides, ties):
    if not (attackers and defenders):
        return {(attackers, defenders): Fraction(1)}
    mine, theirs, after = min(attackers, attack_dice), min(defenders, defence_dice), Counter()
    for dice in product(range(sides), repeat=mine + theirs):
        left = [attackers, defenders]
        for one, other in zip(sorted(dice[:mine])[::-1], sorted(dice[mine:])[::-1], strict=False):
            left[one > other or (one == other and ties == "attacker")] -= 1
        after[tuple(left)] += 1
    found = Counter()
    for left, ways in after.items():
        for end, p in endings(*left, attack_dice, defence_dice, sides, ties).items():
            found[end] += p * ways / after.total()
    return found


def test_one_throw_is_the_published_count():
    for row in ({name: int(value) for name, value in r.items()} for r in reference("risk_throws")):
        ways = throw(Rules(), row["attack_dice"], row["defence_dice"])
        assert ways[row["attacker_loses"], row["defender_loses"]] == row["ways"]
        assert sum(ways.values()) == row["out_of"]


def test_osbornes_battles():
    assert [round(api.risk_battle(n, n).p_conquer, 4) for n in (5, 10)] == [0.5062, 0.5676]


@pytest.mark.parametrize(
    "rules",
    [(3, 2, 6, "defender"), (3, 3, 4, "defender"), (2, 3, 3, "attacker"), (4, 1, 2, "attacker")],
)
@pytest.mark.parametrize("armies", [(1, 1), (2, 5), (6, 4)])
def test_a_battle_is_every_throw_in_turn(armies, rules):
    named = dict(zip(Rules.model_fields, rules, strict=True))
    battle = api.risk_battle(*armies, **named)
    ours = {(left, 0): p for left, p in battle.attackers_left.items()}
    ours |= {(0, left): p for left, p in battle.defenders_left.items()}
    assert ours == pytest.approx(dict(endings(*armies, *rules)), abs=1e-14)


@pytest.mark.parametrize(("defenders", "chance"), [(1, 0.4), (10, 0.8), (50, 0.99), (3, 1e-15)])
def test_the_attackers_needed_are_the_fewest(defenders, chance):
    fewest = api.risk_attackers_needed(defenders, chance)
    assert api.risk_battle(fewest, defenders).p_conquer >= chance
    assert fewest == 1 or api.risk_battle(fewest - 1, defenders).p_conquer < chance


def test_a_chance_that_is_met_exactly_is_met():
    assert api.risk_attackers_needed(1, 0.4, sides=5) == 1


def test_the_likely_armies_are_of_the_side_that_has_won():
    found = likely_left({1: 0.02, 2: 0.1, 3: 0.26, 4: 0.02})
    assert found == pytest.approx({"mean": 2.7, "low": 2, "high": 3})


@pytest.mark.parametrize(
    ("text", "fault"),
    [("ties: defence", "did you mean 'defender'?"), ("defense_dice: 3", "mean 'defence_dice'?")],
)
def test_bad_rules_are_refused_by_their_cause(tmp_path, capsys, text, fault):
    [line] = check(tmp_path, capsys, {"risk.yaml": text})
    assert fault in line


@pytest.mark.parametrize("row", reference("risk_campaigns"), ids=lambda row: row["chance_take_all"])
def test_a_second_implementations_campaigns(row):
    found = api.risk_campaign(
        int(row["attackers"]),
        [int(each) for each in row["defenders_in_order"].split()],
        stop_at=int(row["stop_at_attackers_or_fewer"]),
        defence_dice=int(row["max_defence_dice"]),
    )
    left = sum(armies * p for armies, p in found.attackers_left.items()) / found.p_conquer
    columns = (
        "chance_take_all",
        "mean_armies_in_last_territory_if_won",
        "mean_attackers_lost",
        "mean_territories_taken",
    )
    ours = found.p_conquer, left, found.attackers_lost, sum(found.p_take)
    assert ours == pytest.approx([float(row[name]) for name in columns], abs=1e-9)


def test_a_campaign_is_one_battle_after_another():
    rules = 3, 2, 6, "defender"
    both = sum(
        p * q
        for (left, _), p in endings(6, 2, *rules).items()
        for (last, _), q in endings(max(left - 1, 0), 3, *rules).items()
        if last
    )
    assert api.risk_campaign(6, [2, 3]).p_conquer == pytest.approx(float(both), abs=1e-14)
    assert (
        api.risk_campaign(2, [1, 1, 1]).p_conquer
        == api.risk_campaign(3, [1], stop_at=3).p_conquer
        == 0
    )
