"""What users' programs and files rely on. `names.txt` and `format-1/` only ever gain lines."""

import inspect
import re
from pathlib import Path

from helpers import run
from oddsbook import api
from oddsbook.rulefiles.folder import read_folder
from oddsbook.tables.catalogue import ALL_TABLES

HERE = Path(__file__).parent


def public_names():
    for name in api.__all__:
        thing = getattr(api, name)
        parameters = inspect.signature(thing.__init__ if inspect.isclass(thing) else thing)
        yield from (f"api {name} {each}" for each in parameters.parameters if each != "self")
    for command in ("build", "serve", "init", "check"):
        flags = re.findall(r"--\w+", run(HERE, "oddsbook", command, "--help"))
        yield from (f"oddsbook {command} {flag}" for flag in flags)
    for table in ALL_TABLES.values():
        yield from (f"{table.name} {column.name} {column.kind}" for column in table.columns)


def promised_names():
    for line in (HERE / "names.txt").read_text().splitlines():
        owner, names = line.split(": ")
        yield from (f"{owner} {name}" for name in names.split(", "))


def test_no_public_name_is_lost_and_none_is_added_by_accident():
    assert set(public_names()) == set(promised_names())


def test_rule_files_of_format_1_open_and_keep_their_defaults():
    rules = read_folder(HERE / "format-1")
    assert rules.blackjack.games["plain"].rules.variant == "6d-s17-doa-das-sp4-peek-3to2"
    assert rules.boards["race"].rulesets["a"].overshoot == "stay"
    assert rules.boards["circuit"].rulesets["b"].sides == 4
    assert len(rules.dice.entries()) == 14
