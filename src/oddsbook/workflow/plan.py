"""From validated rules to the jobs that compute them.

Files alone decide what is stale. Each job reads its own slice of the rules from a small file that
is rewritten only when its content changes, so `--quick` is just other slices.
"""

import json
import sys
from pathlib import Path
from typing import Any

from pydantic_core import to_jsonable_python

from oddsbook.paths import HOME, RULES, SITE, TABLES, written_aside
from oddsbook.rulefiles.faults import RuleFileError
from oddsbook.rulefiles.folder import read_folder
from oddsbook.tables.catalogue import ALL_TABLES, HEADLINE, SUBJECTS
from oddsbook.workflow.lock import hold_folder
from oddsbook.workflow.scale import scale_of
from oddsbook.workflow.sources import sources
from oddsbook.workflow.step import SLICES
from oddsbook.workflow.steps import steps


class Plan:
    """The jobs for the rule files of the current folder. Making it writes their slices."""

    def __init__(self, quick: bool, writes: bool) -> None:
        self._writes = writes
        rules = read_folder(Path())
        for warning in rules.warnings:
            print(warning, file=sys.stderr)
        rules = rules.quick() if quick else rules
        self.scale = scale_of(rules)
        self.headline_tables = [TABLES / table.file for table in HEADLINE]
        self.steps = {step.builder: step for step in steps(rules)}
        for step in self.steps.values():
            for unit, content in step.units.items():
                reads = step.reads.get(unit, {})
                self._slice(f"{step.builder}/{unit}", {"rules": content, "reads": reads})
        self.site_files = sorted(
            path for path in [HOME / "mkdocs.yml", *SITE.rglob("[!.]*")] if path.is_file()
        )
        # A list in a slice makes a job stale when something is taken off the list.
        listed = [path.relative_to(HOME) for path in self.site_files]
        self.rule_files = [RULES / file for file in rules.files]
        settings = {
            "quick": quick,
            "address": rules.site.address,
            "rule_files": rules.files,
            "files": listed,
        }
        self.site_settings = self._slice("site", settings)
        self._lists = {name: self._slice(f"gather/{name}", self._parts(name)) for name in SUBJECTS}

    def _slice(self, name: str, content: Any) -> Path:
        file = SLICES / f"{name}.json"
        text = json.dumps(to_jsonable_python(content), indent=1)
        if self._writes and (not file.exists() or file.read_text() != text):
            with written_aside(file) as aside:
                aside.write_text(text)
        return file

    def _parts(self, subject: str) -> dict[str, list[Path]]:
        return {
            table.name: [
                part for step in self.steps.values() for part in step.parts().get(table.name, ())
            ]
            for table in SUBJECTS[subject]
        }

    def parts(self, subject: str) -> list[Path]:
        """The inputs of the job that gathers a subject's tables from their parts."""
        parts = [part for parts in self._parts(subject).values() for part in parts]
        return [self._lists[subject], *parts, *sources("oddsbook.workflow.gather")]

    def tables(self, subject: str | None = None) -> list[Path]:
        tables = SUBJECTS[subject] if subject else ALL_TABLES.values()
        return [TABLES / table.file for table in tables]


def plan_or_exit(quick: bool, main_process: bool) -> Plan:
    """A fault ends the run before any job starts. On a cluster, each job makes the plan again."""
    try:
        if main_process:
            hold_folder()
        return Plan(quick, main_process)
    except OSError as error:
        raise SystemExit(f"oddsbook: {error}") from None
    except RuleFileError as error:
        print(error, file=sys.stderr)
        raise SystemExit(2) from None
