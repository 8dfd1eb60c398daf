"""What people type, and what they must get."""

import pytest
from playwright.sync_api import expect

from on_page import search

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
    ("en", "markov chain", "lessons/markov-chains/"),
    ("pl", "k20", "dice/1d20/"),
    ("pl", "eurobusiness", "boards/eurobiznes/"),
    ("en", "how long does monopoly take", "boards/monopoly/whole-games/"),
    ("pl", "ile trwa eurobiznes", "boards/eurobiznes/whole-games/"),
    ("en", "monopoly strategy", "boards/monopoly/strategies/"),
    ("en", "illustrious 18", "blackjack/counting/six-decks-s17/hi-lo/indices/"),
    ("en", "glossary", "glossary/"),
    ("en", "counting_kelly", "data/counting_kelly/"),
]


@pytest.mark.parametrize(("language", "query", "path"), PAGES)
def test_the_first_page(page, address, language, query, path):
    search(page, language, query)
    first = page.locator(".md-search-result__link").first
    expect(first).to_have_attribute("href", f"{address}{language}/{path}")


@pytest.mark.parametrize(
    "query",
    [
        "mathematics",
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


def test_the_hint_has_an_example_from_each_subject(page):
    search(page, "pl", "")
    expect(page.locator(".md-search [data-when=waiting]")).to_have_text(
        "Zadaj pytanie, np. co najmniej 10 na 3k6, 16 vs 10, 6 talii h17 albo Wiedeń."
    )


@pytest.mark.parametrize(
    ("language", "query", "meaning"),
    [
        ("en", "what is DAS?", "You may double after a split"),
        ("en", "penetration", "how much of the shoe is dealt"),
        ("en", "what does true count mean", "The running count divided by the decks"),
        ("en", "csm", "takes the cards back"),
        ("pl", "co to jest fura", "Ręka powyżej 21"),
        ("pl", "true count", "Licznik bieżący podzielony"),
    ],
)
def test_a_term_is_answered_with_its_definition(page, language, query, meaning):
    expect(search(page, language, query).first).to_contain_text(meaning)


@pytest.mark.parametrize(
    ("language", "query"),
    [
        ("en", "roulette odds"),
        ("en", "poker hand odds"),
        ("en", "what are the odds of winning the lottery"),
        ("pl", "szansa na szóstkę w lotto"),
        ("pl", "ruletka"),
        ("en", "craps"),
    ],
)
def test_where_the_book_has_nothing_it_says_so(page, language, query):
    expect(search(page, language, query)).to_have_count(0)
    expect(page.locator(".md-search [data-when=none]")).to_be_visible()
    expect(page.locator(".md-search .search-page")).to_have_count(0)


@pytest.mark.parametrize("query", ["777d6 > 3", "12 decks", "6d-s17-doa-das-sp4-peek-5to4"])
def test_a_question_off_the_grid_is_not_swapped_for_one_on_it(page, query):
    expect(search(page, "en", query)).to_have_count(0)
    expect(page.locator(".md-search .notice:visible")).to_have_count(1)
