"""The tables of matching dice, and their pages on a phone."""

import re
from fractions import Fraction

import pytest
from playwright.sync_api import expect

from helpers import reference, table
from on_page import enter, follow, rows_in, search, slot, stay_on


def test_the_table_has_the_published_fractions(project):
    rows = table(project, "dice_goals")["goal", "rolls", "p", "numerator", "denominator"].rows()
    ours = {(goal, rolls): (p, f"{top}/{bottom}") for goal, rolls, p, top, bottom in rows}
    for row in reference("yahtzee"):
        assert ours[row["goal"], int(row["rolls"])] == (float(Fraction(row["p"])), row["p"])


def test_dice_are_tapped_in_and_each_goal_gets_a_hold(page):
    page.goto("pl/")
    follow(page, "na jedną figurę")
    for face in "2356":
        page.tap(f".keypad [value='{face}']")
    expect(page.locator(".notice:visible")).to_contain_text("Wpisano 4 kości")
    for face in ("", "4", "4"):
        page.tap(f".keypad [value='{face}']")
    page.select_option("[name=rolls_left]", "1")
    expect(slot(page, "met")).to_have_text("Para, Mały strit")
    expect(page.locator(".calculator tr", has_text="Duży strit")).to_contain_text("33,33%")
    assert ["Duży", "strit", "2", "3", "4", "5", "33,33%"] in rows_in(page, ".calculator")


@pytest.mark.parametrize("typed", ["1 2 3 4 7", "1+2+3+4+5", "123456", "<b>"])
def test_what_is_not_five_dice_gets_no_advice(page, typed):
    stay_on(page, "en/yahtzee/")
    enter(page, "faces", typed)
    expect(page.locator(".notice:visible")).to_have_count(1)
    expect(page.locator(".calculator table")).to_be_hidden()


def test_a_double_in_three_tries(page):
    page.goto("en/")
    follow(page, "odds of doubles")
    expect(page.locator("article")).to_contain_text("In 3 tries it is 42.13% (91/216)")
    page.select_option("[name=dice]", "2")
    page.select_option("[name=tries]", "3")
    expect(page.locator(".calculator tbody")).to_contain_text("91/216")


@pytest.mark.parametrize(
    ("language", "query", "answers"),
    [
        ("en", "doubles", ["16.67%", "42.13%"]),
        ("en", "chance of rolling doubles", ["16.67%", "42.13%"]),
        ("en", "a double in three tries", ["42.13%"]),
        ("en", "yahtzee", ["0.07716%", "4.603%"]),
        ("en", "odds of a yahtzee in one roll", ["0.07716%"]),
        ("en", "yahtzee in 3 rolls", ["4.603%", "0.2313%"]),
        ("en", "full house in yahtzee", ["3.858%", "36.29%"]),
        ("en", "four of a kind with 4 dice in 1 roll", ["0.463%"]),
        ("en", "doubles on 2d20 in one throw", ["5%"]),
        ("en", "straight in one roll", ["15.43%", "3.086%"]),
        ("en", "full house with 3 dice in one roll", ["0%"]),
        ("en", "large straight 2 3 4 5 5, one roll left", ["Hold 2 3 4 5"]),
        ("pl", "dublet w trzech próbach", ["42,13%"]),
        ("pl", "szansa na generała", ["0,07716%", "4,603%"]),
        ("pl", "szansa na dużego strita", ["3,086%", "26,11%"]),
        ("pl", "ful w kościach", ["3,858%", "36,29%"]),
        ("pl", "trzy takie same na 3 kostkach w jednym rzucie", ["2,778%"]),
        ("en", "doubles with 11 dice", []),
        ("en", "pair of 8s vs 10", []),
        ("en", "double 11 vs 10", []),
        ("en", "full house in poker", []),
        ("en", "3 doubles in a row", []),
    ],
)
def test_the_search(page, language, query, answers):
    found = search(page, language, query).and_(
        page.locator('[href*="/yahtzee/"], [href*="/matching/"]')
    )
    expect(found.locator("strong")).to_have_text(answers)


def test_doubles_are_not_blackjacks_double(page):
    expect(search(page, "en", "doubles")).to_have_text([re.compile("16.67%"), re.compile("42.13%")])
    expect(search(page, "en", "double").first).to_contain_text("You double the bet")


def test_the_dice_calculator_answers_doubles_only_in_a_book_without_matching_dice(new_page):
    def figures(query):
        return search(new_page, "en", query).locator("strong", has_text="%")

    expect(figures("doubles")).to_have_text(["16.67%", "42.13%"])

    def without_yahtzee(route):
        vocabulary = route.fetch().json()
        del vocabulary["subjects"]["yahtzee"]
        vocabulary["entries"] = [each for each in vocabulary["entries"] if each[0] != "yahtzee"]
        route.fulfill(json=vocabulary)

    new_page.route("**/search/vocabulary.json", without_yahtzee)
    new_page.reload()
    expect(figures("odds of doubles")).to_have_text(["16.67%"])
