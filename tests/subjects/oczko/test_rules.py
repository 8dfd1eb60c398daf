"""`oczko.yaml`, and what the API makes of its arguments."""

import re

import pytest

from helpers import ROOT, TINY, check
from oddsbook import api

LOW_CARDS = ", ".join(f"{card}: 1" for card in [*range(2, 11), "J", "Q", "K"])


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("{24: {9", "{24: {8: 8, 9", "1: packs.24: 24 cards cannot be equally many"),
        ("J: 2", "W: 2", "no such card; choose from: 2, 3"),
        ("J: 2", "J: 0", "should be greater than or equal to 1"),
        ("A: 11", "A: 1", "an ace counts 11"),
        ("{24:", "{4: {J: 2}, 24:", "packs.4: this pack could run out in a round"),
        ("{24:", f"{{48: {{{LOW_CARDS}}}, 24:", "packs.48: this pack deals over 5000 hands"),
        ("deck: 24", "deck: 32", "2: usual.deck: 'packs' has no pack of 32 cards"),
        ("rounds:", "grid: {deck: [24, 36]}\nrounds:", "grid.deck: 'packs' has no pack of 36"),
        ("rounds:", "grid: {ties: push}\nrounds:", "grid.ties: lacks banker, which 'usual' has"),
        ("deck: 24", "deck: 24, ties: bankr", "did you mean 'banker'?"),
        ("deck: 24", "deck: 24, banker_stands: 22", "should be less than or equal to 21"),
    ],
)
def test_a_fault_names_its_place_and_its_cause(tmp_path, capsys, old, new, fault):
    assert fault in check(tmp_path, capsys, {"oczko.yaml": TINY["oczko.yaml"].replace(old, new)})[0]


def test_the_manuals_rule_file_gives_the_api_its_packs_and_its_usual_rules(tmp_path):
    manual = (ROOT / "docs/rule-files.md").read_text()
    [text] = re.findall(r"(?s)```yaml\n(packs:.*?)```", manual)
    (file := tmp_path / "mine.yaml").write_text(text)
    assert api.oczko_odds(file=file) == api.oczko_odds(deck=24)
    assert api.oczko_odds(file=file, deck=48).p_two_aces == pytest.approx(8 / 48 * 7 / 47)


def test_cards_may_be_written_in_either_language_and_any_order():
    assert api.oczko_hand("d, w 9") == api.oczko_hand([9, "J", "Q"])
    assert api.oczko_hand("A A") == api.OczkoHand(22, "stand", 1, None, None)
    assert api.oczko_hand("A A", two_aces="bust").stand == -1


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (lambda: api.oczko_odds(deck=40), "no pack has 40 cards; choose from: 24, 32, 36, 52"),
        (lambda: api.oczko_odds(tie="push"), "did you mean 'ties'"),
        (lambda: api.oczko_odds(ties="dealer"), "^ties: "),
        (lambda: api.oczko_odds(banker_stands=11), "^banker_stands: "),
        (lambda: api.oczko_hand("K"), "^cards: a hand has at least two"),
        (lambda: api.oczko_hand(15), "^cards"),
        (lambda: api.oczko_hand("K 5"), "^cards: this pack has no '5', only 6 7 8 9 10 J Q K A$"),
        (lambda: api.oczko_hand("J J J J J"), "^cards: this pack has only 4 of 'J'"),
        (lambda: api.oczko_hand("10 9 K"), "^cards: these come to more than 21"),
    ],
)
def test_the_api_refuses_what_it_cannot_answer(ask, cause):
    with pytest.raises(ValueError, match=cause):
        ask()
