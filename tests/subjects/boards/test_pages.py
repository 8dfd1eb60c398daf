import re

import pytest
from babel.messages.pofile import read_po
from playwright.sync_api import expect

from browser import phone
from helpers import ROOT, table
from on_page import ask, follow, visit


def test_the_answer_for_a_square_leads_to_its_row(page):
    page.goto("en/")
    ask(page, "park lane")
    follow(page, "Park Lane")
    expect(page.locator(".scroll.fits #square-38")).to_be_in_viewport()


def test_a_table_sorts_by_its_numbers(page):
    page.goto("pl/boards/eurobiznes/")
    table = page.locator(".sortable").first
    table.get_by_role("button", name="Czynsz").press("Enter")
    expect(table.locator("tbody th").first).to_have_text("Grecja")
    table.get_by_role("button", name="Czynsz").press("Enter")
    expect(table.locator("tbody th").last).to_have_text("Grecja")


def test_the_board_page_gives_its_answer_first(page):
    page.goto("pl/boards/eurobiznes/")
    first, second = page.locator("article > p").all_inner_texts()[:2]
    assert all(figure in first for figure in ("Anglia", "24,3"))
    assert all(figure in second for figure in ("169,69", "RFN", "39,4"))
    assert "Londyn (3,16%)" in page.locator("#odds + p").inner_text()
    assert page.locator(".board li").count() == 40


@pytest.mark.parametrize(
    "path", ["en/boards/monopoly/", "pl/boards/eurobiznes/", "en/boards/chutes-and-ladders/"]
)
def test_a_boards_first_screen_shows_the_board(page, path):
    page.goto(path)
    expect(page.locator(".chart").first).to_be_in_viewport(ratio=0.9)


def test_on_a_desktop_the_trade_calculator_lies_inside_its_board(browser, address):
    with phone(browser, address, viewport={"width": 1280, "height": 1100}) as (page, _):
        visit(page, "pl/boards/monopoly/trade/")
        go, jail, parking = (page.locator(".board li").nth(at).bounding_box() for at in (0, 10, 20))
        assert (go["y"], jail["x"]) == (jail["y"], parking["x"])
        page.tap(".trade summary")
        jail = page.locator(".board li").nth(10).bounding_box()
        for control in page.locator(".trade form :is(.tools, .controls, details):visible").all():
            box = control.bounding_box()
            assert jail["x"] + jail["width"] <= box["x"] <= box["x"] + box["width"] <= go["x"]
            assert box["y"] + box["height"] <= jail["y"]
        page.tap("[data-square='2']")
        expect(page.locator("[data-square='2']")).to_have_attribute("data-owner", "me")


def test_eurobiznes_says_why_england_is_best(page):
    page.goto("en/")
    follow(page, "Eurobiznes: where should I build?")
    cost, why, jail = page.locator("article > p").all_inner_texts()[1:4]
    assert "$4,120" in cost
    assert all(
        words in why for words in ("8.76%", "7.50%", "6, 8 or 9", "back 3 squares", "London")
    )
    assert "earns nothing while in jail" in jail


def test_monopoly_has_no_card_of_eurobiznes(html):
    for file in html.glob("en/boards/monopoly/**/index.html"):
        assert "Given the choice" not in file.read_text(), file
    assert "Given the choice" in (html / "en/boards/eurobiznes/index.html").read_text()


def test_the_links_of_a_board_keep_its_rule_set(page):
    visit(page, "en/boards/monopoly/")
    follow(page, "Throw for a double")
    for link in ("Rent and payback", "Turn by turn"):
        follow(page, link)
        expect(page.locator(".rulesets [aria-current]")).to_have_text("Throw for a double")
    follow(page, "Landing odds")
    expect(page.locator("#odds + p")).to_contain_text("Jail (11.53%)")
    follow(page, "Trade calculator")
    expect(page.locator("[name=ruleset]")).to_have_value("long-jail")
    follow(page, "Landing odds")
    expect(page.locator("#odds + p")).to_contain_text("Jail (11.53%)")


def test_a_race_gives_a_real_games_length_and_its_jumps(page):
    page.goto("en/")
    ask(page, "how long is a game of snakes and ladders")
    follow(page, "Chutes and Ladders", ".search-results:visible")
    expect(page.locator("article > p strong").first).to_have_text("26.3")
    expect(page.locator("article > p").first).to_contain_text("21.7 with three and 19.3 with four")
    expect(page.locator("article")).to_contain_text("47 → 26")
    follow(page, "chute at 48")
    expect(page.locator("article")).to_contain_text("48 → 26")


def test_a_games_length_in_hours_follows_the_readers_pace(page, project):
    where = {"board": "eurobiznes", "house_rules": "standard"}
    turns = dict(
        table(project, "board_whole_games").filter(**where)["players", "median_turns"].rows()
    )
    page.goto("en/")
    follow(page, "Eurobiznes: how long")
    page.fill("[name=pace]", "45")
    answer = page.locator("article p:has([data-pace]):visible")
    expect(answer).to_contain_text(f"about {turns[4] * 45 / 3600:.1f} hours at 45 seconds")
    page.locator(".tabbed-labels label", has_text="2").first.tap()
    expect(answer).to_contain_text(f"about {turns[2] * 45 / 3600:.1f} hours")
    expect(page.locator("article")).to_contain_text("The players are simple programs")


def test_the_claims_of_players_are_put_to_the_test(page):
    visit(page, "en/boards/eurobiznes/house-rules/")
    expect(page.locator("article")).to_contain_text("hopelessly long? Yes.", use_inner_text=True)
    follow(page, "Strategies")
    for players, words in [(4, "three houses. It hurts."), (3, "Mortgage to build. It helps.")]:
        page.locator(".tabbed-labels label", has_text=str(players)).first.tap()
        expect(page.locator("article")).to_contain_text(words, use_inner_text=True)


def test_polish_has_one_word_for_a_turn_and_another_for_a_round():
    with (ROOT / "site/boards/pl.po").open("rb") as file:
        messages = [(str(each.id), str(each.string)) for each in read_po(file)]
    for english, polish in messages:
        if re.search(r"(?i)\bkolej(k|ce|ek)", polish):
            assert not re.search(r"[A-Z.]", polish), "Only the search's keywords may have it."
        for word, own in {"round": r"\brund", "turn": r"\btur(?:[aęy]|ze|ach)?\b"}.items():
            if re.search(own, polish, re.IGNORECASE) and "slowest" not in english:
                assert re.search(f"(?i){word}|Next house", english), polish


def test_a_designer_is_told_the_length_the_fairness_and_the_slowest_square(page):
    page.goto("en/")
    follow(page, "Game of the Goose: how long")
    length, fairness, squares = page.locator("article > p").all_inner_texts()[:3]
    assert "20.6 rounds on average with two players, 19.9 with three" in length
    assert "From 4 players on, the figures are simulated" in length
    assert "first wins 39.4% of games and the last 38.0%" in fairness
    assert "22.6% of games end in a deadlock" in fairness
    assert squares.startswith("The square that slows the game most is 58 (Death)")
    assert "Well" not in squares
