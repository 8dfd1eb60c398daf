"""The tables of whole score cards, and their pages on a phone."""

import random
import re

import polars as pl
import pytest
from playwright.sync_api import expect

from helpers import reference, table
from oddsbook import api
from on_page import enter, follow, search, slot, visit

OUR_NAMES = {
    "forced_joker": "forced-joker",
    "free_joker": "free-joker",
    "no_bonus_no_joker": "no-joker",
    "yatzy": "yatzy",
}
ADVISE = """async ([key, position, faces, left]) => {
  const script = new URL("../../assets/yahtzee/scripts/cards.js", location);
  const { adviceFor, loadCards } = await import(script);
  const card = (await loadCards()).find((each) => each.card === key);
  const found = await adviceFor(card, position, faces.map(String), left);
  return Object.fromEntries(found.map((each) => [each.box ?? each.keep, each.points]));
}"""


@pytest.mark.parametrize(("variant", "card"), OUR_NAMES.items())
def test_the_tables_have_the_published_figures(project, variant, card):
    ours = table(project, "yahtzee_cards").filter(card=card).row(0, named=True)
    scores = table(project, "yahtzee_scores").filter(card=card)
    ours |= {f"at_least_{score}": p for score, p in scores["score", "p_at_least"].rows()}
    ours |= {"upper_bonus": ours["p_upper_bonus"]}
    ours |= {"states": table(project, "yahtzee_values").filter(card=card).height}
    for row in (row for row in reference("yahtzee_card") if row["variant"] == variant):
        digits = len(row["value"].partition(".")[2])
        # Choices with the same mean may differ in spread, so the SD depends on how ties are broken.
        allowed = max(10**-digits * (digits > 0), 2e-4 * (row["quantity"] == "sd"))
        assert ours[row["quantity"]] == pytest.approx(float(row["value"]), abs=allowed), row
    assert (scores["p"] * scores["score"]).sum() == pytest.approx(ours["mean"], abs=1e-9)


@pytest.mark.parametrize("card", OUR_NAMES.values())
def test_the_browser_gives_the_same_advice_as_python(page, project, card):
    visit(page, "en/yahtzee/card/")
    keys = table(project, "yahtzee_boxes").filter(card=card).sort("position")["box"]
    dice = random.Random(1)
    for row in (
        table(project, "yahtzee_values")
        .filter(pl.col("upper") < 63, card=card)
        .sample(40, seed=1)
        .to_dicts()
    ):
        boxes = [key for bit, key in enumerate(keys) if row["open_boxes"] >> bit & 1]
        faces, left = dice.choices(range(1, 7), k=5), dice.randrange(3)
        faces = faces if dice.random() < 0.6 else faces[:1] * 5
        upper, scored = row["upper"], row["yahtzee_scored"]
        theirs = page.evaluate(
            ADVISE, [card, {"open": boxes, "upper": upper, "scored": scored}, faces, left]
        )
        ours = api.yahtzee_advice(boxes, upper, faces, left, yahtzee_scored=scored, rules=card)
        named = {each.box or "".join(map(str, each.keep)): each.points for each in ours}
        assert theirs == pytest.approx(named, abs=1e-4)


def test_boxes_are_ticked_and_little_is_loaded(new_page):
    loaded = []
    new_page.on("response", lambda response: "/values/" in response.url and loaded.append(response))
    visit(new_page, "en/yahtzee/card/?faces=13456&filled=ones,twos,threes,fours,fives,sixes")
    assert 0 < sum(len(each.body()) for each in loaded) < 20_000
    new_page.get_by_text("My card and rules").tap()
    for box in new_page.locator(
        "fieldset:visible input:not(:checked, [value=chance])"
    ).element_handles():
        box.tap()
    enter(new_page, "upper", "63")
    enter(new_page, "lower", "100")
    expect(new_page.locator(".headline:visible")).to_have_text(
        re.compile(r"Hold\s+5\s+6"), use_inner_text=True
    )
    expect(slot(new_page, "second.cost")).to_have_text("0.25")
    expect(slot(new_page, "outlook.final")).to_have_text("221.8")


