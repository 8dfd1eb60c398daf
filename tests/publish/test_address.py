"""The address, the screen and the links agree."""

import re

from playwright.sync_api import expect

from on_page import follow, slot, visit

#: As in Safari, the hundredth quick write throws.
SAFARI = """
const write = history.replaceState.bind(history);
let writes = 0;
history.replaceState = (...given) => {
  if (++writes >= 100) throw new DOMException("Too many calls", "SecurityError");
  write(...given);
};"""


def test_back_from_a_section_shows_the_question_in_the_address(page):
    visit(page, "en/blackjack/")
    page.tap("label:has([name=decks][value='2'])")
    follow(page, "Strategy chart")
    page.tap("label:has([name=decks][value='8'])")
    expect(slot(page, "game.edge_basic")).to_have_text("0.432%")
    page.go_back()
    expect(page).to_have_url(re.compile("decks=2"))
    expect(slot(page, "game.edge_basic")).to_have_text("0.193%")
    page.go_forward()
    expect(page.locator("[name=decks][value='8']")).to_be_checked()


def test_an_edit_made_before_the_script_loads_is_in_the_link(page):
    held = []
    page.route("**/scripts/calculator.js", lambda route: held.append(route))
    with page.expect_request("**/scripts/calculator.js"):
        page.goto("en/dice/?q=1d20&view=at-most", wait_until="commit")
    page.fill("[name=q]", "3d6 = 3")
    held[0].continue_()
    expect(slot(page, "outOf")).to_have_text("216")
    expect(page).to_have_url(re.compile(r"q=3d6\+%3D\+3&view=at-most"))


def test_quick_typing_stays_within_safaris_limit(new_page):
    new_page.add_init_script(SAFARI)
    visit(new_page, "en/dice/")
    new_page.fill("[name=q]", "1d100 <= 1")
    new_page.locator("[name=q]").press_sequentially(" " * 110)
    new_page.fill("[name=target]", "37")
    expect(slot(new_page, "percent")).to_have_text("37%")
    expect(new_page).to_have_url(re.compile(r"37\b"))


def test_tabs_for_one_choice_move_together_and_survive_the_language_switch(page):
    def chosen():
        return page.locator(".tabbed-block:visible [data-choice]").evaluate_all(
            "(marks) => marks.map((mark) => mark.dataset.value)"
        )

    visit(page, "en/blackjack/counting/six-decks-h17/")
    assert chosen() == ["0.75"] * 4
    page.get_by_text("85% dealt", exact=True).nth(1).tap()
    expect(page).to_have_url(re.compile("penetration=0.85"))
    assert chosen() == ["0.85"] * 4
    follow(page, "Polski", ".md-header")
    expect(page.locator(".tabbed-block:visible [data-value='0.85']")).to_have_count(4)
