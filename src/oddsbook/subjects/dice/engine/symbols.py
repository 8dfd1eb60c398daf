"""A face or a card that may show symbols."""

import re
from typing import NamedTuple

_LETTER = "a-zß-öø-ž"
#: A symbol, or the name of a roll.
WORD = f"[{_LETTER}][{_LETTER}0-9_]*"


class Face(NamedTuple):
    number: int | None
    #: In alphabetical order. One that is there twice counts twice.
    symbols: tuple[str, ...] = ()

    def __str__(self) -> str:
        return "+".join([*([] if self.number is None else [str(self.number)]), *self.symbols])

    @property
    def worth(self) -> int:
        """What it adds to a sum."""
        return self.number or 0

    @property
    def order(self) -> tuple[int, str]:
        return self.worth, str(self)

    @classmethod
    def read(cls, text: str) -> "Face":
        """As a rule file writes one: `hit`, `hit+focus`, `2+surge` or `3`."""
        parts = [part.strip() for part in text.lower().split("+")]
        numbers = [int(part) for part in parts if re.fullmatch("-?[0-9]{1,9}", part)]
        symbols = sorted(part for part in parts if re.fullmatch(WORD, part))
        if len(numbers) > 1 or len(numbers) + len(symbols) < len(parts):
            raise ValueError(
                "expected a whole number, or symbols such as hit or hit+focus: each is one word"
            )
        return cls(numbers[0] if numbers else None, tuple(symbols))