def test_the_page_keeps_the_card_through_a_game(page):
    page.goto("pl/")
    follow(page, "co zostawić, co wpisać")
    page.get_by_role("button", name="Nowa gra").tap()
    expect(slot(page, "outlook.final")).to_have_text("254,6")
    for turn in range(13):
        enter(page, "faces", "66666")
        page.locator(".answer button:visible").tap()
        expect(slot(page, "filled")).to_have_text(str(turn + 1))
        if turn == 5:
            page.reload()
    # The Yahtzee, twelve more, the sixes, three sums, a full house and two straights.
    expect(slot(page, "over.soFar")).to_have_text(str(50 + 1200 + 30 + 90 + 25 + 70))
    page.get_by_role("button", name="Cofnij", exact=True).tap()
    expect(slot(page, "filled")).to_have_text("12")


def test_holding_leaves_the_held_dice_and_one_roll_fewer(page):
    visit(page, "en/yahtzee/card/?faces=11666")
    page.locator(".answer button:visible").tap()
    expect(page.locator("[name=faces]")).to_have_value("6 6 6")
    expect(page.locator("[name=rolls_left]")).to_have_value("1")


@pytest.mark.parametrize(
    ("choices", "notice"),
    [
        ("upper=7&filled=twos", "cannot add up to 7"),
        ("lower=1.5", "“1.5” is not clear"),
        ("filled=pair", "no box “pair”"),
        ("lower=50", "no lower box is ticked"),
    ],
)
def test_what_cannot_be_is_named(page, choices, notice):
    visit(page, f"en/yahtzee/card/?{choices}")
    expect(page.locator(".notice:visible")).to_contain_text(notice)


def test_trying_other_rules_loses_nothing_of_the_card(page):
    visit(page, "en/yahtzee/card/?filled=yahtzee&scored=yes&lower=50&faces=44444&rolls_left=0")
    page.get_by_text("My card and rules").tap()
    for rules in ("yatzy", "no-joker", "free-joker"):
        page.select_option("[name=rules]", rules)
    expect(slot(page, "best.extra")).to_have_text("100")
    expect(slot(page, "outlook.final")).to_have_text(f"{50 + 383.076803:.1f}")


def test_how_good_a_score_is(page):
    page.goto("en/")
    follow(page, "how good is my score")
    expect(slot(page, "found.atLeast")).to_have_text("14.33%")
    page.select_option("[name=rules]", "yatzy")
    expect(slot(page, "found.atLeast")).to_have_text("9.946%")
    for score, chance in (("375", "0%"), ("0", "100%"), ("20", ">99.9999%")):
        enter(page, "score", score)
        expect(slot(page, "found.atLeast")).to_have_text(chance)


@pytest.mark.parametrize(
    ("language", "query", "answer"),
    [
        ("en", "how good is 300 in yahtzee", "14.33%"),
        ("en", "yahtzee score below 200", "13.64%"),
        ("en", "average yatzy score", "248.44"),
        ("en", "yahtzee upper bonus chance", "68.12%"),
        ("en", "yahtzee 63 upper section odds", "68.12%"),
        ("en", "chance of a yahtzee in a game", "33.74%"),
        ("en", "yahtzee 2 2 3 3 6, only one roll left, go for full house", "Hold 2 2 3 3"),
        ("en", "five sixes in a turn", "1.327%"),
        ("en", "five twos in one turn of yahtzee", "1.327%"),
        ("en", "yahtzee 1 1 6 6 6 what to hold", "Hold 6 6 6"),
        ("en", "yahtzee 1 6 6 6 6 no rolls left, sixes or four of a kind?", "Score 24 in Sixes"),
        ("en", "yahtzee 1 3 4 5 6, only chance is open", "Hold 5 6"),
        ("pl", "czy 300 to dobry wynik w generale", "14,33%"),
        ("pl", "pięć szóstek w jednej turze", "1,327%"),
        ("pl", "generał 2 3 4 4 6 gdzie wpisać", "Wpisz 19 w rubryce „Szansa”"),
    ],
)
def test_the_search(page, language, query, answer):
    expect(search(page, language, query).first.locator("strong")).to_have_text(answer)


@pytest.mark.parametrize(
    "query",
    [
        "chance of 100 point yahtzee bonus",
        "yahtzee odds in 13 turns",
        "yahtzee last turn 12346 what to hold",
    ],
)
def test_another_question_gets_no_figure_of_the_card(page, query):
    expect(search(page, "en", query).locator("strong")).to_have_count(0)
