"""The tables of Risk, and its page on a phone."""

import re

import polars as pl
import pytest
from playwright.sync_api import expect

from helpers import table
from oddsbook import api
from on_page import follow, search, slot, visit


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
    page.select_option("[name=armies]", "1")
    expect(page.locator(".notice:visible")).to_contain_text("One army cannot attack")
    expect(page.locator(".answer")).to_be_hidden()


def test_it_says_how_many_are_needed_and_what_will_be_left(page):
    visit(page, "pl/risk/?armies=2&defenders=1")
    page.get_by_text("Ile wojsk zostanie").first.tap()
    rows = page.locator("details tbody tr").all_inner_texts()
    assert [row.split() for row in rows] == [["2", "57,9%", "57,9%"], ["1", "17,6%", "75,4%"]]
    page.select_option("[name=defenders]", "50")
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
        ("en", "risk 60 vs 10", []),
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
          const { battleOf } = await import(new URL("../assets/risk/scripts/battles.js", location));
          const found = [];
          for (const pair of pairs) found.push((await battleOf(...pair)).chance);
          return found;
        }""",
        (battles := table(project, "risk_battles"))["attackers", "defenders"].rows(),
    )
    for text, chance in zip(shown, battles["p_conquer"], strict=True):
        assert text[0] in "<>" or int(float(text[:-1])) == int(100 * chance)
