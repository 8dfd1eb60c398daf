"""Terms explain themselves, margins of error wait for a tap, and words agree with their numbers."""

import json
import re
from gettext import NullTranslations

import pytest
from playwright.sync_api import expect

from oddsbook.publish.page import Renderer
from oddsbook.publish.plurals import form_for
from on_page import enter, visit

TURNS = ["tura", "tury", "tur", "ułamek"]
POLISH = {
    **{"1": "tura", "2": "tury", "4": "tury", "5": "tur", "0": "tur", "12": "tur", "21": "tur"},
    **{"22": "tury", "112": "tur", "1\xa0002": "tury", "1\xa0000\xa0001": "tur", "−3": "tury"},
    **{"20,4": "ułamek", "1,0": "ułamek", "24 ± 1": "tury", "∞": "ułamek"},
}
ENGLISH = {"1": "turn", "2": "turns", "1.0": "turns", "1,001": "turns", "0": "turns"}


@pytest.mark.parametrize(
    ("language", "forms", "cases"), [("pl", TURNS, POLISH), ("en", ["turn", "turns"], ENGLISH)]
)
def test_both_languages_of_code_choose_the_right_form(node, language, forms, cases):
    assert {number: form_for(number, forms, language) for number in cases} == cases
    script = """async ([numbers, forms, language]) => {
      const { formFor } = await from("common/scripts/plurals");
      return numbers.map((number) => formFor(number, forms, language));
    }"""
    assert node(script, [list(cases), "|".join(forms), language]) == list(cases.values())


def test_each_number_in_a_sentence_has_its_own_form_and_a_name_is_left_alone():
    sentence = (
        '_("%(n)s [n: die|dice], %(m)s [m: side|sides]: %(name)s", n=1, m=6, name=name | text)'
    )
    template = Renderer("en", NullTranslations(), "").env.from_string(f"{{{{ {sentence} }}}}")
    assert template.render(name="[n: a|b]") == "1 die, 6 sides: &#91;n: a&#124;b&#93;"


@pytest.mark.parametrize(("faces", "words"), [("1", "1 kość,"), ("12", "2 kości,")])
def test_a_word_follows_the_number_that_a_reader_types(page, faces, words):
    visit(page, "pl/yahtzee/")
    enter(page, "faces", faces)
    expect(page.locator(".calculator .notice:visible")).to_contain_text(words)


def test_no_list_of_forms_is_left_in_a_page(html):
    for file in html.glob("*/**/index.html"):
        text = re.sub(r'(?s)<script.*?</script>|data-\w+="[^"]*"', "", file.read_text())
        assert not re.search(r"\[\w+: [^]]*\|", text), file


@pytest.mark.parametrize(
    ("path", "term", "meaning"),
    [
        ("en/blackjack/bankroll/", "SCORE", "comparing tables"),
        ("en/blackjack/bankroll/", "N0", "skill to outweigh luck"),
        ("en/blackjack/side-bets/", "SD", "from the average"),
        ("pl/blackjack/counting/", "licznika rzeczywistego", "liczbę pozostałych talii"),
    ],
)
def test_a_term_is_explained_where_it_stands(page, path, term, meaning):
    visit(page, path)
    word = page.locator(".term:visible", has_text=term).first
    word.tap()
    note = page.locator(".explanation")
    expect(note).to_contain_text(meaning)
    expect(note).to_be_in_viewport(ratio=1)
    assert abs(note.bounding_box()["y"] - word.bounding_box()["y"]) < 200
    page.locator("h1").tap()
    expect(note).to_be_empty()
    word.press("Enter")
    expect(note).to_contain_text(meaning)
    word.press("Escape")
    expect(note).to_be_empty()


@pytest.mark.parametrize("language", ["en", "pl"])
def test_the_forms_of_the_terms_are_plain_words(html, language):
    terms = json.loads((html / language / "terms.json").read_text())
    assert len(terms) > 30
    assert [term for term in terms if not re.fullmatch(r"[\w* %\u2019.|]+", term["forms"])] == []


@pytest.mark.parametrize(
    "path",
    [
        *("blackjack/counting/", "blackjack/counting/european/", "blackjack/bankroll/", "war/"),
        *("blackjack/games/european/", "boards/monopoly/house-rules/", "boards/monopoly/trade/"),
        *(
            "boards/monopoly/strategies/",
            "boards/monopoly/whole-games/",
            "boards/chutes-and-ladders/",
        ),
    ],
)
def test_margins_of_error_are_one_tap_away(page, path):
    visit(page, f"en/{path}")
    margin = re.compile(r"±\s?\d")
    expect(page.locator("article")).not_to_contain_text(margin, use_inner_text=True)
    page.locator(".margins:visible").first.tap()
    expect(page.locator("article")).to_contain_text(margin, use_inner_text=True)
