"""The vocabulary files of `site/`: the ways in which people say each thing.

docs/questions.md has their format.
"""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Literal, get_args

from ruamel.yaml import YAML

from oddsbook.core.paths import COMMON, SITE

#: A name or an anchor tells which subject a question is about. An anchor or a concept could change
#: the answer, so a question must use it. A hint only helps to choose among questions.
Role = Literal["names", "anchors", "concepts", "hints"]

SHARED_WORDS = SITE / COMMON / "words.yaml"
#: The scope of the phrases that every subject knows.
SHARED = ""


@dataclass(frozen=True)
class Entry:
    """One meaning, and the phrases that have it."""

    #: The subject whose questions know it, or `SHARED`.
    scope: str
    role: Role
    #: A concept, perhaps with a value: "decks" or "decks=1".
    meaning: str
    phrases: list[str]


def plain(text: str) -> str:
    """In lower case, without diacritics."""
    letters = unicodedata.normalize("NFD", text.lower().replace("ł", "l").replace("ß", "ss"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def vocabulary_file(subject: str) -> Path:
    return SITE / subject / "vocabulary.yaml"


@cache
def contents(file: Path) -> dict[str, Any]:
    """Every value in it is text, also one such as `no` or `1`."""
    return dict(YAML(typ="base").load(file))


def entries(file: Path, scope: str) -> Iterator[Entry]:
    """With each of the file's `lists` written out where a phrase names it."""
    lists = {name: plain(words) for name, words in contents(file).get("lists", {}).items()}
    lists |= {"N": "N", "F": "F", "COMMA": ","}

    def written_out(phrase: str) -> str:
        parts = re.split(r"([A-Z]+)", phrase.strip())
        return "".join(lists[part] if at % 2 else plain(part) for at, part in enumerate(parts))

    for role in get_args(Role):
        for meaning, phrases in contents(file).get(role, {}).items():
            yield Entry(scope, role, meaning, [written_out(each) for each in phrases.split(",")])


def numerals() -> dict[str, tuple[str, int]]:
    """Each word for a number: whether it is a `number`, a `face` or `faces`, and its value."""
    kinds = {"numbers": "number", "face": "face", "faces": "faces"}
    return {
        word: (kind, int(value))
        for section, kind in kinds.items()
        for value, words in contents(SHARED_WORDS)[section].items()
        for word in plain(words).split("|")
    }


def suffixes() -> str:
    """The words that Polish glues to a number, between bars."""
    return plain(contents(SHARED_WORDS)["suffixes"])
