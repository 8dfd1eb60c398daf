"""The whole score card against published figures, and against brute force on small cards."""

import json
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, product

import numpy as np
import pytest

from helpers import ROOT, TINY, check, read_rules, reference
from oddsbook import api
from oddsbook.subjects.yahtzee.engine.card import Card
from oddsbook.subjects.yahtzee.engine.scores import final_scores
from oddsbook.subjects.yahtzee.engine.solution import Solution
from oddsbook.subjects.yahtzee.rules import YahtzeeFile

CARDS = read_rules(ROOT / "data/rules/yahtzee.yaml", YahtzeeFile).cards
#: A card for three dice, with what each box pays for a throw and for a joker.
SMALL = {
    "ones": ({"face": 1}, lambda dice: dice.count(1), None),
    "sixes": ({"face": 6}, lambda dice: 6 * dice.count(6), None),
    "run": ({"run": 3, "points": 20}, lambda d: 20 * (d == (d[0], d[0] + 1, d[0] + 2)), 20),
    "all": ({"alike": 3, "points": 30}, lambda dice: 30 * (dice[0] == dice[2]), 30),
}


def said(choice):
    return f"score {choice.box}" if choice.box else "hold " + "".join(map(str, choice.keep))


def brute_force(joker, extra):
    """The mean score of the small card with two rolls, in fractions. 13 upper points earn 10."""

    def entries(left, upper, scored, dice):
        again = dice[0] == dice[2] and "all" not in left
        own = [box for box in left if SMALL[box][0].get("face") == dice[0]]
        lower = [box for box in left if "face" not in SMALL[box][0]]
        for box in (own or lower or left) if again and joker == "forced" else left:
            _, pays, as_joker = SMALL[box]
            points = as_joker if again and joker != "none" and not own and as_joker else pays(dice)
            after = (
                tuple(other for other in left if other != box),
                upper + points * (box not in lower),
            )
            yield (
                points
                + extra * (again and scored)
                + turn(*after, scored or (box == "all" and points > 0))
            )

    @cache
    def turn(left, upper, scored):
        if not left:
            return 10 * (upper >= 13)

        @cache
        def mean(kept, last):
            throws = Counter(
                tuple(sorted(kept + rest)) for rest in product(range(1, 7), repeat=3 - len(kept))
            )
            return Fraction(
                sum(ways * best(dice, last) for dice, ways in throws.items()), throws.total()
            )

        @cache
        def best(dice, last):
            holds = (kept for size in range(4) for kept in combinations(dice, size))
            return (
                max(entries(left, upper, scored, dice))
                if last
                else max(mean(kept, True) for kept in holds)
            )

        return mean((), False)

    return turn(tuple(SMALL), 0, False)


@pytest.mark.parametrize(
    ("joker", "extra"), [("forced", 40), ("free", 40), ("free", 0), ("none", 40), ("none", 0)]
)
def test_a_small_card_is_every_throw_in_turn(joker, extra):
    boxes = {key: {"name": key, **box} for key, (box, _, _) in SMALL.items()}
    card = Card(
        name="-",
        boxes=boxes,
        upper_bonus={"at": 13, "points": 10},
        yahtzee_bonus=extra,
        joker=joker,
    )
    solution, exact = Solution(card, 3, 2), float(brute_force(joker, extra))
    chances = final_scores(solution).chances
    assert solution.values[-1, 0, 0] == pytest.approx(exact, abs=1e-12)
    assert (chances.sum(), chances @ np.arange(len(chances))) == pytest.approx(
        (1, exact), abs=1e-12
    )


def test_a_bonus_without_a_joker():
    [row, _] = [
        r
        for r in reference("yahtzee_card")
        if r["variant"] == "bonus_no_joker" and r["quantity"] == "mean"
    ]
    solution = Solution(CARDS["free-joker"].but(joker="none"), 5, 3)
    assert solution.values[-1, 0, 0] == pytest.approx(float(row["value"]), abs=1e-9)


@pytest.mark.parametrize("row", reference("yahtzee_positions"), ids=lambda row: row["dice"])
def test_published_positions(row):
    best, second, *_ = api.yahtzee_advice(
        row["open_boxes"].split(),
        int(row["upper_subtotal"]),
        [int(face) for face in row["dice"].split()],
        int(row["rolls_left"]),
        yahtzee_scored=row["yahtzee_box_holds_50"] == "yes",
        rules="free-joker",
    )
    assert (said(best), said(second)) == (row["best"], row["second_best"])
    theirs = float(row["expected_further_points"]), float(row["second_best_points"])
    assert (best.points, second.points) == pytest.approx(theirs, abs=1e-6)


@pytest.mark.parametrize(
    ("open_boxes", "allowed"),
    [
        ("fours full_house ones", {"fours": 20}),
        ("full_house chance ones", {"full_house": 25, "chance": 20}),
        ("ones twos", {"ones": 0, "twos": 0}),
    ],
)
def test_a_forced_joker_has_few_places_to_go(open_boxes, allowed):
    assert {
        each.box: each.score for each in api.yahtzee_advice(open_boxes, 0, [4] * 5, 0)
    } == allowed


def test_a_family_can_write_its_own_card(tmp_path):
    card = {"name": "Ours", "boxes": {"pair": {"name": "Pair", "alike": 2, "points": "matched"}}}
    (tmp_path / "ours.yaml").write_text(
        TINY["yahtzee.yaml"].split("cards:")[0] + f"cards: {json.dumps({'ours': card})}"
    )
    best = api.yahtzee_advice(["pair"], 0, [5, 2, 5], 1, rules="ours", file=tmp_path / "ours.yaml")[
        0
    ]
    assert (best.box, best.score, best.points) == ("pair", 10, 10)


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ((["full house"], 0, [1] * 5, 0), "did you mean 'full_house'"),
        (([], 0, [1] * 5, 0), "at least one box"),
        ((["ones", "ones"], 0, [1] * 5, 0), "only once"),
        ((list(CARDS["free-joker"].boxes), 3, [1] * 5, 0), "cannot add up to 3"),
        ((["chance"], 106, [1] * 5, 0), "cannot add up to 106"),
        ((["chance"], 0, [1] * 4, 0), "expected 5, not 4"),
        ((["chance"], 0, [1] * 5, 3), "at most 2"),
    ],
)
def test_an_impossible_position_is_refused(position, cause):
    with pytest.raises(ValueError, match=cause):
        api.yahtzee_advice(*position)


@pytest.mark.parametrize(
    ("card", "fault"),
    [
        ("boxes: {a: {name: A, alike: 4}}", "3 dice can never score here"),
        ("boxes: {a: {name: A, alike: 2, run: 2}}", "give this or 'alike', not both"),
        ("boxes: {a: {name: A, face: 2}, b: {name: B, face: 2}}", "another box has the face 2"),
        ("boxes: {a: {name: A, run: 2, points: matched}}", "'matched' needs 'alike'"),
        ("boxes: {a: {name: A, points: total}}", "sum"),
        ("boxes: {a: {name: A}}, joker: free", "needs a box with 'alike: 3'"),
        ("boxes: {a: {name: A, face: 6}}, upper_bonus: {points: 35}", "hold at most 18"),
    ],
)
def test_bad_cards_are_refused_by_their_cause(tmp_path, capsys, card, fault):
    text = TINY["yahtzee.yaml"].split("cards:")[0] + f"cards: {{c: {{name: C, {card}}}}}"
    [line] = check(tmp_path, capsys, {"yahtzee.yaml": text})
    assert fault in line
