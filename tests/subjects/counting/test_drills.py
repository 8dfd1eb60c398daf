"""The trainer's drills for keeping the count, and for the index plays."""

import math
import re

import pytest
from chart_reader import name_of, rank_of
from playwright.sync_api import expect

from oddsbook import api
from on_page import cards_on, follow, slot, visit, wait_for_answers

#: By a card's points.
TAGS = {
    "hi-lo": dict(enumerate([-1, 1, 1, 1, 1, 1, 0, 0, 0, -1], start=1)),
    "ko": dict(enumerate([-1, 1, 1, 1, 1, 1, 1, 0, 0, -1], start=1)),
    "halves": dict(enumerate([-1, 0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1], start=1)),
}


def tap_in(page, count):
    for key in (*re.findall(r"\.5|.", f"{count:g}"), "enter"):
        page.tap(f'.keypad [value="{key}"]')
    wait_for_answers(page)


@pytest.mark.parametrize(("system", "start"), [("hi-lo", 0), ("ko", -4), ("halves", 0)])
def test_counting_down_more_than_a_shoe(page, system, start):
    visit(page, f"en/blackjack/trainer/count/?system={system}&decks=2&cards=10")
    asked, shoes, running, left = 0, 0, None, None
    while shoes < 2:
        if page.get_by_text("What is the true count").is_visible():
            tap_in(page, math.floor(running / (round(left / 26) / 2)))
        else:
            if page.get_by_text("A fresh shoe").is_visible():
                shoes, running, left = shoes + 1, start, 104
            [cards] = cards_on(page)
            running, left = running + sum(map(TAGS[system].get, cards)), left - len(cards)
            tap_in(page, running)
        asked += 1
    assert asked == (9 if system == "ko" else 11)
    expect(page.get_by_text("Right answers so far")).to_contain_text(f"{asked} of {asked}")


def test_a_wrong_count_is_put_right_and_priced(page):
    visit(page, "en/blackjack/trainer/count/")
    right = sum(map(TAGS["hi-lo"].get, cards_on(page)[0]))
    page.keyboard.press("Enter")
    expect(page.locator(".said")).to_contain_text("Enter the count", use_inner_text=True)
    page.keyboard.type(f"{right + 6}\n")
    expect(slot(page, "verdict.count")).to_have_text(re.compile(rf"^\D?{abs(right)}$"))
    # Six too many in six decks is a point of true count.
    assert float(slot(page, "verdict.wrong.cost.edge").inner_text()[:-1]) == pytest.approx(0.5, 0.1)


def test_a_spanish_shoe_starts_with_its_ten_spots_dealt(page):
    visit(page, "en/blackjack/trainer/?game=spanish-21")
    follow(page, "Keeping the count")
    expect(page.get_by_text("A fresh shoe")).to_contain_text("−24")


def test_a_variant_is_led_to_rules_that_have_index_plays(page):
    visit(page, "en/blackjack/trainer/?game=free-bet")
    follow(page, "Index plays")
    page.get_by_role("button", name="Take the usual rules").tap()
    expect(page.locator(".drill .count")).to_contain_text("True count")


def test_the_index_plays_are_those_of_a_direct_analysis(page):
    rules = api.Rules(decks=8, soft_17="hit", surrender="late")
    plays = api.count_cards(rules, strategy="best", rounds=20_000).indices
    visit(page, "en/blackjack/bankroll/?decks=8&soft_17=hit&surrender=late")
    follow(page, "Practise the index plays")
    for answer in range(30):
        ([upcard], cards), buttons = cards_on(page), page.locator(".choices button:visible")
        count = int(slot(page, "hand.count").inner_text().replace("−", "-"))
        offered = set(buttons.evaluate_all("(all) => all.map((button) => button.value)"))
        rows = "any", name_of(cards), cards == cards[:1] * 2 and f"pair {rank_of(cards[0])}"
        best, other = next(
            (play.at_or_above, play.below)[:: 1 if count >= play.index else -1]
            for play in plays
            if play.hand in rows and play.upcard == rank_of(upcard)
            if {play.at_or_above, play.below} == offered
        )
        for action in (best,) if answer % 3 else (other, best):
            page.tap(f".choices [value={action}]")
            wait_for_answers(page)
            if action == other:
                assert 0 < float(slot(page, "verdict.cost").inner_text()[:-1]) < 10
    expect(page.get_by_text("Right answers so far")).to_contain_text("20 of 30")
