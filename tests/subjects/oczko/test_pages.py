"""Oczko on a phone, and its tables in the default book."""

from fractions import Fraction

import pytest
from playwright.sync_api import expect

from helpers import reference, table
from oddsbook import api
from oddsbook.subjects.oczko.engine.game import Rules
from on_page import enter, follow, rows_in, slot, visit, wait_for_answers

USUAL = Rules().model_dump(mode="json")


def test_the_table_of_games_has_the_figures_of_the_second_implementation(project):
    games = table(project, "oczko_games")
    assert games.height == 4 * 4 * 3 * 3 * 2 * 2
    assert (games["gain"] - games["gain_chart"]).min() > -1e-12
    for row in reference("oczko"):
        [game] = games.filter(**{r: type(USUAL[r])(row[r]) for r in USUAL}).to_dicts()
        for figure in ("gain", "p_win", "p_push"):
            assert game[figure] == pytest.approx(float(Fraction(row[figure])), abs=1e-13)


def test_the_table_of_hands_agrees_with_the_api(project):
    [row] = table(project, "oczko_hands").filter(deck=24, cards="9 K").to_dicts()
    hand = vars(api.oczko_hand("K 9", deck=24))
    assert {name: row[name] for name in hand} == pytest.approx(hand)


def test_the_verdict_and_the_fairest_rules(page, project):
    games, odds = table(project, "oczko_games"), api.oczko_odds()
    page.goto("en/")
    follow(page, "Oczko: stop or draw?")
    text = " ".join(page.inner_text("article").split())
    first_stop = min(total for total, play in odds.chart.items() if play == "stand")
    verdict = f"Stop on {first_stop} or more. Otherwise draw. Even against the best play, the"
    assert f"{verdict} banker gains {-odds.gain:.2%}" in text
    assert f"ties. Then the player gains {api.oczko_odds(ties='player').gain:.2%}" in text
    assert "We found no published odds" in text
    follow(page, "36 cards, ")
    nearest = games.filter(deck=36)["gain"].abs().min()
    expect(page.locator(".calculator .answer")).to_contain_text(f"gains {nearest:.2%}")


def test_a_chart_with_a_gap_is_told_as_it_is(page, project):
    charts = table(project, "oczko_charts")
    gaps = charts.filter(total=13, play="stand").join(
        charts.filter(total=14, play="draw"), on=list(USUAL)
    )
    rules = gaps.select(*USUAL).row(0, named=True)
    visit(page, "en/oczko/")
    for rule, value in rules.items():
        page.select_option(f"[name={rule}]", str(value))
    wait_for_answers(page)
    expect(slot(page, "game.also_stop")).to_have_text("13")
    shown = {int(total): play for total, play, *_ in rows_in(page, ".calculator")}
    words = {"stand": "Stop", "draw": "Draw"}
    chart = api.oczko_odds(**rules).chart
    assert shown == {total: words[play] for total, play in chart.items() if total > 10}


def test_cards_are_tapped_in_polish(page):
    visit(page, "pl/oczko/?deck=24&banker_stands=16")
    expect(page.locator("[data-card]:visible")).to_have_count(6)
    for name in ("A", "Zacznij nową rękę", "K", "K", "D", "9", "Cofnij ostatnią kartę", "W"):
        page.get_by_role("button", name=name, exact=True).tap()
    wait_for_answers(page)
    hand = api.oczko_hand("K K Q J", deck=24, banker_stands=16)
    expect(page.locator(".calculator .headline")).to_have_text("Dobierz")
    margin = f"{hand.draw - hand.stand:.1%}".replace(".", ",")
    expect(slot(page, "hand.choice.margin")).to_have_text(margin)
    expect(page.get_by_text("Tabela radzi inaczej")).to_be_visible()
    assert "cards=K+K+D+W" in page.url


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("k9", "You have 13."),
        ("król, dama + 10", "You have 17."),
        ("AA", "This hand wins at once."),
        ("J J Q Q K", "This hand wins at once."),
        ("10 9 K", "you have 23, and lose"),
        ("A", "Give at least two cards."),
        ("15", "“15” is not a card."),
        ("K <b>", "“<b>” is not a card."),
        ("K 5", "This pack has no “5”."),
        ("JJJJJ", "This pack has only 4 of the card “J”."),
    ],
)
def test_typed_cards_get_an_answer_or_the_reason_for_none(page, typed, said):
    visit(page, "en/oczko/")
    enter(page, "cards", typed)
    expect(page.locator(".calculator")).to_contain_text(said, use_inner_text=True)
