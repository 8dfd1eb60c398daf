"""What counts as a job's code."""

import ast
import re

import pytest

from helpers import ROOT
from oddsbook.core.sources import logic_digest, sources
from oddsbook.subjects import SUBJECTS

CODE = """
def roll(sides):
    'Throw a die.'
    if sides < 2:
        raise RuleError("cannot be thrown")
    return new_stream("St. James Pl.")  # A comment
"""


@pytest.mark.parametrize(
    ("old", "new", "counts"),
    [
        ("Throw a die", "Roll it", False),
        ("A comment", "Another", False),
        ("sides < 2", "sides  <  2", False),
        ("sides < 2", "sides < 3", True),
        ("cannot be thrown", "is no die", True),
        ("St. James Pl.", "Vermont Ave.", True),
    ],
)
def test_docstrings_comments_and_layout_are_no_part_of_it(tmp_path, old, new, counts):
    before, after = tmp_path / "before.py", tmp_path / "after.py"
    before.write_text(CODE)
    after.write_text(CODE.replace(old, new))
    assert (logic_digest(before) != logic_digest(after)) == counts


def test_a_job_depends_on_its_own_engine_alone():
    files = sources("oddsbook.subjects.boards.jobs.circuit")
    folders = {part for file in files for part in file.relative_to(ROOT).parts}
    assert {"chain.py", "token.py", "streams.py"} <= folders
    assert not folders & {"blackjack", "dice", "publish", "races.py"}


@pytest.mark.parametrize("folder", ["changes", "core", "publish", "workflow"])
def test_what_all_subjects_share_names_none(folder):
    named = set()
    for file in (ROOT / "src/oddsbook" / folder).rglob("*.py"):
        nodes = list(ast.walk(ast.parse(file.read_bytes())))
        docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
        code = [n for n in nodes if isinstance(n, ast.Constant | ast.Name | ast.ImportFrom)]
        words = " ".join(ast.unparse(node) for node in code if node not in docstrings)
        named |= {(file.name, name) for name in SUBJECTS if re.search(rf"\b{name}\b", words)}
    assert named == set()
