"""From validated rules to the jobs that compute them.

Files alone decide what is stale. Each job reads its own slice of the rules from a small file that
is rewritten only when its content changes, so `--quick` is just other slices.
"""

import json
import shlex
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from typing import Any

from pydantic_core import to_jsonable_python

from oddsbook.blackjack.rules import SHOE_RULES, Rules
from oddsbook.paths import BUILD, HOME, SITE, TABLES, written_aside
from oddsbook.rulefiles.faults import RuleFileError
from oddsbook.rulefiles.folder import RuleFolder, read_folder
from oddsbook.tables.catalogue import ALL_TABLES, SUBJECTS
from oddsbook.tables.declarations import blackjack, boards, dice
from oddsbook.tables.table import Table
from oddsbook.workflow.report import FAILURES
from oddsbook.workflow.sources import sources

SLICES, PARTS = BUILD / "slices", BUILD / "parts"


def _write_slice(name: str, content: Any) -> Path:
    file = SLICES / f"{name}.json"
    text = json.dumps(to_jsonable_python(content), indent=1)
    if not file.exists() or file.read_text() != text:
        with written_aside(file) as aside:
            aside.write_text(text)
    return file


def command(module: str, arguments: str) -> str:
    """The shell line of a job. A failed job leaves the name of its log for the report."""
    settings = "POLARS_MAX_THREADS={threads} NUMBA_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1"
    cache = f'NUMBA_CACHE_DIR="${{{{NUMBA_CACHE_DIR:-{BUILD}/numba}}}}"'
    python = shlex.quote(sys.executable).replace("{", "{{").replace("}", "}}")
    return (
        f"{settings} {cache} {python} -m {module} {arguments} > {{log}} 2>&1 "
        f"|| (echo {{log}} >> {FAILURES}; exit 1)"
    )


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
        return BUILD / "logs" / self.builder / "{unit}.log"

    @property
    def benchmark(self) -> Path:
        return BUILD / "benchmarks" / self.builder / "{unit}.tsv"

    @property
    def command(self) -> str:
        folder = PARTS / self.builder / "{wildcards.unit}"
        return command("oddsbook.workflow.compute", f"{self.builder} {{input[0]}} {folder}")

    def part(self, unit: str, table: Table) -> Path:
        return PARTS / self.builder / unit / table.file

    def parts(self, table: Table) -> list[Path]:
        return [self.part(unit, table) for unit in self.units if table in self.tables]


def _steps(rules: RuleFolder) -> list[Step]:
    shoes = {
        Rules(decks=shoe.decks, soft_17=shoe.soft_17).slug(SHOE_RULES): shoe
        for shoe in rules.blackjack.shoes()
    }
    each_board = {key: {"board": key, "rules": board} for key, board in rules.boards.items()}
    exact = Step("blackjack_shoe", blackjack.SHOE_TABLES, shoes)
    edges = {"all": {blackjack.EDGES.name: exact.parts(blackjack.EDGES)}}
    return [
        Step("dice", dice.TABLES, {"all": rules.dice}),
        exact,
        Step("blackjack_games", blackjack.GAME_TABLES, {"all": rules.blackjack.games}, edges),
        Step("board", boards.TABLES, each_board),
    ]


class Plan:
    """The jobs for the rule files of the current folder. Making it writes their slices."""

    def __init__(self, quick: bool) -> None:
        rules = read_folder(Path())
        rules = rules.quick() if quick else rules
        self.steps = {step.builder: step for step in _steps(rules)}
        for step in self.steps.values():
            for unit, content in step.units.items():
                reads = step.reads.get(unit, {})
                _write_slice(f"{step.builder}/{unit}", {"rules": content, "reads": reads})
        self.site_files = sorted(
            path for path in [HOME / "mkdocs.yml", *SITE.rglob("[!.]*")] if path.is_file()
        )
        # A list in a slice makes a job stale when something is taken off the list.
        listed = [path.relative_to(HOME) for path in self.site_files]
        settings = {"quick": quick, "address": rules.site.address, "files": listed}
        self.site_settings = _write_slice("site", settings)
        self._lists = {name: _write_slice(f"gather/{name}", self._parts(name)) for name in SUBJECTS}

    def _parts(self, subject: str) -> dict[str, list[Path]]:
        return {
            table.name: [part for step in self.steps.values() for part in step.parts(table)]
            for table in SUBJECTS[subject]
        }

    def parts(self, subject: str) -> list[Path]:
        """The inputs of the job that gathers a subject's tables from their parts."""
        parts = [part for parts in self._parts(subject).values() for part in parts]
        return [self._lists[subject], *parts, *sources("oddsbook.workflow.gather")]

    def tables(self, subject: str | None = None) -> list[Path]:
        tables = SUBJECTS[subject] if subject else ALL_TABLES.values()
        return [TABLES / table.file for table in tables]


def plan_or_exit(quick: bool) -> Plan:
    """A fault in a rule file ends the run before any job starts."""
    try:
        return Plan(quick)
    except RuleFileError as error:
        print(error, file=sys.stderr)
        raise SystemExit(2) from None
