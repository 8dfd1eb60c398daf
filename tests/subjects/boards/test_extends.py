"""A board file that starts from another."""

import re

import pytest

from helpers import ROOT, TINY, check, write_rules
from oddsbook import api
from oddsbook.subjects.boards.labels import labels
from oddsbook.subjects.boards.rules.board import Board
from oddsbook.subjects.boards.rules.race import Race
from oddsbook.subjects.boards.tables.editions import EDITION_SQUARES
from oddsbook.workflow.registry import read_project

MINI = TINY["boards/mini.yaml"]


def read(folder, **files):
    named = {f"boards/{name}.yaml": text for name, text in {"mini": MINI, **files}.items()}
    return read_project(write_rules(folder, named))


def test_the_manuals_homemade_edition_is_monopoly_under_other_names(tmp_path):
    [text] = re.findall(r"(?s)```yaml\n(extends: .*?)```", (ROOT / "docs/boards.md").read_text())
    assert len(text.splitlines()) <= 10
    names = labels(read(tmp_path, krakow=text))[EDITION_SQUARES]
    last = [row["name_pl"] for row in names if (row["board"], row["square"]) == ("krakow", 40)]
    assert last == ["Rynek Główny"]
    own = api.landing_odds(tmp_path / "data/rules/boards/krakow.yaml")
    assert own == api.landing_odds("monopoly")


def test_it_equals_a_copy_with_the_same_changes(tmp_path):
    middle = "extends: Mini.yaml\nname: Middle\nmoney: {salary: 7}\nsimulation:\n"
    last = """
        extends: middle
        name: Last
        squares: {2: {price: 9, rents: {6: 120}}, 5: Ash, 6: {name: Toll, kind: tax, tax: 5}}
        decks: {luck: {1: {effect: go-to-jail}}}
    """
    copy = MINI
    for old, new in {
        "name: Mini": "name: Last\nextends: middle",
        "cash: 300": "cash: 300, salary: 7",
        "simulation: {moves: 20000}\n": "",
        "price: 6": "price: 9",
        "80, 99": "80, 120",
        "Elm": "Ash",
        "Park, kind: plain": "Toll, kind: tax, tax: 5",
        "move-to, to: 5": "go-to-jail",
    }.items():
        copy = copy.replace(old, new)
    boards = read(tmp_path, middle=middle, last=last, copy=copy.replace("extends: middle", ""))
    one, other = (
        boards.each(Board)[key].model_dump(exclude={"extends"}) for key in ("last", "copy")
    )
    assert one == other


def test_a_new_name_is_not_hidden_by_an_old_translation_or_edition(tmp_path):
    files = {
        "renamed": "extends: monopoly\nname: R\nsquares: {1: Home}",
        "richer": "extends: monopoly\nname: R\nsquares: {40: {price: 500}}",
        "ours": "extends: eurobiznes\nname: Ours",
    }
    boards = read(tmp_path, **files).each(Board)
    assert boards["renamed"].squares[0].names()["name_pl"] == "Home"
    assert [len(boards[key].all_editions) for key in files] == [1, 4, 1]
    assert boards["ours"].also is None


def test_a_race_can_be_extended_too(tmp_path):
    own = "extends: chutes-and-ladders\nname: Ours\njumps: {47: null, 48: 26}"
    races = read(tmp_path, ours=own, shipped="extends: chutes-and-ladders-48\nname: S").each(Race)
    assert races["ours"].jumps == races["shipped"].jumps


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("extends: a\nname: A", "1: extends: these files go round in a circle: a.yaml extends a."),
        (
            "extends: minii\nname: A",
            "1: extends: no file in boards/ is called 'minii'; did you mean",
        ),
        ("extends: ../war\nname: A", "1: extends: no file in boards/ is called '../war'"),
        ("extends: [mini]\nname: A", "1: extends: no file in boards/ is called ['mini']"),
        ("extends: mini", "1: name: this key is required"),
        (
            "extends: mini\nname: A\nsquares:\n  8: B",
            "4: squares.8: expected the number of an item",
        ),
        (
            "extends: mini\nname: A\nsquares: {2: B, 02: C}",
            "3: squares.02: this number is given twice",
        ),
        (
            "extends: mini\nname: A\nsquares:\n  5: B\n  2:\n    price: x",
            "6: squares[2].price: expected",
        ),
        ("extends: mini\nname: A\nsquares: 5", "3: squares: expected a list"),
    ],
)
def test_faults(tmp_path, capsys, text, fault):
    [found] = check(tmp_path, capsys, {"boards/a.yaml": text})
    assert found.startswith(f"boards/a.yaml:{fault}")


def test_a_circle_of_files_is_named_in_full(tmp_path, capsys):
    files = {
        f"boards/{own}.yaml": f"name: N\nextends: {other}" for own, other in ("ab", "bc", "cb")
    }
    assert check(tmp_path, capsys, files) == [
        f"boards/{one}.yaml:2: extends: these files go round in a circle: "
        f"{other}.yaml extends {one}.yaml extends {other}.yaml"
        for one, other in ("bc", "cb")
    ]


def test_a_fault_in_the_extended_file_is_reported_there_and_once(tmp_path, capsys):
    broken = MINI.replace("price: 6", "price: x")
    files = {"boards/mini.yaml": broken, "boards/a.yaml": "extends: mini\nname: A"}
    [found] = check(tmp_path, capsys, files)
    assert found.startswith("boards/mini.yaml:7: squares[2].price")
