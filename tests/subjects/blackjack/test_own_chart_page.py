"""The page on a reader's own chart, against the exact edge that the API gives."""

import random
import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from helpers import table
from oddsbook import api
from on_page import follow, rows_in, slot, visit, wait_for_answers

PAGE = "en/blackjack/my-chart/"
#: At these stakes, the page's cost an hour is the added edge in millionths.
STAKES = {"bet": 10_000, "pace": 100}


def added_edge(page):
    return float(slot(page, "priced.extra").inner_text().replace(",", "").replace("−", "-")) / 1e6


def chart_on(page):
    chart = {}
    for name, play in page.locator(".strategy button").evaluate_all(
        "(cells) => cells.map((cell) => [cell.value, cell.textContent])"
    ):
        kind, label, upcard = name.split("-")
        chart.setdefault(f"{kind} {label}", {})[upcard] = play
    return chart


def exactly(page, rules):
    rules = api.Rules(**rules)
    return api.house_edge(rules, chart=chart_on(page)) - api.house_edge(rules)


TABLES = [
    ({"decks": "6", "surrender": "late", "soft_17": "hit"}, 0.01),
    ({"decks": "8", "hole_card": "none", "hit_split_aces": "true", "split_hands": "2"}, 0.01),
    ({"decks": "inf", "resplit_aces": "true", "surrender": "early"}, 0.001),
    ({"decks": "1", "double_after_split": "false", "double_on": "10-11"}, 0.04),
]


@pytest.mark.parametrize(("rules", "within"), TABLES, ids=str)
def test_a_random_chart_costs_about_what_the_api_says(page, rules, within):
    chooser, book = random.Random(2), api.strategy_chart(api.Rules(**rules))
    rows = [
        row for row in book if row not in ("hard 4", "soft 12", "hard 20", "hard 21", "soft 21")
    ]
    plays = {
        f"{row.replace(' ', '-')}-{upcard}": chooser.choice(["H", "S", "Dh", "Rh", *more])
        for row in rows
        for more in [["P"] * 3 if row.startswith("pair") else ["Ds"]]
        for upcard in chooser.sample(list(book[row]), 3)
    }
    own = {"plays": ",".join(map(":".join, plays.items()))}
    visit(page, f"{PAGE}?{urlencode(rules | STAKES | own)}")
    assert added_edge(page) == pytest.approx(exactly(page, rules), rel=within)
    expect(page.locator(".badge.approximate")).to_be_visible()


@pytest.mark.parametrize("play", ["hard-16-10:S", "hard-12-4:H", "soft-18-9:S", "pair-8-A:H"])
def test_one_close_decision_costs_about_what_the_api_says(page, play):
    visit(page, f"{PAGE}?{urlencode(STAKES | {'plays': play})}")
    assert added_edge(page) == pytest.approx(exactly(page, {}), rel=0.06)


@pytest.mark.parametrize("habit", ["never-bust", "copy-the-dealer", "never-surrender"])
def test_a_habit_costs_exactly_what_its_chart_does(page, project, habit):
    rules = TABLES[0][0]
    visit(page, f"{PAGE}?{urlencode(rules | STAKES)}&habit={habit}")
    assert added_edge(page) == pytest.approx(exactly(page, rules), abs=1e-7)
    expect(page.locator(".badge.approximate")).to_be_hidden()
    costs = [float(row[-1].replace(",", "")) for row in rows_in(page, ".mistakes")]
    assert costs[1:] == sorted(costs, reverse=True)[1:]
    variant = api.Rules(**rules).variant
    edge = table(project, "blackjack_habits").filter(variant=variant, habit=habit)["edge"].item()
    expect(slot(page, "priced.edges.own")).to_have_text(f"{edge:.2%}")


def test_taps_make_a_chart_that_the_link_keeps(page):
    visit(page, "en/blackjack/?decks=2")
    follow(page, "Your own chart")
    expect(page.get_by_text("You play as the book does")).to_be_visible()
    for name in ("hard-16-7", "hard-12-4", "pair-8-10", "hard-12-4", "hard-11-6"):
        page.tap(f".strategy button[value={name}]")
        wait_for_answers(page)
    expect(page).to_have_url(re.compile("plays=hard-16-7:S,hard-12-4:Dh,pair-8-10:H,hard-11-6:H"))
    before = page.locator(".pinned").inner_text()
    visit(page, page.url)
    assert page.locator(".pinned").inner_text() == before
    assert added_edge(page) * 1e6 == pytest.approx(800 * exactly(page, {"decks": 2}), rel=0.03)
    assert rows_in(page, ".mistakes")[0][:4] == ["Hard", "12", "against", "4"]
    page.get_by_role("button", name="Undo my changes").tap()
    expect(page.get_by_text("You play as the book does")).to_be_visible()


def test_another_tables_chart(page):
    visit(page, f"{PAGE}?{urlencode(STAKES)}&hole_card=none&habit=other&vs_soft_17=hit")
    assert chart_on(page)["hard 11"] == api.strategy_chart(api.Rules(soft_17="hit"))["hard 11"]
    assert added_edge(page) == pytest.approx(exactly(page, {"hole_card": "none"}), rel=0.02)


@pytest.mark.parametrize(
    ("choices", "notice"),
    [
        ("game=spanish-21", "for classic blackjack"),
        ("plays=hard-16-10:P", "plays=hard-16-10:P"),
        ("plays=<b>:S", "plays=<b>:S"),
        ("bet=ten", "not clear as an amount"),
    ],
)
def test_what_cannot_be_priced_gets_no_figure(page, choices, notice):
    visit(page, f"{PAGE}?{choices}")
    expect(page.locator(".calculator .notice:visible")).to_contain_text(notice)
    expect(page.locator(".headline")).to_be_hidden()
