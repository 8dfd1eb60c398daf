import random
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from oddsbook.publish.numbers import Numbers


@pytest.mark.parametrize("language", ["en", "pl"])
def test_the_browser_writes_chances_as_python_does(node, language):
    seeded, cases = (
        random.Random(1),
        [(1, 8), (99995, 100000), (9999, 10000), (1, 10**15), (1, 2**20)],
    )
    for _ in range(300):
        out_of = seeded.randrange(1, 10 ** seeded.randrange(1, 40))
        ways = min(out_of, seeded.randrange(10 ** seeded.randrange(1, 40)))
        cases += [(ways, out_of), (out_of - ways, out_of)]
    theirs = node(
        """async ([language, cases]) => {
          const say = (await from("common/scripts/numbers")).numbers(language);
          return cases.map((pair) => pair.map(BigInt))
            .map((pair) => [say.chance(...pair), say.decimal(...pair), say.oneIn(...pair)]);
        }""",
        [language, [[str(n) for n in case] for case in cases]],
    )
    say = Numbers(language)
    chances = [Fraction(*case) for case in cases]
    assert theirs == [[say.chance(p), say.decimal(p), say.one_in(p)] for p in chances]


EN, PL = Numbers("en"), Numbers("pl")


@pytest.mark.parametrize(
    ("ways", "out_of", "percent", "decimal", "one_in"),
    [
        (0, 36, "0%", "0", ""),
        (36, 36, "100%", "1", "1"),
        (6, 36, "16.67%", "0.166667", "6"),
        (135, 216, "62.5%", "0.625", "1.6"),
        (1, 1296, "0.07716%", "0.000771605", "1,296"),
        (46655, 46656, "99.9979%", "0.999979", "1.000021"),
        (1, 10**24, "1×10⁻²²%", "1×10⁻²⁴", "1×10²⁴"),
        (10**24 - 1, 10**24, ">99.9999%", ">0.999999", "<1.000001"),
    ],
)
def test_chances(ways, out_of, percent, decimal, one_in):
    chance = Fraction(ways, out_of)
    assert (EN.chance(chance), EN.decimal(chance), EN.one_in(chance)) == (percent, decimal, one_in)


@given(st.integers(1, 10**30), st.integers(1, 10**30))
def test_only_the_certain_looks_certain(hits, misses):
    chance = Fraction(hits, hits + misses)
    assert EN.chance(chance) not in ("0%", "100%")
    assert EN.decimal(chance) not in ("0", "1")
    assert EN.one_in(chance) != "1"


def test_polish_formats():
    assert PL.whole(1234567) == "1\N{NO-BREAK SPACE}234\N{NO-BREAK SPACE}567"
    assert (PL.percent(-0.00403, 3), PL.chance(Fraction(5, 8))) == ("−0,403%", "62,5%")


def test_what_rounds_to_zero_has_no_sign():
    assert [EN.fixed(value, 2, sign=True) for value in (-1e-9, 1e-9, 0.5)] == [
        "0.00",
        "0.00",
        "+0.50",
    ]
