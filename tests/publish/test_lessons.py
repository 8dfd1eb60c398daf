"""The lessons: their arithmetic holds as printed, and their experiments agree with theory."""

import re
from collections import Counter
from fractions import Fraction
from itertools import product
from math import comb, prod, sqrt

import pytest
from playwright.sync_api import expect

from helpers import table
from on_page import follow, slot, visit, wait_for_answers

LESSONS = ["seven", "monte-carlo", "markov-chains", "expected-value", "counting-cards", "kelly"]


def number(page, name):
    return float(re.sub(r"[,%]", "", slot(page, name).inner_text()).replace("−", "-"))


def value_of(sum_of_products):
    def factor(text):
        return Fraction(text.strip("()%").replace("−", "-")) / (100 if "%" in text else 1)

    terms = sum_of_products.replace(" − ", " + −1 × ").split(" + ")
    return float(sum(prod(map(factor, term.split(" × "))) for term in terms))


def choose(page, name, value):
    field = page.locator(f"[name={name}]")
    if field.count() == 1:
        field.fill(str(value))
    else:
        page.locator(f"[name={name}][value='{value}']").tap()
    wait_for_answers(page)


@pytest.mark.parametrize("language", ["en", "pl"])
def test_the_lessons_lead_from_the_home_page_to_one_another(page, address, language):
    page.goto(f"{language}/")
    with page.expect_navigation():
        page.locator(".lessons .card").first.tap()
    for name in LESSONS:
        expect(page).to_have_url(f"{address}{language}/lessons/{name}/")
        wait_for_answers(page)
        expect(page.locator(".experiment .drawn path").first).to_be_attached()
        answers = page.locator(".exercise details p")
        assert answers.count() in (2, 3)
        expect(answers.first).to_be_hidden()
        page.locator(".exercise summary").first.tap()
        expect(answers.first).to_be_visible()
        if name != LESSONS[-1]:
            follow(page, re.compile("Next lesson|Następna lekcja"))


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_prints_on_a_few_sheets_with_its_charts_and_without_its_controls(page, name):
    visit(page, f"pl/lessons/{name}/")
    assert 2 <= len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="A4"))) <= 4
    page.emulate_media(media="print")
    try:
        expect(page.locator("article :is(button, input, summary):visible")).to_have_count(0)
        expect(page.locator(".figure:not(:has(.source:visible))")).to_have_count(0)
    finally:
        page.emulate_media(media="null")


@pytest.mark.parametrize("name", LESSONS[2:])
def test_each_line_of_arithmetic_adds_up_as_printed(page, name):
    visit(page, f"en/lessons/{name}/")
    text = "\n".join(page.locator(".working, .exercise details p").all_text_contents())
    sums = re.findall(r"([(\d][\d./%()+−× ]+[+−×] [\d./%()+−]+) = ([+−]?[\d./]*\d%?)", text)
    assert sums
    for left, right in sums:
        worked, shown = (value_of(side) for side in (left, right))
        assert worked == pytest.approx(shown, abs=0.006 if "." in right else 1e-12), left


def test_the_grid_and_the_bell_agree_with_counting(page):
    visit(page, "en/lessons/seven/")
    choose(page, "total", 9)
    expect(page.locator(".dice-grid .marked")).to_have_text(["9"] * 4)
    assert number(page, "ways") == 4
    gaps = []
    for dice in (1, 3, 12):
        choose(page, "dice", dice)
        gaps.append(number(page, "gap"))
    assert gaps == sorted(gaps, reverse=True)
    assert gaps[1] == 0.8  # A bell of mean 10.5 and variance 8.75 has 13.30% where 3d6 has 12.5%.


def test_a_million_throws_come_close_and_a_link_repeats_them(page):
    visit(page, "en/lessons/monte-carlo/")
    assert page.locator(".throw.marked").count() == number(page, "firstHits")
    for throw in page.locator(".throw").all():
        total = sum(map(int, throw.text_content()))
        assert (total == 7) == ("marked" in throw.get_attribute("class"))
    choose(page, "throws", 1_000_000)
    assert number(page, "share") == pytest.approx(100 / 6, abs=4 * 100 * sqrt(5 / 36 / 1e6))
    choose(page, "each", 10_000)
    assert number(page, "within") == pytest.approx(954, abs=4 * sqrt(954 * 0.046))

    page.locator("[data-again]").first.tap()
    assert "seed=1&" not in page.url
    thrown = page.locator(".working").text_content()
    visit(page, page.url)
    assert page.locator(".working").text_content() == thrown


