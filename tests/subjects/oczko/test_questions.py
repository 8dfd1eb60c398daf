"""Oczko in the question box. The questions are model-written."""

import re

import pytest
from playwright.sync_api import expect

from oddsbook import api
from oddsbook.publish.numbers import Numbers
from on_page import search


def bold(page, language, query):
    return search(page, language, query).locator("strong", has_text=re.compile("."))


@pytest.mark.parametrize(
    ("language", "query", "answer"),
    [
        ("pl", "oczko kiedy pasować", "Pasuj od 15 wzwyż"),
        ("pl", "oczko talia 52 karty strategia", "Pasuj od 18 wzwyż"),
        ("pl", "oczko bankier pasuje od 16 kiedy pasować", "Pasuj od 16 wzwyż"),
        ("pl", "mam 15 w oczku dobierać?", "Pas"),
        ("pl", "gra w oczko, mam 17, dobierać?", "Pas"),
        ("pl", "oczko as i dama dobierać", "Dobierz"),
        ("pl", "szansa na perskie oczko", "0,9524%"),
        ("pl", "szansa że nie będzie perskiego oczka", "99,05%"),
        ("pl", "szansa że wypadnie jedno oczko na kostce", "16,67%"),
        ("en", "when to stop in oczko", "Stop on 15 or more"),
        ("en", "oczko is it worth drawing on 14", "Draw"),
        ("en", "oczko should I hit 10 as a beginner", "Draw"),
        ("en", "oczko 24 cards, should I hit 14", "Stop"),
        ("en", "chance of two aces in oczko with 24 cards", "2.174%"),
        ("en", "chance the banker wins oczko", "Player 43.9%, banker 56.1%"),
        ("en", "which rules make oczko fair", "The banker, by 0.05%"),
    ],
)
def test_a_question_gets_its_answer(page, language, query, answer):
    expect(bold(page, language, query)).to_have_text(answer)


@pytest.mark.parametrize(
    ("language", "query", "who", "rules"),
    [
        ("en", "oczko who has the advantage", "The banker", {}),
        ("en", "is oczko fair", "The banker", {}),
        ("en", "oczko edge 32 cards ties push", "The banker", {"deck": 32, "ties": "push"}),
        ("pl", "oczko remis zwraca stawkę przewaga", "bankiera", {"ties": "push"}),
        ("pl", "oczko 24 karty przewaga bankiera", "gracza", {"deck": 24}),
        ("pl", "czy warto być bankierem w oczku", "bankiera", {}),
        ("pl", "oczko przewaga bez pięciu figur", "bankiera", {"five_pictures": "no"}),
    ],
)
def test_the_advantage_is_given_to_the_side_that_has_it(page, language, query, who, rules):
    share = Numbers(language).percent(abs(api.oczko_odds(**rules).gain), 2)
    expect(bold(page, language, query)).to_have_text(re.compile(f"{who}.* {share}"))


@pytest.mark.parametrize("cards", ["K, D, 9", "D, K i 9", "9, K, D", "K D 9"])
def test_no_card_of_a_list_is_passed_over(page, cards):
    expect(search(page, "pl", f"oczko {cards}, dobierać?")).to_contain_text("16")


def test_an_answer_says_what_it_read_and_what_it_assumed(page):
    answer = search(page, "en", "oczko with 32 cards: two kings and a 7, should I draw?")
    hand = api.oczko_hand("K K 7", deck=32)
    expect(answer).to_contain_text("has K K 7, a total of 15 · 32 cards")
    expect(answer).to_contain_text(f"drawing {Numbers('en').percent(hand.draw, 1, True)}")
    expect(answer).to_contain_text("Assumed: the banker stops on 17 or more · the banker wins ties")


@pytest.mark.parametrize(
    ("language", "query"),
    [
        ("pl", "kiedy bankier pasuje w oczku"),
        ("pl", "oczko mam 14 a bankier ma 10 dobierać"),
        ("pl", "szansa wygranej w oczko z 18"),
        ("pl", "szansa na oczko"),
        ("pl", "oczko 3 karty 15 dobierać"),
        ("pl", "oczko 9, k, w, dobierać?"),
        ("en", "oczko how often is it a tie"),
        ("pl", "oczko mam 4 figury dobierać"),
        ("pl", "oczko mam 4 blotki dobierać"),
        ("pl", "oczko k d w 6 dobrać"),
        ("pl", "oczko 40 kart kto ma przewagę"),
        ("pl", "oczko bez perskiego oczka przewaga"),
        ("pl", "szansa na perskie oczko w 10 rozdaniach"),
        ("en", "oczko should I draw as banker on 16"),
        ("en", "oczko chance of a draw"),
        ("en", "oczko 16 vs 10"),
        ("en", "oczko ace and 3"),
        ("en", "oczko K9"),
    ],
)
def test_no_other_question_is_answered_in_its_place(page, language, query):
    expect(bold(page, language, query)).to_have_count(0)
