"""Named rolls, repeats, looks inside pools and cards, against brute force and icepool."""

from fractions import Fraction
from math import comb

import dice_programs
import icepool
import pytest
from icepool import Deck, Pool, d

from helpers import reference
from oddsbook import api
from oddsbook.subjects.dice.engine.faults import RollError
from oddsbook.subjects.dice.engine.notation import read_question, read_roll
from oddsbook.subjects.dice.engine.odds import planned
from oddsbook.subjects.dice.engine.separate_rolls import as_one_roll

ATTACK = "(let a = 1d20; if(a = 20, 2d8+3, if(a+5 >= 15, 1d8+3, 0)))"


def possible(chances):
    return {total: chance for total, chance in chances.items() if chance}


def of_icepool(die):
    return possible({int(total): die.probability(total) for total in die})


@pytest.mark.parametrize("row", reference("dice_programs"), ids=lambda row: row["question"][:40])
def test_the_reference_programs(row):
    assert api.chance(row["question"]) == Fraction(row["p_exact"])


@pytest.mark.parametrize("seed", [1, 2])
def test_generated_programs_equal_brute_force(seed):
    checked = 0
    for text, brute_force in dice_programs.programs(250, seed):
        roll = read_roll(text)
        assert read_roll(str(roll)) == roll, text
        _, size = planned(roll, {})
        if size.work < 300_000:
            chances = possible(api.roll(text).chances)
            assert chances == brute_force(), text
            assert size.low <= min(chances) <= max(chances) <= size.top, text
            checked += 1
    assert checked > 200


@pytest.mark.parametrize(
    ("text", "theirs"),
    [
        ("alike(30d10)", lambda: d(10).pool(30).largest_count()),
        ("run(12d20)", lambda: d(20).pool(12).largest_straight()),
        ("run(3d6 + 2d8)", lambda: Pool([d(6)] * 3 + [d(8)] * 2).largest_straight()),
        ("highest(repeat(6, 4d6kh3), 2)", lambda: d(6).highest(4, 3).highest(6, 2)),
        ("count(repeat(1d3, 2d4), >=6)", lambda: d(3) @ (2 @ d(4) >= 6)),
        (
            "let p = 20d10; let t = 1d10; count(p, >=t)",
            lambda: d(10).map(lambda t: 20 @ (d(10) >= t)),
        ),
        ("9d10dh2dl3", lambda: d(10).pool(9)[3:-2].sum()),
        ("lowest(2d4 + 2d12, 3)", lambda: Pool([d(4)] * 2 + [d(12)] * 2).lowest(3).sum()),
        (
            f"alike(draw(7, {{{', '.join(f'{rank}: 4' for rank in range(1, 14))}}}))",
            lambda: Deck(range(1, 14), times=4).deal(7).largest_count(),
        ),
        (
            "let p = 40d6; count(p, >=5) - count(p, =1)",
            lambda: 40 @ icepool.Die([-1, 0, 0, 0, 1, 1]),
        ),
    ],
)
def test_large_pools_equal_icepool(text, theirs):
    assert possible(api.roll(text).chances) == of_icepool(theirs())


@pytest.mark.parametrize(
    "text",
    ["alike(30d10)", "run(20d20)", "let p = 40d6; count(p, >=5) >= 12 and count(p, =1) <= 8"],
)
def test_a_pool_does_not_list_its_hands(text):
    assert planned(read_question(text), {})[1].work < 30_000_000


def test_a_named_test_of_exploding_dice_is_estimated_like_a_plain_one():
    plain, named = (
        planned(read_roll(f"{start}repeat(4, count(5d6x, <{test}))"), {})[1]
        for start, test in (("", 7), ("let a = 1d2 + 6; ", "a"))
    )
    assert named.work >= plain.work


def test_a_tail_in_the_number_of_dice_is_a_tail_of_the_roll():
    """Two exploding d2 are alike one time in three, and then two dice are thrown, and not one."""
    found = api.roll("run((alike(2d2!))d2)")
    assert planned(read_roll(found.notation), {})[1].reach
    assert float(found.mean) == pytest.approx(2 / 3 + 1 / 3 * 3 / 2, abs=1e-11)


