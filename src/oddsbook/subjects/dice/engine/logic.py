"""Questions that are made of questions, and the rolls that turn on one."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import reduce

from oddsbook.subjects.dice.engine.distribution import Distribution, mixture, point
from oddsbook.subjects.dice.engine.question import Bounds
from oddsbook.subjects.dice.engine.roll import Formula, Roll, Values, as_roll, bracketed
from oddsbook.subjects.dice.engine.size import Setting, Size, made_of, product_work
from oddsbook.subjects.dice.engine.spans import NOWHERE, hull


def _of_questions(questions: Sequence[Roll], setting: Setting) -> Size:
    sizes = [question.size(setting) for question in questions]
    bits = sum(size.bits for size in sizes)
    return made_of(sizes, (0, 1), (0, 1), sum(40 * product_work(bits, s.bits) for s in sizes))


@dataclass(frozen=True)
class Joined(Roll):
    """Questions with `and` or `or` between them."""

    word: str
    questions: tuple[Roll, ...]

    def __str__(self) -> str:
        def spelled(part: Roll) -> str:
            binds_first = isinstance(part, Joined) and (part.word, self.word) == ("and", "or")
            return str(part) if binds_first else bracketed(part, Joined)

        return f" {self.word} ".join(map(spelled, self.questions))

    @property
    def asks(self) -> bool:
        return True

    @property
    def parts(self) -> Sequence[Roll]:
        return self.questions

    def rebuilt(self, *parts: Roll) -> Roll:
        return Joined(self.word, parts)

    def _given(self, values: Values) -> Roll | int:
        """Once one question decides it, those after it are not looked at."""
        deciding, undecided = int(self.word == "or"), []
        for question in self.questions:
            if isinstance(rest := question.given(values), Roll):
                undecided.append(rest)
            elif rest == deciding:
                return deciding
        return Joined(self.word, tuple(undecided)) if undecided else 1 - deciding

    def size(self, setting: Setting) -> Size:
        return _of_questions(self.questions, setting)

    def odds(self, setting: Setting) -> Distribution:
        each = (question.remembered_odds(setting) for question in self.questions)
        return reduce(lambda a, b: a.combined(b, min if self.word == "and" else max), each)


@dataclass(frozen=True)
class Not(Formula):
    question: Roll

    def __str__(self) -> str:
        return f"not {bracketed(self.question, Joined)}"

    @property
    def asks(self) -> bool:
        return True

    @property
    def parts(self) -> Sequence[Roll]:
        return (self.question,)

    def rebuilt(self, *parts: Roll) -> Roll:
        return Not(*parts)

    def value(self, *parts: int) -> int:
        return 1 - parts[0]

    def size(self, setting: Setting) -> Size:
        return _of_questions(self.parts, setting)

    def odds(self, setting: Setting) -> Distribution:
        return self.question.odds(setting).negated().plus(point(1))


@dataclass(frozen=True)
class Holds(Formula):
    """A question that stands in a roll, as 1 or 0."""

    question: Roll

    def __str__(self) -> str:
        return f"({self.question})"

    @property
    def parts(self) -> Sequence[Roll]:
        return (self.question,)

    def rebuilt(self, *parts: Roll) -> Roll:
        return Holds(*parts)

    def value(self, *parts: int) -> int:
        return parts[0]

    def size(self, setting: Setting) -> Size:
        return self.question.size(setting)

    def odds(self, setting: Setting) -> Distribution:
        return self.question.odds(setting)


@dataclass(frozen=True)
class If(Roll):
    """The three parts share no dice but those of named rolls."""

    question: Roll
    then: Roll
    otherwise: Roll

    def __str__(self) -> str:
        return f"if({self.question},{self.then},{self.otherwise})"

    @property
    def parts(self) -> Sequence[Roll]:
        return self.question, self.then, self.otherwise

    def rebuilt(self, *parts: Roll) -> Roll:
        return If(*parts)

    def _given(self, values: Values) -> Roll | int:
        if isinstance(holds := self.question.given(values), int):
            return (self.then if holds else self.otherwise).given(values)
        return If(holds, as_roll(self.then.given(values)), as_roll(self.otherwise.given(values)))

    def size(self, setting: Setting) -> Size:
        question, *cases = (part.size(setting) for part in self.parts)
        work = sum(case.totals * (5 + product_work(case.bits, question.bits)) for case in cases)
        span, listed = hull(*(case.span for case in cases)), hull(*((c.low, c.top) for c in cases))
        return replace(made_of([question, *cases], span, listed, work), even=False)

    def odds(self, setting: Setting) -> Distribution:
        fewest, most, out_of = Bounds.of(self.question.odds(setting))
        then, otherwise = (case.remembered_odds(setting) for case in (self.then, self.otherwise))
        unsure = hull(then.span, otherwise.span) if fewest < most else NOWHERE
        return mixture([(fewest, then), (out_of - most, otherwise)], out_of, unsure)
