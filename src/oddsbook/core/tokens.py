"""Text as tokens of the vocabulary, for the command line.

Its twins are `pieces.js` and `vocabulary.js` in site/common/scripts/search/. They also read rolls
and sums of money, which no command needs.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from oddsbook.core.vocabulary import Entry, numerals, plain, suffixes

#: Such as "d9-11", which the site keeps whole as a roll; a number; a word; a sign.
_PIECE = re.compile(
    r"(?<![^\W_])d\d+(?:-\d+)?|(?P<digits>\d+)(?:s(?![^\W_]))?|[^\W\d_]+|(?<=\d)-(?=\d)|[^\s_-]"
)
#: A slip is forgiven only in a word of so many letters or more.
_LONG_WORD = 6


@dataclass(frozen=True)
class Piece:
    word: str
    #: Where it is in the plain text.
    start: int
    end: int
    number: int | None = None


@dataclass(frozen=True)
class Token:
    text: str
    #: None, for a word that the vocabulary lacks or for a number that no phrase takes.
    entries: list[Entry]
    numbers: list[int]


def _folded(text: str) -> str:
    unquoted = re.sub("['\N{RIGHT SINGLE QUOTATION MARK}]", "", plain(text))
    compound = rf"[a-z]+(?={suffixes()})"
    return re.sub(compound, lambda start: start[0] + " " * (start[0] in numerals()), unquoted)


def pieces(text: str) -> list[Piece]:
    words, found = numerals(), []
    for match in _PIECE.finditer(_folded(text)):
        _, spelled = words.get(match[0], (None, None))
        number = int(match["digits"]) if match["digits"] else spelled
        found.append(Piece(match[0], *match.span(), number))
    return found


def _fits(option: str, piece: Piece) -> bool:
    if option in ("N", "F"):
        return piece.number is not None
    if option[1:] and option[-1] in "*~":
        ending = piece.word.removeprefix(option[:-1])
        return ending != piece.word and (option[-1] == "*" or len(ending) <= 3)
    return option in (piece.word, str(piece.number))


def _matches(slots: Sequence[str], rest: Sequence[Piece]) -> Iterator[tuple[int, list[int]]]:
    """For each way to fill the slots from the start of `rest`: its length, and what each N took."""
    if not slots:
        yield 0, []
        return
    is_optional = slots[0].endswith("?")
    options = (slots[0][:-1] if is_optional else slots[0]).split("|")
    if rest and any(_fits(option, rest[0]) for option in options):
        taken = [rest[0].number] if rest[0].number is not None and "N" in options else []
        for length, numbers in _matches(slots[1:], rest[1:]):
            yield length + 1, taken + numbers
    if is_optional:
        yield from _matches(slots[1:], rest)


def _splits_a_word(rest: Sequence[Piece], length: int) -> bool:
    """Whether a phrase would take the "h" of "10 h17" and leave the 17."""
    if not 1 < length < len(rest):
        return False
    before, last, after = rest[length - 2 : length + 1]
    is_glued = last.end == after.start and last.word.isalpha() and after.word[0].isdigit()
    return is_glued and before.end < last.start


def _is_one_slip(typed: str, word: str) -> bool:
    """One letter more, fewer or other, or two in the wrong order. The first must be right."""
    at = next((at for at, (a, b) in enumerate(zip(typed, word, strict=False)) if a != b), None)
    if at is None:
        return abs(len(typed) - len(word)) == 1
    mine, known = typed[at:], word[at:]
    swapped = mine[1::-1] + mine[2:]
    return at > 0 and (mine[1:] in (known, known[1:]) or known[1:] == mine or known == swapped)


def _forgiven(piece: Piece, options: Sequence[str]) -> Piece:
    """The long known word or stem that an unknown one is a slip for, if there is one."""
    if piece.number is not None or any(_fits(option, piece) for option in options):
        return piece
    words = (option.rstrip("*~") for option in options)
    meant = (word for word in words if len(word) >= _LONG_WORD and _is_one_slip(piece.word, word))
    return Piece(next(meant, piece.word), piece.start, piece.end)


def tokens(text: str, entries: Iterable[Entry]) -> Iterator[Token]:
    """From left to right, the longest phrase each time, with every meaning that it has."""
    phrases = [(entry, phrase.split()) for entry in entries for phrase in entry.phrases]
    options = [each for _, slots in phrases for slot in slots for each in re.split("[|?]", slot)]
    rest = [_forgiven(piece, options) for piece in pieces(text)]
    while rest:
        found = [
            (length, entry, numbers)
            for entry, slots in phrases
            for length, numbers in _matches(slots, rest)
            if length and not _splits_a_word(rest, length)
        ]
        longest = max((length for length, _, _ in found), default=1)
        best = [(entry, numbers) for length, entry, numbers in found if length == longest]
        bare = [] if best or rest[0].number is None else [rest[0].number]
        yield Token(
            _folded(text)[rest[0].start : rest[longest - 1].end],
            [entry for entry, _ in best],
            max((numbers for _, numbers in best), key=len, default=bare),
        )
        rest = rest[longest:]
