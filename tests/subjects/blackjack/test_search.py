"""What people type, and the answer that they must get."""

import json
from contextlib import suppress

import pytest
from asking import SETS, rows_of
from playwright.sync_api import expect

from helpers import table
from oddsbook.subjects.blackjack.rules.house import RULE_NAMES
from oddsbook.subjects.blackjack.rules.typed import read_rules
from on_page import search
from players import rules_in

ANSWERS = [
    ("en", "6 decks h17 das 6:5", "1.978%"),
    ("en", "6 decks h17 das 6:5", "Assumed: Double on: any two cards"),
    ("en", "6d s17 ls", "0.333% Decks: 6 · Dealer on soft 17: stands (S17) · Surrender: late"),
    ("pl", "8 talii enhc", "Liczba talii: 8 · Zakryta karta krupiera: brak (ENHC) Przyjęto:"),
    ("en", "single deck h17", "0.044%"),
    ("en", "infinite decks", "0.512%"),
    ("en", "6d-h17-doa-das-sp4-peek-ls-3to2", "0.530%"),
    ("en", "6:5", "Blackjack pays: 6:5"),
    ("en", "16 vs 10", "Hard 16 against 10 Hit Assumed: Decks: 6"),
    ("en", "16 vs 10 ls", "Surrender, else hit"),
    ("en", "soft 18 vs 4", "Double, else stand"),
    ("en", "a7 v 9", "A,7 (soft 18) against 9 Hit"),
    ("en", "8,8 vs A", "8,8 (hard 16) against A Split"),
    ("en", "10,2 vs 4", "Hit"),
    ("pl", "11 przeciw 6", "Podwój"),
    ("en", "dealer 6 vs 10", "Hard 10 against 6 Double"),
    ("en", "should I hit 16 against a 10?", "Hard 16 against 10 Hit"),
    ("en", "16 vs king", "Hard 16 against 10"),
    ("en", "11 vs a h17", "Hard 11 against A Double"),
    ("en", "pair of 8s vs dealer ace", "8,8 (hard 16) against A Split"),
    ("en", "aces vs 6", "A,A (soft 12) against 6 Split"),
    ("en", "soft 12 vs 6", "Soft 12 against 6 Double"),
    ("en", "soft 12 vs 2", "Soft 12 against 2 Hit"),
    ("en", "hit soft 17 vs 10", "Soft 17 against 10 Hit Assumed"),
    ("en", "11 vs 10 european", "Hard 11 against 10 Hit"),
    ("en", "16v10", "Hard 16 against 10"),
    ("pl", "mam 16, krupier ma 7", "Twarde 16 przeciw 7 Dobierz"),
    ("pl", "as 7 na 9", "A,7 (miękkie 18) przeciw 9 Dobierz"),
    ("pl", "para ósemek na króla", "8,8 (twarde 16) przeciw 10 Rozdziel"),
    ("pl", "8 talii krupier dobiera na miękkim 17", "dobiera (H17) Przyjęto"),
    ("en", "6 decks no double after split", "Double after split: no Assumed"),
    ("en", "6d-s17-doa-sp4-peek-3to2", "0.548%"),
    ("pl", "mam 12 a krupier 3", "Twarde 12 przeciw 3 Dobierz"),
    ("en", "should I split a pair of 8s against a 10", "8,8 (hard 16) against 10 Split"),
    ("en", "should I double down on a 9 against a 3", "Hard 9 against 3 Double"),
    ("en", "I have a king and a 6 vs 10", "K,6 (hard 16) against 10"),
    ("en", "a 5 and a 6 vs 10", "5,6 (hard 11) against 10 Double"),
    ("en", "I have a soft 18 vs 9", "Soft 18 against 9 Hit"),
    ("en", "I have an ace and a 6, dealer shows a 3", "A,6 (soft 17) against 3 Double"),
    ("en", "should I hit A 7 vs 9", "A,7 (soft 18) against 9 Hit"),
    ("en", "a 7 vs 9", "A,7 (soft 18) against 9 Hit"),
    ("en", "two 8s vs 10", "8,8 (hard 16) against 10 Split"),
    ("en", "two aces vs 6", "A,A (soft 12) against 6 Split"),
    ("en", "three 7s vs 10", "7,7,7 (hard 21) against 10 Stand"),
    ("en", "5 4d vs 3", "5,4♦ (hard 9) against 3 Double"),
    ("en", "A 8d vs 6", "A,8♦ (soft 19) against 6 Stand"),
    ("pl", "krupier ma 3 a ja mam 9", "Twarde 9 przeciw 3 Podwój"),
    ("pl", "mam 12 a u krupiera 3", "Twarde 12 przeciw 3"),
    ("pl", "mam 12 a on 3", "Twarde 12 przeciw 3"),
    ("pl", "czy rozdzielać ósemki przeciw 10", "8,8 (twarde 16) przeciw 10 Rozdziel"),
    ("pl", "czy poddać 16 na 10", "Poddaj się"),
    ("en", "should I hit 16", "Hard 16, by the dealer's upcard Stand: 2–6 · Hit: 7–A"),
    ("en", "should I split 10s", "Stand: 2–A"),
    ("pl", "para asów", "Rozdziel: 2–A"),
    ("en", "6d s17 doa sp4 peek 3to2", "0.548%"),
    ("en", "3:2 vs 6:5", "0.406%"),
    ("en", "blackjack house edge", "0.406%"),
    ("en", "odds of getting a blackjack", "4.75%"),
    ("pl", "szansa na blackjacka", "4,75%"),
    ("en", "dealer bust 6", "with 6 up, given no blackjack 42.28%"),
    ("en", "Ad 7s vs 9", "A♦,7♠ (soft 18) against 9 Hit"),
    ("en", "8d 3c vs 6", "8♦,3♣ (hard 11) against 6 Double"),
    ("en", "spanish 21 h17", "0.790% Spanish 21 · Dealer on soft 17: hits (H17) Assumed: Decks: 6"),
    ("en", "Spanish 21 8 decks s17 redoubling", "Redouble: twice"),
    ("pl", "hiszpanskie 21", "0,790% Hiszpańskie 21"),
    ("en", "free bet", "1.015% Free Bet"),
    ("en", "free bet blackjack s17", "0.705%"),
    ("en", "push 22", "Dealer's 22: pushes Assumed"),
    ("pl", "remis przy 22", "22 u krupiera: zwrot stawki"),
    ("en", "double exposure", "0.956% Double Exposure"),
    ("en", "6 card charlie", "Charlie: 6 cards Assumed: Decks: 6"),
    ("en", "double 11 vs 10", "Hard 11 against 10 Double"),
    ("en", "spanish 21 14 vs 5", "Hard 14 against 5 Stand; hit with 5 or more cards"),
    ("en", "spanish 21 2,3,4,2,3 vs 5", "(hard 14) against 5 Hit"),
    ("en", "free bet 9 vs 10", "Free double, else hit"),
    ("en", "double exposure 19 vs 19", "Hard 19 against hard 19 Hit"),
    ("en", "double exposure K,Q vs 10,6", "Pair 10 against hard 16 Split"),
    ("en", "double exposure 12 vs soft 13", "Hard 12 against soft 13"),
    ("en", "do you split 8s against an ace", "8,8 (hard 16) against A Split"),
    ("en", "Q 6 vs 10", "Q,6 (hard 16) against 10"),
    ("en", "6 decks, split once", "Split up to: 2 hands"),
    ("en", "10,10 vs 6 true count 5", "Pair 10 against 6 at a count of +5 Split"),
    ("en", "9 vs 2 at a true count of 1", "at a count of +1 Double"),
    ("en", "9 vs 2 at a true count of 0", "at a count of 0 Hit"),
    # Of 312 cards, 96 count ten and 24 are aces or nines: (96 * 95 + 2 * 24 * 24) / (312 * 311).
    ("en", "odds of getting 20 with two cards", "10.59%"),
    ("en", "dealer blackjack with an ace showing", "30.87%"),  # 96 / 311
    ("en", "how much does 6:5 cost", "+1.360% From 0.406% to 1.766%"),
    ("en", "does martingale work", "Does a betting system work?"),
]


