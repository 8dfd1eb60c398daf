"""A comparison in words, for the terminal and for the page of changes."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain, islice, zip_longest
from math import isfinite
from pathlib import Path
from textwrap import dedent
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from oddsbook.changes.comparison import Comparison
from oddsbook.changes.names import Names, plain
from oddsbook.changes.rule_lines import Edit
from oddsbook.changes.tables import Moved, TableChange
from oddsbook.core.catalogue import Highlight
from oddsbook.core.table import Row, Unit
from oddsbook.publish.numbers import Numbers

_NUMBERS = Numbers("en")
_HANDFUL, _MOST_RULE_LINES = 6, 12
#: Among so many of a highlight's largest changes, those under the usual rules come first.
_LOOKED_AT = 1000
#: The units that a bare number does not make plain.
_SAID_UNITS = Unit.BETS, Unit.UNITS, Unit.MONEY


def _figure(value: Any, digits: int, percent: bool) -> str:
    if isinstance(value, bool) or not isinstance(value, int | float) or not isfinite(value):
        return plain(value)
    if isinstance(value, int):
        return _NUMBERS.whole(value)
    return f"{_NUMBERS.number(100 * value, digits)}%" if percent else _NUMBERS.number(value, digits)


def _move(row: Row, percent: bool) -> str:
    """With as many digits as it takes to tell the two figures apart."""

    def side(name: str, digits: int) -> str:
        error = row.get(f"{name}_se")
        return _figure(row[name], digits, percent) + (
            f" ± {_figure(error, 2, percent)}" if error else ""
        )

    apart = (
        d
        for d in range(3, 12)
        if _figure(row["old"], d, percent) != _figure(row["new"], d, percent)
    )
    digits = next(apart, 12)
    return f"{side('old', digits)} → {side('new', digits)}"


def _counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'s' * (count != 1)}"


def edit_lines(edits: Iterable[Edit], most: int | None = _MOST_RULE_LINES) -> list[str]:
    lines = []
    for edit in edits:
        if edit.line is None:
            lines.append(f"{edit.file} {'is new' if edit.new else 'is gone'}")
        else:
            lines.append(f"{edit.file}, line {edit.line}:")
            sides = ["was"] * len(edit.old) + ["now"] * len(edit.new)
            texts = dedent("\n".join([*edit.old, *edit.new])).split("\n")
            lines += [f"  {side} | {text}" for side, text in zip(sides, texts, strict=True)]
    if most is not None and len(lines) > most + 1:
        return [*lines[:most], f"and {len(lines) - most:,} more lines"]
    return lines


def under(heading: str, lines: Iterable[str]) -> list[str]:
    indented = [f"  {line}" for line in lines]
    return [heading, *indented] if indented else []


class Words:
    def __init__(self, comparison: Comparison) -> None:
        self._found, self._names = comparison, Names(comparison)

    def _highlighted(self, highlight: Highlight) -> Iterator[str]:
        if not (change := self._found.of(highlight)):
            return
        key = change.key
        [column] = (each for each in highlight.table.values if each.name == highlight.column)
        percent = column.unit is Unit.CHANCE or highlight.percent
        for moved in (moved for moved in change.moved if moved.column == column):
            unusual = partial(self._names.is_unusual, key=key, words=highlight.words)
            for row in sorted(moved.rows.head(_LOOKED_AT).to_dicts(), key=unusual):
                yield f"{self._names.of(row, key, highlight.words)}: {_move(row, percent)}"
        for rows, what in ((change.came, "new"), (change.went, "gone")):
            for row in rows.iter_rows(named=True) if column.name in rows else ():
                figure = _figure(row[column.name], 3, percent)
                yield f"{self._names.of(row, key, highlight.words)}: {figure} ({what})"

    def _moves(self, change: TableChange, moved: Moved) -> Iterator[str]:
        key, column = change.key, moved.column
        unit = f" ({column.unit.value})" if column.unit in _SAID_UNITS else ""
        for row in moved.rows.iter_rows(named=True):
            move = _move(row, column.unit is Unit.CHANCE)
            yield f"{self._names.of(row, key)}, {column.name}: {move}{unit}"

    def handful(self) -> list[str]:
        """The largest change of each highlight, then the second largest, and so on.

        If no highlight has moved, the tables take their turns instead.
        """
        highlights = (each for catalogue in self._found.catalogues for each in catalogue.highlights)
        others = (self._moves(c, c.moved[0]) for c in self._found.tables.values() if c.moved)
        for sources in (map(self._highlighted, highlights), others):
            turns = zip_longest(*(islice(source, _HANDFUL // 2) for source in sources))
            if lines := list(dict.fromkeys(filter(None, chain.from_iterable(turns)))):
                return lines[:_HANDFUL]
        return []

    def _table(self, change: TableChange, most: int) -> Iterator[str]:
        """What changed in one table, with up to `most` examples of each kind."""
        key = change.key
        for columns, what in ((change.columns_came, "added"), (change.columns_went, "removed")):
            if columns:
                yield f"Columns {what}: {', '.join(columns)}"
        for rows, what in ((change.came, "added"), (change.went, "removed")):
            named = (self._names.of(row, key) for row in rows.head(most).iter_rows(named=True))
            yield from under(f"{_counted(rows.height, 'row')} {what}:", named)
        for moved in change.moved:
            heading = f"{_counted(moved.rows.height, 'change')} in {moved.column.name}:"
            yield from under(heading, islice(self._moves(change, moved), most))
        if change.within_error:
            figures = _counted(change.within_error, "simulated figure")
            yield f"{figures} moved by no more than chance explains."

    def _tables(self, most: int) -> Iterator[tuple[str, list[str]]]:
        for name, change in self._found.tables.items():
            lines = list(self._table(change, most)) or ["Only its rounding or its errors differ."]
            yield f"{change.table.title} ({name})", lines

    def _tally(self) -> list[str]:
        found = self._found
        lists = {
            "Tables added": found.came,
            "Tables removed": found.went,
            "Tables that differ, and whose keys this Oddsbook does not know": found.unknown,
        }
        lines = [f"{what}: {', '.join(names)}." for what, names in lists.items() if names]
        if found.tables:
            figures = sum(m.rows.height for change in found.tables.values() for m in change.moved)
            rows = sum(change.came.height + change.went.height for change in found.tables.values())
            lines.append(
                f"{_counted(len(found.tables), 'table')} changed: {_counted(figures, 'value')} "
                f"moved, and {_counted(rows, 'row')} came or went."
            )
        return lines or ["No table changed."]

    def summary(self) -> list[str]:
        return [
            *under("Rules changed:", edit_lines(self._found.edits)),
            *under("What moved most:", self.handful()),
            *self._tally(),
        ]

    def report(self) -> list[str]:
        """For `oddsbook diff`."""
        found = self._found
        lines = [f"Edition {found.old.id} → {found.new.id}"]
        if not found.has_rules:
            lines.append("The rules are not compared: only a built site keeps its rule files.")
        lines += [*under("What moved most:", self.handful()), *self._tally()]
        lines += under("\nRules changed:", edit_lines(found.edits, most=None))
        for title, said in self._tables(most=2):
            lines += ["", *under(title, said)]
        return lines

    def page(self) -> str:
        loader = FileSystemLoader(Path(__file__).parent)
        env = Environment(loader=loader, autoescape=True, undefined=StrictUndefined)
        return env.get_template("page.html").render(
            rules=edit_lines(self._found.edits, most=None),
            handful=self.handful(),
            tally=self._tally(),
            tables=list(self._tables(most=20)),
        )
