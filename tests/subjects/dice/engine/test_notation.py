import json
import re
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import rolls
from oddsbook.subjects.dice.engine.addresses import slug
from oddsbook.subjects.dice.engine.faults import RollError
from oddsbook.subjects.dice.engine.naming import subject_of
from oddsbook.subjects.dice.engine.notation import read_question

CASES = json.loads(Path(__file__).with_name("notation_cases.json").read_text())


POOL = r"([2-9]|[1-9][0-9])[dk]([3-9]|%|f|\[ab\])(ro?=?1|ro<1)?!?([kd][hl]1?|cs(>=|<|=)[1-9])?"


TERM = rf"({POOL}|[0-9]{{1,3}})"


QUESTIONS = st.from_regex(rf"{TERM}([+-]{TERM}){{0,2}}((>=|<|=|≥){TERM})?", fullmatch=True)


def slug_of(asked):
    return slug(subject_of(asked))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["text"][:20])
def test_the_shared_cases(case):
    if "fault" in case:
        with pytest.raises(RollError) as raised:
            read_question(case["text"], case.get("dialect", "oddsbook"))
        assert (raised.value.kind, raised.value.at) == (case["fault"], case["at"])
    else:
        question = read_question(case["text"], case.get("dialect", "oddsbook"))
        assert str(question) == case["reads"]
        assert slug_of(question) == case.get("slug", slug_of(question))


@given(QUESTIONS)
def test_the_canonical_spelling_reads_as_the_same_question(text):
    question = read_question(text)
    assert read_question(str(question)) == question
    assert slug_of(question).replace("-", "").isalnum()


@given(QUESTIONS, st.integers(0, 50))
def test_case_does_not_matter_and_a_space_only_inside_a_number(text, place):
    spaced = f"{text[:place]} {text[place:]}".upper()
    if re.search(r"\d \d", spaced):
        with pytest.raises(RollError, match="a space never joins"):
            read_question(spaced)
    elif " !=" not in spaced:  # That is "not equal".
        assert read_question(spaced) == read_question(text)


@given(st.text("0123456789dkhlrocsfx%![](){}<>=+-*/,. ż", max_size=12) | st.text(max_size=8))
def test_any_text_is_read_or_is_readable_up_to_its_fault(text):
    try:
        question = read_question(text)
    except RollError as error:
        fault = error
    else:
        assert read_question(str(question)) == question
        return
    assert 0 <= fault.at <= len(text)
    if fault.kind == "extra":
        assert read_question(text[: fault.at])


@pytest.mark.parametrize("programs", [False, True])
def test_every_dialect_reads_into_a_tree_that_the_default_can_spell(programs):
    trees = {}
    for text, dialect in rolls.questions(3000, seed=3, programs=programs):
        with suppress(RollError):
            trees[text] = read_question(text, dialect)
    assert len(trees) > 1500
    for text, tree in trees.items():
        assert read_question(str(tree)) == tree, text
    alone = {tree for tree in trees.values() if not tree.asks}
    assert len({slug(roll) for roll in alone}) == len(alone)
    assert all(re.fullmatch("[a-z0-9_-]{1,255}", slug(roll)) for roll in alone)


@pytest.mark.parametrize(
    ("text", "kind"), rolls.OVER_THE_LIMITS.values(), ids=rolls.OVER_THE_LIMITS
)
def test_the_limits_on_a_text(text, kind):
    with pytest.raises(RollError) as raised:
        read_question(text)
    assert raised.value.kind == kind
