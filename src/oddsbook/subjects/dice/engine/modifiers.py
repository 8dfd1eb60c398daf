"""What follows a die or a group, in each dialect: rerolls, explosions, keeping and counting."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from oddsbook.core.model import Choice
from oddsbook.subjects.dice.engine.faces import Test
from oddsbook.subjects.dice.engine.keeping import Keep
from oddsbook.subjects.dice.engine.scanner import Scanner


class Dialect(Choice):
    ODDSBOOK = "oddsbook"
    ROLL20 = "roll20"
    FOUNDRY = "foundry"
    AVRAE = "avrae"


#: Where Roll20's target for successes starts. Its >= is left for a question.
TARGET = "(?=[<>=](?![<>=]))"
_KEEP = "[kd][hl]|k|d(?!f)"
#: Each kind of modifier in its order, and the words that start it in each dialect.
_WORDS: dict[str, dict[str, str]] = {
    "oddsbook": {"reroll": "r[rot]?", "explode": "!!?|x", "least": "min?", "most": "max?"}
    | {"keep": "[kd][hl]|[kd](?=[0-9])", "count": "cs"},
    "roll20": {"reroll": "ro?", "explode": "!!?", "keep": _KEEP, "count": TARGET}
    | {"display": "c[sf]|s[ad]?(?!f)"},
    "foundry": {"reroll": "rr?", "explode": "x", "least": "min", "most": "max", "keep": _KEEP}
    | {"count": "c[sf]"},
    "avrae": {"reroll": "r[ro]", "explode": "e", "least": "mi", "most": "ma", "keep": "[kp]"},
}
_TEST = "[<>=≤≥]*-?[0-9]"


class Count(NamedTuple):
    """As `Score` takes them."""

    success: Test
    failure: Test | None = None
    failure_wins: bool = False


@dataclass
class Modifiers:
    """Reads them. `faces` has those that the die can still show, or nothing if it is named."""

    scanner: Scanner
    dialect: Dialect
    faces: list[int]

    def __post_init__(self) -> None:
        #: Where each kind starts.
        self.places: dict[str, int] = {}
        self._all_faces, self._word = self.faces, ""
        #: Each with its canonical word: r, ro or rt.
        self.rerolls: list[tuple[Test, str]] = []
        self.explosion: tuple[Test | None, bool] | None = None
        self.clamps: list[tuple[int, bool]] = []
        self.keeps: list[Keep] = []
        self.count: Count | None = None
        #: What each face counts for, after a keep or a drop by value, such as Avrae's k>3.
        self.worths: list[int] = []

    def read(self, *kinds: str) -> None:
        """Only these kinds, if any are given."""
        words, scanner = _WORDS[self.dialect], self.scanner
        while kind := self._next_kind(kinds or words):
            start, word = scanner.next, scanner.take(words[kind])
            later = list(words)[list(words).index(kind) + 1 :] if self.dialect != "roll20" else []
            repeated = kind in self.places and kind not in ("reroll", "keep", "display")
            if repeated or any(each in self.places for each in later):
                raise scanner.fault("order", start)
            self.places[kind], self._word = start, word
            getattr(self, f"_{kind}")(word)
        if self.keeps and self.count:
            raise scanner.fault("kept-count", self.places["count"])
        if self.dialect in ("foundry", "avrae") and self.rerolls and self.explosion:
            raise scanner.fault("rerolled-extra", self.places["explode"])

    def _next_kind(self, kinds: Iterable[str]) -> str | None:
        scanner, words = self.scanner, _WORDS[self.dialect]
        if not scanner.peek("[a-z!<>=]"):
            return None
        # After a space these signs are a comparison, or a die whose + is missing.
        if scanner.after_space(scanner.next) and scanner.peek("[<>=]|[kd][0-9]"):
            return None
        return next((kind for kind in kinds if kind in words and scanner.peek(words[kind])), None)

    def _test(self, default: Test | None = None) -> Test:
        if default and not self.scanner.touching(_TEST):
            return default
        comparison, number = self.scanner.comparison() or "=", self.scanner.signed()
        test = Test.of(comparison, number)
        # Roll20's < and > include the number.
        return Test(test.comparison, number) if self.dialect == "roll20" else test

    def _refuse_a_limit(self) -> None:
        """In Foundry, x2=6 explodes on a 6 at most twice, and r1>4 rerolls one die above 4.

        With a test that no face passes, as in 5d10x10>=30, it is a question.
        """
        scanner, start = self.scanner, self.scanner.next
        if self.dialect != "foundry" or not (found := scanner.peek("[0-9]+[<>=]+[0-9]+")):
            return
        if not any(map(scanner.after_space, range(start, found.end()))):
            scanner.take("[0-9]+")
            if any(map(self._test().passes, self.faces)):
                raise scanner.fault("limited", start)
            scanner.next = start

    def _reroll(self, word: str) -> None:
        self._refuse_a_limit()
        test = self._test(None if self.dialect == "oddsbook" else Test("=", 1))
        once = word == ("r" if self.dialect == "foundry" else "ro")
        in_turn = bool(self.rerolls) and word == ("rr" if self.dialect == "foundry" else "rt")
        faces = self._all_faces if in_turn else self.faces
        if faces and test == ("<=", faces[0]):
            test = Test("=", test.number)
        if faces and all(map(test.passes, faces)):
            raise self.scanner.fault("reroll", self.places["reroll"])
        if self.rerolls and (once or self.rerolls[0][1] == "ro"):
            raise self.scanner.fault("order", self.places["reroll"])
        self.rerolls.append((test, "ro" if once else "rt" if in_turn else "r"))
        self.faces = [face for face in faces if once or not test.passes(face)]

    def _exploding_test(self, word: str) -> Test | None:
        scanner, start = self.scanner, self.scanner.next
        if self.dialect == "roll20":
            return self._test() if scanner.touching("[<>=]?[0-9]") else None
        if word != "x":
            if not scanner.take(r"\("):
                return None
            bracketed = self._test()
            scanner.expect(r"\)", "bracket")
            return bracketed
        if self.dialect == "oddsbook" and scanner.peek("[0-9]"):
            raise scanner.fault("times", self.places["explode"])
        self._refuse_a_limit()
        test = self._test() if scanner.touching("[0-9]|[<>=≤≥]+-?[0-9]") else None
        if test and self.faces and not any(map(test.passes, self.faces)):
            if scanner.signs[start].isdigit():
                raise scanner.fault("never", self.places["explode"])
            scanner.next = start  # No face passes, so it is a question: 3d6x>=20.
            return None
        return test

    def _explode(self, word: str) -> None:
        test = self._exploding_test(word)
        exploding = list(filter(test.passes, self.faces)) if test else self.faces[-1:]
        if self.faces and len(exploding) in (0, len(self.faces)):
            raise self.scanner.fault("explodes" if exploding else "never", self.places["explode"])
        separate = word == "!" if self.dialect == "roll20" else word in ("x", "e")
        self.explosion = (None if self.faces and exploding == self.faces[-1:] else test, separate)

    def _least(self, word: str) -> None:
        self.clamps.append((self.scanner.signed(), True))

    def _most(self, word: str) -> None:
        self.clamps.append((self.scanner.signed(), False))
        if self.dialect == "foundry" and self.clamps[0][0] > self.clamps[-1][0]:
            raise self.scanner.fault("crossed", self.places["most"])

    def _keep(self, word: str) -> None:
        number = 1 if (given := self.scanner.number()) is None else given
        self.keeps.append(
            Keep(number, highest=word in ("k", "kh", "d", "dl"), drops=word[0] == "d")
        )

    def _count(self, word: str) -> None:
        if self.dialect == "oddsbook" and not self.scanner.peek("[<>=≤≥]"):
            raise self.scanner.fault("comparison")
        if self.dialect == "foundry":
            self.clamps = []  # It tests the face that was rolled.
        usual = self.faces and Test("=", self.faces[-1 if word == "cs" else 0])
        test = self._test(usual if usual and self.dialect == "foundry" else None)
        if self.faces and test == ("=", self.faces[-1]) and not (self.explosion or self.clamps):
            test = Test(">=", test.number)
        self.count = self._with_failures(test, word)

    def _with_failures(self, success: Test, word: str) -> Count:
        scanner, start = self.scanner, self.scanner.next
        if not (failing := scanner.take("f" if self.dialect == "roll20" else "d?f")):
            return Count(success)
        if self.dialect == "foundry" and (failing == "f" or word == "cf"):
            raise scanner.fault("failures", start)
        if self.dialect == "foundry" and not scanner.touching(_TEST):
            return Count(success, self._all_but(success, start))
        failure = self._test()
        return Count(success, failure, failing == "df" and failure.overlaps(success))

    def _all_but(self, success: Test, start: int) -> Test:
        """After a bare df, every die that is no success is a failure."""
        comparison, number = success
        if comparison == ">=" or (comparison == "=" and [number] == self.faces[-1:]):
            return Test("<=", number - 1)
        if comparison == "<=" or [number] == self.faces[:1]:
            return Test(">=", number + 1)
        raise self.scanner.fault("failures", start)

    def _display(self, word: str) -> None:
        """Roll20's sorting and its marks for criticals change no total."""
        if word[0] == "c":
            self._test()
