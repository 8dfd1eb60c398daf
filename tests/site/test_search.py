import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize(
    ("language", "query", "path"),
    [
        ("en", "2d6", "dice/2d6/"),
        ("pl", "2k6", "dice/2d6/"),
        ("pl", "kostki", "dice/"),
        ("en", "blackjack", "blackjack/"),
        ("pl", "wieden", "boards/eurobiznes/"),
        ("en", "eurobiznes", "boards/eurobiznes/"),
    ],
)
def test_the_first_result(page, address, language, query, path):
    page.goto(f"{language}/data/")
    page.click(".md-header__button[for=__search]")
    page.fill(".md-search__input", query)
    expect(page.locator(".md-search-result__link").first).to_be_visible()
    page.keyboard.press("Enter")
    expect(page).to_have_url(f"{address}{language}/{path}")
