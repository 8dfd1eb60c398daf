"""Blackjack Switch on a phone, and its tables."""

import pytest
from playwright.sync_api import expect
from thumbs import points_for

from helpers import check, reference, table
from oddsbook import api
from oddsbook.subjects.switch.rules import Rules
from on_page import follow, rows_in, search, slot, travel, visit

USUAL = Rules().model_dump()


def test_the_table_holds_the_reference_edges(project):
    edges, rows = table(project, "switch_edges"), reference("switch")
    for row in rows:
        rules = Rules(**{rule: row[rule] for rule in USUAL})
        found = edges.filter(**rules.model_dump())["edge_composition"].item()
        assert 100 * found == pytest.approx(float(row["edge_pct"]), abs=6e-7), row
    assert len(rows) == 18


def test_a_cruder_way_to_switch_costs_more(project):
    ways = "composition", "basic", "thumb_by_upcard", "thumb", "never_switching"
    for edges in table(project, "switch_edges").select(f"edge_{way}" for way in ways).rows():
        assert list(edges) == pytest.approx(sorted(edges), abs=1e-12)
        assert edges[3] - edges[1] < 0.004


def test_a_player_taps_four_cards_and_is_told_to_switch(page):
    page.goto("en/")
    follow(page, "Should I switch these cards?")
    for card in ("10", "2", "7", "9", "8"):
        page.tap(f'.keypad button[value="{card}"]')
    expect(page.locator("[name=upcard]")).to_have_value("8")
    expect(slot(page, "advice.gain")).to_have_text("137.1%")
    expect(slot(page, "advice.decision")).to_have_text("Switch")
    expect(page.locator(".answer .chosen")).to_contain_text("10,9: Stand7,2: Hit")
    page.tap('.keypad button[value="A"]')
    expect(page.locator("[name=cards]")).to_have_value("A")
    expect(page.locator('[data-when="notFour"]')).to_be_visible()
    expect(page.locator(".answer")).to_be_hidden()


@pytest.mark.parametrize(
    "row", reference("switch_deals")[::3], ids=lambda row: " ".join(row.values())
)
def test_the_page_gives_the_reference_values(page, row):
    cards, decks = f"{row['hand_1']} {row['hand_2']}", row["decks"].replace("infinite", "inf")
    rules = f"decks={decks}&switched_blackjack={row['switched_blackjack']}"
    travel(
        page,
        f"en/blackjack/switch/?cards={cards}&upcard={row['upcard'].replace('T', '10')}&{rules}",
    )
    shown = [float(each[-1].replace("−", "-")) for each in rows_in(page, ".answer")]
    assert shown == pytest.approx([float(row["keep_value"]), float(row["switch_value"])], abs=6e-4)
    words = {"switch": "Switch", "keep": "Do not switch", "either": "It makes no difference"}
    expect(slot(page, "advice.decision")).to_have_text(words[row["decision"]])


def test_the_rule_of_thumb_follows_the_table_in_polish(page):
    visit(page, "pl/blackjack/switch/")
    page.select_option("[name=decks]", "inf")
    page.select_option("[name=switched_blackjack]", "natural")
    odds = api.switch_odds(api.SwitchRules(decks="inf", switched_blackjack="natural"))
    expect(slot(page, "game.edge_thumb")).to_have_text(f"{odds.edge_thumb:.2%}".replace(".", ","))
    [twenty] = [row[1:] for row in rows_in(page, "[aria-label='Prosta reguła']") if row[0] == "20"]
    lists = "any", "2-6", "7-8", "9-A"
    assert twenty == [str(points_for(odds.points, (10, 10), each, True)) for each in lists]


def test_aces_are_resplit_only_where_there_is_room(page):
    visit(page, "en/blackjack/switch/?split_hands=2")
    page.select_option("[name=resplit_aces]", "true")
    expect(page.locator("[name=split_hands]")).to_have_value("4")
    expect(slot(page, "game.edge_composition")).to_have_text("0.505%")


def test_the_page_sets_the_quoted_edge_beside_ours(page, project):
    visit(page, "en/blackjack/switch/")
    fresh, cut = table(project, "switch_simulations").filter(**USUAL).sort("penetration")["edge"]
    text = " ".join(page.inner_text("article").split())
    assert (
        "quoted for this game is 0.58%. For the rules on this page, our exact figure is 0.543%"
        in text
    )
    assert f"and found {fresh:.3%}" in text
    assert f"between shuffles, we find {cut:.3%}" in text


@pytest.mark.parametrize(
    ("language", "query", "answer"),
    [
        ("en", "blackjack switch house edge", "0.543%"),
        ("en", "should I switch 10 5 and 6 10 against a 10", "Switch"),
        ("en", "blackjack switch K Q and 5 6 vs 6", "Do not switch"),
        ("en", "blackjack switch 11 vs 10", "Hit"),
        ("pl", "blackjack switch, mam 10 5 i 6 10, krupier ma 10, zamienić?", "Zamień"),
        ("pl", "przewaga kasyna blackjack switch s17", "0,146%"),
    ],
)
def test_the_question_box_answers(page, language, query, answer):
    expect(search(page, language, query).locator("strong").first).to_have_text(answer)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("grid: {decks: [4, 8]}", "1: grid.decks: lacks 6, which 'usual' has"),
        (
            "usual: {split_hands: 2, resplit_aces: yes}",
            "1: usual.resplit_aces: cannot be true when",
        ),
        ("usual: {switched_blackjack: 22}", "1: usual.switched_blackjack: "),
    ],
)
def test_a_fault_in_the_rule_file_is_named(tmp_path, capsys, text, fault):
    [found] = check(tmp_path, capsys, {"blackjack.yaml": "grid: {}", "switch.yaml": text})
    assert found.startswith(f"switch.yaml:{fault}")
