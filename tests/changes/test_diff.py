"""`oddsbook diff`."""

import json
import re
import shutil

import polars as pl
import pytest

from helpers import ALL_TABLES, TINY, call, write_rules
from oddsbook.cli import main
from oddsbook.core.store import write_table
from oddsbook.subjects.war.jobs import play_war
from oddsbook.subjects.war.rules import WarFile
from oddsbook.workflow.registry import read_project


@pytest.fixture
def diff(tmp_path, capsys):
    def run(*options, status=0):
        assert main(["diff", str(tmp_path / "old"), str(tmp_path / "new"), *options]) == status
        out, err = capsys.readouterr()
        return json.loads(out) if options else out + err

    return run


def store(folder, **tables):
    folder.mkdir(parents=True, exist_ok=True)
    for name, rows in tables.items():
        pl.DataFrame(rows).write_parquet(folder / f"{name}.parquet")


def battles(*rows):
    return [dict(zip(("attackers", "defenders", "p_conquer"), row, strict=True)) for row in rows]


def test_rows_are_joined_by_their_key_and_the_largest_change_comes_first(tmp_path, diff):
    old = battles((1, 1, 0.4), (1, 2, 0.1), (2, 1, 0.75), (3, 3, 0.47), (9, 9, 0.5))
    new = battles((3, 3, 0.47 + 1e-14), (2, 1, 0.75001), (1, 2, 0.3), (1, 1, 0.5), (4, 4, 0.6))
    store(tmp_path / "old", risk_battles=old, risk_rules={"a": [1]}, mine={"a": [1]})
    store(tmp_path / "new", risk_battles=new, risk_throws={"a": [1]}, mine={"a": [2]})
    found = diff("--json")
    assert (found["tables_added"], found["tables_removed"]) == (["risk_throws"], ["risk_rules"])
    assert found["tables_not_compared"] == ["mine"]
    assert found["rules"] is None
    change = found["tables"]["risk_battles"]
    assert (change["rows_added"], change["rows_removed"]) == (new[-1:], old[-1:])
    moved = [tuple(row.values()) for row in change["changed"]["p_conquer"]["rows"]]
    assert moved == [(1, 2, 0.1, 0.3), (1, 1, 0.4, 0.5), (2, 1, 0.75, 0.75001)]
    said = diff()
    assert "What moved most:\n  Risk, 1 against 2, chance of conquest: 10% → 30%\n" in said
    assert "75% → 75.001%" in said


def test_a_simulated_figure_has_changed_only_beyond_its_errors(tmp_path, diff):
    def games(*figures):
        rows = {"board": "b", "house_rules": "h", "players": [2, 3, 4, 5]}
        return rows | {"median_rounds": figures, "median_rounds_se": 1.0}

    store(tmp_path / "old", board_whole_games=games(30.0, 30.0, 30.0, None))
    store(tmp_path / "new", board_whole_games=games(33.0, 40.0, float("inf"), 30.0))
    change = diff("--json")["tables"]["board_whole_games"]
    moved = {row["players"]: row["new"] for row in change["changed"]["median_rounds"]["rows"]}
    assert (moved, change["within_error"]) == ({3: 40, 4: "inf", 5: 30}, 1)
    assert "30 ± 1 → 40 ± 1" in diff()


def test_another_seed_changes_no_figure_and_another_pace_does(tmp_path, diff):
    def play(side, **changes):
        rules = read_project(write_rules(tmp_path, {"war.yaml": TINY["war.yaml"]})).one(WarFile)
        for name, rows in call(play_war, rules.but(**changes)).items():
            write_table(ALL_TABLES[name], rows, tmp_path / side)

    play("old", seed=1)
    play("new", seed=2)
    tables = diff("--json")["tables"].values()
    assert {name for change in tables for name in change["changed"]} == {"seed"}
    assert sum(change["within_error"] for change in tables) > 20
    play("new", seed=2, seconds={"trick": 30, "war": 60})
    assert "War, minutes in a typical game" in diff()


def test_sites_have_their_rule_lines_compared_however_they_were_saved(tmp_path, diff):
    for side, content in {
        "old": b"a: 1\nb: 2\n",
        "new": "a: 1\r\nb: 3\r\n".encode("utf-16"),
    }.items():
        store(tmp_path / side / "downloads", risk_battles=battles((1, 1, 0.4)))
        (tmp_path / side / "downloads/rules").mkdir()
        (tmp_path / side / "downloads/rules/risk.yaml").write_bytes(content)
    found = diff("--json")
    assert found["rules"] == [{"file": "risk.yaml", "line": 2, "old": ["b: 2"], "new": ["b: 3"]}]
    assert (found["old_edition"], found["tables"]) == (found["new_edition"], {})


def test_what_cannot_be_compared_is_refused_with_its_cause(tmp_path, diff):
    store(tmp_path / "old", risk_battles=battles((1, 1, 0.4)))
    assert "new is not a folder" in diff(status=2)
    store(tmp_path / "new")
    assert "new has no tables" in diff(status=2)
    store(tmp_path / "new", risk_battles=battles((1, 1, 0.4), (1, 1, 0.5)))
    assert "the new risk_battles has rows with the same attackers, defenders" in diff(status=2)
    (tmp_path / "new/risk_battles.parquet").write_text("Mine")
    assert "risk_battles.parquet cannot be read as Parquet" in diff(status=2)


def test_a_named_game_is_followed_to_its_new_rule_set(project, tmp_path, diff):
    for side in ("old", "new"):
        (tmp_path / side).mkdir()
        for name in ("blackjack_games", "blackjack_edges"):
            shutil.copy(project / f"data/tables/{name}.parquet", tmp_path / side)
    games = pl.read_parquet(tmp_path / "new/blackjack_games.parquet")
    h17 = pl.col("variant").replace("6d-s17-doa-das-sp4-peek-3to2", "6d-h17-doa-das-sp4-peek-3to2")
    store(tmp_path / "new", blackjack_games=games.with_columns(h17))
    assert re.search(r"Six decks, S17, house edge: 0\.40\d% → 0\.61\d%", diff())
