"""The editions of a board: the same game, printed with other names and another currency."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Any

from pydantic import PlainValidator, TypeAdapter

from oddsbook.core.model import ByNumber, Choice, Listed, Named, RuleError, Text
from oddsbook.subjects.boards.rules.parts import Square


class Language(Choice):
    EN = "en"
    PL = "pl"


_All = tuple[Text, ...]
_Some = ByNumber[Text]


def _names(given: Any) -> Any:
    """A union would report each fault twice, once for each of its forms."""
    return TypeAdapter(_Some if isinstance(given, dict) else _All).validate_python(given)


class Edition(Named):
    #: The board's, unless it is given.
    currency: Text | None = None
    #: The languages whose pages open with this edition, in place of the first.
    first_in: Listed[Language] = ()
    #: The name of every square in order, or of some squares by their numbers.
    squares: Annotated[
        _All | dict[int, Text], PlainValidator(_names, json_schema_input_type=_All | _Some)
    ] = {}  # noqa: RUF012 (pydantic copies defaults)

    def renaming(self, squares: Sequence[Square]) -> list[Named]:
        """A square that it does not name keeps its own names."""
        own = self.squares if isinstance(self.squares, dict) else dict(enumerate(self.squares, 1))
        return [Named(name=own[n]) if n in own else each for n, each in enumerate(squares, 1)]


def usual_editions(squares: Sequence[Square]) -> dict[str, Edition]:
    """For a board file that lists none. The squares' other names, if any, make a second."""
    also = {number: square.also for number, square in enumerate(squares, 1) if square.also}
    other = Edition(name="Other", name_pl="Inne", squares=also)
    return {"main": Edition(name="Main", name_pl="Główne")} | ({"other": other} if also else {})


def first_edition(editions: Mapping[str, Edition], language: Language) -> str:
    return min(editions, key=lambda key: language not in editions[key].first_in)


def edition_faults(editions: Mapping[str, Edition], size: int) -> Iterator[RuleError]:
    for key, edition in editions.items():
        names, path = edition.squares, ("editions", key, "squares")
        if isinstance(names, dict):
            for number in (number for number in names if not 1 <= number <= size):
                message = f"square {number} is off the board, which has {size}"
                yield RuleError(message, *path, str(number))
        elif len(names) != size:
            message = (
                f"lists {len(names)} names for {size} squares: name them all, corners too, or "
                "give each name its square's number, as in {2: Old Kent Road}"
            )
            yield RuleError(message, *path)
        for language in edition.first_in:
            if (first := first_edition(editions, language)) != key:
                message = f"'{first}' is already first in {language}"
                yield RuleError(message, "editions", key, "first_in")
