"""Counting at tables that the book does not simulate: against direct simulation, and in use."""

import re

import numpy as np
import polars as pl
import pytest
from card_player import REACH, play_shoes, read_card
from playwright.sync_api import expect

from helpers import table
from oddsbook import api
from oddsbook.subjects.counting.engine.any_table import at_penetration, moved
from oddsbook.subjects.counting.engine.trip import Part, Steps
from on_page import follow, slot, visit, wait_for_answers

PLANNER = "en/blackjack/bankroll/"
EIGHT_DECKS = "decks=8&soft_17=hit&surrender=late"
WAY = {"system": "hi-lo", "strategy": "indices"}


def number(text):
    return float(re.sub(r"[^\d.-]", "", text.replace("−", "-")))


def boxes_on(page):
    rows = page.locator(".index-card tr[data-hand]").evaluate_all(
        """(rows) => rows.map((row) => [
          row.dataset.hand,
          [...row.querySelectorAll("td")].map((box) => box.innerText.replace(/\\s/g, "")),
        ])"""
    )
    return dict(rows)


def test_every_classic_rule_set_with_a_finite_shoe_is_counted(project):
    finite = table(project, "blackjack_edges").filter(pl.col("decks").is_finite())
    counted = table(project, "counting_rule_sets").filter(**WAY)
    assert set(counted["variant"]) == set(finite["variant"])
    assert counted["totals_key"].null_count() == counted["insure_from"].null_count() == 0


def test_the_anchors_predict_the_named_games(project):
    rows, simulated = table(project, "counting_predictions"), pl.col("score_simulated")
    miss = (pl.col("score_predicted") - simulated).abs() / pl.max_horizontal(0.5, 0.05 * simulated)
    assert rows["game"].n_unique() == 22
    assert rows.select(miss <= 1).mean().item() > 0.85
    assert rows.select(miss.quantile(0.99)).item() < 3
    assert rows.select(miss).max().item() < 5


@pytest.mark.parametrize(
    ("rules", "penetration"),
    [
        ({"decks": 8, "soft_17": "hit", "surrender": "late"}, 0.8),
        ({"decks": 3, "hole_card": "none", "surrender": "early", "payout": "7:5"}, 0.72),
        ({"decks": 5, "double_on": "10-11", "payout": "2:1", "hit_split_aces": True}, 0.633),
    ],
    ids=str,
)
def test_the_planner_against_a_direct_simulation(page, rules, penetration):
    direct = api.count_cards(api.Rules(**rules), penetration, rounds=20_000_000)
    choices = "&".join(f"{rule}={value}".lower() for rule, value in rules.items())
    visit(page, f"{PLANNER}?{choices}&penetration={penetration}&spread=12")
    assert number(slot(page, "score.value").inner_text()) == pytest.approx(
        direct.score[0], rel=0.05
    )
    expect(page.get_by_text("from a simulation of a similar table")).to_be_visible()


def test_playing_from_the_printed_card_and_ramp_earns_what_the_planner_says(page):
    visit(page, f"{PLANNER}?{EIGHT_DECKS}&penetration=0.8&spread=12&unit=100&bankroll=1000000")
    page.emulate_media(media="print")
    card, ramp = read_card(boxes_on(page)), np.ones(2 * REACH + 1)
    insure_from = number(page.get_by_text("Take insurance from").locator("b").inner_text())
    for step in page.locator(".step:visible").all_inner_texts()[1:]:
        bet, count = map(number, step.split("from"))
        ramp[int(count) + REACH :] = bet / 100
    win, sd = (number(slot(page, f"{name}.value").inner_text()) for name in ("hour", "sd"))
    page.emulate_media(media="null")

    won, squares, rounds = play_shoes(card, insure_from, ramp, 8, True, 0.8, 3_000_000).T
    error = 10_000 * won.std() / rounds.mean() / len(won) ** 0.5
    assert error < 0.02 * win
    assert 10_000 * won.sum() / rounds.sum() == pytest.approx(win, abs=3 * error + 0.02 * win)
    assert 1000 * (squares.sum() / rounds.sum()) ** 0.5 == pytest.approx(sd, rel=0.02)


