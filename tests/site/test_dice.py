import random
import re
from fractions import Fraction

import pytest
from playwright.sync_api import expect

from oddsbook.publish.numbers import Numbers


def slot(page, name):
    return page.locator(f'.calculator [data-slot="{name}"]')


@pytest.mark.parametrize(
    ("dice", "sides", "condition", "target", "ways", "percent", "one_in"),
    [
        (2, 6, "exactly", 7, "6", "16.67%", "6"),
        (2, 6, "at-least", 10, "6", "16.67%", "6"),
        (2, 6, "more-than", 10, "3", "8.333%", "12"),
        (2, 6, "less-than", 4, "3", "8.333%", "12"),
        (2, 6, "at-most", 2, "1", "2.778%", "36"),
        (2, 6, "exactly", 13, "0", "0%", ""),
        (2, 6, "at-least", 2, "36", "100%", "1"),
        (12, 100, "exactly", 606, "3,939,442,933,622,449,794,100", "0.3939%", "253.8"),
        (12, 100, "exactly", 12, "1", "1×10⁻²²%", "1×10²⁴"),
        (12, 100, "more-than", 12, "999,999,999,999,999,999,999,999", ">99.9999%", "<1.000001"),
    ],
)
def test_the_address_asks_the_question(page, dice, sides, condition, target, ways, percent, one_in):
    page.goto(f"en/dice/?dice={dice}&sides={sides}&condition={condition}&target={target}")
    expect(slot(page, "percent")).to_have_text(percent)
    expect(slot(page, "ways")).to_have_text(ways)
    expect(slot(page, "outOf")).to_have_text(f"{sides**dice:,}")
    expect(slot(page, "oneIn")).to_have_text(one_in)
    expect(slot(page, "oneIn")).to_be_visible(visible=bool(one_in))


def test_the_controls_set_the_address_and_the_language_switch_keeps_it(page):
    page.goto("en/dice/")
    expect(slot(page, "percent")).to_be_visible()
    page.select_option("[name=dice]", "3")
    page.fill("[name=target]", "10")
    expect(slot(page, "percent")).to_have_text("62.5%")
    page.click(".language-switch")
    expect(page).to_have_url(re.compile(r"/pl/dice/\?.*target=10"))
    expect(slot(page, "percent")).to_have_text("62,5%")


def test_a_bad_address_gives_a_message_and_no_number(page):
    page.goto("en/dice/?condition=<b>sideways")
    expect(page.locator('[data-when="badAddress"]')).to_contain_text("condition=<b>sideways")
    expect(slot(page, "percent")).to_be_hidden()


def test_a_failed_load_gives_a_message_and_no_stale_number(page, troubles):
    page.goto("en/dice/")
    expect(slot(page, "percent")).to_be_visible()
    page.route("**/data/dice/**", lambda route: route.abort())
    page.select_option("[name=dice]", "5")
    expect(page.locator('.calculator [data-when="failed"]')).to_be_visible()
    expect(slot(page, "percent")).to_be_hidden()
    troubles.clear()


def test_a_rolls_page_has_every_condition_without_javascript(browser, address):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(f"{address}en/dice/2d6/")
        rows = {
            "exactly": "2.778% 36 0.0277778 1",
            "at least": "100% 1 1 36",
            "at most": "2.778% 36 0.0277778 1",
            "more than": "97.22% 1.029 0.972222 35",
            "less than": "0% 0 0",
        }
        for condition, row in rows.items():
            page.click(f".tabbed-labels label:text-is('{condition}')")
            assert page.locator("tbody tr:visible").first.inner_text().split() == [
                "2",
                *row.split(),
            ]


@pytest.mark.parametrize("language", ["en", "pl"])
def test_the_browser_writes_chances_as_python_does(page, language):
    seeded, cases = (
        random.Random(1),
        [(1, 8), (99995, 100000), (9999, 10000), (1, 10**15), (1, 2**20)],
    )
    for _ in range(300):
        out_of = seeded.randrange(1, 10 ** seeded.randrange(1, 40))
        ways = min(out_of, seeded.randrange(10 ** seeded.randrange(1, 40)))
        cases += [(ways, out_of), (out_of - ways, out_of)]
    page.goto(f"{language}/")
    theirs = page.evaluate(
        """async (cases) => {
          const { say } = await import(`${location.href}assets/js/numbers.js`);
          return cases.map((pair) => pair.map(BigInt))
            .map((pair) => [say.chance(...pair), say.decimal(...pair), say.oneIn(...pair)]);
        }""",
        [[str(n) for n in case] for case in cases],
    )
    say = Numbers(language)
    chances = [Fraction(*case) for case in cases]
    assert theirs == [[say.chance(p), say.decimal(p), say.one_in(p)] for p in chances]
