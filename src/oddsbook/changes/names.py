"""What a row is called: "Eurobiznes, Jail", and not `board=eurobiznes square=11`."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from oddsbook.changes.comparison import Comparison
from oddsbook.core.table import Row, Table


class _Name(NamedTuple):
    text: str
    #: Whether it is the first of its kind in the rule file, which goes without saying.
    usual: bool = False


def plain(value: Any) -> str:
    if value is None:
        return "none"
    return f"{value:g}" if isinstance(value, float) else str(value)


class Names:
    """A key column's value takes its name from a table with `name_en` whose key ends in it."""

    def __init__(self, comparison: Comparison) -> None:
        self._sides = comparison.old, comparison.new
        tables = comparison.declared.values()
        self._named = [t for t in tables if any(column.name == "name_en" for column in t.values)]
        self._in = cache(self._read)

    def _read(self, table: Table) -> dict[tuple[Any, ...], _Name]:
        found, key = {}, [column.name for column in table.key]
        for side in (side for side in self._sides if table.name in side.files):
            rows = {tuple(row[name] for name in key): row for row in side[table.name].to_dicts()}
            uses = Counter((place[:-1], row.get("name_en")) for place, row in rows.items())
            for place, row in rows.items():
                if name := row.get("name_en"):
                    which = f" ({key[-1]} {place[-1]})" if uses[place[:-1], name] > 1 else ""
                    found[place] = _Name(name + which, row.get("position") == 1)
        return found

    def _candidates(self, column: str, row: Row) -> Iterator[_Name | None]:
        for table in self._named:
            key = [each.name for each in table.key]
            if key[-1] == column and row.keys() >= set(key):
                yield self._in(table).get(tuple(row[name] for name in key))

    def _name(self, column: str, row: Row) -> _Name | None:
        return next(filter(None, self._candidates(column, row)), None)

    def is_unusual(self, row: Row, key: Sequence[str], words: str) -> bool:
        """Whether it is under a further rule set, say, and not under the first."""
        unsaid = (self._name(column, row) for column in key if f"{{{column}}}" not in words)
        return any(name and not name.usual for name in unsaid)

    def of(self, row: Row, key: Sequence[str], words: str = "") -> str:
        """The row in these `words`, and then in brackets any of its key that they leave out."""
        names = {column: self._name(column, row) for column in key}
        rest = ", ".join(
            name.text if name else f"{column.replace('_', ' ')} {plain(row[column])}"
            for column, name in names.items()
            if f"{{{column}}}" not in words and not (words and name and name.usual)
        )
        text = words.format_map({c: n.text if n else plain(row[c]) for c, n in names.items()})
        return f"{text} ({rest})" if text and rest else text or rest
