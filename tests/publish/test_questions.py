"""The question box as a whole: the sets of questions, what it never does, and what it loads."""

import re

import pytest
from asking import SETS, replies_to, rows_of, verdict
from playwright.sync_api import expect

from oddsbook.core.paths import SITE
from oddsbook.core.vocabulary import SHARED_WORDS, entries
from on_page import ask, follow, search


@pytest.mark.parametrize("file", SETS, ids=lambda file: file.stem)
@pytest.mark.parametrize("language", ["en", "pl"])
def test_a_set_is_answered_rightly_but_for_its_known_gaps(page, language, file):
    rows = [row for row in rows_of(file) if row["lang"] == language]
    replies = replies_to(page, language, [row["query"] for row in rows])
    verdicts = {row["query"]: verdict(row, each) for row, each in zip(rows, replies, strict=True)}
    assert len(verdicts) > 30
    gaps = {row["query"]: row["gets"] for row in rows if row.get("gets")}
    assert "wrong" not in verdicts.values()
    texts = [text for each in replies for text in each["answers"]]
    assert [text for text in texts if re.search(r"\[\w+: [^]]*\||undefined", text)] == []
    assert {query: found for query, found in verdicts.items() if found != "right"} == gaps


def test_the_scoring_tells_a_wrong_figure_from_a_right_one():
    row = {"lang": "pl", "kind": "figure", "expect": "16.66667%", "page": "dice/"}

    def verdict_on(*shown):
        return verdict(row, {"answers": shown, "bold": shown, "links": ["dice/"]})

    found = [verdict_on(*shown) for shown in (["16,67%"], ["16,6%"], ["16,67"], ["17%"], [])]
    assert found == ["right", "wrong", "wrong", "wrong", "linked"]


@pytest.mark.parametrize(
    ("query", "unused"),
    [
        ("odds of winning with 20 vs dealer 10", "odds, winning"),
        ("how often do I get 16 vs 10", "how often"),
        ("lakers 12 vs 3", "lakers"),
        ("roll a factor of 6 on a die", "factor"),
        ("chance the average of 3 dice is at least 4", "average"),
        ("roll a 6 before a 1", "before"),
        ("average of a d10 exploding on 9", "9"),
        ("chance of a full house in a game", "in a game"),
        ("6 decks s17 h17", "h17"),
        ("draw a card, jack or qween", "qween"),
        ("3 dice, a 6 and not a 1", "not"),
        ("risk 6 v 3, how many armies does the defender lose", "lose"),
        ("how long does monopoly take with 9 players", "9 players"),
    ],
)
def test_what_is_left_over_stops_the_figure_and_is_named(page, query, unused):
    expect(search(page, "en", query).locator("strong", has_text=re.compile("."))).to_have_count(0)
    expect(page.locator(".md-search .search-gap q")).to_have_text(unused)


@pytest.mark.parametrize(
    ("query", "bold"),
    [
        ("should I not split 8s vs ace", "Split"),
        ("+5 vs AC 15, no advantage", "55%"),
        ("+5 vs AC 15, 1d8+3, chance to miss", "45%"),
        ("3 dice, no 1s and no 2s", "29.63%"),
        ("only sixes with 3 dice", "0.463%"),
        ("5% drop, 20 runs, chance of no drop", "35.85%"),
        ("how often does the casino win at blackjack", "47.87%"),
        ("risk 6 v 3, chance the attack fails", "14.3%"),
    ],
)
def test_a_denial_or_another_point_of_view_changes_the_figure(page, query, bold):
    expect(search(page, "en", query).locator("strong").first).to_have_text(bold)


def test_an_opposite_says_so_beside_the_chance_of_the_event(page):
    answer = search(page, "en", "savage worlds d8, chance to fail").first
    expect(answer).to_contain_text(re.compile(r"81\.25%.*does not happen:\s*18\.75%", re.DOTALL))


def test_a_question_in_doubt_opens_its_calculator_with_what_was_read(page):
    page.goto("en/")
    ask(page, "odds of winning with king and queen vs 9, 8 decks")
    follow(page, "Open what we did understand")
    expect(page.locator("[name=cards]")).to_have_value("K Q")
    assert "decks=8" in page.url


def test_an_unknown_plain_word_is_passed_over_and_named(page):
    expect(search(page, "en", "should I hit 16 vs 10 in Reno")).to_contain_text(
        ["Hit"], use_inner_text=True
    )
    expect(page.locator(".md-search .search-answer q")).to_have_text("Reno")


@pytest.mark.parametrize(
    ("language", "query", "game"),
    [
        ("en", "craps 7 or 11 on 2d6", "craps"),
        ("en", "baccarat 8 decks house edge", "baccarat"),
        ("pl", "gra w makao, mam 7, dobierać?", "makao"),
    ],
)
def test_a_game_that_is_not_covered_is_named_whatever_its_numbers(page, language, query, game):
    expect(search(page, language, query)).to_have_count(0)
    expect(page.locator(".md-search [data-when=none] q")).to_have_text(game)


@pytest.mark.parametrize(
    "query",
    [
        "1 " * 149,
        "a" * 5000,
        "(" * 150 + "d6",
        "d6+" * 99,
        "999999999999 dice",
        "5% in -3 tries",
        "\U0001f3b2",
    ],
)
def test_odd_input_gets_a_calm_reply(page, query):
    search(page, "en", query)
    expect(page.locator(".md-search [data-when=failed]")).to_be_hidden()
    expect(page.locator(".md-search .search-results")).not_to_contain_text("NaN")
    assert page.locator(".md-search .search-results :is(a, .notice):visible").count()


def test_words_that_are_quoted_back_stay_text(page):
    search(page, "en", "16 vs 10 <b>bold</b> <img src=x>")
    expect(page.locator(".md-search .search-results :is(img, q *)")).to_have_count(0)


def test_only_the_subject_that_is_asked_about_is_loaded(new_page):
    new_page.goto("en/glossary/")
    asked = []
    new_page.on("request", lambda request: asked.append(request.url))
    new_page.click(".md-header__button[for=__search]")
    new_page.fill(".md-search__input", "risk 10 vs 7")
    expect(new_page.locator(".search-answer").first).to_contain_text("79.98%")
    folders = {found[1] for url in asked if (found := re.search(r"/(?:assets|data)/(\w+)/", url))}
    assert folders == {"common", "risk"}


def test_every_phrase_of_the_vocabulary_is_well_formed():
    slot = re.compile(r"[^|]+(?:\|[^|]+)*")
    for file in (SHARED_WORDS, *SITE.glob("*/vocabulary.yaml")):
        for phrase in (phrase for entry in entries(file, "") for phrase in entry.phrases):
            slots = phrase.split(" ")
            assert all(slot.fullmatch(each) for each in slots), phrase
            assert not all(each.endswith("?") for each in slots), phrase
