"""Reads dice notation, in any dialect, into one tree. `docs/dice.md` has the grammar."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache

from oddsbook.subjects.dice.engine.faces import Explode, Sided
from oddsbook.subjects.dice.engine.faults import MOST_DEPTH, MOST_TERMS, RollError
from oddsbook.subjects.dice.engine.functions import Absolute, Remainder, Repeat
from oddsbook.subjects.dice.engine.inside import Draw, Look
from oddsbook.subjects.dice.engine.logic import Holds, If, Joined, Not
from oddsbook.subjects.dice.engine.modifiers import Dialect
from oddsbook.subjects.dice.engine.naming import Let, Name, names_in, unused_name
from oddsbook.subjects.dice.engine.pool_reader import PoolReader, constant, sum_of
from oddsbook.subjects.dice.engine.pools import Dice
from oddsbook.subjects.dice.engine.question import Question
from oddsbook.subjects.dice.engine.roll import Best, Number, Product, Roll, Sum
from oddsbook.subjects.dice.engine.size import Setting
from oddsbook.subjects.dice.engine.until import Until

_FUNCTIONS = "max|min|if|floor|ceil|repeat|until|mod|abs|count|alike|run|highest|lowest|draw"
_OPENING = rf"(?:{_FUNCTIONS})?\(|\[\["
_LIKE_A_DIE = "[dkw](?:[0-9f].*)?"
_NO_NAME = re.compile(f"|{_LIKE_A_DIE}|{_FUNCTIONS}|let|and|or|not")
#: What may come after a whole question.
_AT_AN_END = "(?=[,);]|and|or|$)"
#: The signs of a product. Avrae's // is what the others write as /.
_TIMES = {"oddsbook": "[*/]|(?<=[0-9)])x(?=[0-9(])", "avrae": "//|[*/%]"}


def _as_a_roll(read: Roll) -> Roll:
    return Holds(read) if read.asks else read


class _Reader(PoolReader):
    def __init__(self, text: str, dialect: Dialect) -> None:
        super().__init__(text, dialect)
        self.terms = self.depth = 0
        #: The divisions that nothing has rounded, and where each is.
        self.divisions: list[tuple[int, Roll]] = []
        #: The names that can be used here, each with its roll.
        self.names: dict[str, Roll] = {}
        self.has_let = False

    def count_a_term(self) -> None:
        self.terms += 1
        if self.terms > MOST_TERMS:
            raise self.fault("long", self.next)

    def as_question(self, roll: Roll) -> Roll | None:
        """The question that a roll of 1 or 0 stands for."""
        match roll:
            case _ if roll.asks:
                return roll
            case Holds(question):
                return question
            case If(question) if roll is self.check:
                return question
            case Name(name) if isinstance(self.names.get(name), Holds):
                return Question(roll, "=", Number(1))
            case Let(name, named, Holds(question)):
                return Let(name, named, question)
        return None

    def asking(self, roll: Roll) -> Roll:
        if question := self.as_question(roll):
            return question
        raise self.fault("comparison")

    def argument(self) -> Roll:
        return _as_a_roll(self.program())

    def seen_argument(self) -> Roll:
        """One whose dice may be looked at one by one."""
        before, self.seen_apart = self.seen_apart, True
        roll = self.argument()
        self.seen_apart = before
        return roll

    def rounded(self, up: bool, start: int) -> Roll:
        """Only a division that comes last can be rounded, and only once."""
        before, roll = len(self.divisions), self.argument()
        inside, self.divisions[before:] = len(self.divisions) - before, []
        self.expect(r"\)", "bracket")
        match roll:
            case _ if not inside:
                return roll
            case Product(_, "/", _) if not up and (inside == 1 or self.dialect == "oddsbook"):
                return roll
            case Product(left, "/", Number(by)) if by and inside == 1:
                return Product(Sum(((1, left), (1, Number(by - 1)))), "/", Number(by))
        raise self.fault("fraction", start)

    def after_comma(self) -> Roll:
        self.expect(",", "comma")
        return self.argument()

    def after_comma_or_one(self) -> Roll:
        return self.argument() if self.take(",") else Number(1)

    def counted(self, pool: Roll) -> Roll:
        self.expect(",", "comma")
        if comparison := "=" if self.peek("-?[0-9]") else self.any_comparison():
            right, last = self.against(comparison)
            return Look("count", pool, right, comparison, last)
        if symbol := self.take_word():
            return Look("count", pool, symbol=symbol)
        raise self.fault("test")

    def how_many_of(self, pool: Roll) -> Roll:
        """Refuses more dice than a plain pool has, since highest(1d20, 1d20) is meant as max."""
        start, number = self.next + 1, self.after_comma_or_one()
        dice, wanted = (self.names.get(str(roll), roll) for roll in (pool, number))
        most = 0
        with suppress(RollError):
            most = 0 if wanted.has_names else wanted.size(Setting()).top
        match dice:
            case Dice(Number(count), Sided() | Explode(_, _, False)) if most > count:
                raise self.fault("how-many", start)
        return number

    def function(self, word: str) -> Roll:
        """Up to its closing bracket."""
        if word == "if":
            return If(self.asking(self.program()), self.after_comma(), self.after_comma())
        if word == "until":
            return Until(self.argument(), self.after_comma_or_one())
        if word in ("repeat", "mod"):
            return (Repeat if word == "repeat" else Remainder)(self.argument(), self.after_comma())
        if word == "abs":
            return Absolute(self.argument())
        if word == "draw":
            cards = self.argument()
            self.expect(",", "comma")
            return Draw(cards, self.deck())
        pool = self.seen_argument()
        if word in ("highest", "lowest"):
            return Look(word, pool, self.how_many_of(pool))
        if word != "count":
            return Look(word, pool)
        counted = self.counted(pool)
        if self.peek("or|and|[+]"):
            raise self.fault("one-test", self.next)
        return counted

    def bracketed(self, opening: str, start: int) -> Roll:
        if opening in ("max(", "min("):
            if len(rolls := self.rolls(r"\)", fewest=1)) < 2:
                raise self.fault("two-rolls", start)
            return Best(tuple(rolls), 1, opening == "max(")
        if opening in ("floor(", "ceil("):
            return self.rounded(opening == "ceil(", start)
        if opening == "(" and self.dialect == "avrae":
            return self.avrae_set(start)
        roll = self.argument() if opening in ("(", "[[") else self.function(opening[:-1])
        if opening == "(" and self.peek(","):
            raise self.fault("avrae", self.next)
        self.expect(r"\]\]" if opening == "[[" else r"\)", "bracket")
        return roll

    def not_a_name(self, word: str) -> RollError:
        if re.fullmatch(_FUNCTIONS, word):
            return self.fault("call", self.next)
        return self.fault("function" if self.peek(rf"{word}\(") else "undeclared")

    def term(self) -> Roll:
        self.count_a_term()
        start = self.next
        if self.take(r"\{"):
            return self.group(start)
        count: Roll | None
        if (number := self.number()) is not None:
            count = Number(number)
        elif opening := self.take(_OPENING):
            count = self.bracketed(opening, start)
        elif self.word() in self.names:
            count = Name(self.take_word())
        elif self.has_let and self.word() and not re.fullmatch(_LIKE_A_DIE, self.word()):
            raise self.not_a_name(self.word())
        else:
            count = None
        if self.take("[dkw]"):
            return self.pool(count or Number(1), start)
        if count is None:
            raise self.fault("term")
        return count

    def factor(self) -> Roll:
        """A term with any signs of its own, as in 1d6*-1."""
        sign = (-1) ** self.take("[+-]*").count("-")
        return sum_of([(sign, self.term())])

    def product(self) -> Roll:
        product = self.factor()
        while sign := self.take(_TIMES.get(self.dialect, "[*/]")):
            place, right = self.next - 1, self.factor()
            if sign == "%":
                product = Remainder(product, right)
            else:
                product = Product(product, "/" if "/" in sign else "*", right)
            self.divisions += [(place, product)] * (sign == "/")
        return product

    def roll(self) -> Roll:
        terms, outer = [], (self.sum_start, self.counting)
        self.sum_start, self.counting = self.next, set()
        # In Avrae a sign binds before a division does, so it is left for the factor.
        first, later = ("", "[+-]") if self.dialect == "avrae" else ("[+-]*", "[+-]+")
        signs = self.take(first) or "+"
        while signs:
            terms.append(((-1) ** signs.count("-"), self.product()))
            signs = self.take(later)
        if self.dialect == "roll20" and len(self.counting) > 1:
            raise self.fault("mixed", self.sum_start)
        self.sum_start, self.counting = outer
        return sum_of(terms)

    def any_comparison(self) -> str:
        return "≠" if self.take("≠|!=|<>") else self.comparison()

    def against(self, comparison: str) -> tuple[Roll, int | None]:
        """What follows a comparison: a roll, and the end of any range."""
        start, ends = self.next, self.peek(f"([0-9]+)-([0-9]+){_AT_AN_END}")
        # 7-9 is a range, while 9-7 and 7-9+1 are sums.
        if comparison == "=" and ends and int(ends[1]) < int(ends[2]):
            first, _, last = self.signed(), self.take("-"), self.signed()
            return Number(first), last
        right = self.roll()
        if comparison != "=" or not self.peek(r"\.\.") or not re.fullmatch("-?[0-9]+", str(right)):
            return right, None
        self.take(r"\.\.")
        if (last := self.signed()) < int(str(right)):
            raise self.fault("range", start)
        return right, last

    def compared(self) -> Roll:
        """`2d6 = 7 or 11` asks about one roll, so it gets a name."""
        left = self.roll()
        if self.dialect == "roll20" and self.touching("[<>](?![<>=])"):
            raise self.fault("target", self.next)
        if not (comparison := self.any_comparison()):
            return left
        right, last = self.against(comparison)
        others: list[Roll] = []
        while comparison == "=" and self.take(f"or(?=-?[0-9]+{_AT_AN_END})"):
            self.count_a_term()
            others.append(constant(self.signed()))
        if not others:
            return Question(left, comparison, right, last)
        taken = {*self.names, *names_in(right)}
        name = left if isinstance(left, Name) else Name(unused_name(taken))
        each = Question(name, "=", right, last), *(Question(name, "=", one) for one in others)
        return Joined("or", each) if name is left else Let(name.use, left, Joined("or", each))

    def negated(self) -> Roll:
        times = 0
        while self.peek("not") and self.word() == "not":
            self.take("not")
            times += 1
        read = self.asking(self.compared()) if times else self.compared()
        return Not(read) if times % 2 else read

    def joined(self, word: str, part: Callable[[], Roll]) -> Roll:
        first = part()
        if not self.peek(word):
            return first
        questions = [self.asking(first)]
        while self.take(word):
            questions.append(self.asking(part()))
        return Joined(word, tuple(questions))

    def either(self) -> Roll:
        return self.joined("or", lambda: self.joined("and", self.negated))

    def named(self, rest: Callable[[], Roll]) -> Roll:
        self.take("let")
        start, name, self.has_let = self.next, self.take_word(), True
        if _NO_NAME.fullmatch(name) or name in self.names:
            raise self.fault("renamed" if name in self.names else "name", start)
        self.expect("=", "equals")
        named = self.seen_argument()
        self.expect(";", "semicolon")
        self.names[name] = named
        body = self.program(rest)
        if isinstance(body, Name) and rest != self.roll:
            body = self.as_question(body) or body
        del self.names[name]
        return Let(name, named, body)

    def program(self, rest: Callable[[], Roll] | None = None) -> Roll:
        """Any named rolls, and then the `rest`: a roll or a question, unless it is given."""
        if self.depth > MOST_DEPTH:
            raise self.fault("deep", self.next)
        self.depth, rest = self.depth + 1, rest or self.either
        read = self.named(rest) if self.peek("let") and self.word() == "let" else rest()
        self.depth -= 1
        return read

    def rounded_at_the_end(self, read: Roll) -> bool:
        """Avrae rounds only its total, and towards zero. Where that is the same as rounding one
        division down, the division can stand."""
        if self.dialect != "avrae" or len(self.divisions) > 1 or "-" in self.signs:
            return False
        at_least = isinstance(read, Question) and read.comparison in (">=", "<")
        total = read.parts[0] if at_least else read
        terms = total.parts if isinstance(total, Sum) else [total]
        return any(term is self.divisions[0][1] for term in terms)

    def whole(self, rest: Callable[[], Roll]) -> Roll:
        read = self.program(rest)
        if self.peek("[<>=≤≥≠]"):
            raise self.fault("chained" if read.asks else "question", self.next)
        if not self.is_at_end and not (self.has_let and self.take(";$")):
            raise self.fault("extra")
        if self.divisions and self.dialect != "oddsbook" and not self.rounded_at_the_end(read):
            raise self.fault("fraction", self.divisions[0][0])
        level = [read] if self.terms > MOST_DEPTH else []
        for _ in range(2 * MOST_DEPTH):
            level = level and [part for node in level for part in node.parts]
        if level:
            raise self.fault("deep", 0)
        return read


def _question(reader: _Reader) -> Roll:
    read = reader.whole(reader.either)
    return reader.as_question(read) or read


def _roll(reader: _Reader) -> Roll:
    return reader.whole(reader.roll)


def _either_as_a_roll(reader: _Reader) -> Roll:
    return _as_a_roll(reader.whole(reader.either))


def _read(text: str, dialect: Dialect, whole: Callable[[_Reader], Roll]) -> Roll:
    """A fault names the first other dialect that would read the text."""
    try:
        return whole(_Reader(text, dialect))
    except RollError as error:
        for other in Dialect:
            with suppress(RollError):
                hint = f"; the {other} dialect reads it as {whole(_Reader(text, other))}"
                break
        else:
            raise
        raise RollError(error.kind, text, error.at, hint) from None


def read_question(text: str, dialect: Dialect = Dialect.ODDSBOOK) -> Roll:
    """A question, or else a roll that asks nothing: see `Roll.asks`."""
    return _read(text, dialect, _question)


@lru_cache(maxsize=2**16)
def read_roll(text: str, dialect: Dialect = Dialect.ODDSBOOK) -> Roll:
    return _read(text, dialect, _roll)


def read_listed(text: str, dialect: Dialect) -> Roll:
    """A roll, or a question as the roll that gives 1 if it holds."""
    return _read(text, dialect, _either_as_a_roll)
