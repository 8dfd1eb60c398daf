"""What people type, and the answer that they must get."""

import pytest
from playwright.sync_api import expect

from on_page import enter, search, visit

ANSWERS = [
    ("en", "3d6>=10", "62.5% 135/216"),
    ("en", "3d6 at least 10", "62.5% 135/216"),
    ("pl", "3k6 co najmniej 10", "62,5% 135/216"),
    ("pl", "2K6 = 7", "16,67% 6/36"),
    ("en", "2d6 = 13", "0% 0/36"),
    ("en", "3d6 from 10 to 12", "79/216"),
    ("pl", "2k6 mniej niż 4", "3/36"),
    ("en", "3d6 > 1d20", "47.5%"),
    ("en", "2d6+3", "Mean 10"),
    ("en", "d20", "1d20 Mean 10.5"),
    ("en", "4d6 drop lowest", "4d6kh3 Mean 12.2446"),
    ("pl", "4k6 bez najniższej", "4k6kh3 Średnia 12,2446"),
    ("en", "advantage", "2d20kh1 Mean 13.825"),
    ("en", "disadvantage", "2d20kl1 Mean 7.175"),
    ("pl", "ulatwienie", "2k20kh1"),
    ("en", "1d6! > 1d6!", "42.86% Bounds"),
    ("en", "2d6 7", "2d6=7 16.67%"),
    ("en", "2d6 8+", "2d6>=8 41.67%"),
    ("en", "odds of rolling a 7 with two dice", "2d6=7 16.67%"),
    ("en", "d20+5 dc 15", "1d20+5>=15 55%"),
    ("en", "d20 advantage >= 15", "51%"),
    ("pl", "k20+5 z utrudnieniem st 15", "2k20kl1+5>=15 30,25%"),
    ("en", "1d6!>=7", "16.67% 1/6"),
    ("en", "at least 10 on 3d6", "3d6>=10 62.5%"),
    ("en", "4+ on d6", "1d6>=4 50%"),
    ("pl", "co najmniej 10 na 3k6", "3k6>=10 62,5%"),
    ("en", "3d6 odds", "3d6 Mean 10.5"),
    ("pl", "rzut 2k6", "2k6 Średnia 7"),
    ("en", "2d6 = 7-9", "41.67% 15/36"),
    ("en", "77d6 > 300", "77d6>300"),
    ("en", "d20 != 1", "1d20≠1 95%"),
    ("en", "3d10>6f1", "As Roll20 reads it: 3d10cs>=6f1 Mean 1.2"),
    ("en", "Nd10cs>=8", "A table across sizes"),
    ("en", "snake eyes", "2d6=2 2.778%"),
    ("en", "odds of rolling a 7", "2d6=7 16.67% 6/36 Roll 2 dice with 6 sides. Add them up."),
    ("en", "at least one 6 on 4d6", "51.77%"),
    ("en", "nat 20", "1d20=20 5%"),
    ("en", "beat 15 on d20", "1d20>15 25%"),
    ("en", "average of 8d6", "Mean 28"),
    ("en", "no more than 8 on 2d6", "2d6<=8"),
    ("en", "exploding d6", "1d6! Mean 4.2"),
    ("en", "1d6 reroll 1s", "1d6r1 Mean 4"),
    ("en", "3d6 vs 2d10", "3d6>2d10"),
    ("pl", "szansa na szóstkę", "1k6=6 16,67%"),
    ("pl", "szóstka na k6", "1k6=6 16,67%"),
    ("pl", "6 na kostce", "1k6=6 16,67%"),
    ("pl", "suma 7 na 2k6", "2k6=7"),
    ("pl", "trzy kostki suma 10", "3k6=10"),
    ("pl", "minimum 10 na 3k6", "3k6>=10"),
    ("pl", "nie więcej niż 7 na 2k6", "2k6<=7"),
    ("pl", "ile wynosi szansa na 12 w 2k6", "2k6=12"),
    ("en", "6 on a die", "1d6=6 16.67%"),
    ("en", "eight dice >= 30", "8d6>=30"),
    ("pl", "siedem kostek suma 20", "7k6=20"),
    ("en", "7-9 on 2d6", "41.67% 15/36"),
    ("en", "1d4 + 1d20 + 5 with advantage vs AC 15", "1d4+2d20kh1+5>=15 89.13%"),
    ("en", "chance of rolling a 20", "1d20=20 5%"),
    ("pl", "min 10 na 3k6", "62,5%"),
    ("en", "3d6 min 10", "62.5%"),
    ("en", "max 7 on 2d6", "58.33%"),
    ("en", "8d6x6", "8d6! Mean 33.6"),
    ("en", "3d6x10", "3d6*10 Mean 105"),
    ("en", "10 (2d6 + 3)", "2d6+3 Mean 10"),
    ("en", "two dice add up to 9", "2d6=9 11.11%"),
    ("en", "two heads in three flips", "Heads: exactly 2 of 3 37.5%"),
    ("pl", "choć jedna szóstka w 4 rzutach", "Kości (k6) z wynikiem 6: co najmniej 1 z 4 51,77%"),
    ("en", "double six once in 24 throws", "Throws in which 2d6=12: at least 1 of 24 49.14%"),
    ("en", "chance to make a DC 15 save with +2 against 8d6", "makes its save 40%"),
    ("en", "+3 str +2 vs DC 15", "1d20+5>=15 55%"),
    ("en", "+3 to hit AC 25", "5% 1/20"),  # A natural 20 always hits.
    ("en", "two attacks +5 ac 15, at least one hit", "79.75%"),
    ("en", "the first six on the third roll", "11.57%"),
]


