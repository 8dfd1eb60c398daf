"""What a reader does on a page, and what they then see."""

import os

from playwright.sync_api import expect

_TRAVEL = """(choices) => {
  history.pushState(null, "", `?${choices}`);
  dispatchEvent(new PopStateEvent("popstate"));
}"""


def wait_for_answers(page, widget=".calculator"):
    """Any `expect` but a count would describe the whole page each time that it has to wait."""
    expect(page.locator(f'{widget}:not([aria-busy="false"])')).to_have_count(0)


def visit(page, path):
    page.goto(path)
    wait_for_answers(page)


def stay_on(page, path):
    """Visit the page, unless the last case of this same test has left it open."""
    mark = [os.environ["PYTEST_CURRENT_TEST"].partition("[")[0], path]
    if page.evaluate("window.openedFor") != mark:
        visit(page, path)
        page.evaluate("(mark) => (window.openedFor = mark)", mark)


def travel(page, path):
    """Visit the page. If this same test has it open, change its choices as Back and Forward do."""
    place, _, choices = path.partition("?")
    stay_on(page, place)
    page.evaluate(_TRAVEL, choices)
    wait_for_answers(page)


def enter(page, name, text):
    page.fill(f'.calculator [name="{name}"]', text)
    wait_for_answers(page)


def search(page, language, query):
    """The answers that the search box in the header gives."""
    if not page.url.endswith(f"/{language}/"):
        page.goto(f"{language}/")
    if not page.is_checked("#__search"):
        page.click(".md-header__button[for=__search]")
    page.fill(".md-search__input", query)
    wait_for_answers(page, ".md-search")
    return page.locator(".md-search .search-answer")


def ask(page, question):
    """The answers that the question box gives, on the home page that is open."""
    page.fill(".ask input", question)
    wait_for_answers(page, ".ask")
    return page.locator(".ask .search-answer")


def follow(page, name, within="article"):
    """Tap the first link in sight that has these words, and wait for the page that it opens."""
    with page.expect_navigation():
        page.locator(within).get_by_role("link", name=name).first.tap()
    wait_for_answers(page)


def slot(page, name):
    return page.locator(f'.calculator [data-slot="{name}"]').first


def rows_in(page, root):
    """The words of each table row in sight."""
    return [row.split() for row in page.locator(f"{root} tbody tr:visible").all_inner_texts()]


def cards_on(page):
    """The points of each group of cards on a drill's table."""
    points = {"A": 1, "J": 10, "Q": 10, "K": 10}
    held = (each.locator(".playing-card") for each in page.locator(".drill .held").all())
    return [tuple(int(points.get(face, face)) for face in each.all_inner_texts()) for each in held]
