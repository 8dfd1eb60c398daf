"""The tables of Risk, and its page on a phone."""

import re

import polars as pl
import pytest
from playwright.sync_api import expect

from helpers import table
from oddsbook import api
from on_page import enter, follow, search, slot, visit


def test_the_tables_agree_with_each_other(project):
    battles, endings = table(project, "risk_battles"), table(project, "risk_endings")
    assert battles.height == 50 * 50
    assert battles.filter(attackers=10, defenders=10)["p_conquer"].item() == pytest.approx(
        0.5676, abs=5e-5
    )
    sums = endings.group_by("attackers", "defenders", maintain_order=True).agg(
        whole=pl.col("p").sum(), left=(pl.col("p") * pl.col("attackers_left")).sum()
    )
    assert sums["whole"].to_numpy() == pytest.approx(1)
    left = battles["p_conquer"] * battles["attackers_left_mean"]
    assert sums["left"].to_numpy() == pytest.approx(left.to_numpy())
    needed = table(project, "risk_needed")
    assert needed.height == 50 * 99
    assert needed.filter(defenders=50, percent=99)["attackers"].item() > 50


def test_the_calculator_is_clear_about_the_army_that_stays_behind(page):
    page.goto("en/")
    follow(page, "should I attack")
    expect(slot(page, "battle.chance")).to_have_text("56.8%")
    expect(page.locator(".answer")).to_contain_text("10 in attack. That takes 11 on your territory")
    page.select_option("[name=counted]", "territory")
    expect(slot(page, "battle.chance")).to_have_text(f"{api.risk_battle(9, 10).p_conquer:.2%}")
    enter(page, "armies", "1")
    expect(page.locator(".notice:visible")).to_contain_text("One army cannot attack")
    expect(page.locator(".answer")).to_be_hidden()


def test_it_says_how_many_are_needed_and_what_will_be_left(page):
    visit(page, "pl/risk/?armies=2&defenders=1")
    page.get_by_text("Ile wojsk zostanie").first.tap()
    rows = page.locator("details tbody tr").all_inner_texts()
    assert [row.split() for row in rows] == [["2", "57,9%", "57,9%"], ["1", "17,6%", "75,4%"]]
    enter(page, "defenders", "50")
    page.select_option("[name=percent]", "95")
    expect(slot(page, "need.attackers")).to_have_text(str(api.risk_attackers_needed(50, 0.95)))


def test_no_battle_is_shown_as_certain(page):
    visit(page, "en/risk/?armies=50&defenders=1")
    expect(slot(page, "battle.chance")).to_have_text(">99.9%")


@pytest.mark.parametrize(
    ("language", "query", "answers"),
    [
        ("en", "risk 10 vs 10", ["56.8%", "47.99%"]),
        ("en", "risk 5v5", ["50.6%", "35.9%"]),
        ("en", "five attackers against 5 defenders", ["50.6%"]),
        ("en", "risk: how many armies do I need against 10 for 80%?", ["14"]),
        ("en", "risk 10 defenders", ["14"]),
        ("pl", "ryzyko 10 na 10", ["56,8%", "47,99%"]),
        ("pl", "ile wojsk potrzebuję na 10 obrońców, 80%", ["14"]),
        ("en", "risk 1001 vs 10", []),
        ("en", "risk 10 and 5 vs 7", []),
        ("en", "risk 10 attackers against 3, 2 and 2", ["69.3%"]),
        ("en", "risk 5 attackers, 3 territories with 1 each", ["67.8%"]),
        ("en", "risk 15 attackers vs 8, stop at 5", ["78.9%"]),
        ("en", "risk 10 attackers vs 10, defender rolls 3 dice", ["19.0%"]),
        ("en", "risk 10 attackers vs 10 how many do I lose", ["7.3"]),
        ("en", "risk 10 attackers against 3 territories with 2 and 4", []),
        ("pl", "ryzyko 10 atakujących na 3, 2 i 2, trzy kości w obronie", ["53,9%"]),
        ("en", "risk 10 defenders 80.5%", []),
        ("en", "risk 2.5 vs 10", []),
        ("en", "risk of ruin 5%", []),
    ],
)
def test_the_search(page, language, query, answers):
    found = search(page, language, query).and_(page.locator('[href*="/risk/"]'))
    expect(found.locator("strong")).to_have_text(answers)


def test_no_chance_is_rounded_up_to_a_threshold_that_it_misses(page, project):
    page.goto("en/risk/?armies=10&defenders=7&percent=80")
    expect(page.locator(".headline")).to_have_text("79.98%")
    expect(slot(page, "need.attackers").first).to_have_text("11")
    expect(page.get_by_role("row", name=re.compile(r"^10 .* 79 "))).to_have_count(1)
    shown = page.evaluate(
        """async (pairs) => {
          const script = new URL("../assets/risk/scripts/battles.js", location);
          const { attackOn, battleOf } = await import(script);
          const found = [];
          const rules = { stopAt: 0, attackDice: 3, defenceDice: 2 };
          for (const [mine, theirs] of pairs) {
            found.push(battleOf(await attackOn([theirs], rules), mine).chance);
          }
          return found;
        }""",
        (battles := table(project, "risk_battles"))["attackers", "defenders"].rows(),
    )
    for text, chance in zip(shown, battles["p_conquer"], strict=True):
        assert text[0] in "<>" or int(float(text[:-1])) == int(100 * chance)


@pytest.mark.parametrize(
    ("attackers", "defenders", "stop_at", "dice"),
    [(10, [3, 2, 2], 0, 2), (15, [8, 1], 5, 3), (3, [1, 1, 1, 1], 0, 2), (1000, [600, 400], 20, 2)],
)
def test_the_browsers_campaign_is_pythons(page, attackers, defenders, stop_at, dice):
    visit(page, "en/risk/")
    found = page.evaluate(
        """async ([attackers, defenders, stopAt, defenceDice]) => {
          const risk = await import(new URL("../assets/risk/scripts/battles.js", location));
          const attack = await risk.attackOn(defenders, { stopAt, attackDice: 3, defenceDice });
          const { territories, won, lost } = risk.battleOf(attack, attackers);
          const needed = risk.neededFor(attack, 80).attackers;
          return [needed, ...territories.map(({ p }) => p), ...won.slice(1), lost];
        }""",
        [attackers, defenders, stop_at, dice],
    )

    def campaign(armies):
        return api.risk_campaign(armies, defenders, stop_at=stop_at, defence_dice=dice)

    ours, needed = campaign(attackers), found[0]
    assert found[1:] == pytest.approx(
        [*ours.p_take, *ours.attackers_left.values(), ours.attackers_lost]
    )
    assert campaign(needed - 1).p_conquer < 0.8 <= campaign(needed).p_conquer


@pytest.mark.parametrize(
    ("armies", "defenders", "shown"),
    [
        ("10", "3, 2,2", "69.3%"),
        ("1,000", "1 000", "99.9%"),
        ("2", "1 1 1", "0%"),
        ("1", "1000", "<0.01%"),
        ("2.5", "3", "Give your armies"),
        ("10", "600 600", "at most 1,000 in all"),
        ("10", "3 x", "Give the defenders"),
    ],
)
def test_a_chain_as_people_type_it(page, armies, defenders, shown):
    visit(page, "en/risk/")
    enter(page, "armies", armies)
    enter(page, "defenders", defenders)
    expect(page.locator(".headline:visible, .notice:visible")).to_contain_text(shown)
