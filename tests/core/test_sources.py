"""What counts as a job's code."""

import ast
import re

import pytest

from helpers import ROOT, default_rules
from oddsbook.core.sources import logic, logic_digest, sources
from oddsbook.core.table import Unit
from oddsbook.subjects import SUBJECTS
from oddsbook.workflow.tasks import all_tasks

CODE = """
def roll(sides):
    'Throw a die.'
    column = Column("total", "What the die shows.")
    if sides < 2:
        message = f"a die of {sides} sides"
        raise RuleError("cannot be thrown", "sides", message)
    return new_stream("no trading", f"cut {sides}")  # A comment
"""


@pytest.mark.parametrize(
    ("old", "new", "counts"),
    [
        ("Throw a die", "Roll it", False),
        ("What the die shows", "Its face, from 1", False),
        ("a die of {sides} sides", "too few", False),
        ("cannot be thrown", "is no die", False),
        ("A comment", "Another", False),
        ("sides < 2", "sides  <  2", False),
        ("sides < 2", "sides < 3", True),
        ('"total"', '"sum"', True),
        ("no trading", "no swaps", True),
        ("cut {sides}", "at {sides}", True),
    ],
)
def test_wording_and_layout_are_no_part_of_it(tmp_path, old, new, counts):
    before, after = tmp_path / "before.py", tmp_path / "after.py"
    before.write_text(CODE)
    after.write_text(CODE.replace(old, new))
    assert (logic_digest(before) != logic_digest(after)) == counts


def test_no_job_that_computes_has_a_message_that_would_count():
    tasks = all_tasks(default_rules(), quick=True)
    files = sources(*{task.job.function.__module__ for task in tasks if task.job.writes})
    phrases = [
        (file.name, node.value)
        for file in files
        for node in ast.walk(logic(file.read_bytes()))
        if isinstance(node, ast.Constant)
        and re.search(r"[a-z]{2} \w+ \w|\w \w+ [a-z]{2}", str(node.value))
    ]
    assert [each for each in phrases if each[1] not in list(Unit)] == []


def test_a_job_depends_on_its_own_engine_alone():
    files = sources("oddsbook.subjects.boards.jobs.circuit")
    folders = {part for file in files for part in file.relative_to(ROOT).parts}
    assert {"chain.py", "token.py", "streams.py"} <= folders
    assert not folders & {"blackjack", "dice", "publish", "races.py"}


@pytest.mark.parametrize("folder", ["core", "publish", "workflow"])
def test_what_all_subjects_share_names_none(folder):
    names = "|".join(SUBJECTS)
    files = (ROOT / "src/oddsbook" / folder).rglob("*.py")
    assert [
        file.name
        for file in files
        if re.search(rf"\b({names})\b", ast.dump(logic(file.read_bytes())))
    ] == []
