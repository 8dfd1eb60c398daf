"""The shared chain solver against closed formulas."""

import numpy as np
import pytest

from oddsbook.core.chains import Absorbing, matrix


def gamblers_ruin(goal, up):
    """The states are the fortunes from 1, and the ends are ruin and the goal."""
    bets = [(at, at + step, p) for at in range(1, goal) for step, p in ((1, up), (-1, 1 - up))]
    moves = matrix(bets, goal + 1, goal + 1)[1:goal]
    return Absorbing(moves[:, 1:goal], moves[:, [0, goal]])


def test_the_gamblers_ruin():
    start, ratio = np.eye(9)[2], 0.6 / 0.4
    assert gamblers_ruin(10, 0.4).ends(start)[1] == pytest.approx((1 - ratio**3) / (1 - ratio**10))
    assert gamblers_ruin(10, 0.5).expected(np.ones(9)) == pytest.approx(
        [n * (10 - n) for n in range(1, 10)]
    )


def test_following_it_turn_by_turn_gives_the_same():
    chain, start = gamblers_ruin(10, 0.4), np.eye(9)[2]
    ends = np.array([*chain.ends_by_turn(start, matrix([], 9, 9), 1e-13)])
    assert ends.sum(axis=0) == pytest.approx(chain.ends(start))
    assert ends.sum(axis=1) @ np.arange(1, len(ends) + 1) == pytest.approx(
        chain.visits(start).sum()
    )


def test_what_falls_into_a_loop_never_ends():
    steps = matrix([(0, 1, 0.25), (0, 0, 0.5), (1, 2, 1), (2, 1, 1)], 3, 3)
    chain = Absorbing(steps, matrix([(0, 0, 0.25)], 3, 1))
    assert chain.can_end.tolist() == [True, False, False]
    assert chain.ends(np.eye(3)[0]) == pytest.approx([0.5])
