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
        ("10d6 on 4+", ["10d6cs>=4"]),
        ("6#4d6kh3", ["4d6kh3"]),
        ("output [highest 3 of 4d6]", ["4d6kh3"]),
        ("1d20+5 Roll for Initiative", ["1d20+5"]),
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


@pytest.mark.parametrize(
    ("card", "choices", "verdict"),
    [
        ("Attack and damage", {"d20": "advantage", "critical": "19"}, "79.75% .* 6.836 damage"),
        ("Trait with a wild die", {"trait": "10"}, "85% of the time"),
        ("Ten-again pool", {"successes": "5"}, "7.53% .* 2.333"),
        ("Best die of a pool", {"dice": "0"}, "25% of the time"),
        ("Hit, wound and save", {"save": "7"}, "3.333 wounds"),
    ],
)
def test_a_ready_question_writes_a_roll_that_the_calculator_answers(page, card, choices, verdict):
    visit(page, "en/dice/")
    follow(page, card)
    for name, value in choices.items():
        page.select_option(f"[name={name}]", value)
    expect(page.locator(".verdict")).to_contain_text(re.compile(verdict))
    written = slot(page, "roll.asked").inner_text()
    slot(page, "roll.asked").tap()
    expect(slot(page, "summary.roll")).to_have_text(written)


@pytest.mark.parametrize(
    ("damage", "hit", "critical"),
    [("(2d6+3)/2", 4.75, 8.25), ("(1d8+3)*2", 15, 24), ("max(1d2-1, 0)+1", 1.5, 3)],
)
def test_a_critical_hit_doubles_the_dice_and_not_the_numbers(page, damage, hit, critical):
    stay_on(page, "en/dice/attack/")
    enter(page, "roll", damage)
    expect(page.locator(".verdict")).to_contain_text(f" {(10 * hit + critical) / 20:.4g} damage")


def test_the_rows_for_many_attacks_lie_around_their_mean(page):
    visit(page, "en/dice/hit-wound-save/?roll=120")
    expect(page.locator(".verdict")).to_contain_text("average 20 wounds")
    assert [int(row[0]) for row in rows_in(page, ".calculator table")] == list(range(10, 30, 2))