def test_a_seed_that_is_no_number_is_refused(page):
    visit(page, "en/lessons/kelly/?seed=abc")
    expect(page.locator(".experiment .notice:visible")).to_contain_text("seed=abc")
    page.get_by_role("button", name="Use the form as it is").tap()
    expect(slot(page, "ahead")).to_have_text(re.compile(r"\d+"))


def test_the_small_board_agrees_with_every_run_of_tosses(project):
    def after(tosses):
        square = 0
        for heads in tosses:
            square = (square + (heads if square == 2 else 2 - heads)) % 4
        return square + 1

    rows = table(project, "board_lesson_moves")
    for moves in (0, 1, 2, 7, 10):
        ends = Counter(map(after, product((0, 1), repeat=moves)))
        found = rows.filter(moves=moves)
        assert found["p"].to_list() == [ends[square] / 2**moves for square in found["square"]]
    assert found["p_long_run"].to_list() == pytest.approx([2 / 14, 3 / 14, 5 / 14, 4 / 14])


def test_the_real_board_settles_on_its_landing_odds(page, project):
    visit(page, "en/lessons/markov-chains/?moves=40")
    odds = table(project, "board_landings").filter(board="eurobiznes", ruleset="classic")
    assert number(page, "square") == odds["p_exact"].arg_max() + 1
    assert number(page, "chance") == pytest.approx(100 * odds["p_exact"].max(), abs=0.06)


def test_the_draws_to_a_sixteen_add_up_to_the_value_of_hitting(page):
    visit(page, "en/lessons/expected-value/")
    cells = page.locator("table td:last-child").all_inner_texts()
    *parts, total = (float(text.replace("−", "-")) for text in cells)
    assert (len(parts), sum(parts)) == (6, pytest.approx(total, abs=0.003))
    for upcard, stand_from in {"2": 13, "4": 12, "7": 17, "A": 17}.items():  # As in any chart.
        choose(page, "upcard", upcard)
        assert number(page, "standFrom") == stand_from


def test_the_dealt_cards_make_the_count(page):
    visit(page, "en/lessons/counting-cards/?dealt=2&seed=7")
    cards = page.locator(".experiment .playing-card").all_text_contents()
    running = sum((card in "23456") - (card in ("10", *"JQKA")) for card in cards)
    assert (number(page, "cards"), number(page, "running")) == (len(cards), running)
    assert number(page, "count") == running * 52 // (312 - len(cards))


def test_the_kelly_table_agrees_with_every_number_of_wins(project):
    rows = table(project, "counting_lesson_kelly")
    assert rows["share"][rows["growth"].arg_max()] == 0.2
    for row in rows.gather([10, 20, 39, 60]).to_dicts():
        share, p = Fraction(row["share"]).limit_denominator(100), Fraction(3, 5)
        ends = [(1 + share) ** n * (1 - share) ** (100 - n) for n in range(101)]
        chances = [comb(100, n) * p**n * (1 - p) ** (100 - n) for n in range(101)]
        middle = next(n for n in range(101) if sum(chances[: n + 1]) >= 0.5)
        behind = sum(chance for end, chance in zip(ends, chances, strict=True) if end < 1)
        assert (row["median"], row["p_behind"]) == pytest.approx((ends[middle], behind))


def test_doubling_after_a_loss_agrees_with_every_run_of_spins(project):
    for row in table(project, "counting_lesson_martingale").head(7).to_dicts():
        result = staked = 0
        for spins in product((True, False), repeat=row["bets"]):
            chance = (18 / 37) ** sum(spins) * (19 / 37) ** (row["bets"] - sum(spins))
            for bet, wins in enumerate(spins):
                result += chance * 2**bet * (1 if wins else -1)
                staked += chance * 2**bet
                if wins:
                    break
        assert (row["mean_result"], row["mean_staked"]) == pytest.approx((result, staked))


def test_overbetting_ruins_the_players_whom_kelly_makes_rich(page):
    visit(page, "en/lessons/kelly/")
    assert number(page, "middle") > 100
    choose(page, "share", 80)
    assert (number(page, "middle"), number(page, "ahead")) == (0, 0)
