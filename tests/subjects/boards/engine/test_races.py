"""Races against a second implementation's figures, and exact against simulated on any board."""

import re
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from helpers import check, reference
from oddsbook import api
from oddsbook.core.streams import new_stream
from oddsbook.subjects.boards.engine.exact.races import RaceSolver, square_effects
from oddsbook.subjects.boards.engine.simulated.races import simulate_races
from oddsbook.subjects.boards.jobs.race_figures import RaceFigures
from oddsbook.subjects.boards.rules.race import Race

RULESETS = {"paper": "classic", "paper, but 42 leads to 37": "maze-37"}
HEAD = "kind: race\nname: R\nrulesets: {a: {name: A, overshoot: bounce}}\n"


def course(rules=None, **board):
    race = Race(kind="race", name="R", rulesets={"a": {"name": "A", **(rules or {})}}, **board)
    return race.course(race.rulesets["a"])


@pytest.mark.parametrize("row", reference("goose"), ids=lambda row: row["rules"] + row["players"])
def test_the_goose(row):
    players = int(row["players"])
    odds = api.race_odds("goose", players, ruleset=RULESETS.get(row["rules"], "shared"))
    theirs = [*(row[f"seat{seat + 1}"] for seat in range(players)), row["draw"], row["mean_rounds"]]
    errors = [*odds.p_win_se, odds.p_deadlock_se, odds.mean_rounds_se]
    assert (max(errors) == 0) == (players <= 3)
    for ours, error, text in zip(
        [*odds.p_win, odds.p_deadlock, odds.mean_rounds], errors, theirs, strict=True
    ):
        last_digit = 10 ** -len(text.partition(".")[2])
        assert ours == pytest.approx(float(text), abs=last_digit + 4 * error)


@pytest.mark.parametrize("row", reference("races"), ids=lambda row: row["board"])
def test_homemade_boards(row):
    def pairs(column):
        return dict(pair.split(":") for pair in row[column].split())

    board = course(
        {"overshoot": "bounce"},
        length=row["goal"],
        roll="2d6",
        repeat=row["same_throw_squares"].split(),
        again=row["throw_again_squares"].split(),
        miss=pairs("miss_square:turns"),
        jumps=pairs("jumps_from:to"),
    )
    alone = RaceSolver(board).alone
    assert (alone.mean, alone.sd) == pytest.approx(
        (float(row["mean_turns"]), float(row["sd_turns"])), abs=2e-8
    )


@st.composite
def boards(draw):
    length = draw(st.integers(6, 14))
    squares = draw(st.permutations(range(1, length)))
    kinds = draw(
        st.lists(st.sampled_from(["jumps", "repeat", "again", "miss", "hold"]), max_size=5)
    )
    own = {
        kind: [at for at, its in zip(squares, kinds, strict=False) if its == kind] for kind in kinds
    }
    for kind, values in (("jumps", st.integers(0, length)), ("miss", st.integers(1, 3))):
        own[kind] = {square: draw(values) for square in own.get(kind, ())}
    rules = {
        "overshoot": draw(st.sampled_from(["stay", "win", "bounce"])),
        "meeting": draw(st.sampled_from(["share", "cancel", "swap", "send-back"])),
        "longest_hold": draw(st.sampled_from([None, 2])),
    }
    roll = draw(st.sampled_from(["d4", "2d3", "d6-2", "2d4kh1", "d3!", "d{0,1,1,5}"]))
    openings = draw(st.sampled_from([{}, {"1": 4}, {"1+2": 3}]))
    try:
        return course(rules, length=length, roll=roll, openings=openings, **own)
    except ValueError:
        return assume(False)


@given(boards(), st.integers(1, 3))
def test_the_two_engines_agree_on_any_board(board, players):
    counts = simulate_races(board, players, 20_000, new_stream(1))
    figures = RaceFigures(RaceSolver(board).endings(players), counts)
    for exact, (simulated, error) in [figures.mean(), figures.deadlock(), *figures.seats()]:
        assert simulated == pytest.approx(exact, abs=5 * error + 1e-9)


def test_an_opening_takes_only_its_own_faces():
    alone = RaceSolver(
        course({"overshoot": "win"}, length=30, roll="2d6", openings={"3+6": 30})
    ).alone
    assert alone.lengths[0] == pytest.approx(float(Fraction(2, 36)))


def test_a_square_adds_what_it_costs_times_its_chance():
    """Half of all tokens land on square 1. The rounds of a game of two are the lesser of two."""
    [effect] = square_effects(course({"overshoot": "win"}, length=2, sides=2, miss={1: 3}))
    assert effect == pytest.approx((1, 2, 3 / 4, 0))


def test_a_square_that_the_race_needs_has_no_figure():
    [effect] = square_effects(course(length=10, roll="2d2", jumps={9: 5}))
    assert effect.rounds_added is None


def test_a_file_that_extends_another_may_give_a_roll_in_place_of_its_sides(tmp_path):
    (tmp_path / "one.yaml").write_text("extends: chutes-and-ladders\nname: One\nroll: 1k6")
    assert api.race_odds(tmp_path / "one.yaml") == api.race_odds("chutes-and-ladders")


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("length: 9\nroll: 2d", "roll: "),
        ("length: 9\nroll: 2d6 > 7\nsides: 4", "give this or 'sides', not both"),
        ("length: 9\nroll: 2*d3", "can never reach the end from the start"),
        ("length: 9\nroll: 6", "a six-sided die is written d6"),
        ("length: 9\nroll: 1-6", "this is always -5"),
        ("length: 9\njumps: {2: +5}", "and not the steps"),
        ("length: 9\nhold: [9]", "square 9 is not between the start and the end"),
        ("length: 9\nagain: 3\nmiss: {3: 1}", "square 3 is under 'again' too"),
        ("length: 9\nrepeat: 3\njumps: {3: 5}", "this square is under 'repeat' too"),
        ("length: 9\nopenings: {3+6: 5}", "1d6 cannot fall like this"),
        ("length: 9\nroll: 2d6\nopenings: {3+6: 5, 6+3: 4}", "another opening has this throw too"),
        ("length: 9\nroll: 2d6\nopenings: {9: 5, 6+3: 4}", "another opening has this throw too"),
        ("length: 9\nopenings: {6: 10}", "goes off the board"),
        ("length: 9\nsquare_names: {12: X}", "goes off the board"),
        ("length: 2000\nroll: d20 = 20", "roll: "),
        ("length: 2000\nroll: d20/20", "kept from the end for over 20,000 moves"),
    ],
)
def test_bad_boards_are_refused_by_their_cause(tmp_path, capsys, text, fault):
    [line] = check(tmp_path, capsys, {"boards/r.yaml": HEAD + text})
    assert re.match(r"boards/r.yaml:\d+: ", line)
    assert fault in line


def test_a_square_from_which_two_dice_cannot_finish_is_named(tmp_path, capsys):
    text = "kind: race\nname: R\nlength: 30\nroll: 2d6\nrulesets: {a: {name: A}}"
    [line] = check(tmp_path, capsys, {"boards/r.yaml": text})
    assert line.endswith("under 'a' a token can never reach the end from square 29")


def test_tokens_that_knock_each_other_back_for_ever_are_an_error():
    board = course({"meeting": "send-back"}, length=3, roll="d{1}")
    with pytest.raises(ValueError, match="over 20,000"):
        RaceSolver(board).endings(2)
    with pytest.raises(ValueError, match="over 20,000"):
        simulate_races(board, 2, 1000, new_stream(1))
    assert np.array_equal(RaceSolver(board).alone.lengths, [0, 0, 1])
