"""What users' programs and files rely on. The lists and rule files here only ever gain lines."""

import inspect
import re
import shutil
from pathlib import Path

import pytest

from helpers import ALL_TABLES, TINY, run, write_rules
from oddsbook import api
from oddsbook.cli import main
from oddsbook.subjects.blackjack.rules import BlackjackFile
from oddsbook.subjects.blackjack.slices import shoes
from oddsbook.subjects.boards.rules.board import Board
from oddsbook.subjects.boards.rules.race import Race
from oddsbook.subjects.counting.rules import CountingFile
from oddsbook.subjects.dice.rules import DiceFile
from oddsbook.workflow.registry import read_project

HERE = Path(__file__).parent


def public_names(capsys):
    for name in api.__all__:
        thing = getattr(api, name)
        parameters = inspect.signature(thing.__init__ if inspect.isclass(thing) else thing)
        yield from (f"api {name} {each}" for each in parameters.parameters if each != "self")
    for command in ("build", "serve", "init", "check", "roll", "edge", "count", "diff"):
        with pytest.raises(SystemExit):
            main([command, "--help"])
        flags = re.findall(r"--[\w-]+", capsys.readouterr().out)
        yield from (f"oddsbook {command} {flag}" for flag in flags)
    for table in ALL_TABLES.values():
        yield from (f"{table.name} {column.name} {column.kind}" for column in table.columns)


def promised(file):
    for line in (HERE / file).read_text().splitlines():
        owner, names = line.split(": ")
        yield from ((owner, name) for name in names.split(", "))


def test_no_public_name_is_lost_and_none_is_added_by_accident(capsys):
    assert set(public_names(capsys)) == {f"{owner} {name}" for owner, name in promised("names.txt")}


@pytest.mark.parametrize(("owner", "member"), list(promised("members.txt")))
def test_the_apis_classes_keep_their_fields_and_methods(owner, member):
    things = api.Die([1, 2]), api.roll("d6"), api.Rules(), api.Shoe.of_decks(1), api.Seat(cash=0)
    [thing] = [thing for thing in things if isinstance(thing, getattr(api, owner))]
    name, *arguments = re.findall(r"\w+", member)
    found = getattr(thing, name)
    assert (list(inspect.signature(found).parameters) if callable(found) else []) == arguments


def test_rule_files_of_format_1_open_and_keep_their_defaults():
    rules = read_project(HERE / "format-1")
    assert rules.one(BlackjackFile).games["plain"].rules.variant == "6d-s17-doa-das-sp4-peek-3to2"
    assert rules.each(Race)["race"].rulesets["a"].overshoot == "stay"
    assert rules.each(Board)["circuit"].rulesets["b"].sides == 4
    assert len(rules.one(DiceFile).entries()) == 14


def test_the_released_default_rules_open_whole():
    rules = read_project(HERE / "released")
    assert len(rules.one(DiceFile).entries()) == 3479
    assert sum(len(shoe.rule_sets()) for shoe in shoes(rules.one(BlackjackFile))) == 43_200
    assert (len(rules.one(BlackjackFile).games), len(rules.one(CountingFile).systems)) == (21, 7)
    assert [len(board.rulesets) for board in (rules.each(Race) | rules.each(Board)).values()] == [
        3,
        4,
        2,
    ]
    assert rules.warnings == []


def test_a_board_file_with_the_sizes_of_a_fitted_model_opens_whole(tmp_path):
    old = read_project(HERE / "fitted-model").one(Board)
    assert (old.whole_games.games, old.verdicts.quiet_rounds) == (3000, 20)
    names = [each.renaming(old.squares)[-1].name for each in old.all_editions.values()]
    assert names == ["Boardwalk", "Mayfair"]
    verdicts = "verdicts: {Fitted: 20, checked: 2, play_outs: 100, quiet_rounds: 7}"
    write_rules(tmp_path, {"boards/mini.yaml": TINY["boards/mini.yaml"] + verdicts})
    assert read_project(tmp_path).one(Board).verdicts.quiet_rounds == 7


@pytest.mark.parametrize("quick", [(), ("--quick",)])
def test_the_released_targets_of_snakemake_keep_their_names(tmp_path, quick):
    shutil.copytree(HERE / "released/data", tmp_path / "data")
    targets = [name for _, name in promised("snakemake.txt")]
    said = run(tmp_path, "oddsbook", "build", *quick, "--", "--dry-run", *targets)
    assert [name for name in targets if f"rule {name}:" not in said] == []
