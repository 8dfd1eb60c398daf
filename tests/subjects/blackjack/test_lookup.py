"""The hand lookup."""

import re

import pytest
from playwright.sync_api import expect

from helpers import reference
from on_page import enter, follow, rows_in, stay_on, travel, visit


def test_the_hand_lookup_gives_the_analysers_values(page):
    [row] = [
        row
        for row in reference("blackjack_hands")
        if list(row.values())[:5] == ["1", "stand", "8", "8", "10"]
    ]
    visit(page, "en/blackjack/hand/?decks=1")
    for key in ("8", "5", "back", "8"):
        page.click(f".keypad [value='{key}']")
    expect(page.locator(".headline")).to_have_text("Split")
    found = {action.lower(): value for action, value, *_ in rows_in(page, ".answer")}
    assert found == {name: f"{float(row[name]):.4f}".replace("-", "−") for name in list(row)[5:]}


@pytest.mark.parametrize(
    ("query", "text"),
    [
        ("cards=7+5+4", "Stand"),
        ("cards=k2&upcard=4", "Hit"),
        ("cards=a,j", "+1.5000"),
        ("cards=K+Q+5", "has bust"),
        ("cards=9", "at least two"),
        ("cards=9+11", "“11” is not a card"),
        ("cards=20", "“20” is not a card"),
        ("cards=10k+6k", "“10k” is not a card"),
        ("cards=22222&decks=1", "cannot be dealt"),
    ],
)
def test_the_hand_lookup_reads_what_people_type(page, query, text):
    travel(page, f"en/blackjack/hand/?{query}")
    expect(
        page.locator(".notice:visible, .headline:visible, .chosen:visible")
        .filter(has_text=text)
        .first
    ).to_be_visible()


@pytest.mark.parametrize(
    ("language", "typed", "read"),
    [
        ("en", "Ad 7", "A♦ 7: Soft 18 against 10"),
        ("en", "ad7s", "A♦ 7♠: Soft 18"),
        ("en", "A/7", "A 7: Soft 18"),
        ("en", "10♥️ 6♣", "10♥ 6♣: Hard 16"),
        ("en", "Kd 2h 4d", "K♦ 2♥ 4♦: Hard 16"),
        ("pl", "Ad 7", "A♦ 7: Miękkie 18"),
        ("pl", "A D 7", "A D 7: Twarde 18"),
        ("pl", "KD", "K D: Twarde 20"),
        ("en", "KD", "K D: Hard 20"),
        ("en", "ace and 7", "A 7: Soft 18"),
        ("pl", "dama i 6", "Q 6: Twarde 16"),
    ],
)
def test_it_shows_the_cards_and_the_total_that_it_used(page, language, typed, read):
    stay_on(page, f"{language}/blackjack/hand/")
    enter(page, "cards", typed)
    expect(page.locator(".reading")).to_contain_text(read)


def test_a_split_has_the_better_of_its_two_values_and_says_which(page):
    visit(page, "en/blackjack/hand/")
    page.select_option("[name=upcard]", "6")
    page.fill("[name=cards]", "K,Q")
    note = page.locator(".answer p:visible", has_text="The split is valued")
    expect(note).to_contain_text(re.compile("a single one.*[+]0.4491"))
    assert rows_in(page, ".answer")[1][:2] == ["Split", "+0.5668"]
    page.fill("[name=cards]", "8 8")
    expect(note).to_contain_text("with every resplit")


def test_the_way_back_to_the_chart_opens_the_hands_cell_and_keeps_the_bet(page):
    visit(page, "en/blackjack/")
    page.fill("[name=bet]", "25")
    expect(page).to_have_url(re.compile("bet=25"))
    follow(page, "Hand lookup")
    page.fill("[name=cards]", "A 7")
    expect(page.locator(".reading")).to_contain_text("Soft 18")
    follow(page, "The chart for these rules")
    expect(page.locator(".sheet")).to_contain_text("Soft 18 against 10")
    expect(page.locator("[name=bet]")).to_have_value("25")
