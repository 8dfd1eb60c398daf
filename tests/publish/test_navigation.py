"""Nobody is stranded: every page has a way out, and says when it is waiting or has failed."""

import re

import pytest
from playwright.sync_api import expect

from on_page import ask, follow, slot, stay_on, visit, wait_for_answers


@pytest.mark.parametrize("path", ["", "dice/2d6/", "data/races/", "boards/monopoly/turns/"])
def test_the_menu_opens_on_a_phone_and_leads_home(page, address, path):
    visit(page, f"pl/{path}")
    page.tap(".md-header__button[for=__drawer]")
    expect(page.locator(".md-nav--primary > .md-nav__title")).to_be_in_viewport()
    follow(page, "Oddsbook", ".md-nav--primary")
    expect(page).to_have_url(f"{address}pl/")


def test_in_a_section_the_menu_opens_at_its_pages(page, address):
    visit(page, "en/dice/")
    page.tap(".md-header__button[for=__drawer]")
    follow(page, "Ten-again pool", ".md-nav--primary")
    expect(page).to_have_url(re.compile(f"^{address}en/dice/ten-again/"))


@pytest.mark.parametrize(
    ("start", "label", "path"),
    [("war/", "Yahtzee", "yahtzee/"), ("glossary/", "Dice", "methods/dice/")],
)
def test_a_tab_without_a_page_of_its_own_names_its_first_one(page, address, start, label, path):
    visit(page, f"en/{start}")
    page.tap(".md-header__button[for=__drawer]")
    follow(page, label, ".md-nav__item--active .md-nav__list")
    expect(page).to_have_url(re.compile(f"^{address}en/{path}"))


def test_every_page_says_where_it_is_and_what_lies_beside_it(html):
    home = html / "en/index.html"
    in_menu = re.findall(r'href="([^"#]*)" class="md-nav__link', home.read_text())
    for file in set(html.glob("en/**/index.html")) - {home}:
        text, path = file.read_text(), file.parent.relative_to(home.parent)
        assert 'class="trail' in text, path
        assert f"{path}/" in in_menu or re.search(r'<nav class="[^"]*siblings', text), path


def test_a_counted_game_leads_to_its_neighbours_and_back_up(page):
    visit(page, "en/blackjack/counting/european/")
    expect(page.locator(".trail a")).to_have_text(["Home", "Blackjack", "Card counting"])
    expect(page.locator(".siblings [aria-current]")).to_contain_text("European")
    follow(page, "Eight decks", ".siblings")
    expect(page.locator("h1")).to_contain_text("Eight decks")
    follow(page, "Card counting", ".trail")
    expect(page).to_have_url(re.compile(r"/blackjack/counting/\?game=eight-decks"))


@pytest.mark.parametrize("language", ["en", "pl"])
def test_each_example_on_the_home_page_is_answered_on_the_first_screen(page, language):
    page.goto(f"{language}/")
    examples = page.locator(".ask .chips a").all()
    assert len(examples) >= 3
    for example in examples:
        example.tap()
        expect(page.locator(".ask input")).to_have_value(example.inner_text())
        wait_for_answers(page, ".ask")
        expect(page.locator(".ask .search-answer strong").first).to_be_in_viewport()
    assert not re.search(r"\d{3}", " ".join(page.locator(".card").all_inner_texts()))


def test_back_returns_to_the_answer_on_the_home_page(page):
    page.goto("en/")
    ask(page, "2d6 = 7")
    follow(page, "16.67%")
    page.go_back()
    expect(page.locator(".ask .search-answer")).to_contain_text("16.67%")


@pytest.mark.parametrize("source", ["http://elsewhere.invalid/icon.png", "/above-the-prefix.png"])
def test_any_test_would_notice_a_request_that_leaves_the_site(page, troubles, source):
    stay_on(page, "en/glossary/")
    with page.expect_console_message():
        page.evaluate("(source) => (new Image().src = source)", source)
    assert "Failed to load" in troubles.pop()


def test_a_slow_load_shows_a_sign_and_a_failed_one_a_button(page, troubles):
    visit(page, "en/blackjack/")
    held = []
    page.route("**/data/blackjack/games/**", lambda route: held.append(route))
    page.tap("label:has([name=decks][value='2'])")
    expect(page.locator(".calculator .loading")).to_be_in_viewport()
    held[0].abort()
    expect(page.locator(".calculator .loading")).to_be_hidden()
    expect(slot(page, "game.edge_basic")).to_be_hidden()
    page.unroute_all()
    page.get_by_role("button", name="Try again").tap()
    expect(slot(page, "game.edge_basic")).to_have_text("0.193%")
    troubles.clear()


@pytest.mark.parametrize("script", ["calculator", "worker"])
def test_a_script_that_fails_to_load_also_leaves_a_button(page, troubles, script):
    page.route(f"**/scripts/{script}.js", lambda route: route.abort())
    page.goto("en/dice/")
    retry = page.get_by_role("button", name="Try again")
    expect(retry).to_be_in_viewport()
    page.unroute_all()
    retry.tap()
    expect(slot(page, "percent")).to_have_text("58.33%")
    troubles.clear()


@pytest.mark.parametrize(
    "file", ["search/pages.json", "data/boards/squares/*.jsonz", "boards/scripts/questions.js"]
)
def test_one_failed_file_does_not_stop_all_search(page, troubles, file):
    page.route(f"**/{file}", lambda route: route.abort())
    page.goto("en/")
    expect(ask(page, "2d6 = 7")).to_contain_text("16.67%")
    ask(page, "vienna")
    page.unroute_all()
    page.locator(".ask").get_by_role("button", name="Try again").tap()
    expect(page.locator(".ask .search-answer")).to_contain_text("Vienna")
    expect(page.locator(".ask .search-page").first).to_contain_text("Eurobiznes")
    troubles.clear()


@pytest.mark.parametrize(
    ("path", "field", "typed"),
    [
        ("blackjack/", "bet", "x"),
        ("blackjack/?compare=true&vs_decks=1", "pace", "0"),
        ("blackjack/", "hours", "999999"),
        ("dice/", "vs", "2d"),
        ("dice/2d6/", "q", "2d6 >"),
        ("blackjack/bankroll/", "bankroll", "-"),
    ],
)
def test_the_field_stays_put_and_its_warning_is_beside_it(page, path, field, typed):
    visit(page, f"en/{path}")
    box = page.locator(f".calculator [name={field}]")
    box.evaluate("(box) => box.scrollIntoView({ block: 'center' })")
    box.tap()
    top = box.bounding_box()["y"]
    box.clear()
    box.press_sequentially(typed)
    expect(page.locator(".calculator .notice:visible")).to_be_in_viewport()
    assert box.bounding_box()["y"] == pytest.approx(top, abs=2)
