import re
from fractions import Fraction
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from helpers import calc_sheets
from on_page import enter, follow, slot, stay_on, travel, visit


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
    travel(page, f"en/dice/?dice={dice}&sides={sides}&condition={condition}&target={target}")
    expect(slot(page, "percent")).to_have_text(percent)
    expect(slot(page, "ways")).to_have_text(ways)
    expect(slot(page, "outOf")).to_have_text(f"{sides**dice:,}")
    expect(slot(page, "oneIn")).to_have_text(one_in)
    expect(slot(page, "oneIn")).to_be_visible(visible=bool(one_in))


def test_the_controls_set_the_address_and_the_language_switch_keeps_it(page):
    visit(page, "en/dice/")
    expect(slot(page, "percent")).to_be_visible()
    page.fill("[name=dice]", "3")
    page.fill("[name=target]", "10")
    expect(slot(page, "percent")).to_have_text("62.5%")
    page.click(".language-switch")
    expect(page).to_have_url(re.compile(r"/pl/dice/\?.*q=3d6"))
    expect(slot(page, "percent")).to_have_text("62,5%")


def test_a_bad_address_gives_a_message_and_no_number(page):
    visit(page, "en/dice/?condition=<b>sideways")
    expect(page.locator('[data-when="badAddress"]')).to_contain_text("condition=<b>sideways")
    expect(slot(page, "percent")).to_be_hidden()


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
            assert page.locator("table.long tbody tr:visible").first.inner_text().split() == [
                "2",
                *row.split(),
            ]


def ask(page, question, **others):
    visit(page, "en/dice/?" + urlencode({"q": question, **others}))


@pytest.mark.parametrize(
    ("question", "fraction"),
    [
        ("2d6+1d8+3 ≥ 15", "1/2"),
        ("1d6-1d6 = 0", "1/6"),
        ("3d6 from 10 to 12", "79/216"),
        ("3d6 > 1d20", "19/40"),
        ("4d6dl1 = 18", "7/432"),
        ("2d20kh1 >= 15", "51/100"),
        ("2d6!kh1 >= 7", "11/36"),
        ("1d6!+1d4 >= 8", "7/24"),
        ("1d20 > 1d6!", "20,491/25,920"),
        ("10d10cs>=8 >= 3", "771,521,517/1,250,000,000"),
        ("4dF = 0", "19/81"),
        ("2d[loaded] = 12", "9/64"),
    ],
)
def test_whole_questions(page, question, fraction):
    stay_on(page, "en/dice/")
    enter(page, "q", question)
    expect(slot(page, "fraction")).to_have_text(fraction)
    expect(page.locator('[data-when="bounded"]')).to_be_hidden()


@pytest.mark.parametrize(
    ("question", "truth"),
    [("1d6! > 1d6!", Fraction(3, 7)), ("1d6! >= 60001", Fraction(1, 6**10000))],
)
def test_a_tail_that_could_matter_gives_bounds(page, question, truth):
    ask(page, question)
    expect(page.locator('[data-when="bounded"]')).to_be_visible()
    low, high = (int(n.replace(",", "")) for n in slot(page, "ways").inner_text().split(" – "))
    out_of = int(slot(page, "outOf").inner_text().replace(",", ""))
    assert low <= truth * out_of <= high < low + 1e-12 * out_of


@pytest.mark.parametrize(
    ("question", "message"),
    [
        ("(((9d9)d9)d9)d9", "too large to work out"),
        ("1d1000*1d1000*1d1000", "too large to work out"),
        ("2d[lead]", "No die has this name"),
        ("1d1!", "explode for ever"),
        ("1000000d1000000", "too large"),
        ("1+" * 2000, "too long"),
    ],
    ids=lambda text: text[:20],
)
def test_what_cannot_be_answered_says_why(page, question, message):
    ask(page, question)
    expect(page.locator(".calculator .notice:visible")).to_contain_text(message)
    expect(slot(page, "percent")).to_be_hidden()


def test_a_typing_mistake_is_pointed_at(page):
    ask(page, "2d6 + <img src=x> 3")
    expect(page.locator(".pointed:visible mark")).to_have_text("<")
    expect(page.locator(".pointed:visible")).to_have_text("2d6 + <img src=x> 3")


def test_the_chart_marks_the_favourable_totals(page):
    ask(page, "2d6 >= 10", vs="1d12, 3d4", view="at-least")
    expect(page.locator(".legend li")).to_have_text(["1d12", "3d4"])
    assert page.locator(".drawn .favourable").get_attribute("d").count("M") == 3


@pytest.mark.parametrize(("language", "locale", "d"), [("en", "en-US", "d"), ("pl", "pl-PL", "k")])
def test_a_saved_table_opens_whole_in_a_spreadsheet(page, tmp_path, language, locale, d):
    visit(page, f"{language}/dice/")
    page.fill("[name=vs]", "2d6")
    page.fill("[name=q]", "12d100")
    expect(slot(page, "summary.mean")).to_have_text("606")
    with page.expect_download() as saving:
        page.get_by_role("button").filter(has_text=re.compile("spreadsheet|arkusz")).tap()
    file = tmp_path / saving.value.suggested_filename
    assert file.name == f"12{d}100_2{d}6.xlsx"
    saving.value.save_as(file)
    _, *rows = calc_sheets(file, tmp_path, locale).active.values
    assert len(rows) == 1189 + 11
    ways = 3939442933622449794100
    assert rows[594][:4] == (f"12{d}100", 606, str(ways), str(100**12))
    assert rows[594][4] == pytest.approx(ways / 100**12, rel=1e-13)
    assert rows[-3][1:] == pytest.approx((10, 3, 36, 3 / 36, 6 / 36, 33 / 36), rel=1e-13)


def test_the_link_to_the_full_tables_keeps_the_question(page):
    visit(page, "en/dice/")
    page.fill("[name=q]", "3d6 <= 5")
    expect(slot(page, "percent")).to_have_text("4.63%")
    follow(page, "Chart and full tables")
    expect(page.locator("h1")).to_contain_text("3d6")
    expect(slot(page, "percent")).to_have_text("4.63%")
    expect(page.get_by_role("region", name="3d6: at most")).to_be_visible()