@pytest.mark.parametrize(("language", "query", "shown"), ANSWERS)
def test_the_answer(page, language, query, shown):
    expect(search(page, language, query).first).to_contain_text(shown)


def test_enter_opens_the_full_view_of_the_answer(page):
    search(page, "en", "16 vs 10")
    page.keyboard.press("Enter")
    expect(page.locator(".sheet")).to_contain_text("Hard 16 against 10")


READ_RULES = """async (names) => {
  const from = (path) => import(new URL(`assets/${path}.js`, location));
  const { takeTable } = await from("blackjack/scripts/rule-slots");
  const { Words } = await from("common/scripts/search/tokens");
  const vocabulary = await (await from("common/scripts/search/vocabulary")).loadVocabulary();
  const phrases = await (await fetch("search/answers/blackjack.json")).json();
  const wordsOf = (text) => new Words(text, vocabulary.tokenise(text)("blackjack"), {});
  return JSON.stringify(names.map((name) => takeTable(wordsOf(name), phrases).given));
}"""


@pytest.mark.parametrize("name", ["blackjack_edges", "blackjack_variant_edges"])
def test_the_name_of_a_rule_set_is_read_as_that_rule_set(page, project, name):
    rows = table(project, name).sample(1000, seed=1)
    page.goto("en/")
    read = json.loads(page.evaluate(READ_RULES, rows["variant"].to_list()))
    assert {frozenset(given) for given in read} == {frozenset(RULE_NAMES)}
    assert [rules_in(given).variant for given in read] == rows["variant"].to_list()


def test_the_command_line_reads_the_rules_of_a_question_as_the_box_does(page):
    rows = (row for file in SETS for row in rows_of(file))
    by_command = {}
    for row in (row for row in rows if row["subject"] == "blackjack"):
        with suppress(ValueError):  # It is about a hand, or about anything else but the edge.
            by_command[row["query"]] = read_rules(row["query"]).rules
    assert len(by_command) > 30
    page.goto("en/")
    by_box = json.loads(page.evaluate(READ_RULES, list(by_command)))
    assert dict(zip(by_command, by_box, strict=True)) == by_command


def test_a_table_outside_the_book_says_so_and_offers_the_nearest(page):
    expect(search(page, "en", "spanish 21 7 decks")).to_have_count(0)
    expect(page.locator(".md-search .search-gap")).to_contain_text("does not have a table with")
    page.click(".md-search >> text=Open the nearest table that it has, with Decks: 6")
    expect(page.locator(".pinned .headline")).to_have_text("0.790%")
