from itertools import product

import numpy as np
import pytest

from helpers import ROOT, read_rules, reference
from oddsbook.core.chains import long_run, matrix
from oddsbook.subjects.boards.engine.exact.chain import Chain
from oddsbook.subjects.boards.engine.simulated.landings import simulate_landings
from oddsbook.subjects.boards.rules import BoardFile
from oddsbook.subjects.boards.rules.board import Movement
from oddsbook.subjects.boards.rules.parts import Kind

EUROBIZNES = read_rules(ROOT / "data/rules/boards/eurobiznes.yaml", BoardFile)


MONOPOLY = read_rules(ROOT / "data/rules/boards/monopoly.yaml", BoardFile)


@pytest.mark.parametrize(
    "ruleset", ["classic", "no-special-squares", "chained-cards", "short-jail", "long-jail"]
)
def test_the_chain_matches_the_reference(ruleset):
    rows = [row for row in reference("board_landings") if row["ruleset"] == ruleset]
    board = MONOPOLY if "jail" in ruleset else EUROBIZNES
    found = Chain(board, board.rulesets[ruleset]).landings
    assert found == pytest.approx([float(row["p_exact"]) for row in rows], abs=1e-10)


def test_collins_table_keeps_prisoners_apart():
    chain = Chain(MONOPOLY, MONOPOLY.rulesets["short-jail"])
    found = [*(chain.landings - chain.prisoners * (np.arange(40) == 10)), chain.prisoners]
    expected = [float(row["short_stay_pct"]) for row in reference("monopoly_published")]
    assert sorted(100 * p for p in found) == pytest.approx(sorted(expected), abs=1e-4)


@pytest.mark.parametrize(("sides", "top"), [(6, [10, 24, 0]), (4, [10, 15, 24])])
def test_project_euler_84(sides, top):
    odds = Chain(MONOPOLY, Movement(sides=sides, card_chaining=True)).landings
    assert np.argsort(-odds)[:3].tolist() == top


@pytest.mark.parametrize(
    ("kind", "squares"), [(Kind.RAILWAY, [16, 26, 6]), (Kind.UTILITY, [13, 29, 13])]
)
def test_the_next_railway_and_utility(kind, squares):
    assert [MONOPOLY.next_of(kind, at - 1) + 1 for at in (8, 23, 37)] == squares


def test_a_turn_equals_every_way_to_throw_it():
    """On five squares a turn can stop on one square twice."""
    squares = [
        {"name": "A", "kind": kind} for kind in ("start", "plain", "jail", "plain", "go-to-jail")
    ]
    board = BoardFile(name="Five", rulesets={"a": {"name": "A", "sides": 3}}, squares=squares)
    ends, stops = np.zeros((2, 5))
    for faces in product(range(1, 4), repeat=6):
        square, seen = 0, set()
        for number, (a, b) in enumerate(zip(faces[::2], faces[1::2], strict=True)):
            square = (square + a + b) % 5
            jailed = square == 4 or (a == b and number == 2)
            seen.add(square := 2 if jailed else square)
            if jailed or a != b:
                break
        ends[square] += 3**-6
        stops[list(seen)] += 3**-6
    chain = Chain(board, board.rulesets["a"])
    for found in (chain.next_turn(), chain.first_turns(30)):
        assert np.array(found)[:, 0] == pytest.approx(np.array([ends, stops]))


def test_unreachable_squares_have_no_chance():
    squares = [{"name": "A", "kind": "plain"}] + [{"name": "B", "kind": "card", "deck": "home"}] * 3
    rules = {"a": {"name": "A", "doubles": "nothing"}}
    board = BoardFile(
        name="Four",
        rulesets=rules,
        squares=squares,
        decks={"home": [{"effect": "move-to", "to": 1}]},
    )
    assert Chain(board, board.rulesets["a"]).landings == pytest.approx([1, 0, 0, 0])


def test_london_is_first_after_the_jail():
    odds = Chain(EUROBIZNES, EUROBIZNES.rulesets["classic"]).landings
    assert [EUROBIZNES.squares[at].name for at in np.argsort(-odds)[:2]] == ["Więzienie", "Londyn"]


def test_a_run_depends_on_its_seed_and_identity_alone():
    board = EUROBIZNES.quick()
    first, again, other = (simulate_landings(board, board.rulesets["classic"], n) for n in "aab")
    assert (first == again).all()
    assert (first != other).any()


def test_a_chain_with_two_endings_is_split_by_the_chance_of_each():
    steps = [(0, 0, 0.2), (0, 1, 0.2), (0, 2, 0.6), (1, 1, 1), (2, 3, 1), (3, 2, 1), (4, 4, 1)]
    assert long_run(matrix(steps, 5, 5), start=0) == pytest.approx([0, 0.25, 0.375, 0.375, 0])


def test_short_runs_on_a_long_board_forget_their_start():
    rules = {"name": "Coin", "dice": 1, "sides": 2, "doubles": "nothing"}
    board = BoardFile(
        name="Long",
        rulesets={"coin": rules},
        simulation={"moves": 10_000},
        squares=[{"name": "Plain", "kind": "plain"}] * 2000,
    )
    quarters = simulate_landings(board, board.rulesets["coin"], "long").reshape(-1, 4, 500)
    assert quarters.sum(axis=(0, 2)) / 10_000 == pytest.approx([0.25] * 4, abs=0.15)
