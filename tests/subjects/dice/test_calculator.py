"""The calculator says how it read a roll, offers what else it may mean, and never freezes."""

import re

import openpyxl
import pytest
from playwright.sync_api import expect

from helpers import reference
from on_page import enter, follow, rows_in, slot, stay_on, visit


def type_in(page, question, language="en", dialect="oddsbook"):
    stay_on(page, f"{language}/dice/")
    page.select_option("[name=dialect]", dialect)
    enter(page, "q", question)


def test_every_reference_roll(page):
    for row in reference("dice_rolls"):
        type_in(page, row["roll"], dialect=row["dialect"])
        page.select_option("[name=condition]", "at-least")
        page.fill("[name=target]", row["target"])
        expect(slot(page, "decimal"), row["roll"]).to_have_text(f"{float(row['p_at_least']):.6g}")
        expect(slot(page, "summary.mean"), row["roll"]).to_have_text(f"{float(row['mean']):.6g}")


@pytest.mark.parametrize(
    ("language", "question", "words"),
    [
        ("en", "4d6r1d1 >= 15", "at least 15.*4 dice with 6 sides. Reroll 1 until.*the 3 highest"),
        ("en", "2d6 >= 7-9", "7 minus 9"),
        ("en", "2d[loaded]", "weighted 1, 1, 1, 1, 1, 3"),
        ("en", "if(d20>9, (1d4)d6/2, 0)", "If 1d20 gives more than 9.*rounded down.*as many dice"),
        (
            "en",
            "let p = 3d6; run(p) = 3 or not p > 4",
            "or it is not so that “p”.*call it “p”.*straight",
        ),
        ("en", "repeat(3, (d6 > 4))", "afresh 3 times.*One if 1d6 gives more than 4"),
        ("en", "until(abs(d6-2), mod(9, 5))", "How many rolls.*without any minus.*remainder"),
        ("en", "count(2d[attack] + d{hit+hit, 1}, hit)", "“hit” shows.*One pool.*counts twice"),
        ("en", "draw(1, {1: 1, 2: 1}) + draw(1, {1: 1, 2: 1})", "a full deck of its own"),
        ("en", "5d6dh1dl2", "Leave out the highest. Leave out the 2 lowest, and add up"),
        (
            "pl",
            "highest(draw(3, {1: 4, 2: 4}), 2)",
            "Suma 2 najwyższych.*3 z 8 kart, bez zwracania",
        ),
        ("pl", "let a = k6; count(2k10, <a)", "ma wynik poniżej „a”"),
        ("pl", "7k10xcs>=8", "Rzuć 7 kośćmi o 10 ściankach.*dorzuć.*z wynikiem 8 lub więcej"),
    ],
)
def test_it_says_in_words_how_it_read_the_roll(page, language, question, words):
    type_in(page, question, language)
    expect(page.locator(".answer .steps")).to_contain_text(re.compile(words, re.DOTALL))


@pytest.mark.parametrize(
    ("question", "offer", "answer"),
    [
        ("5d10>7", "As Roll20 reads it: 5d10cs>=7", "Mean 2"),
        ("5d10>7", "counting successes: 5d10cs>=8", "Mean 1.5"),
        ("2d6ro<2", "As Roll20 reads it", "Mean 8.33333"),
        ("2d6r<=2 >= 9", "As Foundry reads it", "49.38%"),
        ("7d10!cs>=8 >= 5", "ten-again", "7.53%"),
        ("4d6!dl1", "of its own, as in ten-again: 4d6xdl1", "Mean 15.2336"),
        ("3d6!>4", "As Roll20 reads it", "Mean 21"),
        ("1d20cs>19+5", "As Roll20 reads it", "Mean 15.5"),
        ("/r K66 # loot", "as digits", "Mean 38.5"),
        ("d66", "as digits", "Mean 38.5"),
        ("d20!=1", "Not equal", "95%"),
        ("3d6 = 6", "At least one die", "42.13%"),
    ],
)
def test_another_common_reading_is_one_tap_away_with_its_answer(page, question, offer, answer):
    type_in(page, question)
    expect(page.locator(".reading-link", has_text=offer)).to_contain_text(answer)
    follow(page, offer)
    expect(page.locator(".headline:visible")).to_have_text(answer)


