import numpy as np
import polars as pl
import pytest

from helpers import ROOT, reference, table
from oddsbook.boards.exact import landing_odds
from oddsbook.boards.markov import long_run, matrix
from oddsbook.boards.rulefile import BoardFile
from oddsbook.boards.simulate import simulate_landings
from oddsbook.rulefiles.reader import read_rules
from oddsbook.streams import new_stream, two_below

EUROBIZNES = read_rules(ROOT / "data/rules/boards/eurobiznes.yaml", BoardFile)


@pytest.mark.parametrize("ruleset", ["classic", "no-special-squares", "chained-cards"])
def test_the_chain_matches_the_reference(ruleset):
    rows = [row for row in reference("board_landings") if row["ruleset"] == ruleset]
    expected = [float(row["p_exact"]) for row in rows]
    found = landing_odds(EUROBIZNES, EUROBIZNES.rulesets[ruleset])
    assert found == pytest.approx(expected, abs=1e-10)


def test_every_simulated_square_agrees_with_the_chain(project):
    rows = table(project, "board_landings").filter(board="eurobiznes")
    assert rows.height == 4 * 40
    miss = (pl.col("p_simulated") - pl.col("p_exact")).abs()
    assert rows.filter(miss > 5 * pl.col("p_simulated_se")).is_empty()
    # Errors that were too wide would pass the line above.
    spread = rows.filter(pl.col("p_exact") > 0).select(miss / pl.col("p_simulated_se")).to_series()
    assert 0.8 < (spread**2).mean() ** 0.5 < 1.2
    assert set(table(project, "board_rulesets").filter(board="eurobiznes")["turns"]) == {10_000_000}


def test_the_countries_match_the_published_simulation(project):
    groups = table(project, "board_groups").filter(board="eurobiznes", ruleset="classic")
    found = {name: round(100 * p, 1) for name, p in groups.select("name_en", "p_exact").rows()}
    published = {"England": 8.8, "Benelux": 8.6, "Sweden": 7.9, "Austria": 4.6, "Greece": 4.2}
    assert found.items() >= published.items()


def test_london_is_first_after_the_jail():
    odds = landing_odds(EUROBIZNES, EUROBIZNES.rulesets["classic"])
    assert [EUROBIZNES.squares[at].name for at in np.argsort(-odds)[:2]] == ["Więzienie", "Londyn"]


def test_a_run_depends_on_its_seed_and_identity_alone():
    board = EUROBIZNES.quick()
    first, again, other = (simulate_landings(board, board.rulesets["classic"], n) for n in "aab")
    assert (first == again).all()
    assert (first != other).any()


def test_the_stream_is_numpys_sfc64():
    stream, theirs = new_stream(7, "test"), np.random.SFC64()
    theirs.state = theirs.state | {"state": {"state": stream.copy()}}
    assert [two_below(stream, 2**30, 2**30) for _ in range(20)] == [
        (bits >> 34, bits % 2**32 >> 2) for bits in theirs.random_raw(20).tolist()
    ]


def test_a_chain_with_two_endings_is_split_by_the_chance_of_each():
    steps = [(0, 0, 0.2), (0, 1, 0.2), (0, 2, 0.6), (1, 1, 1), (2, 3, 1), (3, 2, 1), (4, 4, 1)]
    assert long_run(matrix(steps, 5, 5), start=0) == pytest.approx([0, 0.25, 0.375, 0.375, 0])
