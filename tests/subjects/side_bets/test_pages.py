"""The pages of side bets, on a phone."""

import json
from html import unescape
from pathlib import Path

import pytest
from playwright.sync_api import expect

from books import AWKWARD, Book
from browser import phone, served
from helpers import ROOT as CHECKOUT
from helpers import TINY, check_links, table, write_rules
from oddsbook import api
from on_page import ask, enter, follow, search, slot, stay_on, visit

ROOT = "blackjack/side-bets/"
PAYS = json.loads(Path(__file__).with_name("pay_cases.json").read_text())

READ = """async (texts) => {
  const { readPay } = await from("side_bets/scripts/pays");
  return texts.map(readPay).map((pay) => (Number.isNaN(pay) ? null : pay));
}"""
FIGURES = """async (cases) => {
  const from = (name) => import(new URL(`assets/side_bets/scripts/${name}.js`, location));
  const [bets, twin] = await Promise.all(["bets", "odds"].map(from));
  return Promise.all(cases.map(async (row) => {
    const bet = await bets.loadBet(row.bet);
    const listed = bet.payTables.find((each) => each.pay_table === row.pay_table);
    const pays = twin.withSums(bet, new Map(row.pays ?? listed.pays));
    const shoe = bets.shoeOf(bet, row);
    const { edge, sd, p_win } = twin.odds(bet.combinations, shoe.full, pays);
    const effects = twin.effectsOfRemoval(bet.combinations, shoe, pays);
    const cards = 4 * effects.length * row.decks;
    return [edge, sd, p_win, Math.hypot(...effects) * Math.sqrt((cards - 1) / effects.length)];
  }));
}"""


def field(page, name):
    return page.locator(f'.calculator [name="{name}"]')


def note(page, outcome):
    return page.locator(f'tr:has([name="pays_{outcome}"]) + tr')


def expect_edge(page, *asked):
    expect(slot(page, "odds.edge")).to_have_text(f"{api.side_bet_odds(*asked).edge:.2%}")


def test_the_browser_reads_pays_as_python_does(node):
    assert node(READ, [typed for typed, _ in PAYS["read"]]) == [p for _, p in PAYS["read"]]
    assert set(node(READ, PAYS["refused"])) == {None}


@pytest.mark.parametrize(
    ("deck", "prefix"), [("standard", "side_bet"), ("spanish", "side_bet_spanish")]
)
def test_the_browser_agrees_with_python(page, project, deck, prefix):
    key = ["bet", "pay_table", "decks", "soft_17"]
    rows = table(project, f"{prefix}_edges").join(table(project, f"{prefix}_swings"), on=key)
    page.goto("en/")
    theirs = page.evaluate(FIGURES, [row | {"deck": deck} for row in rows[key].to_dicts()])
    assert theirs == [
        pytest.approx(row, abs=1e-9) for row in rows["edge", "sd", "p_win", "swing"].rows()
    ]
    pays = {"queens": 50, "suited_20": -1, "any_20": 2.5, "one_qh": 0}
    own = {
        "bet": "lucky-ladies",
        "decks": 3,
        "deck": deck,
        "soft_17": "hit",
        "pays": [*pays.items()],
    }
    ours = api.side_bet_odds("lucky-ladies", pays, 3, deck=deck)
    assert page.evaluate(FIGURES, [own])[0][:3] == pytest.approx([ours.edge, ours.sd, ours.p_win])


@pytest.mark.parametrize(
    ("language", "card", "typed", "read", "edge"),
    [
        ("en", "Is this side bet", "26 for 1", "Read as 25 to 1.", "2.17%"),
        ("pl", "Czy ten zakład boczny", "25 do 1", "Odczytano: 25 do 1.", "2,17%"),
    ],
)
def test_from_the_home_page_to_the_edge_of_a_felt(page, language, card, typed, read, edge):
    page.goto(f"{language}/")
    follow(page, card)
    page.locator(".tabbed-labels:visible").get_by_text("8", exact=True).first.tap()
    follow(page, "Perfect Pairs")
    for outcome, pay in {"perfect": typed, "coloured": "15:1", "mixed": "5"}.items():
        field(page, f"pays_{outcome}").fill(pay)
    for _ in ("as typed", "from the address"):
        expect(slot(page, "odds.edge")).to_have_text(edge)
        expect(slot(page, "odds.edge")).to_be_in_viewport()
        expect(note(page, "perfect")).to_have_text(read, use_inner_text=True)
        expect(field(page, "pay_table")).to_have_value("d")
        page.reload()


