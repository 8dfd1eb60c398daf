"""`counting.yaml`'s own lists, seats and pace, and how far a game is studied."""

import polars as pl
import pytest

from books import Book
from helpers import TINY, check, table, write_rules

PLAYS = TINY["counting.yaml"] + "index_sets:\n  own:\n    plays:\n      - "


@pytest.mark.parametrize(
    ("plays", "words"),
    [
        ("{hand: 16, upcard: 10, play: stand}", "such as hard 16, soft 18 or pair 10"),
        ("{hand: hard 22, upcard: 10, play: stand}", "such as hard 16"),
        ("{hand: hard 16, upcard: 11, play: stand}", "expected a card"),
        ("{hand: hard 16, play: stand}", "needs a hand and an upcard"),
        ("{hand: hard 16, upcard: 10, play: split}", "only a pair can be split"),
        ("{hand: pair 5, upcard: 10, play: double}", "goes by its total"),
        ("{hand: hard 16, upcard: 10, play: stand, at_or_above: 0, below: 3}", "not both"),
        ("{hand: hard 16, upcard: 10, play: stand, at_or_above: 0.5}", "at_or_above"),
        ("{play: insurance, below: 3}", "insurance takes at_or_above alone"),
        (
            "{hand: hard 16, upcard: 10, play: stand}\n"
            "      - {hand: Hard 16, upcard: k, play: hit}",
            "an earlier play already decides this",
        ),
        ("{play: insurance}\n    system: min", "did you mean 'mine'?"),
        ("{play: insurance}\n  best: {plays: {play: insurance}}", "a strategy of this name"),
        ("{play: insurance}\npace: {9: 40}", "1 to 7 players"),
        ("{play: insurance}\nseats: {others: 7}", "less than 7"),
    ],
)
def test_a_fault_is_named(tmp_path, capsys, plays, words):
    [fault] = check(tmp_path, capsys, {"counting.yaml": PLAYS + plays})
    assert words in fault


def test_a_study_needs_penetrations(tmp_path, capsys):
    games = "grid: {}\ngames: {a: {name: A, rules: {}, study: deep}}"
    [fault] = check(tmp_path, capsys, {"blackjack.yaml": games})
    assert "games.a.study: this needs 'counting'" in fault


OWN = """
systems:
  mine: {name: Mine, tags: [-1, 1, 1, 1, 1, 1, 0, 0, 0, -1]}
  ko: {name: KO, tags: [-1, 1, 1, 1, 1, 1, 1, 0, 0, -1]}
index_system: mine
spreads: 4
index_sets:
  own:
    plays:
      - {play: insurance, at_or_above: 5}
      - {hand: hard 13, upcard: 2, play: hit, below: -7}
      - {hand: hard 12, upcard: 3, play: stand, at_or_above: 6}
      - {hand: pair K, upcard: 6, play: split}
  idle: {system: ko, plays: {hand: hard 15, upcard: 10, play: surrender, at_or_above: 0}}
"""
GAMES = """
grid: {decks: 1}
simulation: {rounds: 20000, rounds_per_job: 10000}
games:
  late: {name: Late, rules: {decks: 1}, penetration: 0.95, counting: [0.5, 0.9], study: brief}
  again: {name: Again, rules: {decks: 1}, penetration: 0.95, counting: 0.3}
"""


@pytest.mark.built
def test_a_users_lists_are_simulated_and_blackjack_does_not_depend_on_counting(tmp_path):
    book = Book(write_rules(tmp_path, {"blackjack.yaml": GAMES, "counting.yaml": OWN}))
    book.build("--", "simulation_tables", "counting_tables")
    sets = table(tmp_path, "counting_index_sets").filter(game="late")
    best = sets.filter(system="mine", strategy="indices", hand="pair 10", upcard="6")
    assert sets.filter(strategy="own")["hand", "true_count", "at_or_above", "below"].rows() == [
        ("any", 5, "insurance", "decline"),
        ("hard 12", 6, "stand", "hit"),
        ("hard 13", -7, "stand", "hit"),
        ("pair 10", best["true_count"].item(), "split", "stand"),
    ]
    # That game has no surrender, so the other list changes nothing, on the very same shoes.
    gains = table(tmp_path, "counting_differences").filter(other_strategy="basic")
    assert gains.filter(strategy="idle")["ev_gain"].abs().max() < 1e-12
    assert gains.filter(pl.col("ev_gain") != 0, strategy="own").height == 3

    (tmp_path / "data/rules/counting.yaml").unlink()
    assert book.build("--", "simulation_tables") == []
