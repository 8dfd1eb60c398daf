"""The tables of a book that has certain subjects."""

from collections.abc import Iterable
from pathlib import Path

from oddsbook.core.catalogue import Catalogue
from oddsbook.core.paths import TABLES
from oddsbook.core.table import Table
from oddsbook.core.verification import VERIFICATION
from oddsbook.workflow.registry import load


class Contents:
    def __init__(self, subjects: Iterable[str]) -> None:
        self.catalogues: dict[str, Catalogue] = {s: load(s, "tables").CATALOGUE for s in subjects}
        catalogues = self.catalogues.values()
        self.twins = [twin for each in catalogues for twin in each.twins]
        self.joins = [join for each in catalogues for join in each.joins]
        self.groups = {name: group for each in catalogues for name, group in each.groups.items()}
        if self.twins:
            self.groups[VERIFICATION.name] = (VERIFICATION,)
        self.tables = [table for group in self.groups.values() for table in group]
        self._published = {table.file: table for table in self.tables}
        self._parts = self._published | {t.file: t for each in catalogues for t in each.parts}

    def written_to(self, files: Iterable[str]) -> dict[str, Table]:
        """The tables among a job's outputs, as `Files` has them."""
        return {
            file.stem: self.as_written(file.name, final=file.parent == TABLES)
            for file in map(Path, files)
            if file.suffix == ".parquet"
        }

    def as_written(self, file: str, final: bool = False) -> Table:
        return (self._published if final else self._parts)[file].undescribed()

    def by_subject(self) -> dict[str, list[Table]]:
        return {
            subject: [table for group in catalogue.groups.values() for table in group]
            for subject, catalogue in self.catalogues.items()
        }
