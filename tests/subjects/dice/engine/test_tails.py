"""An answer is exact or has bounds, whatever is done to a tail. What is huge is refused."""

from contextlib import suppress
from fractions import Fraction

import pytest

import rolls
from helpers import reference
from oddsbook import api
from oddsbook.subjects.dice.engine.faults import RollError
from oddsbook.subjects.dice.engine.notation import read_question, read_roll
from oddsbook.subjects.dice.engine.odds import planned
from oddsbook.subjects.dice.engine.question import Bounds
from oddsbook.subjects.dice.engine.size import Setting


@pytest.mark.parametrize("row", reference("dice_rolls"), ids=lambda row: row["roll"])
def test_the_reference_rolls(row):
    odds = api.roll(row["roll"], dialect=row["dialect"])
    question = f"{row['roll'].partition('#')[0]} >= {row['target']}"
    chance = odds.at_least(int(row["target"]))
    assert chance == api.chance(question, dialect=row["dialect"])
    assert (odds.mean, chance) == pytest.approx(
        (float(row["mean"]), float(row["p_at_least"])), abs=1e-9
    )


@pytest.mark.parametrize(
    ("question", "truth"),
    [
        ("1d6! > 1d6!", Fraction(3, 7)),
        ("1d6! - 1d6! = 0", Fraction(1, 7)),
        ("1d6! != 1d6!", Fraction(6, 7)),
        ("if(1d6! > 1d6!, 1, 0) = 1", Fraction(3, 7)),
        ("1d6! * (1d3 - 2) * 1d6! < 0", Fraction(1, 3)),
        ("1d6! / 1d6! = 0", Fraction(3, 7)),
        ("1d6! >= 60001", Fraction(1, 6**10000)),
    ],
)
def test_bounds_hold_the_truth_and_are_close(question, truth):
    least, most = api.chance_bounds(question)
    assert least <= truth <= most < least + 1e-12


@pytest.mark.parametrize(
    ("question", "truth"),
    [
        ("1d6! >= 601", Fraction(1, 6**100)),
        ("min(1d6!, 1d4) = 4", Fraction(1, 8)),
        ("1d6! * (1d2 - 1) = 0", Fraction(1, 2)),
        ("max(1d6!, 1d6!) != 1", Fraction(35, 36)),
    ],
)
def test_a_tail_that_cannot_matter_leaves_the_answer_exact(question, truth):
    assert api.chance(question) == truth


@pytest.mark.parametrize("programs", [False, True])
def test_listing_a_tail_further_only_narrows_the_bounds(programs):
    """A tail that was wrongly placed would give bounds that a deeper list contradicts."""
    tried = 0
    for text, dialect in rolls.questions(1500, seed=4, slips=0, programs=programs):
        with suppress(RollError):
            asked = read_question(text, dialect)
            size = asked.size(Setting())
            deeper = Setting(length=2 * size.reach)
            if asked.asks and size.reach and asked.size(deeper).work < 300_000:
                (a, b, n), (c, d, m) = (Bounds.of(asked.odds(s)) for s in (Setting(), deeper))
                assert Fraction(a, n) <= Fraction(c, m) <= Fraction(d, m) <= Fraction(b, n), text
                assert Fraction(b - a, n) < 1e-11, text
                tried += 1
    assert tried > 80


def test_a_roll_with_no_lowest_total_says_where_its_tail_is():
    odds = api.roll("10 - 1d6!")
    assert (odds.mean, odds.at_most(3)) == (10 - Fraction(21, 5), Fraction(1, 6))
    assert odds.tail_span[1] < min(odds.chances)


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("(((9d9)d9)d9)d9", "large"),
        ("1d1000*1d1000*1d1000", "large"),
        ("200d1000+200d1000", "large"),
        ("1000000*1000000*1000000", "large"),
        ("200d1000!kl100", "large"),
        ("1d6!cs>=1000000", "large"),
        ("{100d100,100d100,100d100}kh2", "large"),
        ("1d6/(1d3-2)", "zero"),
        ("1d6/(1000-1d6!)", "zero"),
        ("(1d4-2)d6", "negative"),
        ("3d6x=1cs>=5f1", "against"),
        ("3d6x=1kh1", "kept-extra"),
    ],
)
def test_what_cannot_be_worked_out_is_refused_by_its_plan(text, kind):
    with pytest.raises(RollError) as raised:
        planned(read_roll(text), {})
    assert raised.value.kind == kind


@pytest.mark.parametrize(
    "text",
    [
        *("200d100", "100d100+100d100", "101d100kh100", "50d100kh49+50d100kl49", "200d2ro1kh199"),
        *("20d10!", "20d5!kl19", "16d6!kh8", "20d2!+1d160!", "4d6!kl3+1d70!", "20d10!cs>=200"),
        *("10d2!kl9+1d80!", "20d2!kh19+1d60!", "14d4ro4!kh13+1d44!", "15dF!kl14+1d55!"),
    ],
)
def test_the_largest_rolls_of_format_1_are_still_listed_in_full(text):
    setting, size = planned(read_roll(text), {})
    assert bool(setting.length) == bool(size.reach)
