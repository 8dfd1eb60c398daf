"""Super Match, and other bets on the four cards of two hands."""

from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest
from playwright.sync_api import expect

import real_cards as real
from helpers import check, reference, write_rules
from oddsbook import api
from on_page import enter, search, visit

FOUR = """\
bets:
  mine:
    name: Mine
    cards: player-four
    outcomes: {win: {name: Win, when: {TEST}}}
    pay_tables: {a: {win: 1}}
"""


@pytest.mark.parametrize("row", reference("super_match"))
def test_the_reference_figures(row):
    odds = api.side_bet_odds("super-match", row["pays"], int(row["decks"]))
    expected = {outcome: float(Fraction(row[outcome])) for outcome in odds.chances}
    assert odds.chances == pytest.approx(expected, abs=5e-10)
    assert f"{100 * odds.edge:.{len(row['edge_pct']) - 2}f}" == row["edge_pct"]
    if row["edge_fraction"]:
        assert odds.edge == pytest.approx(float(Fraction(row["edge_fraction"])), abs=1e-12)


@pytest.mark.parametrize("deck", ["standard", "spanish"])
@pytest.mark.parametrize(
    "pays",
    [
        {"four_alike": 40, "two_pairs": 8, "three_alike": 5, "pair": 1},
        {"three_alike": 9, "pair": 1},
    ],
)
def test_every_four_cards_of_one_deck(deck, pays):
    ranks = [card[0] for card in real.DECK if deck == "standard" or card[0] != "T"]
    hands = Counter(combinations(sorted(ranks), 4))
    won = sum(real.result(real.super_match(*hand), pays) * ways for hand, ways in hands.items())
    odds = api.side_bet_odds("super-match", pays, 1, deck=deck)
    assert odds.edge == pytest.approx(-won / hands.total(), abs=1e-12)


@pytest.mark.parametrize(
    ("test", "wins"),
    [
        ("holds: [A, face]", lambda hand: "A" in hand and bool(set(hand) & set("JQK"))),
        (
            "straight: true",
            lambda h: any(set(h) == set("A23456789TJQKA"[n : n + 4]) for n in range(11)),
        ),
        ("same: rank", lambda hand: len(set(hand)) == 1),
    ],
)
def test_another_bet_on_four_ranks(tmp_path, test, wins):
    write_rules(tmp_path, {"mine.yaml": FOUR.replace("TEST", test)})
    hands = Counter(combinations(sorted(card[0] for card in real.DECK), 4))
    odds = api.side_bet_odds("mine", "a", 1, file=tmp_path / "data/rules/mine.yaml")
    assert odds.p_win == pytest.approx(sum(n for h, n in hands.items() if wins(h)) / hands.total())


@pytest.mark.parametrize(
    ("test", "fault"),
    [
        ("same: suit", "when.same: a bet on four cards sees their ranks"),
        ("holds: [red 7]", "when.holds: a bet on four cards sees their ranks"),
        ("total: 20", "when.total: four cards take only"),
    ],
)
def test_what_four_ranks_cannot_tell_is_refused(tmp_path, capsys, test, fault):
    assert fault in check(tmp_path, capsys, {"side_bets.yaml": FOUR.replace("TEST", test)})[0]


def test_its_page_takes_pays_and_sets_no_other_game_beside_it(page):
    visit(page, "en/blackjack/side-bets/super-match/?decks=8")
    enter(page, "pays_four_alike", "45")
    pays = {"four_alike": 45, "two_pairs": 8, "three_alike": 5, "pair": 1}
    edge = api.side_bet_odds("super-match", pays, 8).edge
    expect(page.locator(".calculator .headline")).to_have_text(f"{edge:.2%}")
    text = page.inner_text("article")
    assert "offered only at Blackjack Switch" in text
    assert f"costs you {5 * 80 * edge:.2f} an hour" in text
    assert "every effect of removal is zero" in text
    assert "main game" not in text.lower()


def test_the_ranking_marks_it_and_does_not_advise_it(page):
    page.goto("en/blackjack/side-bets/")
    row = page.locator("tr:visible", has_text="Super Match")
    expect(row).to_contain_text("Only at Blackjack Switch")
    expect(page.locator(".verdict", has_text="Super Match")).to_have_count(0)
    expect(page.locator("a[href^='super-match/'][href*='deck=spanish']")).to_have_count(0)


@pytest.mark.parametrize("query", ["super match 8 decks", "blackjack switch super match, 8 decks"])
def test_the_question_box_says_where_it_is_offered(page, query):
    answer = search(page, "en", query)
    edge = api.side_bet_odds("super-match", "1-5-8-40", 8).edge
    expect(answer.locator("strong")).to_have_text(f"{edge:.2%}")
    expect(answer).to_contain_text("Only at Blackjack Switch")
