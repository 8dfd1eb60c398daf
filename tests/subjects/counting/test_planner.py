"""The trip planner: against its twin in Python, against the tables, and as a reader uses it."""

import math
import re

import numpy as np
import pytest
from playwright.sync_api import expect

from helpers import table
from oddsbook.core.estimates import Estimate
from oddsbook.subjects.counting.engine import trip
from on_page import enter, follow, slot, stay_on, visit, wait_for_answers

PLANNER = "en/blackjack/bankroll/"
H17 = {"game": "six-decks-h17", "system": "hi-lo", "strategy": "indices", "penetration": 0.85}

IN_BROWSER = """async ({ steps, entry, between, spread, bets }) => {
  const trip = await from("counting/scripts/trip");
  const betting = await from("counting/scripts/betting");
  const played = trip.playedAt(steps, entry, between);
  bets ??= trip.bestBets(steps, played, spread);
  const { figure, sharePlayed } = trip.plan(steps, played, bets, 48.5);
  const figures = [
    ({ win }) => win,
    betting.score,
    (each) => betting.lastingRisk(each, 300),
    (each) => betting.lastingBankroll(each, 0.05),
    (each) => betting.chanceBelow(each, 60, 400),
    (each) => betting.chanceBelow(each, 90000, 1e7),
    (each) => betting.tripWin(each, 60, 4000),
    (each) => trip.tripBankroll(each, 2000, 0.01),
    (each) => trip.percentile(each, 200, 2000, 0.25),
  ];
  return [bets, [sharePlayed, ...figures.map(figure)].flatMap(Object.values)];
}"""
FIGURES = [
    lambda each: each.win,
    lambda each: each.score,
    lambda each: each.risk(300),
    lambda each: each.bankroll(0.05),
    lambda each: each.chance_below(60, 400),
    lambda each: each.chance_below(90000, 1e7),
    lambda each: each.trip_win(60, 4000),
    lambda each: trip.trip_bankroll(each, 2000, 0.01),
    lambda each: trip.percentile(each, 200, 2000, 0.25),
]


def tabled(project, case, entry):
    """The rows that a plan is made from, and the same for the engine."""
    rows = table(project, "counting_steps").filter(**case)
    shoe = {name: value for name, value in case.items() if name != "strategy"}
    between = [
        row
        for row in table(project, "counting_entries").filter(**shoe).to_dicts()
        if (row["enter_from"], row["sit_out_below"]) == entry
    ]
    parts = (
        trip.Part(rows[name].to_numpy(), rows[f"{name}_onward_se"].to_numpy())
        for name in ("frequency", "win", "square")
    )
    steps = trip.Steps(rows["count"].to_numpy(), *parts)
    shares = {row["count"]: Estimate(row["played"], row["played_se"]) for row in between}
    return rows.to_dicts(), between, steps, trip.played_at(steps.counts, entry, shares)


@pytest.mark.parametrize(
    ("case", "entry", "spread"),
    [
        (H17, trip.Entry(), 12),
        (H17, trip.Entry(), 1),
        (H17, trip.Entry(0, 0), 12),
        (H17, trip.Entry(2, -1), 50),
        (H17, trip.Entry(3, None), None),
        (H17 | {"system": "ko", "strategy": "best"}, trip.Entry(-4, -12), 8),
        (H17 | {"system": "zen", "strategy": "basic"}, trip.Entry(4, 0), 6),
        (H17 | {"game": "single-deck-6to5", "penetration": 0.25}, trip.Entry(), 4),
    ],
)
def test_the_browser_agrees_with_python(node, project, case, entry, spread):
    rows, between, steps, played = tabled(project, case, entry)
    own = None if spread else np.abs(steps.counts) % 4 * 1.5
    bets = trip.best_bets(steps, played, spread) if spread else own
    plan = trip.Plan(steps, played, bets, 48.5)
    given = {"steps": rows, "entry": entry._asdict(), "between": between, "spread": spread}
    theirs, figures = node(IN_BROWSER, given | {"bets": None if spread else own.tolist()})
    assert theirs == bets.tolist()
    ours = np.ravel([plan.share_played(), *map(plan.figure, FIGURES)])
    assert figures == pytest.approx(ours.tolist(), rel=1e-6, abs=1e-9)


def number(page, name):
    return float(re.sub("[,%$]", "", slot(page, name).inner_text()).replace("−", "-"))


def test_the_planner_turns_the_tables_into_money(page, project):
    [row] = table(project, "counting_betting").filter(**H17, spread=12).to_dicts()
    units = table(project, "counting_bankrolls").filter(**H17, spread=12, risk=0.05)["bankroll"]
    bankroll = math.ceil(25 * units.item())
    visit(
        page, f"{PLANNER}?game=six-decks-h17&penetration=0.85&spread=12&unit=25&bankroll={bankroll}"
    )
    page.select_option("[name=risk]", "0.05")
    page.select_option("[name=players]", "2")
    expect(page.locator("[name=pace]")).to_have_value("139")
    expect(page).to_have_url(re.compile("pace=139&players=2"))
    assert number(page, "hour.value") == pytest.approx(25 * 1.39 * row["win_per_100"], abs=0.5)
    assert number(page, "sd.value") == pytest.approx(25 * 1.39**0.5 * row["sd_per_100"], abs=0.5)
    assert number(page, "risk.value") == pytest.approx(5, abs=0.05)
    assert number(page, "lastingUnit") == 25
    assert number(page, "score.value") == pytest.approx(row["score"], abs=0.05)
    assert 0.9 < number(page, "score.error") / row["score_se"] < 2
    page.fill("[name=pace]", "80")
    expect(page.locator("[name=players]")).to_have_value("")
    page.fill("[name=bankroll]", "0")
    expect(page.locator('[data-when="badMoney"]')).to_be_visible()
    expect(page.locator(".headline")).to_be_hidden()