def test_the_browser_moves_and_blends_steps_as_python_does(node, project):
    anchor = table(project, "counting_anchor_steps").filter(decks=2, **WAY)
    runs = {share: anchor.filter(penetration=share) for share in (0.5, 0.55)}
    [own] = table(project, "counting_rule_sets").filter(decks=2, **WAY).tail(1).to_dicts()
    script = """async ([low, high, own]) => {
      const { between, moved } = await from("counting/scripts/any-table");
      return moved(between(low, high, 0.4), own);
    }"""

    def steps_of(rows):
        names = "frequency", "win", "square"
        parts = (Part(*rows[name, f"{name}_onward_se"].to_numpy().T) for name in names)
        return Steps(rows["count"].to_numpy(), *parts)

    theirs = steps_of(pl.DataFrame(node(script, [*(r.to_dicts() for r in runs.values()), own])))
    blended = at_penetration({share: steps_of(rows) for share, rows in runs.items()}, 0.52)
    ours = moved(blended, np.array([own[f"shift_{n}"] for n in range(3)]), own["sd_ratio"])
    assert ours.counts.tolist() == theirs.counts.tolist()
    assert np.array(theirs[1:]) == pytest.approx(np.array(ours[1:]))


def test_a_named_games_card_is_the_one_that_its_rules_get(project):
    games = table(project, "counting_games").join(table(project, "counting_rule_sets"), "variant")
    keys = games.unpivot(["totals_key", "pairs_key", "aces_key"], index=["game", *WAY])
    shared = keys.join(table(project, "counting_rule_cards"), left_on="value", right_on="card_key")
    own = table(project, "counting_cards").join(games, ["game", *WAY], "semi")
    assert set(shared.select(own.columns).rows()) == set(own.rows())


@pytest.mark.parametrize("game", ["european", "spanish-21", "free-bet"])
def test_the_planner_prints_the_card_of_the_games_own_page(page, game):
    visit(page, f"en/blackjack/counting/{game}/hi-lo/indices/")
    printed = page.locator(".index-card .scroll").inner_text().split()
    visit(page, f"{PLANNER}?game={game}")
    assert page.locator(".index-card .scroll").inner_text().split() == printed


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize(
    "path",
    [
        f"{PLANNER}?{EIGHT_DECKS}",
        "pl/blackjack/bankroll/?decks=1&surrender=early&spread=50&penetration=0.75&enter=1&leave=0",
        "pl/blackjack/bankroll/?game=six-decks-h17&system=ko%2Bindices&spread=50",
        "pl/blackjack/bankroll/?game=spanish-21",
        "pl/blackjack/bankroll/?game=free-bet",
    ],
)
def test_the_plan_and_the_card_print_on_two_sheets(new_page, path, paper):
    visit(new_page, path)
    pdf = new_page.pdf(format=paper, margin=dict.fromkeys(["top", "bottom"], "1cm"))
    assert len(re.findall(rb"/Type /Page\b", pdf)) == 2


def test_the_explorer_leads_to_its_own_table(page):
    visit(page, f"en/blackjack/?{EIGHT_DECKS}")
    follow(page, "Count cards at this table")
    expect(page.locator("[name=game] option:checked")).to_have_text("Your own table")
    page.get_by_text("Change the table's rules").tap()
    page.select_option("[name=surrender]", "none")
    expect(page.locator("[name=game]")).to_have_value("eight-decks-h17")
    expect(page).to_have_url(re.compile(r"\?(?!.*decks=).*game=eight-decks-h17"))
    expect(page.locator(".calculator .caption .badge:visible")).to_have_text("Simulated")
    page.select_option("[name=penetration]", "0.8")
    expect(page.get_by_text("between those of two simulations")).to_be_visible()

    visit(page, "en/blackjack/?game=spanish-21")
    follow(page, "Count cards at this table")
    expect(page.locator("[name=game]")).to_have_value("spanish-21")
    expect(page.get_by_text("start the running count").first).to_contain_text("−24")


@pytest.mark.parametrize("choices", ["decks=inf", "game=charlie", "game=spanish-21&decks=8"])
def test_a_table_that_is_not_counted_gets_no_other_tables_figures(page, choices):
    visit(page, f"en/blackjack/?{choices}")
    follow(page, "Count cards at this table")
    expect(page.locator(".calculator .notice:visible")).to_contain_text("no counting figures")
    expect(page.locator(".headline")).to_be_hidden()


def test_changing_a_rule_loads_under_100_kb(new_page, html):
    visit(new_page, f"{PLANNER}?{EIGHT_DECKS}&penetration=0.72")
    new_page.get_by_text("Change the table's rules").tap()
    loaded = []
    new_page.on("request", lambda request: loaded.extend(request.url.split("/data/")[1:]))
    new_page.select_option("[name=decks]", "1")
    wait_for_answers(new_page)
    assert 0 < sum((html / "data" / name).stat().st_size for name in loaded) < 100_000