@pytest.mark.parametrize(
    ("language", "query", "shown"),
    [
        ("en", "2d6 against 7", "58.33%"),
        ("pl", "3k6 na 10", "62,5%"),
        ("pl", "k6 na 4+", "50%"),
        ("en", "snake eyes", "1/36"),
    ],
)
def test_no_other_question_is_answered(page, language, query, shown):
    expect(search(page, language, query)).to_contain_text([shown])
    expect(search(page, language, query)).to_have_count(1)


@pytest.mark.parametrize("query", ["+5 to hit, +3 damage, AC 15", "+5 to hit AC 15 and AC 18"])
def test_numbers_that_belong_to_two_rolls_are_not_put_into_one(page, query):
    expect(search(page, "en", query)).to_have_count(0)


def test_a_question_that_could_be_an_explosion_offers_that_too(page):
    expect(search(page, "en", "6d10!>=9").filter(has_text="Mean 41.25")).to_have_count(1)


@pytest.mark.parametrize(("language", "query", "shown"), ANSWERS)
def test_the_answer(page, language, query, shown):
    expect(search(page, language, query).first).to_contain_text(shown)


@pytest.mark.parametrize(
    ("word", "count"), [("dwanaście", 12), ("trzynaście", 13), ("pięćdziesiąt", 50)]
)
def test_a_large_number_is_not_read_as_the_small_one_that_starts_alike(page, word, count):
    expect(search(page, "pl", f"{word} kostek suma 60")).to_contain_text(f"{count}k6=60")


def test_the_polish_conjunction_a_is_no_number_of_dice(page):
    expect(search(page, "pl", "a kości suma 4")).to_contain_text("2k6=4")


@pytest.mark.parametrize(
    ("language", "query", "shown"),
    [
        ("en", "at least one six in four rolls", "51.77%"),
        ("en", "+5 to hit vs AC 16", "50%"),
        ("en", "10 (2d6 + 3)", "Mean 10"),
        ("en", "10d6 on 4+", "Mean 5"),
        ("en", "1d20+5 Roll for Initiative", "Mean 15.5"),
        ("en", "at least one ace in 5 cards", "34.12%"),
        ("en", "+5 vs AC 15, 1d8+3, chance to miss", "45%"),
        ("pl", "savage worlds k8, szansa na porażkę", "18,75%"),
        ("pl", "dokładnie dwa orły w trzech rzutach monetą", "37,5%"),
    ],
)
def test_the_calculator_reads_words_as_the_box_does(page, language, query, shown):
    expect(search(page, language, query).first).to_contain_text(shown)
    visit(page, f"{language}/dice/")
    enter(page, "q", query)
    expect(page.locator(".headline:visible")).to_have_text(shown)


def test_the_calculator_gives_no_mean_of_the_hits_for_a_question_about_the_misses(page):
    visit(page, "en/dice/")
    enter(page, "q", "10 shots hit on 3s wound on 4s how many miss")
    expect(page.locator(".headline:visible")).to_have_count(0)


def test_the_calculator_names_the_words_that_it_did_not_use_and_its_controls_follow(page):
    visit(page, "en/dice/")
    enter(page, "q", "at least 10 on three dice, grandly")
    expect(page.locator(".answer")).to_contain_text("Not used: grandly")
    expect(page.locator("[name=dice]")).to_have_value("3")
    enter(page, "target", "11")
    expect(page.locator(".headline:visible")).to_have_text("50%")
