"""What people type, and what they must get."""

import pytest
from playwright.sync_api import expect

ANSWERS = [
    ("en", "3d6>=10", "62.5% 135/216"),
    ("en", "3d6 at least 10", "62.5% 135/216"),
    ("pl", "3k6 co najmniej 10", "62,5% 135/216"),
    ("pl", "2K6 = 7", "16,67% 6/36"),
    ("en", "2d6 = 13", "0% 0/36"),
    ("en", "3d6 from 10 to 12", "79/216"),
    ("pl", "2k6 mniej niż 4", "3/36"),
    ("en", "3d6 > 1d20", "47.5%"),
    ("en", "2d6+3", "Mean 10"),
    ("en", "d20", "1d20 Mean 10.5"),
    ("en", "4d6 drop lowest", "4d6kh3 Mean 12.2446"),
    ("pl", "4k6 bez najniższej", "4k6kh3 Średnia 12,2446"),
    ("en", "advantage", "2d20kh1 Mean 13.825"),
    ("en", "disadvantage", "2d20kl1 Mean 7.175"),
    ("pl", "ulatwienie", "2k20kh1"),
    ("en", "1d6! > 1d6!", "42.86% Bounds"),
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
    ("en", "a7 v 9", "A,7 against 9 Hit"),
    ("en", "8,8 vs A", "8,8 against A Split"),
    ("en", "10,2 vs 4", "Hit"),
    ("pl", "11 przeciw 6", "Podwój"),
    ("en", "dealer 6 vs 10", "Hard 10 against 6 Double"),
    ("en", "should I hit 16 against a 10?", "Hard 16 against 10 Hit"),
    ("en", "16 vs king", "Hard 16 against 10"),
    ("en", "11 vs a h17", "Hard 11 against A Double"),
    ("en", "pair of 8s vs dealer ace", "8,8 against A Split"),
    ("en", "aces vs 6", "A,A against 6 Split"),
    ("en", "soft 12 vs 6", "A,A against 6 Split"),
    ("en", "hit soft 17 vs 10", "Soft 17 against 10 Hit Assumed"),
    ("en", "11 vs 10 european", "Hard 11 against 10 Hit"),
    ("en", "16v10", "Hard 16 against 10"),
    ("pl", "mam 16, krupier ma 7", "Twarde 16 przeciw 7 Dobierz"),
    ("pl", "as 7 na 9", "A,7 przeciw 9 Dobierz"),
    ("pl", "para ósemek na króla", "8,8 przeciw 10 Rozdziel"),
    ("pl", "8 talii krupier dobiera na miękkim 17", "dobiera (H17) Przyjęto"),
    ("en", "6 decks no double after split", "Double after split: no Assumed"),
    ("en", "2d6 7", "2d6=7 16.67%"),
    ("en", "2d6 8+", "2d6>=8 41.67%"),
    ("en", "odds of rolling a 7 with two dice", "2d6=7 16.67%"),
    ("en", "d20+5 dc 15", "1d20+5>=15 55%"),
    ("en", "d20 advantage >= 15", "51%"),
    ("pl", "k20+5 z utrudnieniem st 15", "2k20kl1+5>=15 30,25%"),
    ("en", "1d6!>=7", "16.67% 1/6"),
    ("pl", "anglia", "Anglia · Eurobiznes 8,76% Miejsce 1 na 8"),
    ("pl", "elektrownia", "Elektrownia atomowa · Eurobiznes"),
    ("en", "londyn", "London · Eurobiznes 3.16% Place 2 of 40"),
    ("pl", "w Londynie", "Londyn · Eurobiznes 3,16%"),
    ("pl", "wieden", "Wiedeń"),
    ("en", "Wiedeń", "Vienna"),
    ("pl", "wiednia", "Wiedeń"),
    ("en", "malmo", "Malmö"),
    ("en", "boardwalk", "Boardwalk / Mayfair · Monopoly 2.63%"),
    ("pl", "mayfair", "Boardwalk / Mayfair · Monopoly 2,63%"),
]

PAGES = [
    ("en", "2d6", "dice/2d6/"),
    ("pl", "2k6", "dice/2d6/"),
    ("en", "12d6", "dice/12d6/"),
    ("pl", "kostki", "dice/"),
    ("pl", "kostkami", "dice/"),
    ("en", "kelly", "blackjack/bankroll/"),
    ("pl", "kelly", "blackjack/bankroll/"),
    ("pl", "ryzyko bankructwa", "blackjack/bankroll/"),
    ("pl", "liczenie kart", "blackjack/counting/"),
    ("en", "blackjack", "blackjack/"),
    ("en", "eurobiznes", "boards/eurobiznes/"),
    ("pl", "weze i drabiny", "boards/chutes-and-ladders/"),
    ("en", "markov chain", "methods/boards/#chain"),
    ("pl", "k20", "dice/1d20/"),
    ("pl", "eurobusiness", "boards/eurobiznes/"),
    ("en", "illustrious 18", "blackjack/counting/"),
    ("en", "glossary", "glossary/"),
]


def search(page, language, query):
    page.goto(f"{language}/")
    page.click(".md-header__button[for=__search]")
    page.fill(".md-search__input", query)
    expect(page.locator(".md-search [data-when=waiting]")).to_be_hidden()


@pytest.mark.parametrize(("language", "query", "shown"), ANSWERS)
def test_the_answer(page, language, query, shown):
    search(page, language, query)
    expect(page.locator(".search-answer").first).to_contain_text(shown)


@pytest.mark.parametrize(("language", "query", "path"), PAGES)
def test_the_first_page(page, address, language, query, path):
    search(page, language, query)
    first = page.locator(".md-search-result__link").first
    expect(first).to_have_attribute("href", f"{address}{language}/{path}")


@pytest.mark.parametrize(
    "query",
    [
        "kelly",
        "77d6",
        "<img src=x onerror=alert(1)>",
        "99 vs",
        "(((",
        "hard 22 vs 10",
        "6 decks s17 h17",
    ],
)
def test_what_is_no_question_gets_ordinary_search(page, query):
    search(page, "en", query)
    expect(
        page.locator(".md-search :is([data-when=found], [data-when=none]):visible")
    ).to_have_count(1)
    expect(page.locator(".search-answer, .md-search img")).to_have_count(0)


def test_enter_opens_the_full_view_of_the_answer(page):
    search(page, "en", "16 vs 10")
    page.keyboard.press("Enter")
    expect(page.locator(".sheet")).to_contain_text("Hard 16 against 10")
