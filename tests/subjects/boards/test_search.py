"""What people type, and the answer that they must get."""

import pytest
from playwright.sync_api import expect

from on_page import search

ANSWERS = [
    ("pl", "anglia", "Anglia · Eurobiznes 8,76% Miejsce 1 na 8"),
    ("pl", "elektrownia", "Elektrownia atomowa · Eurobiznes"),
    ("en", "londyn", "London · Eurobiznes 3.16% Place 2 of 40"),
    ("pl", "w Londynie", "Londyn · Eurobiznes 3,16%"),
    ("pl", "wieden", "Wiedeń"),
    ("en", "Wiedeń", "Vienna"),
    ("pl", "wiednia", "Wiedeń"),
    ("pl", "szansa na Wiedeń", "Wiedeń · Eurobiznes 2,55%"),
    ("en", "odds of landing on mayfair", "Mayfair · Monopoly"),
    ("pl", "londin", "Odczytano jako inne słowo: londin"),
    ("en", "chance of landing on chance in monopoly", "Chance · Monopoly 2.78%"),
    ("pl", "ile trwa gra w eurobiznes na 3 osoby", "Przy 3 graczach połowa partii"),
    ("en", "does money on free parking make the game longer", "make games longer?"),
    ("en", "malmo", "Malmö"),
    ("en", "boardwalk", "Boardwalk · Monopoly 2.63%"),
    ("pl", "mayfair", "Mayfair · Monopoly 2,63%"),
    ("pl", "aleje ujazdowskie", "Aleje Ujazdowskie · Monopoly 2,63%"),
    ("pl", "marszałkowska", "Ulica Marszałkowska · Monopoly"),
    ("en", "Schloßallee", "Edition: German"),
    ("pl", "boardwalk", "Wydanie: Amerykańskie"),
]


@pytest.mark.parametrize(("language", "query", "shown"), ANSWERS)
def test_the_answer(page, language, query, shown):
    expect(search(page, language, query).first).to_contain_text(shown)
