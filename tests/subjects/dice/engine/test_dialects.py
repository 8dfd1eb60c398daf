"""Rolls as Roll20's Dice Reference, Foundry's source and Avrae's d20 manual have them.

Each is worked out by hand.
"""

from fractions import Fraction

import pytest

from oddsbook import api


@pytest.mark.parametrize(
    ("text", "dialect"),
    [("1d20+5>15", "roll20"), ("{1d20+5}>15", "roll20"), ("{1d20+5}cs>=15", "foundry")],
)
def test_one_total_against_a_target_is_a_question_and_a_count(text, dialect):
    assert api.chance(text, dialect=dialect) == Fraction(11, 20)
    assert api.roll(text, dialect=dialect).mean == Fraction(11, 20)


@pytest.mark.parametrize(
    ("text", "dialect", "mean"),
    [
        ("3d6+1>3", "roll20", "5/2"),
        ("/roll 1d20+5 for initiative", "roll20", "31/2"),
        ("4d6min3cs>=3", "foundry", "8/3"),
        ("4d6max4cs>=5", "foundry", "4/3"),
        ("1d6rr1rr2", "foundry", "109/25"),
        ("4d6cs>=4df=6", "foundry", "2/3"),
        ("6d6cs>3df", "foundry", "0"),
        ("2d6e6", "avrae", "42/5"),
        ("1d6e6kh1", "avrae", "7/2"),
        ("2d6ro<3", "avrae", "25/3"),
        ("4d6k3", "avrae", "2"),
        ("d%", "avrae", "45"),
        ("-1d2//2", "avrae", "-1"),
        ("(1d2, 1d2, 1d2)kl1", "avrae", "9/8"),
        ("ceil(floor(1d6/2))", "oddsbook", "3/2"),
    ],
)
def test_the_mean(text, dialect, mean):
    found = api.roll(text, dialect=dialect)
    assert found.mean == api.roll(found.notation).mean == Fraction(mean)


@pytest.mark.parametrize(
    ("text", "dialect", "cause"),
    [
        ("5d10cs>=8f1", "foundry", "Foundry has no f"),
        ("4d6r1>4", "foundry", "a limit on explosions or rerolls"),
        ("floor(2.56*d7)", "oddsbook", "no decimals"),
        (
            "4d6e6 > 9",
            "oddsbook",
            "belong to Avrae's dialect; the avrae dialect reads it as 4d6!>9",
        ),
        ("5d10r + 1 > 9", "oddsbook", r"the roll20 dialect reads it as 5d10r1\+1>9"),
        ("4d6! > 9", "avrae", "the oddsbook dialect reads it as"),
    ],
)
def test_what_is_not_modelled_is_refused_by_name(text, dialect, cause):
    with pytest.raises(ValueError, match=cause):
        api.chance(text, dialect=dialect)
