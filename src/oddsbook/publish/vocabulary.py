"""The one vocabulary that the question box loads: the files' phrases, and the book's own names."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import astuple, dataclass
from pathlib import Path

from oddsbook.core.table import Row
from oddsbook.core.tokens import pieces
from oddsbook.core.vocabulary import (
    SHARED,
    SHARED_WORDS,
    Entry,
    Role,
    contents,
    entries,
    numerals,
    plain,
    suffixes,
    vocabulary_file,
)

#: A word of so many letters or more is known in its other forms too.
_INFLECTED = 4
#: The signs that are no part of a name, because a phrase is written with them.
_RESERVED = set("|?*~,()")


@dataclass(frozen=True)
class Name:
    """Something that a rule file names, such as a square."""

    #: A concept with its value: "board=monopoly".
    meaning: str
    text: str
    role: Role = "concepts"


def names_of(meaning: str, row: Row, role: Role = "concepts") -> list[Name]:
    """A row's name in each language, and its other names."""
    texts = [row["name_en"], row["name_pl"], *(row.get("also") or "").split("|")]
    return [Name(meaning, text, role) for text in texts if text]


def _in_any_form(word: str) -> str:
    """A slot for a word and its inflections, such as "Anglii", "Wiednia" and "Madrycie"."""
    if not word.isalpha():
        return word
    if len(word) < _INFLECTED:
        return f"{word}|{word}s" if word[2:] and word[-1] != "s" else word
    stem = word[:-1] if word[-1] in "aeiouys" and word[_INFLECTED:] else word
    without_its_e = [f"{word[:-2]}{word[-1]}~"] if word[-2:] in ("en", "ec", "ek") else []
    softened = [f"{stem[:-1]}cie"] if stem[-1] == "t" else []
    return "|".join([word, f"{stem}~", *without_its_e, *softened])


def phrase_for(name: str, parts: Sequence[str]) -> str:
    """`parts` are slots for the words that people shorten or leave out, such as "avenue|ave?"."""
    usual = {word: plain(part) for part in parts for word in plain(part).rstrip("?").split("|")}
    return " ".join(
        usual.get(piece.word, _in_any_form(piece.word))
        if piece.number is None or not piece.word.isdigit()
        else str(piece.number)
        for piece in pieces(name)
        if piece.word not in _RESERVED
    )


def _named(subject: str, names: Iterable[Name]) -> Iterator[Entry]:
    parts = contents(vocabulary_file(subject)).get("name_parts", [])
    phrases: dict[tuple[Role, str], set[str]] = defaultdict(set)
    for name in names:
        phrases[name.role, name.meaning].add(phrase_for(name.text, parts))
    for (role, meaning), each in phrases.items():
        yield Entry(subject, role, meaning, sorted(filter(None, each)))


def vocabulary_sources(subjects: Iterable[str]) -> list[Path]:
    return [SHARED_WORDS, *filter(Path.exists, map(vocabulary_file, subjects))]


def vocabulary(names: Mapping[str, Iterable[Name]], language: str) -> Row:
    """For site/common/scripts/search/vocabulary.js. `names` has those of each subject."""
    found, subjects = list(entries(SHARED_WORDS, SHARED)), {}
    for subject, own in names.items():
        if (file := vocabulary_file(subject)).exists():
            found += [*entries(file, subject), *_named(subject, own)]
            lists = {key: contents(file).get(key, []) for key in ("uses", "claims", "listens")}
            subjects[subject] = lists | {
                "assumes": contents(file).get("assumes", {}).get(language),
                "hasScript": (file.parent / "scripts/questions.js").exists(),
            }
    no_number = contents(SHARED_WORDS)["no_numbers"].get(language)
    return {
        "numerals": {word: each for word, each in numerals().items() if word != no_number},
        "suffixes": suffixes(),
        "subjects": subjects,
        "entries": [astuple(entry) for entry in found],
    }
