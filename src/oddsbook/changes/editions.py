"""One side of a comparison: some tables, and perhaps the rule files that made them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Self

import polars as pl

from oddsbook.core.paths import DOWNLOADS
from oddsbook.publish.edition import edition_id
from oddsbook.publish.files import files_in


@dataclass
class Edition:
    #: The Parquet file of each table, by the table's name.
    files: Mapping[str, Path]
    #: The content of each rule file. It is empty if they are not known.
    rules: Mapping[str, bytes]
    _frames: dict[str, pl.DataFrame] = field(default_factory=dict)

    @classmethod
    def at(cls, place: Path) -> Self:
        """A built site, or a folder of tables. Raises `ValueError` for anything else."""
        if not place.is_dir():
            raise ValueError(f"{place} is not a folder")
        folder = place / DOWNLOADS if (place / DOWNLOADS).is_dir() else place
        if not (files := {file.stem: file for file in sorted(folder.glob("[!.]*.parquet"))}):
            raise ValueError(
                f"{place} has no tables: give a built site, such as build/html, or a folder of "
                "Parquet files, such as data/tables"
            )
        return cls(files, files_in(folder / "rules"))

    @cached_property
    def contents(self) -> dict[str, bytes]:
        return {name: file.read_bytes() for name, file in self.files.items()}

    @property
    def id(self) -> str:
        return edition_id({f"{name}.parquet": each for name, each in self.contents.items()})

    def __getitem__(self, name: str) -> pl.DataFrame:
        if name not in self._frames:
            try:
                self._frames[name] = pl.read_parquet(self.contents[name])
            except pl.exceptions.PolarsError as error:
                raise ValueError(f"{self.files[name]} cannot be read as Parquet: {error}") from None
        return self._frames[name]
