"""A die that a user names, with any faces and weights."""

import re
from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from math import isclose, isfinite, lcm
from typing import Annotated, Any, Self

from pydantic import (
    BeforeValidator,
    Field,
    TypeAdapter,
    field_validator,
    model_validator,
)

from oddsbook.core.model import (
    NUMBER_OR_TEXT,
    Model,
    RuleError,
    Unspaced,
    Whole,
    may_be_thousands,
)
from oddsbook.subjects.dice.engine.faults import MOST_SIDES
from oddsbook.subjects.dice.engine.symbols import WORD, Face

MOST_WEIGHT = 1_000_000


def _weight(value: Any) -> Fraction:
    if isinstance(value, float) and isfinite(value):  # 1/3 in Python is only close to a third.
        simple = Fraction(value).limit_denominator(MOST_WEIGHT)
        value = simple if isclose(simple, value, rel_tol=1e-15) else value
    text = str(value).lower()
    try:  # Through a float, a huge exponent cannot make a huge fraction.
        weight = Fraction(f"{float(text):.12f}" if "e" in text else text)
    except (ValueError, ZeroDivisionError):
        raise ValueError("expected a weight such as 3, 0.25 or 1/6") from None
    if weight < 0:
        raise ValueError("a weight cannot be negative")
    return weight


_NUMBER: TypeAdapter[int] = TypeAdapter(Annotated[Whole, Field(ge=-MOST_SIDES, le=MOST_SIDES)])


def _face(value: Any) -> int | str:
    """A face with symbols is kept as its canonical spelling."""
    if not isinstance(value, str) or not re.search(rf"(?:^|\+)\s*{WORD}", value.lower()):
        return _NUMBER.validate_python(value)
    face = Face.read(value)
    _NUMBER.validate_python(face.worth)
    return str(face)


class Die(Model):
    """Faces with whole numbers or symbols. They are equally likely unless they have weights."""

    faces: Annotated[
        tuple[Annotated[int | str, BeforeValidator(_face)], ...],
        Field(min_length=1, max_length=MOST_SIDES),
    ]
    weights: tuple[Annotated[Fraction, BeforeValidator(_weight), NUMBER_OR_TEXT], ...] | None = None

    @field_validator("faces", mode="before")
    @classmethod
    def _no_split_thousand(cls, faces: Any) -> Any:
        if isinstance(faces, Unspaced) and "000" in faces:
            raise ValueError("1,000 would be the faces 1 and 0")
        return faces

    @field_validator("weights", mode="before")
    @classmethod
    def _no_dotted_thousands(cls, weights: Any) -> Any:
        """Only the ratios count, so 1.500 is in doubt only beside a weight that has no dot."""
        given = weights if isinstance(weights, list | tuple) else ()
        dotted = [each for each in given if "." in str(each)]
        if dotted and len(dotted) < len(given) and all(map(may_be_thousands, dotted)):
            raise ValueError(f"is {dotted[0]} in thousands? Write it with no dot, or as a fraction")
        return weights

    def whole_weights(self) -> list[int]:
        weights = self.weights or [Fraction(1)] * len(self.faces)
        common = lcm(*(weight.denominator for weight in weights))
        even = len(set(weights)) == 1
        return [1 if even else int(weight * common) for weight in weights]

    @property
    def even(self) -> bool:
        return set(self.whole_weights()) == {1}

    @property
    def has_symbols(self) -> bool:
        return any(isinstance(face, str) for face in self.faces)

    def ways(self) -> dict[Face, int]:
        ways: Counter[Face] = Counter()
        for face, weight in zip(self.faces, self.whole_weights(), strict=True):
            ways[Face.read(face) if isinstance(face, str) else Face(face)] += weight
        return ways

    @model_validator(mode="after")
    def _can_be_thrown(self) -> Self:
        if self.weights is not None and len(self.weights) != len(self.faces):
            raise RuleError(f"needs {len(self.faces)} weights, one for each face", "weights")
        if self.weights and not any(self.weights):
            raise RuleError("every weight is 0", "weights")
        if sum(self.whole_weights()) > MOST_WEIGHT:
            raise RuleError(f"as whole numbers they add up to over {MOST_WEIGHT:,}", "weights")
        return self


NamedDice = Mapping[str, Die]