@pytest.mark.parametrize("typed", ["3d6 > 10", "5d10cs>=8", "2d66", "3@4d6", "1d6*2.25"])
def test_nothing_far_fetched_is_offered(page, typed):
    type_in(page, typed)
    expect(page.locator(".reading-link:visible")).to_have_count(0)


def test_a_table_and_a_compared_roll_offer_their_other_readings_too(page):
    type_in(page, "Nd10>7")
    page.fill("[name=to]", "3")
    follow(page, "As Roll20 reads it")
    expect(page.locator(".calculator b:visible", has_text="As Roll20 reads it")).to_have_count(1)
    assert rows_in(page, ".heat")[1] == ["1", "40.0", "64.0", "78.4"]
    type_in(page, "3d6")
    page.fill("[name=vs]", "2d6, d66")
    follow(page, "more than one common reading: d66")
    expect(page.locator(".answer .reading-link")).to_contain_text("Mean 38.5")


def test_a_number_that_is_too_large_gets_the_limits(page):
    type_in(page, "201d6")
    expect(page.locator(".notice:visible")).to_contain_text("200 dice, 1,000 sides")


@pytest.mark.parametrize(
    ("typed", "likely"),
    [
        ("3d6x5", ["3d6*5", "3d6x=5"]),
        ("2d6 1d8", ["2d6+1d8"]),
        ("5d10cs8", ["5d10cs>=8", "5d10cs8"]),
        ("max(1d8, 1d6", ["max(1d8, 1d6)"]),
        ("4d6kh3r1", ["4d6r1kh3"]),
        ("4d6hk3", ["4d6kh3"]),
        ("1d6*1.5", ["1d6*3/2"]),
        ("6#4d6kh3", ["4d6kh3"]),
        ("output [highest 3 of 4d6]", ["4d6kh3"]),
        ("1d20+5 Whatsoever", ["1d20+5"]),
    ],
)
def test_an_error_quotes_what_was_typed_and_suggests_the_likely_spelling(page, typed, likely):
    type_in(page, typed)
    expect(page.locator(".pointed:visible")).to_have_text(typed)
    expect(page.locator(".reading-link code:visible")).to_have_text(likely)
    follow(page, likely[0], ".calculator .notice:visible")
    expect(page.locator(".headline:visible")).to_contain_text("Mean")


def test_compared_rolls_each_get_their_chance_mean_and_sd(page):
    type_in(page, "3d6 >= 12")
    page.fill("[name=vs]", "2d10, max(1d20, 1d20); 1d4 = 4, 2d, " + ", ".join(["1d12"] * 5))
    expect(page.locator(".compared tbody tr")).to_have_count(1 + 7)
    assert rows_in(page, ".compared")[:4] == [
        ["3d6>=12", "37.5%", "10.5", "2.96"],
        ["2d10>=12", "45%", "11", "4.06"],
        ["max(1d20,1d20)>=12", "69.75%", "13.83", "4.71"],
        ["1d4=4", "25%", "2.5", "1.12"],
    ]
    expect(page.locator(".notice:visible")).to_contain_text(["number of sides", "the first 8"])


def test_the_controls_edit_the_typed_roll_or_step_aside(page):
    type_in(page, "/r 8d6+4 >= 30")
    page.fill("[name=dice]", "9")
    page.fill("[name=sides]", "7")
    expect(page.locator("[name=q]")).to_have_value("/r 9d7+4 >= 30")
    expect(slot(page, "summary.mean")).to_have_text("40")
    type_in(page, "2d6+1d8")
    expect(page.locator("[name=dice]")).to_be_disabled()
    expect(page.locator("[name=sides]")).to_be_disabled()


