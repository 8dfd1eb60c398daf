"""The lines that differ between two sets of rule files."""

from collections.abc import Iterator, Mapping
from difflib import SequenceMatcher
from pathlib import Path
from typing import NamedTuple

from oddsbook.core.rulefiles.document import text_of


class Edit(NamedTuple):
    file: str
    #: Where it starts in the new file. It is None if the whole file came or went.
    line: int | None
    old: list[str]
    new: list[str]


def _lines(files: Mapping[str, bytes], name: str) -> list[str]:
    return text_of(Path(name), files.get(name, b"")).splitlines()


def edits(old: Mapping[str, bytes], new: Mapping[str, bytes]) -> Iterator[Edit]:
    """There are none if either side's files are not known."""
    for name in sorted({*old, *new}) if old and new else ():
        before, after = _lines(old, name), _lines(new, name)
        if name not in old or name not in new:
            yield Edit(name, None, before, after)
            continue
        for kind, a, b, c, d in SequenceMatcher(None, before, after, autojunk=False).get_opcodes():
            if kind != "equal":
                yield Edit(name, c + 1, before[a:b], after[c:d])
