"""A score card: its boxes, its bonuses, and what a throw is worth in each box."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated, Any, Self

from pydantic import Field, PlainSerializer, PlainValidator, TypeAdapter, model_validator

from oddsbook.core.model import Choice, Listed, Model, Named, RuleError, Slug, Whole
from oddsbook.core.throws import Dice
from oddsbook.subjects.yahtzee.engine.goal import Face, Pattern

#: Each box doubles the time and the memory that a card takes.
MOST_BOXES = 15

Points = Annotated[Whole, Field(ge=0, le=200)]


class Counted(Choice):
    #: Of all the dice.
    SUM = "sum"
    #: Of the highest dice that make up the box's groups.
    MATCHED = "matched"


def _points(given: Any) -> Any:
    """A union would report each fault twice, once for each of its forms."""
    is_word = isinstance(given, str) and given.strip().isalpha()
    return TypeAdapter(Counted if is_word else Points).validate_python(given)


class Box(Pattern):
    """An upper box has only a `face`. A lower one may ask for dice `alike`, a `run` or just these
    `faces`, and pays its `points`."""

    faces: Listed[Face] | None = None
    points: Annotated[
        Counted | int,
        PlainValidator(_points, json_schema_input_type=Counted | Points),
        PlainSerializer(lambda points: points),
    ] = Counted.SUM

    @model_validator(mode="after")
    def _is_of_one_kind(self) -> Self:
        given = [key for key in ("face", "alike", "run", "faces") if getattr(self, key)]
        if given[1:]:
            raise RuleError(f"give this or '{given[0]}', not both", given[1])
        if self.face and self.points is not Counted.SUM:
            raise RuleError("a box for one face scores the sum of those dice", "points")
        if self.points is Counted.MATCHED and not self.alike:
            raise RuleError("'matched' needs 'alike'", "points")
        return self

    def fits(self, dice: int, sides: int) -> bool:
        return len(self.faces or ()) <= dice and super().fits(dice, sides)

    def _matched(self, dice: Dice) -> int:
        shown, total = Counter(dice), 0
        for size in self.groups:
            face = max(face for face, count in shown.items() if count >= size)
            total += face * size
            del shown[face]
        return total

    def score(self, dice: Dice, as_joker: bool = False) -> int:
        """A joker is taken for whatever a lower box asks."""
        if self.face:
            return self.face * dice.count(self.face)
        is_met = self.is_met_by(dice) and not Counter(self.faces) - Counter(dice)
        if not (is_met or as_joker):
            return 0
        if self.points is Counted.MATCHED:
            return self._matched(dice) if is_met else dice[0] * sum(self.groups)
        return sum(dice) if self.points is Counted.SUM else int(self.points)


class UpperBonus(Model):
    #: The least subtotal of the upper boxes that earns it.
    at: Annotated[Whole, Field(ge=1, le=100)] = 63
    points: Points = 0


class Joker(Choice):
    NONE = "none"
    #: It may go in any open box.
    FREE = "free"
    #: It must go in its own upper box, else in a lower box, and else in another upper one.
    FORCED = "forced"


class Card(Named):
    boxes: Annotated[dict[Slug, Box], Field(min_length=1, max_length=MOST_BOXES)]
    upper_bonus: UpperBonus = UpperBonus()
    #: For each further Yahtzee, once the Yahtzee box has scored.
    yahtzee_bonus: Points = 0
    joker: Joker = Joker.NONE

    def yahtzee_box(self, dice: int) -> int | None:
        """The place of the first box for all the dice alike, if a further Yahtzee is special."""
        places = (at for at, box in enumerate(self.boxes.values()) if box.groups == [dice])
        return next(places, None) if self.yahtzee_bonus or self.joker is not Joker.NONE else None

    def faults(self, dice: int, sides: int) -> Iterator[RuleError]:
        """For a game with these dice."""
        faces = set[int]()
        for key, box in self.boxes.items():
            if not box.fits(dice, sides):
                yield RuleError(f"{dice} dice can never score here", "boxes", key)
            if box.face in faces:
                yield RuleError(f"another box has the face {box.face}", "boxes", key)
            faces |= {box.face} if box.face else set()
        if self.upper_bonus.points and self.upper_bonus.at > dice * sum(faces):
            message = f"cannot be reached: the upper boxes hold at most {dice * sum(faces)}"
            yield RuleError(message, "upper_bonus", "at")
        if (self.yahtzee_bonus or self.joker is not Joker.NONE) and self.yahtzee_box(dice) is None:
            key = "yahtzee_bonus" if self.yahtzee_bonus else "joker"
            yield RuleError(f"needs a box with 'alike: {dice}'", key)

    def unlabelled(self) -> Self:
        boxes = {key: box.unlabelled() for key, box in self.boxes.items()}
        return super().unlabelled().but(boxes=boxes)