def test_the_planner_leads_with_the_range_and_stops_at_ruin(page):
    visit(page, f"{PLANNER}?game=six-decks-h17&spread=12&unit=10&bankroll=300&hours=100")
    assert number(page, "tripRisk") > 70
    assert number(page, "low") == -300
    assert 0 < number(page, "total.value") < 100 * number(page, "hour.value") / 2
    assert number(page, "total.value") < number(page, "high")
    expect(page.locator(".pinned")).not_to_contain_text("±")
    page.fill("[name=bankroll]", "119")
    expect(page.locator(".notice:visible")).to_contain_text("largest bet, which is $120")
    expect(page.locator(".headline")).to_be_hidden()


def test_amounts_are_in_one_currency(page):
    visit(page, "pl/blackjack/bankroll/")
    expect(page.locator(".headline")).to_have_text(re.compile(r"−[\d\s]+zł.*\+[\d\s]+zł"))
    visit(page, f"{PLANNER}?unit=10+EUR&bankroll=$5000")
    expect(page.locator(".notice:visible")).to_contain_text("in € and the bankroll in $")


def test_sitting_out_negative_counts_raises_score_as_published(page):
    visit(page, f"{PLANNER}?game=six-decks-h17&penetration=0.85&spread=12")
    assert number(page, "score.value") == pytest.approx(30, rel=0.1)
    page.select_option("[name=leave]", "0")
    expect(page.locator("[name=enter]")).to_have_value("0")
    expect(page.get_by_text("Sit out below 0.").first).to_be_visible()
    assert number(page, "score.value") == pytest.approx(52, rel=0.1)


def test_the_kelly_table_and_the_card_follow_the_chosen_game(page, project):
    visit(page, "en/blackjack/counting/six-decks-h17/")
    page.get_by_text("85% dealt", exact=True).first.tap()
    page.get_by_role("link", name="trip planner", exact=True).first.tap()
    expect(page.locator("[name=game]")).to_have_value("six-decks-h17")
    expect(page.locator("[name=penetration]")).to_have_value("0.85")
    page.select_option("[name=system]", "ko+best")
    expect(page.get_by_text("These are running counts").first).to_contain_text("at −20.")
    kelly = table(project, "counting_kelly").filter(**H17 | {"system": "ko", "strategy": "best"})
    expect(page.locator(".kelly tbody tr").last).to_contain_text(f"{kelly['kelly_exact'][-1]:.3%}")
    follow(page, "The index card alone")
    expect(page.locator("h1")).to_contain_text("Six decks, H17 (KO, the best indices)")
    follow(page, "Trip planner")
    expect(page.locator("[name=system]")).to_have_value("ko+best")
    page.select_option("[name=penetration]", "0.65")
    follow(page, "More about this game")
    expect(page.locator(".tabbed-block:visible [data-value='0.65']")).to_have_count(4)


def test_a_system_that_a_game_lacks_is_overruled_aloud(page):
    visit(page, f"{PLANNER}?game=four-decks-s17&system=zen")
    expect(page.locator('[data-when="overruled"]')).to_contain_text("system=zen")


def test_editing_the_best_ramp_starts_from_the_same_figures(page):
    visit(page, f"{PLANNER}?enter=1&leave=-1")
    before = page.locator(".facts").inner_text()
    page.get_by_role("button", name="Edit these bets").tap()
    expect(page.get_by_text("Your own ramp")).to_be_visible()
    expect(page).to_have_url(re.compile(r"bets=\d:\d"))
    assert page.locator(".facts").inner_text() == before


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("1:2 3:8", "$10 $20 from +1 $80 from +3"),
        ("+3 = 8; 1:2,5", "$10 $25 from +1 $80 from +3"),
        ("1:2,2:4", "$10 $20 from +1 $40 from +2"),
        ("-99:0, −1:1", "$0 $10 from −1"),
        ("1 2 4 8", "not clear"),
        ("1:2 1:4", "not clear"),
        ("1-2:4", "not clear"),
        ("1,5:2", "not clear"),
        ("1:1,000", "not clear"),
        ("1:2:3", "not clear"),
        ("<b>1:2", "“<b>1:2” is not clear"),
        ("40:9", "too rare"),
        ("-99:0", "hardly ever"),
    ],
)
def test_own_bets_are_read_back_or_refused(page, typed, read):
    stay_on(page, PLANNER)
    enter(page, "bets", typed)
    if read[0] == "$":
        expect(page.locator("p:has(> .step)")).to_have_text(read, use_inner_text=True)
    else:
        expect(page.locator(".calculator .notice:visible")).to_contain_text(read)
        expect(page.locator(".headline")).to_be_hidden()


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("200,5", "$200.5"),
        ("200.5", "$200.5"),
        ("10,000", "$10,000"),
        ("10 000,50", "$10,000.5"),
        ("1.000.000", "$1,000,000"),
        ("€10k", "€10,000"),
        ("5000 PLN", "5,000 zł"),
        ("10.000", None),
        ("1,2,3", None),
        ("0x10", None),
    ],
)
def test_an_amount_is_read_as_people_write_it_or_refused(page, typed, read):
    stay_on(page, PLANNER)
    enter(page, "bankroll", "")
    page.locator("[name=bankroll]").press_sequentially(typed)
    wait_for_answers(page)
    if read:
        expect(slot(page, "bankroll")).to_have_text(read)
    else:
        expect(page.locator(".calculator .notice:visible")).to_contain_text(f"“{typed}”")
        expect(page.locator(".headline")).to_be_hidden()
