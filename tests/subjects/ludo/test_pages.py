"""The page of Ludo on a phone, and its answers in the question box."""

import pytest
from playwright.sync_api import expect

from helpers import table
from on_page import follow, search


def rounds(project, rules="usual", players=4):
    games = table(project, "ludo_games").filter(rules=rules, policy="random", players=players)
    return f"{games['mean_rounds'].item():.1f}"


def test_the_page_gives_its_four_verdicts_first(page, project):
    page.goto("en/")
    follow(page, "Ludo: how long")
    length, seats, rule, choosing = page.locator("article > p").all_inner_texts()[:4]
    assert f"With 4 players a game lasts {rounds(project)} rounds" in length
    assert seats.startswith("Going first is an advantage")
    assert f"Two tokens each: {rounds(project, 'two-tokens')} rounds" in rule
    assert "where an even share is 25.0%" in choosing


def test_the_chance_of_a_six_in_three_tries(page):
    answer = search(page, "pl", "chińczyk szansa na szóstkę w trzech rzutach").first
    expect(answer.locator("strong")).to_have_text(f"{1 - (5 / 6) ** 3:.2%}".replace(".", ","))


@pytest.mark.parametrize(
    ("language", "query", "rules", "players"),
    [
        ("en", "how long is a game of ludo", "usual", 4),
        ("en", "ludo with blockades, 3 players, how many rounds", "blockades", 3),
        ("pl", "ile trwa chińczyk we dwoje", "usual", 2),
        ("pl", "chińczyk obowiązkowe bicie ile trwa", "must-capture", 4),
    ],
)
def test_the_search(page, project, language, query, rules, players):
    figure = rounds(project, rules, players).replace(".", "," if language == "pl" else ".")
    expect(search(page, language, query).first).to_contain_text(f" {figure} r")
