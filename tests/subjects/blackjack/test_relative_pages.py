"""Pontoon and Super Fun 21 on a phone."""

import pytest
from playwright.sync_api import expect

from helpers import table
from oddsbook import api
from oddsbook.subjects.blackjack.rules.house import RULE_NAMES
from on_page import follow, rows_in, search, slot, travel, visit
from players import PONTOON, SUPER_FUN


def test_a_player_reaches_pontoons_chart_and_is_told_of_the_quoted_edge(page):
    page.goto("en/")
    follow(page, "Is this blackjack variant any good?")
    follow(page, "Pontoon")
    expect(page.locator(".headline")).to_have_text("0.427%")
    expect(page.locator(".upcards").first).to_have_text("Hard 2 3 4", use_inner_text=True)
    expect(page.locator('[data-hand="hard 17"]').first).to_have_text(
        "17 S S H", use_inner_text=True
    )
    expect(page.locator("article")).to_contain_text("commonly quoted for this game is 0.38%")
    expect(page.locator("#dealer")).to_have_count(0)


def test_a_cell_of_pontoon_is_a_total_and_a_number_of_cards(page):
    visit(page, "en/blackjack/?game=pontoon")
    page.tap('.strategy button[value="hard-14-4-cards"]')
    expect(page.locator(".sheet strong")).to_have_text("Hard 14 with 4 cards: Double, else hit")
    assert [row[0] for row in rows_in(page, ".sheet")] == ["Double", "Hit"]
    page.focus('.strategy button[value="hard-5-2-cards"]')
    page.keyboard.press("ArrowRight")
    expect(page.locator('.strategy button[value="hard-6-2-cards"]')).to_be_focused()


@pytest.mark.parametrize(
    ("game", "cards", "stake"),
    [
        ("pontoon", "10 4", "bet"),
        ("pontoon", "8 8", "bet"),
        ("pontoon", "A 10", "bet"),
        ("pontoon", "A 2 3 4", "doubled"),
        ("pontoon", "10 2 3 2 2", "bet"),
        ("super-fun-21", "10 4 2", "bet"),
        ("super-fun-21", "5 4 7", "doubled"),
    ],
)
def test_the_lookup_gives_the_values_after_the_peek(page, game, cards, stake):
    travel(page, f"en/blackjack/hand/?game={game}&cards={cards}&upcard=9&stake={stake}")
    rules, held = api.Rules(**PONTOON if game == "pontoon" else SUPER_FUN), cards.split()
    values = api.hand_values(held, "9" if rules.shows else None, rules, stake=stake)
    left = api.Shoe.of_decks(rules.decks).without(*held).counts
    natural = 0 if rules.shows else 2 * left[0] * left[9] / sum(left) / (sum(left) - 1)
    shown = {row[0].lower(): float(row[1].replace("−", "-")) for row in rows_in(page, ".answer")}
    faced = {action: (value + natural) / (1 - natural) for action, value in values.items()}
    assert shown == pytest.approx(faced, abs=1e-4 if cards != "8 8" else 5e-3)
    expect(page.locator("[name=upcard]")).to_be_visible(visible=rules.shows > 0)


def test_the_trainer_deals_pontoon_with_no_upcard(page):
    visit(page, "en/blackjack/trainer/?game=pontoon")
    expect(page.locator(".drill .playing-card.back")).to_have_count(2)
    held = page.locator(".drill .held").last.locator(".playing-card").all_inner_texts()
    [best, *_] = api.hand_values(held, None, api.Rules(**PONTOON))
    page.tap(f".choices button[value={best}]")
    expect(page.locator(".said")).not_to_contain_text("A mistake", use_inner_text=True)
    expect(slot(page, "score.all")).to_have_text("1")


@pytest.mark.parametrize(
    ("language", "query", "answer"),
    [
        ("en", "pontoon house edge", "0.427%"),
        ("en", "pontoon 2 decks", "0.839%"),
        ("en", "pontoon 16 with 4 cards", "Double, else hit"),
        ("en", "pontoon 17, twist or stick?", "2: Stand · 3: Stand · 4: Hit"),
        ("en", "pontoon 10 6 vs 9", "Stand"),
        ("en", "pontoon 15 in four cards after doubling", "Hit"),
        ("en", "pontoon 18 with four cards, should I hit after doubling?", "Stand"),
        ("en", "spanish 21, 16 against 10 after doubling", "Rescue"),
        ("en", "blackjack 12 vs 10 after doubling", "Stand"),
        ("en", "super fun 21, I doubled and have 15 against a 10, surrender?", "Rescue"),
        ("en", "I doubled on 11 against a 10", "Double, else hit"),
        ("en", "super fun 21 six decks", "1.281%"),
        ("en", "free bet, free doubles on any number of cards, infinite shoe", "0.349%"),
        ("pl", "pontoon mam 8 i 8", "Rozdziel"),
        ("pl", "przewaga kasyna super fun", "0,971%"),
    ],
)
def test_the_question_box_answers(page, language, query, answer):
    expect(search(page, language, query).locator("strong").first).to_have_text(answer)


def test_the_newer_rules_leave_a_filter_on_the_older_ones_its_one_row(project):
    edges = table(project, "blackjack_variant_edges")
    older = [*RULE_NAMES[: RULE_NAMES.index("free_any_cards")], "bonuses"]
    families = table(project, "blackjack_families").sort("position")["family"].to_list()
    released = edges.filter(edges["family"].is_in(families[: families.index("pontoon")]))
    assert edges.join(released, on=older, how="semi").height == released.height