def test_a_blank_field_says_what_it_counts_as_and_survives_a_reload(page):
    visit(page, f"en/{ROOT}21-plus-3/")
    for outcome in ("suited_trips", "trips", "flush"):
        field(page, f"pays_{outcome}").clear()
    field(page, "pays_pair").fill("push")
    for _ in ("as typed", "from the address"):
        expect_edge(page, "21-plus-3", {"straight_flush": 40, "straight": 10, "pair": 0})
        for outcome, words in {
            "trips": "Blank, so it counts as “Pair”.",
            "flush": "Blank, so it counts as “Pair” if the cards make that, and otherwise loses.",
            "pair": "Read as a push: the bet is returned.",
        }.items():
            expect(note(page, outcome)).to_have_text(words, use_inner_text=True)
        page.reload()


@pytest.mark.parametrize(
    ("query", "pays", "decks"),
    [
        ("", "4-11", 6),
        ("?decks=2", "4-19", 2),
        ("?game=double-deck-h17", "4-19", 2),
        ("?pay_table=3-14", "3-14", 6),
        ("?pays_one_unsuited=5", {"one_unsuited": 5}, 6),
    ],
)
def test_an_address_may_give_only_some_choices(page, query, pays, decks):
    visit(page, f"en/{ROOT}match-the-dealer/{query}")
    expect_edge(page, "match-the-dealer", pays, decks)


def test_match_the_dealer_is_typed_as_its_felt_has_it(page):
    visit(page, f"en/{ROOT}match-the-dealer/")
    field(page, "pay_table").select_option("")
    first, second = page.locator(".pays input").all()[:2]
    first.fill("11")
    second.fill("4")
    expect(slot(page, "odds.edge")).to_have_text("4.06%")
    expect(note(page, "two_suited")).to_contain_text("pays 22 to 1", use_inner_text=True)
    first.fill("9")
    field(page, "game").select_option("spanish-21")
    expect(field(page, "deck")).to_have_value("spanish")
    expect(slot(page, "odds.edge")).to_have_text("3.06%")


def test_a_saved_link_that_lists_every_sum_still_names_its_pay_table(page):
    sums = "pays_two_suited=22&pays_suited_and_unsuited=15&pays_two_unsuited=8"
    visit(page, f"en/{ROOT}match-the-dealer/?pay_table=4-11&{sums}")
    expect(field(page, "pay_table")).to_have_value("4-11")
    expect(slot(page, "odds.edge")).to_have_text("4.06%")


def test_the_index_ranks_the_bets_for_spanish_decks(page):
    visit(page, f"en/{ROOT}?deck=spanish")
    expect(page.locator("tr:visible", has_text="Match the Dealer").first).to_contain_text("3.06%")
    follow(page, "Match the Dealer")
    expect(slot(page, "odds.edge")).to_have_text("3.06%")


def test_a_listed_pay_table_fills_the_fields_and_the_dealers_rule_counts(page):
    visit(page, f"en/{ROOT}buster/")
    field(page, "pay_table").select_option("v1-15")
    field(page, "soft_17").select_option("hit")
    expect(field(page, "pays_cards_6")).to_have_value("15")
    expect(slot(page, "odds.edge")).to_have_text("5.42%")
    field(page, "pay_table").select_option("")
    expect(page.locator(".calculator .notice:visible")).to_contain_text("at least one outcome")


