"""Everything that differs between two editions."""

from collections.abc import Iterable
from typing import Any

import polars as pl
import polars.selectors as selectors

from oddsbook.changes.editions import Edition
from oddsbook.changes.rule_lines import edits
from oddsbook.changes.tables import TableChange, compare_rows
from oddsbook.core.catalogue import Catalogue, Highlight
from oddsbook.core.table import Row, Table
from oddsbook.core.verification import VERIFICATION


def _key(table: Table) -> list[str]:
    return [column.name for column in table.key]


class Comparison:
    def __init__(self, old: Edition, new: Edition, catalogues: Iterable[Catalogue]) -> None:
        self.old, self.new, self.catalogues = old, new, list(catalogues)
        groups = (group for each in self.catalogues for group in each.groups.values())
        self.declared = {t.name: t for group in (*groups, [VERIFICATION]) for t in group}
        # The verification table only repeats figures of the others.
        noisy = {VERIFICATION: tuple(column.name for column in VERIFICATION.values)}
        for each in self.catalogues:
            noisy |= each.noisy

        self.has_rules = bool(old.rules and new.rules)
        self.edits = list(edits(old.rules, new.rules))
        self.came = [name for name in new.files if name not in old.files]
        self.went = [name for name in old.files if name not in new.files]
        both = (name for name in new.files if name in old.files)
        differing = [name for name in both if old.contents[name] != new.contents[name]]
        #: Those that this Oddsbook does not declare, and so knows no key for.
        self.unknown = [name for name in differing if name not in self.declared]
        self.tables = {
            name: compare_rows(table, _key(table), old[name], new[name], noisy.get(table, ()))
            for name, table in self.declared.items()
            if name in differing
        }

    def of(self, highlight: Highlight) -> TableChange | None:
        """The change in the table that a highlight is about, if there is any."""
        table, via = highlight.table, highlight.via
        if via is None:
            return self.tables.get(table.name)
        names = {table.name, via.name}
        if not (names & self.tables.keys() and names <= self.old.files.keys() & self.new.files):
            return None
        old, new = (
            side[via.name].select(*_key(via), *_key(table)).join(side[table.name], _key(table))
            for side in (self.old, self.new)
        )
        return compare_rows(table, _key(via), old, new)

    def as_json(self) -> dict[str, Any]:
        """All of it. JSON has no infinity, so that is the text `inf`."""

        def rows(frame: pl.DataFrame) -> list[Row]:
            found = frame.to_dicts()
            for name in frame.select(selectors.float()).columns:
                for at in frame[name].is_infinite().arg_true():
                    found[at][name] = str(found[at][name])
            return found

        return {
            "old_edition": self.old.id,
            "new_edition": self.new.id,
            "rules": [edit._asdict() for edit in self.edits] if self.has_rules else None,
            "tables_added": self.came,
            "tables_removed": self.went,
            "tables_not_compared": self.unknown,
            "tables": {
                name: {
                    "key": change.key,
                    "rows_added": rows(change.came),
                    "rows_removed": rows(change.went),
                    "columns_added": change.columns_came,
                    "columns_removed": change.columns_went,
                    "changed": {
                        each.column.name: {"unit": each.column.unit.value, "rows": rows(each.rows)}
                        for each in change.moved
                    },
                    "within_error": change.within_error,
                }
                for name, change in self.tables.items()
            },
        }
