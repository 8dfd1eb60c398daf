"""What takes the place of a named roll whose total is not one known number."""

from dataclasses import dataclass, field, replace

from oddsbook.subjects.dice.engine.distribution import Distribution, unlisted
from oddsbook.subjects.dice.engine.roll import Roll
from oddsbook.subjects.dice.engine.size import Setting, Size
from oddsbook.subjects.dice.engine.spans import Span, finite_end


@dataclass(frozen=True)
class StandIn(Roll):
    """Stands for every value of a named roll at once, while the work is estimated."""

    use: str

    def __str__(self) -> str:
        return f"?{self.use}"

    def odds(self, setting: Setting) -> Distribution:
        raise AssertionError("a stand-in is only for estimates")


def has_stand_in(roll: Roll) -> bool:
    return any(isinstance(node, StandIn) for node in roll.walk())


@dataclass(frozen=True)
class AnyTotal(StandIn):
    rolled: Size = field(compare=False)

    def size(self, setting: Setting) -> Size:
        return replace(self.rolled, work=0, bits=0, changes=2, even=True, settled=True)


@dataclass(frozen=True)
class Unlisted(Roll):
    """A total in the tail of a named roll, of which only the span is known."""

    span: Span

    def __str__(self) -> str:
        return f"?{self.span}"

    def size(self, setting: Setting) -> Size:
        """It lists no totals, so only its span and its sign matter."""
        sign = max(-1, min(finite_end(self.span), 1))
        return Size(self.span, sign, sign)

    def odds(self, setting: Setting) -> Distribution:
        return unlisted(self.span)