def test_a_table_across_sizes_is_shown_and_saved(page, tmp_path):
    type_in(page, "5d10cs>=8")
    follow(page, "A table across sizes")
    expect(page.locator(".heat thead th")).to_have_text(["Target", *map(str, range(1, 13))])
    assert rows_in(page, ".heat")[1][:4] == ["1", "30.0", "51.0", "65.7"]
    with page.expect_download() as saving:
        page.get_by_role("button", name="Save this table").tap()
    saving.value.save_as(file := tmp_path / saving.value.suggested_filename)
    headings, _, ones, *_ = openpyxl.load_workbook(file).active.values
    assert (file.name, headings[12]) == ("Nd10csge8.xlsx", "12d10cs>=8")
    assert ones[1:] == pytest.approx([1 - 0.7**dice for dice in range(1, 13)])
    page.fill("[name=q]", "Nd6kh3")
    expect(page.locator(".notice:visible")).to_contain_text("Left out: N = 1, 2.")


def test_long_work_leaves_the_page_free_and_can_be_cancelled(page):
    type_in(page, "2d6")
    page.fill("[name=q]", "20d5!kl19 + 20d5!kl19")
    page.get_by_role("button", name="Cancel").tap()
    expect(page.locator(".notice:visible")).to_contain_text("Cancelled")
    page.get_by_role("button", name="Work it out").tap()
    page.fill("[name=q]", "100d100 > 5050")
    expect(slot(page, "percent")).to_have_text("49.93%")


def test_every_reference_program(page):
    for row in reference("dice_programs"):
        type_in(page, row["question"])
        assert slot(page, "fraction").inner_text().replace(",", "") == row["p_exact"], row[
            "question"
        ]


def test_the_same_die_in_two_questions_is_said_to_be_two_rolls_and_named_in_one_tap(page):
    visit(page, "pl/dice/")
    enter(page, "q", "if(k20 = 20, 2k8+3, if(k20+5 >= 15, 1k8+3, 0))")
    expect(page.locator(".answer .separate")).to_have_text("Każde 1k20 jest tu osobnym rzutem.")
    follow(page, "Jeden rzut")
    expect(slot(page, "summary.mean")).to_have_text("4,35")
    expect(page.locator(".answer .separate")).to_be_hidden()


@pytest.mark.parametrize(
    ("language", "question", "percent"),
    [
        ("en", "7 or 11", "22.22%"),
        ("en", "odds of rolling a 7 or 11", "22.22%"),
        ("pl", "7 lub 11 na 2k6", "22,22%"),
        ("en", "2d6 10 or more, or doubles", "27.78%"),
        ("en", "2d6 >= 10 and doubles", "5.556%"),
        ("en", "snake eyes or boxcars", "5.556%"),
        ("pl", "k20 >= 11 lub k20 >= 11", "75%"),
    ],
)
def test_joined_questions_in_words_share_their_dice_unless_those_are_typed_twice(
    page, language, question, percent
):
    type_in(page, question, language)
    expect(slot(page, "percent")).to_have_text(percent)


def test_the_field_takes_more_lines_only_for_a_program(page):
    visit(page, "en/dice/")
    field = page.locator("[name=q]")
    field.fill("2d6 >= 7")
    field.press("Enter")
    assert field.input_value() == "2d6 >= 7"
    one_line = field.bounding_box()["height"]
    field.fill("let a = 1d20; # to hit")
    field.press("Enter")
    field.press_sequentially("a + 5")
    enter(page, "target", "15")
    assert field.bounding_box()["height"] > 1.4 * one_line
    visit(page, page.url)
    expect(field).to_have_value("let a = 1d20; # to hit\na + 5 >= 15")
    expect(slot(page, "percent")).to_have_text("55%")


def test_a_program_can_be_compared_with_another(page):
    type_in(page, "2d6 >= 12")
    enter(page, "vs", "let a = 1d6; a + a; 1d12")
    assert [row[-3] for row in rows_in(page, ".compared")] == ["2.778%", "16.67%", "8.333%"]
    enter(page, "vs", "")


def test_a_die_that_is_tapped_changes_the_pool_or_adds_to_it(page):
    visit(page, "pl/dice/?q=2k6 >= 7")
    for sides, question in [(6, "3k6 >= 7"), (20, "3k20 >= 7")]:
        page.tap(f".shapes [value='{sides}']")
        expect(page.locator("[name=q]")).to_have_value(question)
    expect(slot(page, "percent")).to_have_text("99,75%")  # All but 20 of 8,000 throws.
    page.fill("[name=q]", "1k6 + 1k8")
    expect(page.locator(".shapes button:enabled")).to_have_count(0)
