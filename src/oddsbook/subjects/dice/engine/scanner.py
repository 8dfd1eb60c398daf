"""The signs of a roll, one after another, without its spaces and what is only for people."""

import re
from collections.abc import Callable
from functools import cache

from oddsbook.subjects.dice.engine.faults import MOST_LETTERS, MOST_NUMBER, RollError
from oddsbook.subjects.dice.engine.symbols import WORD

#: A chat command, a comment to the end of its line, and a label. A bot's repeat, as in 6#4d6, is
#: no comment, and a name after a d no label.
_IGNORED = re.compile(
    r"^\s*[/!](?=[a-z])[a-z]*?(?=[dkw][0-9%]|[\s0-9(]|$)"
    r"|#(?!(?<=[0-9]#)[0-9]*[dkw][0-9]).*"
    r"|(?P<name>(?<![a-z])[dkwt]\s*\[[^\[\]]*\]|\[\[)|\[[^\[\]]*\]"
)
#: Words after the roll of a chat command, which Roll20 and Avrae only show, by the command's first
#: sign. Modifiers are no such words, and nor are Avrae's adv and dis, which change the roll.
_REMARKS = {
    "/": r"(?s)(?<=[0-9a-z)}!%])\s+(?!(?:[kd][hl]|ro|s[ad]|c[sf]|df|mt)(?![a-z]))[a-z]{2}.*",
    "!": r"(?s)(?<=[0-9)%])\s+(?!(?:[kp][hl]|r[roa]|m[ia]|and|or)(?![a-z]))"
    r"(?!.*(?<![a-z])(?:adv|dis))[a-z]{2}.*",
}
#: Control characters and spaces of no width, as pasted text may have.
_UNSEEN = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u200b\ufeff]")
#: Without the space, it may be an explosion.
_NOT_EQUAL = re.compile(r"(?<=\s)!=")
_SIGNS = str.maketrans("−–—×·÷", "---**/")
_SPELLINGS = {"≥": ">=", "≤": "<=", "==": "=", "=>": ">=", "=<": "<="}
#: What other programs can do, by how it starts.
_LEFT_OUT = {
    "fudge": r"(?<=df)\.[12]",
    "decimal": r"(?<!\.)\.[0-9]",
    "penetrating": "(?<=!)p",
    "limited": "(?<=x)o",
    "rolled-sides": r"(?<=[dkw])(?:\(|\[\[)",
    "function": r"(?:round|sqrt|pow|exp|log|sign|sin|cos|tan)\(|\^|(?<=\*)\*",
    "remainder": r"%(?!\{)",
    "attribute": r"@|[?%&]\{|t\[",
    "tally": "even|odd|sf|ms|df",
    "matches": r"mt?(?![a-z])",
    "avrae": r"(?<=[0-9%)])(?:e[<>]?[0-9]|p[hl<>]?[0-9])|(?<=/)/",
    "reroll-add": r"(?<=[0-9]r)a|(?<=[0-9%])ra[hl<>]?[0-9]",
    "sorting": r"(?<=[0-9%f}])(?:s[ad]?(?![a-z])|cf)",
    "unique": r"(?<=[0-9%f])uo?(?![a-z])",
    "deck-alone": "(?<=[{,])[a-z][a-z0-9_]*:",
    "selector": "(?<=r[or])[hl]",
    "keep-alone": "(?<=[kd])[hl](?![a-z])",
    "failure-alone": "(?<=[0-9%}])f[<>=!]",
    "unequal": "(?<=cs)(?:!=|≠)|(?<=cs<)>|(?<=[0-9]r)!=",
}

_pattern: Callable[[str], re.Pattern[str]] = cache(re.compile)


class Scanner:
    def __init__(self, text: str, remarks_after: str = "") -> None:
        if len(text) > MOST_LETTERS:
            raise RollError("long", text, MOST_LETTERS)
        self.text, self.next = text, 0
        lower = "".join(sign.lower()[0] for sign in _UNSEEN.sub(" ", text)).translate(_SIGNS)
        read = _IGNORED.sub(lambda found: found["name"] or " " * len(found[0]), lower)
        if remarks_after and lower.lstrip().startswith(remarks_after):
            read = re.sub(_REMARKS[remarks_after], lambda found: " " * len(found[0]), read)
        read = _NOT_EQUAL.sub("≠ ", read)
        self.places = [place for place, sign in enumerate(read) if not sign.isspace()]
        self.signs = "".join(read.split())

    def fault(self, kind: str, at: int | None = None) -> RollError:
        if at is None:
            at, kind = self.next, next(filter(self._is_next, _LEFT_OUT), kind)
        return RollError(kind, self.text, [*self.places, len(self.text)][at])

    def _is_next(self, kind: str) -> bool:
        return bool(self.peek(_LEFT_OUT[kind]))

    @property
    def is_at_end(self) -> bool:
        return self.next == len(self.signs)

    def after_space(self, at: int) -> bool:
        return 0 < at < len(self.places) and self.places[at] > self.places[at - 1] + 1

    def peek(self, pattern: str) -> re.Match[str] | None:
        return _pattern(pattern).match(self.signs, self.next)

    def take(self, pattern: str) -> str:
        if not (found := _pattern(pattern).match(self.signs, self.next)):
            return ""
        self.next = found.end()
        return found[0]

    def word(self) -> str:
        """The word that comes next, if any. It is not taken."""
        if not (found := self.peek(WORD)):
            return ""
        end = next(filter(self.after_space, range(self.next + 1, found.end())), found.end())
        return self.signs[self.next : end]

    def take_word(self) -> str:
        word = self.word()
        self.next += len(word)
        return word

    def touching(self, pattern: str) -> bool:
        """Whether this comes next, with no space before it."""
        return bool(self.peek(pattern)) and not self.after_space(self.next)

    def then_touching(self, first: str, second: str) -> bool:
        """Whether these two come next, with no space between them."""
        found = self.peek(f"(?:{first})(?={second})")
        return bool(found and not self.after_space(found.end()))

    def expect(self, pattern: str, kind: str) -> None:
        if not self.take(pattern):
            raise self.fault(kind)

    def number(self, pattern: str = "[0-9]+", most: int = MOST_NUMBER) -> int | None:
        start, digits = self.next, self.take(pattern)
        for at in range(start + 1, self.next):
            if self.signs[at - 1] != "-" and self.after_space(at):
                raise self.fault("space", at)
        if digits and abs(int(digits)) > most:
            raise self.fault("big", start)
        return int(digits) if digits else None

    def signed(self, most: int = MOST_NUMBER) -> int:
        if (number := self.number("-?[0-9]+", most)) is None:
            raise self.fault("number")
        return number

    def comparison(self) -> str:
        sign = self.take("<=|>=|==|=>|=<|[<>=≤≥]")
        return _SPELLINGS.get(sign, sign)