@pytest.mark.parametrize("typed", ["1:25", "1.000", "<b>25</b>"])
def test_an_unclear_pay_gets_no_edge(page, typed):
    stay_on(page, f"en/{ROOT}lucky-ladies/")
    enter(page, "pays_any_20", typed)
    notice = page.locator(".calculator .notice:visible")
    expect(notice).to_contain_text(f"“{typed}” is not clear as a pay")
    expect(notice).to_be_in_viewport()
    expect(slot(page, "odds.edge")).to_be_hidden()
    expect(slot(page, "hour.side.amount")).to_be_hidden()


def test_a_better_outcome_that_pays_less_is_pointed_out(page):
    visit(page, f"en/{ROOT}pair-square/?pays_suited=5&pays_unsuited=10")
    expect(note(page, "suited")).to_contain_text("“Any pair” get this smaller", use_inner_text=True)


def test_an_hour_beside_the_main_game(page, project):
    visit(page, f"en/{ROOT}over-13/?side_bet=2,5&bet=25&pace=60")
    field(page, "game").select_option("double-deck-h17")
    expect(field(page, "decks")).to_have_value("2")
    games = table(project, "blackjack_games").join(table(project, "blackjack_edges"), on="variant")
    main = 25 * 60 * games.filter(game="double-deck-h17")["edge_basic"].item()
    side = 2.5 * 60 * api.side_bet_odds("over-13", "even", 2).edge
    expect(slot(page, "hour.side.amount")).to_have_text(f"{side:.2f}")
    expect(slot(page, "hour.main.amount")).to_have_text(f"{main:.2f}")
    expect(slot(page, "hour.both.result")).to_have_text(f"−{side + main:.2f}")
    field(page, "decks").select_option("5")
    expect(field(page, "game")).to_have_value("")
    edge = slot(page, "hour.main.edge").inner_text()
    follow(page, "See its rules")
    assert "decks=5" in page.url
    shown = slot(page, "game.edge_basic").inner_text()
    assert float(shown[:-1]) == pytest.approx(float(edge[:-1]), abs=0.006)


def test_the_effects_of_removal_follow_the_form(page, project):
    visit(page, f"en/{ROOT}under-13/?decks=1")
    rows = table(project, "side_bet_removal").filter(bet="under-13", decks=1, soft_17="stand")
    effect = f"{100 * rows.filter(rank='K')['effect'].item():+.3f}"
    expect(page.locator('.calculator [data-slot="effect"]').last).to_have_text(effect)
    visit(page, f"en/{ROOT}perfect-pairs/")
    expect(page.locator('[data-when="rankless"]')).to_be_visible()


def test_the_index_ranks_every_bet_with_insurance(page, project):
    visit(page, f"en/{ROOT}?decks=2")
    rows = page.locator("table:visible").first.locator("tbody tr")
    names = [text.split("\n")[0] for text in rows.locator("th").all_inner_texts()]
    edges = [float(text[:-1]) for text in rows.locator("b").all_inner_texts()]
    assert edges == sorted(edges)
    assert {name.split(",")[0] for name in names} == {
        *table(project, "side_bets")["name"],
        "Insurance",
    }
    assert edges[names.index("Insurance")] == round(100 * (1 - 3 * 32 / 103), 2)
    expect(page.locator(".verdict:visible").first).to_contain_text(f"{names[0]} has the lowest")


