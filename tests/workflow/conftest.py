"""Small books to build and to break: one of a toy subject, and one of every real subject."""

import json
import shutil

import pytest

from books import AWKWARD, Book, copy_checkout
from helpers import ROOT, TINY, alone, case, write_rules

TOY = ROOT / "tests/workflow/toy"


@pytest.fixture(scope="session")
def toy_build(shared_folder):
    """Adding a subject is its folder, its pages and its file of Snakemake rules."""
    book = Book(shared_folder / "toy/book", home=shared_folder / "toy/oddsbook")
    with alone(shared_folder / "toy"):
        if not book.home.exists():
            subjects = copy_checkout(book.home) / "src/oddsbook/subjects"
            shutil.copytree(TOY / "subject", subjects / "coins")
            shutil.copytree(TOY / "site", book.home / "site/coins")
            shutil.copy(TOY / "coins.smk", book.home / "workflow/rules")
            book.folder.mkdir()
            shutil.copy(ROOT / "workflow/own-book.smk", book / "Snakefile")
            write_rules(book.folder, {"coins.yaml": (TOY / "coins.yaml").read_text()})
            book.build()
    return book


@pytest.fixture
def toy(toy_build, tmp_path):
    """A finished build of the toy subject, with a copy of Oddsbook. Both may be changed."""
    return toy_build.copy(tmp_path)


@pytest.fixture(scope="session")
def tiny_build(shared_folder):
    """Its names are all awkward, so that one build also shows that they stay text."""
    book, everything = Book(shared_folder / "tiny/book"), json.dumps(" ".join(AWKWARD))
    board = TINY["boards/mini.yaml"]
    for old, name in zip(("Oak", "Luck", "Elm", "Park", "Start", "Arrest"), AWKWARD, strict=True):
        board = board.replace(f"name: {old}", f"name: {json.dumps(name)}")
    for old in ("Mini", "West", "Plain"):
        board = board.replace(f"name: {old}", f"name: {everything}")
    files = {
        "boards/mini.yaml": board,
        "boards/bare.yaml": case("throws-per-turn"),  # It has no group, and nothing to buy.
        "boards/other.yaml": TINY["boards/mini.yaml"],
        "blackjack.yaml": TINY["blackjack.yaml"].replace("Pitch", everything),
        "counting.yaml": TINY["counting.yaml"].replace("Mine", everything),
        "yahtzee.yaml": TINY["yahtzee.yaml"].replace("Twins", everything),
        "dice.yaml": f"rolls: {{roll: 2d6, name: {everything}}}",
    }
    with alone(shared_folder / "tiny"):
        if not book.folder.exists():
            write_rules(book.folder, TINY | files)
            book.build()
    return book


@pytest.fixture
def tiny(tiny_build, tmp_path):
    return tiny_build.copy(tmp_path)
