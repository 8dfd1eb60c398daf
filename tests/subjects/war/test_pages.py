"""War on a phone."""

import pytest
from playwright.sync_api import expect

from helpers import table
from oddsbook.publish.numbers import Numbers
from on_page import follow, search, slot

USUAL = {"cards": 52, "jokers": 0, "face_down": 1, "return_order": "random", "short": "loses"}


def game(project, **changes):
    [row] = table(project, "war_games").filter(**USUAL | changes).to_dicts()
    return row


def test_a_parent_is_told_the_quickest_rule_and_the_endless_one(page, project):
    page.goto("en/")
    follow(page, "will this game ever end")
    short, endless = game(project, cards=24), game(project, return_order="player-one-first")
    minutes = Numbers("en").number(short["median_minutes"], 2)
    text = " ".join(page.inner_text("article").split())
    assert "one rule: 24 cards (take out every card from 2 to 8)" in text
    assert f"then takes about {minutes} min" in text
    assert f"same player's card first. With it, {endless['p_unfinished']:.2%} of games" in text
    follow(page, "always the same player's card first")
    expect(slot(page, "game.p_unfinished")).to_have_text(f"{endless['p_unfinished']:.2%}")
    expect(page.locator(".answer")).not_to_contain_text("Half of all", use_inner_text=True)


def test_the_calculator_follows_each_rule_in_polish(page, project):
    page.goto("pl/")
    follow(page, "czy ta gra się kiedyś skończy")
    changes = {"cards": 24, "jokers": 2, "face_down": 3, "short": "last-card"}
    for rule, value in changes.items():
        page.select_option(f"[name={rule}]", str(value))
    tricks = game(project, **changes)["mean_tricks"]
    expect(slot(page, "game.mean_tricks")).to_have_text(f"{tricks:.1f}".replace(".", ","))
    expect(page.locator(".calculator tbody tr")).to_have_count(5)


@pytest.mark.parametrize(
    ("language", "query", "changes"),
    [
        ("en", "how long does a game of war last?", {}),
        ("en", "war with 24 cards and jokers", {"cards": 24, "jokers": 2}),
        ("en", "war three cards face down, no jokers", {"face_down": 3}),
        ("pl", "ile trwa gra w wojnę", {}),
        ("pl", "wojna 24 karty, 2 zakryte", {"cards": 24, "face_down": 2}),
    ],
)
def test_the_search_says_how_long(page, project, language, query, changes):
    shown = Numbers(language).number(game(project, **changes)["median_minutes"], 2)
    expect(search(page, language, query).locator("strong")).to_contain_text(f" {shown} min")


@pytest.mark.parametrize(
    ("language", "query", "yes"),
    [
        ("en", "can war go on forever", "Yes"),
        ("en", "can a game of war never end", "Yes"),
        ("pl", "czy wojna może trwać w nieskończoność", "Tak"),
    ],
)
def test_the_search_says_whether_it_can_go_on_for_ever(page, project, language, query, yes):
    answer = search(page, language, query)
    expect(answer.locator("strong")).to_contain_text(yes)
    share = game(project, return_order="player-one-first")["p_unfinished"]
    expect(answer).to_contain_text(Numbers(language).percent(share, 1))


@pytest.mark.parametrize("query", ["war with 32 cards", "war 3 players", "casino war"])
def test_the_search_does_not_answer_another_question(page, query):
    expect(search(page, "en", query)).to_have_count(0)


def test_the_tables_add_up(project):
    games, aces = table(project, "war_games"), table(project, "war_aces")
    assert games.height == 2 * 2 * 3 * 4 * 2
    assert aces["games"].sum() == games["games"].sum()
    assert (aces["p_win"] * aces["games"]).sum() == pytest.approx(
        (games["p_win"] * games["games"]).sum()
    )
    assert games.filter(return_order="random")["p_unfinished"].max() == 0
