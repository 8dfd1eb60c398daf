"""Reads the part of the notation that throws dice or draws cards. `notation.py` reads the rest."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence

from oddsbook.subjects.dice.engine.avrae import AvraeModifiers
from oddsbook.subjects.dice.engine.extra_dice import KeptWithExtra
from oddsbook.subjects.dice.engine.faces import (
    FATE,
    Clamp,
    Explode,
    Listed,
    Marked,
    Named,
    OneDie,
    Reroll,
    RerollInTurn,
    Score,
    Sided,
    Test,
)
from oddsbook.subjects.dice.engine.faults import MOST_DICE, MOST_SIDES
from oddsbook.subjects.dice.engine.inside import Sliced
from oddsbook.subjects.dice.engine.keeping import Keep, kept_places
from oddsbook.subjects.dice.engine.logic import If
from oddsbook.subjects.dice.engine.modifiers import TARGET, Count, Dialect, Modifiers
from oddsbook.subjects.dice.engine.pools import Dice, Kept
from oddsbook.subjects.dice.engine.question import Question
from oddsbook.subjects.dice.engine.roll import Best, Number, Roll, Sum
from oddsbook.subjects.dice.engine.scanner import Scanner
from oddsbook.subjects.dice.engine.symbols import Face

_NUMBERS = "(?:[+-][0-9]+)+"
_REMARKS_AFTER = {"roll20": "/", "avrae": "!"}


def sum_of(terms: list[tuple[int, Roll]]) -> Roll:
    return terms[0][1] if len(terms) == 1 and terms[0][0] > 0 else Sum(tuple(terms))


def _signed(number: int) -> tuple[int, Roll]:
    return -1 if number < 0 else 1, Number(abs(number))


def constant(number: int) -> Roll:
    return sum_of([_signed(number)])


def _success(roll: Roll, test: Test) -> If:
    """One if the roll's total passes the test, and else nothing."""
    return If(Question(roll, test.comparison, constant(test.number)), Number(1), Number(0))


def _fixed_keeps(count: Number, die: OneDie, kept: range) -> Roll:
    """The one spelling of any keeps and drops that leave these of so many dice."""
    lowest, highest = kept.start, count.value - kept.stop
    if lowest and highest:
        return Sliced(count, die, (Keep(highest, False, True), Keep(lowest, True, True)))
    return Kept(count, die, len(kept), not highest) if lowest or highest else Dice(count, die)


