"""A board's editions, on its pages and in the tables."""

import re

import pytest
from playwright.sync_api import expect

from helpers import table
from on_page import ask, follow, visit

#: Square 20, and an amount of money as English pages write it.
EDITIONS = {
    "us": ("New York Avenue", "$"),
    "uk": ("Vine Street", "£"),
    "warsaw": ("Ulica Wolska", "zł"),
    "german": ("Berliner Straße", "€"),
}
PAGES = ["", "rents/", "turns/", "trade/", "games/", "whole-games/", "house-rules/", "strategies/"]


def test_the_tables_have_every_edition_and_keep_the_uk_names_in_also(project):
    names = table(project, "board_edition_squares").filter(board="monopoly")
    assert names.height == 4 * 40
    assert dict(names.filter(square=20)["edition", "name"].rows()) == {
        key: name for key, (name, _) in EDITIONS.items()
    }
    also = table(project, "board_squares").filter(board="monopoly")["also"]
    assert (also[19], also[38], also.drop_nulls().len()) == ("Vine Street", "Super Tax", 27)


@pytest.mark.parametrize(("language", "first"), [("en", "us"), ("pl", "warsaw")])
@pytest.mark.parametrize("path", PAGES)
def test_a_page_shows_one_edition_at_a_time(page, project, language, first, path):
    names = table(project, "board_edition_squares").filter(board="monopoly")
    streets = table(project, "board_deeds").filter(board="monopoly").drop_nulls("house_cost")
    own = names.join(streets, on="square").group_by("edition").agg("name")
    visit(page, f"{language}/boards/monopoly/{path}")
    for chosen in [first, *EDITIONS]:
        text = page.eval_on_selector("article", "(article) => article.textContent")
        shown = page.get_attribute(".editions [aria-current]", "data-edition")
        assert shown == first
        for edition, listed in own.rows():
            sign = EDITIONS[edition][1]
            found = [word for word in listed if word in text]
            found += re.findall(rf"{re.escape(sign)}\d|[\d,]\s{re.escape(sign)}(?![a-z])", text)
            assert edition == shown or not found, (shown, found)
        page.locator(f'[data-edition="{chosen}"]').tap()
        first = chosen


def test_the_address_and_every_link_keep_the_edition(page):
    visit(page, "pl/boards/monopoly/")
    expect(page.locator("#square-20")).to_contain_text("Ulica Wolska")
    expect(page.locator("article > p").nth(1)).to_contain_text(re.compile(r"\d\szł"))
    page.get_by_role("link", name="Brytyjskie").tap()
    expect(page).to_have_url(re.compile(r"\?edition=uk$"))
    page.reload()
    expect(page.locator("#square-20")).to_contain_text("Vine Street")
    follow(page, "Kalkulator")
    expect(page.locator('[data-square="20"]')).to_contain_text("Vine Street")
    expect(page.locator("[name=token_me] [value='20']")).to_have_text("20. Vine Street")
    with page.expect_navigation():
        page.locator(".language-switch").first.tap()
    expect(page.locator("article")).to_contain_text("Rent a turn, £")


def test_an_edition_that_the_board_lacks_leaves_the_address(page):
    page.goto("en/boards/monopoly/?edition=mars")
    expect(page).to_have_url(re.compile("monopoly/$"))
    expect(page.locator("#square-20")).to_contain_text("New York Avenue")


def test_the_search_leads_to_the_edition_that_has_the_name(page):
    page.goto("en/")
    ask(page, "schillerstrasse")
    follow(page, "Schillerstraße")
    expect(page.locator(".scroll.fits #square-28")).to_contain_text("Schillerstraße")
    expect(page.locator("#square-28")).to_be_in_viewport()
