"""What a build says as it goes, and when it ends."""

import logging
import re
import shlex
import shutil
import sys
import time
from pathlib import Path
from typing import Any

from oddsbook.changes.comparison import Comparison
from oddsbook.changes.editions import Edition
from oddsbook.changes.words import Words
from oddsbook.core.paths import BUILD, DOWNLOADS, HTML, LOGS, PUBLISHED, RULES_AS_READ, TABLES
from oddsbook.core.store import is_our_table
from oddsbook.publish.files import files_in, write_text
from oddsbook.workflow import FULL_DISK
from oddsbook.workflow.contents import Contents
from oddsbook.workflow.records import Job

SNAKEMAKE_LOG = LOGS / "snakemake.log"

_PREVIOUS, _CHANGES = BUILD / ".oddsbook-previous", BUILD / "changes.html"
_LITTLE_SPACE, _MOST_LINES = 20_000_000, 8
_SILENT = "It was killed, perhaps for memory or time."


def last_good() -> tuple[Path, Path]:
    """The folders of the tables and of the rule files that a build is compared with.

    Those are the site's, if there is one: a build that failed may have changed the others since.
    """
    site = HTML / DOWNLOADS
    return (site, site / "rules") if site.is_dir() else (TABLES, RULES_AS_READ)


def keep_previous() -> None:
    tables, rules = last_good()
    shutil.rmtree(_PREVIOUS, ignore_errors=True)
    _PREVIOUS.mkdir()
    for file in filter(is_our_table, tables.glob("*.parquet")):
        shutil.copyfile(file, _PREVIOUS / file.name)
    if rules.is_dir():
        shutil.copytree(rules, _PREVIOUS / "rules", copy_function=shutil.copyfile)


def _serve_command() -> str:
    if shutil.which("oddsbook"):
        return "oddsbook serve"
    return shlex.join([str(Path(sys.executable).with_name("oddsbook")), "serve"])


def _lines(log: Path) -> list[str]:
    return log.read_text(errors="replace").splitlines() if log.exists() else []


def without_the_call(record: Any) -> bool:
    """Snakemake shows a failed job's command, whose JSON would fill the screen."""
    for name in ("msg", "shellcmd"):
        if isinstance(text := getattr(record, name, None), str):
            setattr(record, name, re.sub(r" <<< '\{.*\}'", " <<< …", text))
    return True


class Report(logging.Handler):
    """It follows the build through the events in Snakemake's log."""

    def __init__(self, contents: Contents, jobs: list[Job], shows_progress: bool) -> None:
        super().__init__()
        self._contents, self._shows_progress = contents, shows_progress
        self._start = time.monotonic()
        self._by_log = {f"{LOGS / job.name}.log": job for job in jobs}
        self._started: set[str] = set()
        self._failed: list[str] = []
        #: How many jobs Snakemake means to run.
        self.planned = 0

    def emit(self, record: Any) -> None:
        event, logs = getattr(record, "event", None), getattr(record, "log", [])
        for log in filter(self._by_log.__contains__, logs):
            if event == "job_error":
                self._failed.append(log)
            elif event == "job_info":
                self._started.add(log)
                if self._shows_progress:
                    count = f"{len(self._started)}/{self.planned}"
                    print(f"[{count}] {self._by_log[log].title}", flush=True)

    def _changes(self, whole: bool) -> list[str]:
        written = (Path(path) for job in self._by_log.values() for path in job.outputs)
        new = {file.stem: file for file in written if file.parent == TABLES}
        if missing := [name for name, file in new.items() if not file.exists()]:
            return [f"Out of date, and removed until the next build: {', '.join(missing)}."]
        old = {file.stem: file for file in _PREVIOUS.glob("*.parquet") if whole or file.stem in new}
        if not old:
            return []
        editions = (
            Edition(old, files_in(_PREVIOUS / "rules")),
            Edition(new, files_in(RULES_AS_READ)),
        )
        try:
            found = Comparison(*editions, self._contents.catalogues.values())
        except ValueError as error:
            return [f"The tables cannot be compared with the last build's: {error}"]
        words = Words(found)
        differs = found.edits or found.tables or found.came or found.went
        if differs or self._started:  # An idle build leaves the page of the last that did work.
            write_text(_CHANGES, words.page())
        details = f"The details are in {_CHANGES}, which is not published."
        return [*words.summary(), details] if differs else words.summary()

    def closing_words(self) -> str:
        ran, seconds = len(self._started), time.monotonic() - self._start
        work = f"Ran {ran} of {len(self._by_log)} jobs in {seconds:.0f} s" if ran else "Ran no job"
        whole = PUBLISHED.exists() and f"{LOGS}/site.log" in self._by_log
        return "\n".join(
            [
                f"{work}, for a book of: {', '.join(self._contents.catalogues)}.",
                f"The site is in {HTML.resolve()}. To view it, run: {_serve_command()}"
                if whole
                else "The site was left as it was. Only the tables asked for are compared.",
                *self._changes(whole),
            ]
        )

    def job_failures(self) -> list[str]:
        """The log and the error of each job that has failed."""
        lines = []
        for log in dict.fromkeys(self._failed):
            said = [line for line in _lines(Path(log)) if not re.match(r" |Traceback|$", line)]
            errors = [f"    {line}" for line in said[-_MOST_LINES:] or [_SILENT]]
            lines += ["", f"A job failed. Its log is {log}.", *errors]
        return lines


def failure_words(report: Report | None) -> str:
    """Why the jobs failed, or else Snakemake's last words."""
    if shutil.disk_usage(".").free < _LITTLE_SPACE:  # Then the logs may say nothing.
        return f"\n{FULL_DISK}"
    if report and (lines := report.job_failures()):
        return "\n".join(lines)
    last = _lines(SNAKEMAKE_LOG)[-2 * _MOST_LINES :]
    heading = f"\nSnakemake stopped. Its log is {SNAKEMAKE_LOG}, and ends:"
    return "\n".join([heading, *last]) if last else ""