def test_a_name_is_one_roll_and_the_same_dice_written_twice_are_two():
    twice = "if(1d20 = 20, 2d8+3, if(1d20+5 >= 15, 1d8+3, 0))"
    pool, named = as_one_roll(read_roll(twice))
    assert (str(pool), named) == ("1d20", read_roll(ATTACK))
    assert (api.roll(twice).mean, api.roll(ATTACK).mean) == (Fraction(723, 160), Fraction(87, 20))


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("2d6 = 7 or 2d6 = 11", "let a=2d6; a=7 or a=11"),
        ("if(1d6 > 3, 1d6, if(1d6 = 1, -1, 0)) + 2", "(let a=1d6; if(a>3,1d6,if(a=1,-1,0)))+2"),
        ("let a = 1d4; 2d6 > a and alike(2d6) = 2", "let a=1d4; let b=2d6; b>a and alike(b)=2"),
        ("if(1d20 > 10, 1d20, 0) > 1d20", None),
        ("if(1d6 > 1d6, 1, 0)", None),
        ("repeat(2, (1d6 = 6)) = 1 or 1d6 = 1", None),
    ],
)
def test_which_dice_may_have_been_meant_as_one_roll(text, named):
    found = as_one_roll(read_question(text))
    assert (found and str(found[1])) == named


@pytest.mark.parametrize(
    ("text", "mean"),
    [
        ("until((1d6 = 6), 1)", 6),
        ("until((2d6 = 12), 3)", 108),
        ("until(1d6, 6)", Fraction(7, 6) ** 5),
        ("until(1d6!, 2)", Fraction(7, 6)),
        ("until(1d6, 0)", 0),
        ("repeat(1d4, 1d6!)", Fraction(21, 2)),
        ("let a = 1d6 - 1; if(a = 0, 0, 6 / a)", Fraction(13, 6)),
        ("let a = 1d6 - 3; if(a > 0, (a)d6, 0)", Fraction(7, 2)),
        ("let hit = 1d20 >= 11; if(hit, 2, 0) + hit", Fraction(3, 2)),
        ("count(2d{hit+hit, blank}, hit)", 2),
        ("let p = (let t = 1d2; t * t)d2; let t = 1d2; count(p, >=t)", Fraction(15, 8)),
        ("2d{3, skull}", 3),
        ("draw(2, {1: 1, 2: 1, 6: 1})", 6),
    ],
)
def test_the_exact_mean(text, mean):
    assert api.roll(text).mean == mean


def test_until_has_the_negative_binomial_for_its_chances_and_spread():
    found, p = api.roll("until((1d6 = 6), 3)"), Fraction(1, 6)
    assert found.chances == {n: comb(n - 1, 2) * p**3 * (1 - p) ** (n - 3) for n in found.chances}
    assert (found.sd**2, found.tail < 1e-12) == (pytest.approx(3 * (1 - p) / p**2), True)
    assert api.chance("until((1d6 = 6), 1) > 400") == (1 - p) ** 400


def test_until_can_lose_ground():
    """By the ballot theorem, a walk first reaches 2 at step n in 2/n of the ways to be there."""
    found = api.roll("until(1d{-1,1,1}, 2)")
    for n in range(2, 40, 2):
        ups = n // 2 + 1
        assert found.chances[n] == Fraction(2 * comb(n, ups) * 2**ups, n * 3**n)
    assert float(found.mean) == pytest.approx(6, abs=1e-9)


def test_until_may_depend_on_a_named_roll():
    assert (
        api.chance("let a = 1d2; until((1d4 <= a), 1) = 2")
        == (Fraction(3, 16) + Fraction(1, 4)) / 2
    )


@pytest.mark.parametrize(
    ("question", "truth"),
    [
        ("let a = 1d6!; a >= 7 and 1d2 = 1", Fraction(1, 12)),
        ("let a = 1d6!; a + a >= 200", Fraction(1, 2 * 6**16)),
        (
            "let t = 1d8!; let b = 1d6!; max(t, b) + 2 >= 3 and not (t = 1 and b = 1)",
            Fraction(47, 48),
        ),
        ("let p = 2d6!; count(p, >=7) = 1 and count(p, =1) = 1", Fraction(1, 18)),
        ("count(7d10x, >=8) >= 1", 1 - Fraction(7, 10) ** 7),
        ("highest(2d6x, 1) = 6", Fraction(11, 36)),
    ],
)
def test_a_named_tail_that_cannot_matter_leaves_the_answer_exact(question, truth):
    assert api.chance(question) == truth


