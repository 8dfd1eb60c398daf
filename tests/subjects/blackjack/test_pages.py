import gzip
import re

import pytest
from playwright.sync_api import expect

from helpers import published, reference, table
from oddsbook.subjects.blackjack.rules.house import CLASSIC_RULES
from on_page import rows_in, slot, travel, visit


def test_a_named_game_shows_its_cut_card_edge(html, project):
    [run] = (
        table(project, "blackjack_simulations")
        .filter(variant="1d-h17-doa-das-sp4-peek-6to5")
        .to_dicts()
    )
    text = (html / "en/blackjack/games/single-deck-6to5/index.html").read_text()
    assert f"about <b>{run['edge']:.3%}</b>" in text
    assert f"95% interval from {run['edge'] - 1.96 * run['edge_se']:.3%}" in text


def test_the_address_gives_the_reference_edge(page):
    rows = reference("blackjack_edges_other_rules")
    for row in [row for row in rows if row["decks"] in ("1", "inf") and row["charlie"] == "0"][::4]:
        travel(page, "en/blackjack/?" + "&".join(f"{name}={row[name]}" for name in CLASSIC_RULES))
        edge = f"{float(row['edge_composition']):.3%}".replace("-", "−")
        expect(slot(page, "game.edge_composition")).to_have_text(edge)


def test_a_changed_rule_goes_into_the_address(page):
    visit(page, "pl/blackjack/")
    expect(slot(page, "game.edge_composition")).to_have_text("0,403%")
    page.check("[name=soft_17][value=hit]")
    expect(slot(page, "game.edge_composition")).to_have_text("0,615%")
    expect(page).to_have_url(re.compile("soft_17=hit"))


def test_an_address_scrolls_to_its_section(page):
    visit(page, "en/blackjack/?decks=1#dealer")
    expect(page.locator("#dealer")).to_be_in_viewport()


def test_two_hands_leave_no_resplit(page):
    visit(page, "en/blackjack/?resplit_aces=true")
    expect(slot(page, "game.variant")).to_contain_text("sp4-rsa")
    page.check("[name=split_hands][value='2']")
    expect(slot(page, "game.variant")).to_have_text("6d-s17-doa-das-sp2-peek-3to2")


def test_the_chart_is_the_standard_one(page):
    visit(page, "en/blackjack/?soft_17=hit&surrender=late")
    expect(slot(page, "game.edge_basic")).to_have_text("0.530%")
    rows = [row for row in reference("blackjack_charts") if row["soft_17"] == "hit"]
    expected = [play for row in rows for play in list(row.values())[2:]]
    assert page.locator(".strategy button").all_inner_texts() == expected


def test_a_cell_shows_each_action_and_the_cost_of_the_mistake(page):
    page.goto("en/blackjack/?decks=inf")
    page.click("[value=hard-11-10]")
    expect(page.locator(".sheet")).to_contain_text("Hard 11 against 10: Double, else hit")
    values = published("infinite_deck")
    double, hit = values["double_11"][8], values["hit_11"][8]
    assert rows_in(page, ".sheet")[:2] == [
        ["Double", f"{double:+.4f}"],
        ["Hit", f"{hit:+.4f}", f"{double - hit:.4f}"],
    ]
    page.reload()
    expect(page.locator(".sheet")).to_contain_text("The dealer has peeked")


@pytest.mark.parametrize(
    ("rules", "value"),
    [
        ("surrender=late", "−0.5000"),
        ("surrender=early", "−0.5000"),
        ("surrender=late&hole_card=none", "−0.5385"),
    ],
)
def test_surrender_is_valued_as_the_player_faces_it(page, rules, value):
    visit(page, f"en/blackjack/?decks=inf&{rules}&cell=hard-16-10")
    expect(page.locator(".sheet")).to_be_visible()
    assert rows_in(page, ".sheet")[0] == ["Surrender", value]


def test_each_rule_shows_what_changing_it_does(page, project):
    edges = dict(table(project, "blackjack_edges").select("variant", "edge_basic").rows())
    page.goto("en/blackjack/?resplit_aces=true")
    for name, other in {
        "decks.1": "1d-s17-doa-das-sp4-rsa-peek-3to2",
        "payout.6:5": "6d-s17-doa-das-sp4-rsa-peek-6to5",
        "split_hands.2": "6d-s17-doa-das-sp2-peek-3to2",
    }.items():
        change = 100 * (edges[other] - edges["6d-s17-doa-das-sp4-rsa-peek-3to2"])
        expect(slot(page, f"changes.{name}")).to_have_text(f"{change:+.2f}".replace("-", "−"))


