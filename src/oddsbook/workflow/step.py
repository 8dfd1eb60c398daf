"""One kind of job, as Snakemake needs it described."""

import shlex
import sys
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from typing import Any

from oddsbook.paths import BUILD, LOGS
from oddsbook.tables.table import Table
from oddsbook.workflow.sources import sources

SLICES, PARTS = BUILD / "slices", BUILD / "parts"


def command(module: str, arguments: str = "") -> str:
    """The shell line of a job. It takes the place of the shell, to be Snakemake's own child."""
    settings = "POLARS_MAX_THREADS={threads} NUMBA_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1"
    cache = f'NUMBA_CACHE_DIR="${{{{NUMBA_CACHE_DIR:-{BUILD}/numba}}}}"'
    python = shlex.quote(sys.executable).replace("{", "{{").replace("}", "}}")
    job = f"{python} -m oddsbook.workflow.job $PPID {module} {arguments}"
    return f"{settings} {cache} exec {job} > {{log}} 2>&1"


@dataclass(frozen=True)
class Step:
    """One kind of job: a builder, run once for each unit's slice of the rules."""

    builder: str
    tables: Sequence[Table]
    units: Mapping[str, Any]
    #: For each unit, the parts of earlier steps that its builder is given, by table.
    reads: Mapping[str, Mapping[str, list[Path]]] = field(default_factory=dict)

    def inputs(self, wildcards: Any) -> list[Path]:
        code = sources("oddsbook.workflow.compute", f"oddsbook.tables.builders.{self.builder}")
        parts = chain(*self.reads.get(wildcards.unit, {}).values())
        return [SLICES / self.builder / f"{wildcards.unit}.json", *parts, *code]

    @property
    def outputs(self) -> list[Path]:
        return [self.part("{unit}", table) for table in self.tables]

    @property
    def log(self) -> Path:
        return LOGS / self.builder / "{unit}.log"

    @property
    def benchmark(self) -> Path:
        return BUILD / "benchmarks" / self.builder / "{unit}.tsv"

    @property
    def command(self) -> str:
        folder = PARTS / self.builder / "{wildcards.unit}"
        return command("oddsbook.workflow.compute", f"{self.builder} {{input[0]}} {folder}")

    def part(self, unit: str, table: Table) -> Path:
        return PARTS / self.builder / unit / table.file

    def parts(self, units: Iterable[str] | None = None) -> dict[str, list[Path]]:
        """The parts of these units, or of all, by table."""
        chosen = list(self.units if units is None else units)
        return {table.name: [self.part(unit, table) for unit in chosen] for table in self.tables}