class PoolReader(Scanner, ABC):
    def __init__(self, text: str, dialect: Dialect) -> None:
        super().__init__(text, _REMARKS_AFTER.get(dialect, ""))
        self.dialect = dialect
        #: Where the sum that is being read starts, and whether each of its pools counts successes.
        self.sum_start, self.counting = 0, set[bool]()
        #: The last check of one total against a target. As the whole text, it is a question.
        self.check: If | None = None
        #: Whether the dice that are being read may be looked at one by one.
        self.seen_apart = False

    @abstractmethod
    def argument(self) -> Roll:
        """A whole roll within brackets."""

    def modifiers(self, faces: list[int]) -> Modifiers:
        return (AvraeModifiers if self.dialect == "avrae" else Modifiers)(self, self.dialect, faces)

    def face(self) -> Face:
        number, symbols = None, list[str]()
        while (number is None and not symbols) or self.take(r"\+"):
            if symbol := self.take_word():
                symbols.append(symbol)
            elif number is None and self.peek("-?[0-9]"):
                number = self.signed(MOST_SIDES)
            else:
                raise self.fault("face")
        return Face(number, tuple(sorted(symbols)))

    def deck(self) -> tuple[tuple[Face, int], ...]:
        self.expect(r"\{", "cards")
        cards: Counter[Face] = Counter()
        while not cards or self.take(","):
            card = self.face()
            self.expect(":(?=[0-9])", "cards")
            cards[card] += self.signed()
        self.expect(r"\}", "bracket")
        return tuple(sorted(cards.items(), key=lambda item: item[0].order))

    def die(self) -> tuple[OneDie, list[int]]:
        """With its faces in order, unless it is named or has symbols."""
        if name := self.take(r"\[[a-z0-9_-]+\]"):
            return Named(name[1:-1]), []
        if self.take("f"):
            return FATE, list(FATE.faces)
        if self.dialect == "foundry" and self.take("c"):
            return Listed((0, 1)), [0, 1]
        if self.dialect == "avrae" and self.take("%"):
            return Listed(tuple(tens := range(0, 100, 10))), list(tens)
        if self.take(r"\{"):
            faces = [self.face()]
            while self.take(","):
                faces.append(self.face())
            self.expect(r"\}", "bracket")
            faces.sort(key=lambda face: face.order)
            if any(face.symbols for face in faces):
                return Marked(tuple(faces)), []
            numbers = tuple(face.worth for face in faces)
            return Listed(numbers), sorted(set(numbers))
        if (sides := 100 if self.take("%") else self.number(most=MOST_SIDES)) is None:
            raise self.fault("die")
        return Sided(sides), list(range(1, sides + 1))

    def kept_of(self, count: int, keeps: Sequence[Keep], start: int) -> range:
        for turn, keep in enumerate(keeps):
            left = len(kept_places(count, keeps[:turn]))
            if not 1 <= (left - keep.number if keep.drops else keep.number) <= left:
                raise self.fault("keep", start)
        return kept_places(count, keeps)

    def modified(self, count: Roll, die: OneDie, read: Modifiers) -> Roll:
        if read.worths:
            faces = die.faces if isinstance(die, Listed) else read.faces
            worths = dict(zip(read.faces, read.worths, strict=True))
            die = Listed(tuple(sorted(worths[face] for face in faces)))
        for test, word in read.rerolls:
            die = RerollInTurn(die, test) if word == "rt" else Reroll(die, test, word == "ro")
        exploding, separate = read.explosion or (None, False)
        if not exploding and not (read.keeps or read.count or read.clamps or self.seen_apart):
            separate = False  # In a plain sum the two kinds are one.
        die = Explode(die, exploding, separate) if read.explosion else die
        for number, at_least in read.clamps:
            die = Clamp(die, number, at_least)
        if not (keeps := read.keeps):
            return Dice(count, Score(die, *read.count) if read.count else die)
        start, (keep, *more) = read.places["keep"], keeps
        kept = self.kept_of(count.value if isinstance(count, Number) else MOST_DICE, keeps, start)
        if separate and (
            not isinstance(count, Number) or more or (keep.drops and not keep.highest)
        ):
            raise self.fault("kept-extra", start)
        if isinstance(count, Number) and not separate:
            return _fixed_keeps(count, die, kept)
        if more:
            return Sliced(count, die, tuple(keeps))
        return (KeptWithExtra if separate else Kept)(count, die, *keep)

    def pool(self, count: Roll, start: int, closing: str = "") -> Roll:
        die, faces = self.die()
        if isinstance(count, Number) and count.value > MOST_DICE:
            raise self.fault("big", start)
        if die == Sided(0) or (count == Number(0) and self.dialect != "avrae"):
            raise self.fault("no-dice", start)
        (read := self.modifiers(faces)).read()
        alone = self.dialect == "roll20" and not read.count and (closing or start == self.sum_start)
        if alone and self.then_touching(_NUMBERS + closing, TARGET):
            self.counting.add(True)
            return self.each_with_numbers(count, die, read, closing)
        if closing:
            self.expect(closing, "group")
            read.read()
        self.counting.add(bool(read.count))
        return count if count == Number(0) else self.modified(count, die, read)

    def each_with_numbers(self, count: Roll, die: OneDie, read: Modifiers, closing: str) -> Roll:
        """Roll20's 3d6+1>3 adds the one to each die, and counts those that then reach 3."""
        added = 0
        while sign := self.take("[+-]"):
            added += self.signed() * (-1 if sign == "-" else 1)
        self.take(closing)
        start, summed = self.next, self.modified(count, die, read)
        (target := self.modifiers([])).read("count")
        assert target.count
        success, failure, _ = target.count
        one_kept = isinstance(summed, Kept) and summed.number == 1 and not summed.drops
        one_die = count == Number(1) and not (read.explosion and read.explosion[1])
        if (one_kept or one_die) and not failure:
            self.check = _success(sum_of([(1, summed), _signed(added)]), success)
            return self.check
        if read.keeps:
            raise self.fault("kept-count", start)
        read.count = Count(success.less(added), failure and failure.less(added))
        return self.modified(count, die, read)

    def rolls(self, closing: str, fewest: int = 2) -> list[Roll]:
        start, rolls = self.next, [self.argument()]
        while self.take(",(?!\\))" if self.dialect == "avrae" else ","):
            rolls.append(self.argument())
        self.expect(closing, "bracket")
        if len(rolls) < fewest:
            raise self.fault("group", start)
        return rolls

    def one_pool(self, start: int, closing: str) -> Roll:
        """Dice in brackets, where what follows the brackets is still about each of those dice."""
        count = Number(1 if (given := self.number()) is None else given)
        self.take("d")
        return self.pool(count, start, closing)

    def group(self, start: int) -> Roll:
        pool = "[0-9]*d[^,{}+-]*"
        by_dice = self.peek(pool + r"\}") or self.then_touching(pool + _NUMBERS + r"\}", TARGET)
        if self.dialect == "roll20" and by_dice:
            return self.one_pool(start, r"\}")
        rolls = self.rolls(r"\}", fewest=2 if self.dialect == "oddsbook" else 1)
        return self.chosen_from(rolls, start, one_sum=self.dialect == "roll20" and len(rolls) == 1)

    def avrae_set(self, start: int) -> Roll:
        """What is in round brackets: a set if it has a comma or nothing, and else one roll."""
        if self.peek(r"[0-9]*d[0-9%][0-9a-z<>]*\)[kp][hl]"):
            return self.one_pool(start, r"\)")
        if self.take(r",?\)"):
            return Number(0)
        rolls = self.rolls(r",?\)", fewest=1)
        return self.chosen_from(rolls, start, len(rolls) == 1 and self.signs[self.next - 2] != ",")

    def chosen_from(self, rolls: list[Roll], start: int, one_sum: bool) -> Roll:
        """The sum of a group's rolls, after any keep or count that follows it."""
        (read := self.modifiers([])).read("keep", "count")
        refused = len(read.keeps) > 1 or (read.count and read.count.failure)
        if refused or (one_sum and (read.keeps or read.count)):
            raise self.fault("group", start)
        if read.count:
            checks = [_success(roll, read.count.success) for roll in rolls]
            self.check, rolls = checks[-1], [*checks]
        if len(kept := self.kept_of(len(rolls), read.keeps, read.places.get("keep", 0))) < len(
            rolls
        ):
            return Best(tuple(rolls), len(kept), read.keeps[0].highest)
        return sum_of([(1, roll) for roll in rolls])