@pytest.mark.parametrize(
    ("question", "truth"),
    [
        ("alike(2d6!) = 2", Fraction(1, 7)),
        ("alike(repeat(2, 1d6! + 1)) = 2", Fraction(1, 7)),
        ("mod(1d6!, 2) = 0", Fraction(2, 5)),
        ("let a = 1d6!; a - a = 0", 1),
        ("let p = 1d6x; count(p, =6) = 2 and count(p, =1) = 1", Fraction(1, 216)),
        ("let a = 1d6!; count(1d6, <a) = 0", Fraction(5, 9)),
        ("let p = 2d2!; count(p, =highest(p, 1)) = 2", Fraction(1, 3)),
        ("3d6!dh1dl1 = 1", Fraction(16, 216)),
        ("until((1d2 = 1), 1) > until((1d2 = 1), 1)", Fraction(1, 3)),
        ("until(1, 1d6!) = 7", Fraction(1, 36)),
    ],
)
def test_any_other_tail_gives_close_bounds_on_the_truth(question, truth):
    least, most = api.chance_bounds(question)
    assert least <= truth <= most < least + 1e-11


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("until(0, 1)", "endless"),
        ("until(1d6 - 4, 1)", "endless"),
        ("until(1dF, 1)", "endless"),
        ("let a = 1d2 - 1; until(a, 1)", "endless"),
        ("repeat(1d4 - 2, 1d6)", "negative"),
        ("highest(3d6, 1d4 - 2)", "negative"),
        ("mod(1d6, 1d3 - 1)", "zero"),
        ("let a = 1d3 - 1; 6 / a", "zero"),
        ("alike(2d6 + 1)", "pool"),
        ("let a = 1d6 * 2; run(a)", "pool"),
        ("2d{hit,miss}", "symbols"),
        ("count(2d{hit,miss}, >=1)", "symbols"),
        ("count(2d{hit,miss}, hti)", "symbol"),
        ("let a = 1d6; count(2d6, a)", "symbol"),
        ("count(2d{1,hit}r1, hit)", "symbol-rules"),
        ("draw(1d6, {1: 5})", "deck"),
        ("alike((1d4)d6x)", "inside-extra"),
        ("let a = 1d[nothing]; 1", "unnamed"),
        ("alike(repeat(2, -1d6!))", "pool"),
        ("alike(200d1000)", "large"),
        ("let p = 30d20; count(p, =highest(p, 1))", "large"),
        ("repeat(1000000, 1d6)", "large"),
        ("until((1d1000 = 1), 1000)", "large"),
        ("let a = 1d1000; let b = 1d1000; let c = 1d1000; a + b + c + 1d6", "large"),
        ("let a = 1d6; 1000000 * 1000000 * 1000000 / 1000000 + a", "large"),
        # The fuzzer's finds: each was slow to plan, or was planned and then failed.
        ("count(1d10r1rt2!(>=3), !=2)", "large"),
        ("let a = 2d4; if(a = 8, until(count(a, >=a), a + 2), 4)", "endless"),
        ("let a = 1d4; abs(count(3d6, hit) - 4) >= 5 or not a = 6", "symbol"),
    ],
)
def test_what_cannot_be_worked_out_is_refused_by_its_plan(text, kind):
    with pytest.raises(RollError) as raised:
        planned(read_question(text), {})
    assert raised.value.kind == kind


def test_a_die_with_symbols_may_be_named_and_weighted():
    dice = {"red": api.Die(["Hit", "hit + Crit", "2+hit", 0], weights=[2, 1, 1, 4])}
    assert api.chance("let p = 2d[red]; count(p, hit) = 2 and p = 0", dice) == Fraction(9, 64)
    with pytest.raises(ValueError, match="symbols such as hit or hit\\+focus"):
        api.Die(["big hit"])