@pytest.mark.parametrize(
    ("language", "query", "edge", "reading"),
    [
        ("en", "21+3", "4.62%", "Assumed: Decks: 6 · Pays 100 / 40 / 30 / 10 / 5"),
        ("en", "21 plus 3 side bet, eight decks", "3.70%", "Decks: 8"),
        ("en", "blackjack 21 + 3 v4 2d", "17.27%", "Decks: 2 · Pays 20 / 30"),
        ("en", "perfect pairs 8 decks", "4.10%", "Assumed: Pays 25 / 12 / 6"),
        ("en", "single-deck royal match odds", "10.86%", "Decks: 1"),
        ("en", "perfect pair 30/10/5", "5.79%", "Pays 30 / 10 / 5"),
        ("en", "what is the house edge on lucky ladies?", "24.71%", "Lucky Ladies"),
        ("en", "spanish 21 match the dealer", "3.06%", "48 cards"),
        ("en", "match the dealer 8 spanish decks", "2.99%", "Decks: 8"),
        ("en", "match the dealer 11/4", "4.06%", "Pays 11 / 4"),
        ("en", "hot 3 4 decks", "5.65%", "Hot 3"),
        ("en", "buster h17", "6.21%", "hits (H17)"),
        ("pl", "21+3", "4,62%", "w zakładzie bocznym"),
        ("pl", "idealne pary ośmiotaliowe", "4,10%", "Liczba talii: 8"),
        ("pl", "idealne pary 8 talii", "4,10%", "Liczba talii: 8"),
        ("pl", "czy opłaca się lucky ladies, dwie talie", "30,05%", "Liczba talii: 2"),
        ("pl", "zakład boczny powyżej 13", "6,55%", "Over 13"),
    ],
)
def test_the_search_answers_and_leads_to_the_same_figure(page, language, query, edge, reading):
    page.goto(f"{language}/")
    answer = ask(page, query)
    expect(answer.locator("strong")).to_have_text([edge])
    expect(answer).to_contain_text(reading)
    follow(page, edge)
    expect(slot(page, "odds.edge")).to_have_text(edge)


@pytest.mark.parametrize(
    "query", ["3d6 over 13", "21 vs 3", "1d21+3", "21+3d6", "pair of 8s vs 10"]
)
def test_another_question_is_not_taken_for_a_side_bet(page, query):
    expect(search(page, "en", query).filter(has_text="side bet")).to_have_count(0)


@pytest.mark.parametrize("decks", ["sixteen decks", "eighteen decks", "dwanaście talii"])
def test_a_large_number_is_not_read_as_the_small_one_that_starts_alike(page, decks):
    expect(search(page, "en", f"perfect pairs {decks}").filter(has_text="%")).to_have_count(0)


def test_what_the_search_lacks_is_not_swapped_for_what_it_has(page):
    expect(search(page, "en", "perfect pairs 12 decks")).to_have_count(0)
    expect(page.locator(".md-search .notice:visible")).to_contain_text("this number of decks")
    answer = search(page, "en", "perfect pairs 35/12/5")
    expect(answer).to_contain_text("Type the pays")
    expect(answer.locator("strong")).to_have_text("")


@pytest.mark.parametrize(("language", "query"), [("en", "best side bet"), ("pl", "zakłady boczne")])
def test_the_search_finds_the_index(page, address, language, query):
    search(page, language, query)
    first = page.locator(".md-search-result__link").first
    expect(first).to_have_attribute("href", f"{address}{language}/{ROOT}")


@pytest.mark.built
def test_an_analysts_own_bet_with_awkward_names_and_a_shoe_off_the_grid(tmp_path, browser):
    name = " ".join(AWKWARD)
    outcomes = {"table": {"name": name, "when": {"total": "22"}}}
    outcomes["bust"] = {"name": "Bust", "when": {"total": "22+"}}
    bet = {"name": name, "also": name, "cards": "dealer", "outcomes": outcomes}
    rules = {"decks": 3, "bets": {"index": bet | {"pay_tables": {"a": {"table": "11:1"}}}}}
    files = {
        "blackjack.yaml": TINY["blackjack.yaml"],
        "side_bets.yaml": json.dumps(rules, indent=1),
    }
    book = Book(write_rules(tmp_path, files), CHECKOUT)
    book.build()
    html = book / "build/html"
    assert check_links(html) > 100
    for file in html.rglob("*.html"):
        assert not any(bad in file.read_text() for bad in ("<script>alert", "<em>zz", "&amp;#")), (
            file
        )
    assert name in unescape((html / f"pl/{ROOT}index.html").read_text())
    with served(html) as address, phone(browser, address) as (page, _):
        visit(page, f"en/{ROOT}index/")
        expect(page.locator("h1")).to_contain_text(name)
        expect_edge(page, "index", "a", 3, "stand", book / "data/rules/side_bets.yaml")
        expect(page.locator(".calculator .notice:visible")).to_contain_text("Choose a main game")
