"""What tests of every kind share: reference figures, and projects to build."""

import csv
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import polars as pl

from oddsbook.rulefiles.document import read_document
from oddsbook.rulefiles.reader import validated

ROOT = Path(__file__).parents[1]
REFERENCE = ROOT / "tests/reference"

TINY = {
    "dice.yaml": "families: {dice: 1-2, sides: 6, pages: true}\n",
    "blackjack.yaml": (
        "grid: {decks: 1, payout: ['3:2', '6:5']}\n"
        "simulation: {rounds: 20000}\n"
        "games:\n  pitch: {name: Pitch, rules: {decks: 1}, counting: 0.5}\n"
    ),
    "counting.yaml": (
        "systems:\n  mine: {name: Mine, tags: [-1, 1, 1, 1, 1, 1, 0, 0, 0, -1]}\n"
        "index_system: mine\nspreads: 4\n"
    ),
    "boards/mini.yaml": """\
name: Mini
rulesets: {plain: {name: Plain}}
simulation: {moves: 20000}
groups: {west: {name: West}}
squares:
  - {name: Start, kind: start}
  - {name: Oak, kind: street, group: west, price: 6, house_cost: 50, rents: [2, 10, 30, 60, 80, 99]}
  - {name: Luck, kind: card, deck: luck}
  - {name: Jail, kind: jail}
  - {name: Elm, kind: street, group: west, price: 8, house_cost: 50, rents: [4, 20, 40, 70, 90, 99]}
  - {name: Park, kind: plain}
  - {name: Arrest, kind: go-to-jail}
decks:
  luck:
    - {effect: move-to, to: 5}
    - {effect: pay, amount: 10}
""",
}


def reference(name):
    with (REFERENCE / f"{name}.csv").open() as stream:
        return list(csv.DictReader(stream))


def published(name):
    return json.loads((REFERENCE / "blackjack_published.json").read_text())[name]


def write_rules(project, files):
    for name, text in files.items():
        file = project / "data/rules" / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(text if isinstance(text, bytes) else text.encode())
    return project


def edit(file, pattern, replacement):
    text, count = re.subn(pattern, replacement, file.read_text(), count=1)
    assert count, f"{pattern} is not in {file}"
    file.write_text(text)


def copy_default_rules(project):
    shutil.copytree(ROOT / "data/rules", project / "data/rules")
    return project / "data/rules"


def environment():
    """Builds in the tests share their compiled kernels."""
    return {"NUMBA_CACHE_DIR": str(ROOT / "build/numba"), **os.environ}


def tool(name):
    return str(Path(sys.executable).with_name(name))


def run(project, *command, status=0, **settings):
    """The output of a command of this environment's, which must end with `status`."""
    done = subprocess.run(
        [tool(command[0]), *command[1:]],
        cwd=project,
        env=environment() | settings,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    assert done.returncode == status, done.stdout
    return done.stdout


def build(project, *arguments):
    """The jobs that `oddsbook build` ran, by rule."""
    output = run(project, "oddsbook", "build", *arguments)
    return sorted(name for name in re.findall(r"\(Rule: (\w+)\)", output) if name != "all")


def table(project, name):
    return pl.read_parquet(project / f"data/tables/{name}.parquet")


def read_rules(file, model):
    return validated(read_document(file), model)