def test_two_tables_are_compared_cell_by_cell(page):
    page.goto("en/blackjack/")
    page.select_option("[name=compare]", "true")
    page.select_option("[name=vs_soft_17]", "hit")
    page.reload()
    expect(slot(page, "other.cells")).to_have_text("3")
    marked = page.locator("[data-other]").evaluate_all("cells => cells.map((cell) => cell.value)")
    assert marked == ["hard-11-A", "soft-18-2", "soft-19-6"]


@pytest.mark.parametrize(
    "path", ["blackjack/?compare=true&vs_decks=1", "blackjack/games/european/"]
)
@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_chart_prints_on_one_page(page, path, paper):
    visit(page, f"pl/{path}")
    expect(page.locator(".strategy [data-play]")).to_have_count(360)
    pdf = page.pdf(format=paper, margin=dict.fromkeys(["top", "bottom"], "1cm"))
    assert len(re.findall(rb"/Type /Page\b", pdf)) == 1


def test_changing_a_rule_loads_at_most_150_kb(new_page):
    visit(new_page, "en/blackjack/?cell=pair-8-10")
    expect(new_page.locator(".sheet")).to_be_visible()
    responses = []
    new_page.on("response", lambda response: responses.append(response))
    new_page.check("[name=decks][value='1']")
    expect(slot(new_page, "game.variant")).to_contain_text("1d")
    assert 0 < sum(len(gzip.compress(response.body())) for response in responses) <= 150_000


ROWS_BY_SECTION = """() => {
  let rows = [];
  const sections = {};
  for (const each of document.querySelectorAll(".report :is(h2, tbody tr)")) {
    if (each.matches("h2")) rows = sections[each.id] = [];
    else rows.push([...each.cells].map((cell) => cell.textContent.trim()).join(" ").trim());
  }
  return sections;
}"""


def test_a_named_game_needs_no_javascript_and_equals_the_explorer(browser, page, address):
    with browser.new_context(java_script_enabled=False) as context:
        static = context.new_page()
        static.goto(f"{address}pl/blackjack/games/european/")
        visit(page, static.locator("article .chips a").first.evaluate("link => link.href"))
        expect(slot(page, "game.edge_basic")).to_have_text(static.locator(".headline").inner_text())
        live, fixed = (p.evaluate(ROWS_BY_SECTION) for p in (page, static))
        assert fixed.keys() - live.keys() == {"edge", "horizons"}
        for section in ("strategy", "exceptions", "swings", "dealer", "busts"):
            assert fixed[section], section
            assert live[section] == fixed[section], section


def test_the_chart_works_by_keyboard(page):
    visit(page, "en/blackjack/")
    page.locator(".strategy [tabindex='0']").focus()
    for key in ("ArrowDown", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".sheet")).to_contain_text("Hard 6 against 3")


@pytest.mark.parametrize("path", ["blackjack/?compare=true&", "blackjack/hand/?"])
def test_resplitting_aces_brings_a_third_hand(page, path):
    prefix = "vs_" if "compare" in path else ""
    visit(page, f"en/{path}{prefix}split_hands=2")
    page.evaluate("document.querySelector('.calculator details')?.setAttribute('open', '')")
    page.select_option(f"[name={prefix}resplit_aces]", "true")
    expect(page.locator(f"select[name={prefix}split_hands]")).to_have_value("3")


def test_the_chosen_rules_are_named_in_words(page):
    for path in ("blackjack/", "blackjack/hand/"):
        visit(page, f"en/{path}?soft_17=hit")
        expect(slot(page, "rulesInWords")).to_contain_text(
            "Decks: 6 · Dealer on soft 17: hits (H17)"
        )


def test_the_cards_that_are_entered_lie_on_the_table(page):
    visit(page, "en/blackjack/hand/?cards=Kd+6&upcard=9")
    expect(page.locator(".tray .playing-card")).to_have_text(["K", "6", "9"])
    expect(page.locator(".tray .playing-card").first).to_have_attribute("data-suit", "♦")
