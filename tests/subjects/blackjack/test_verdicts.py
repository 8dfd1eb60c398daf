"""What the explorer says in money."""

import re

import pytest
from playwright.sync_api import expect

from helpers import table
from oddsbook.subjects.blackjack.engine.exact.many_rounds import after_rounds
from on_page import follow, slot, visit

AHEAD = """async ([round, steps, rounds]) => {
  const { chanceAhead } = await from("blackjack/scripts/ahead");
  return chanceAhead(round, steps, rounds);
}"""


def test_money_per_hour(page):
    visit(page, "pl/blackjack/")
    page.fill("[name=pace]", "1000")
    page.fill("[name=bet]", "2,5")
    expect(slot(page, "hour.result")).to_have_text(re.compile(r"−10,1\d"))
    page.fill("[name=bet]", "-5")
    expect(page.locator('[data-when="badMoney"]')).to_be_visible()
    expect(slot(page, "hour.result")).to_be_hidden()


def test_a_comparison_says_which_table_is_better_and_keeps_the_other(page):
    page.goto("en/")
    follow(page, "What does this blackjack table cost me?")
    page.select_option("[name=compare]", "true")
    verdict = page.locator("#comparison + p")
    expect(verdict).to_contain_text("The two tables cost the same", use_inner_text=True)
    for rule, value in {"soft_17": "hit", "surrender": "late", "payout": "6:5"}.items():
        page.select_option(f"[name=vs_{rule}]", value)
    page.select_option("[name=compare]", "false")
    page.reload()
    page.select_option("[name=compare]", "true")
    expect(verdict).to_contain_text(
        "This table is better. The other costs 11.87 an hour more, at 10 a hand and 80 rounds",
        use_inner_text=True,
    )
    page.tap("label:has([name=payout][value='1:1'])")
    expect(verdict).to_contain_text("The other table is better", use_inner_text=True)
    page.emulate_media(media="print")
    printed = page.locator("article").inner_text()
    page.emulate_media(media="null")
    assert re.search("(?s)The other table – .*pays: 6:5.*This table – .*pays: 1:1", printed)


def test_the_chance_of_being_ahead_is_that_of_the_named_game(page, project):
    rows = table(project, "blackjack_horizons")
    ahead = rows.filter(variant="6d-s17-doa-das-sp4-peek-3to2", rounds=1000)["p_ahead"].item()
    visit(page, "en/blackjack/")
    page.fill("[name=hours]", "12.5")
    expect(slot(page, "visit.rounds")).to_have_text("1,000")
    expect(slot(page, "visit.ahead")).to_have_text(f"{ahead:.1%}")


@pytest.mark.parametrize("rounds", [1, 7, 320, 100_000])
@pytest.mark.parametrize(("payout", "steps"), [("3to2", 4), ("6to5", 10), ("1to1", 2)])
def test_the_browsers_chance_of_being_ahead_is_pythons(node, project, payout, steps, rounds):
    rows = table(project, "blackjack_results").filter(variant=f"2d-h17-doa-sp3-peek-ls-{payout}")
    chances = rows["result", "p"]
    totals = after_rounds(dict(chances.rows()), rounds)
    found = node(AHEAD, [chances.to_dict(as_series=False), steps, rounds])
    assert found == pytest.approx(totals.p[totals.total > 0].sum(), abs=1e-9)
