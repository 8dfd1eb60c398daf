"""What a build says when it ends."""

import hashlib
import logging
import shlex
import shutil
import sys
from pathlib import Path

from oddsbook.paths import DOWNLOADS, HTML, LOGS, TABLES
from oddsbook.workflow.job import DONE

_FULL_DISK = 20_000_000
_SILENT = "It was killed, perhaps for memory or time, or a cluster never started it: see above."


def _digests(folder: Path) -> dict[str, str]:
    files = sorted(folder.glob("*.parquet"))
    return {file.stem: hashlib.sha256(file.read_bytes()).hexdigest() for file in files}


def table_digests() -> dict[str, str]:
    """As the last good site has them: a build that failed may have changed some since."""
    return _digests(TABLES) | _digests(HTML / DOWNLOADS)


def closing_words(before: dict[str, str]) -> str:
    """Which tables differ from the digests taken `before`, and where the site is."""
    changed = [name for name, digest in _digests(TABLES).items() if before.get(name) != digest]
    lines = [f"Tables changed: {', '.join(changed)}." if changed else "No table changed."]
    if HTML.is_dir():
        lines.append(f"The site is in {HTML.resolve()}. To view it, run: {_serve_command()}")
    return "\n".join(lines)


def _serve_command() -> str:
    if shutil.which("oddsbook"):
        return "oddsbook serve"
    return shlex.join([str(Path(sys.executable).with_name("oddsbook")), "serve"])


def log_times() -> dict[Path, int]:
    return {log: log.stat().st_mtime_ns for log in sorted(LOGS.rglob("*.log"))}


def failure_words(before: dict[Path, int]) -> str:
    """The error and the log of each job that has failed since the log times taken `before`."""
    if shutil.disk_usage(".").free < _FULL_DISK:  # Then the logs may say nothing.
        return "\nThe disk is full. Free some space, and build again."
    lines = []
    for log in (log for log, time in log_times().items() if time != before.get(log)):
        said = log.read_text(errors="replace").splitlines()
        if DONE in said:
            continue
        errors = [line for line in said if line and not line.startswith((" ", "Traceback"))]
        errors = errors[-8:] or [_SILENT]
        lines += ["", f"A job failed. Its log is {log}.", *(f"    {line}" for line in errors)]
    return "\n".join(lines)


def calm_snakemake() -> None:
    """Keep what Snakemake prints about a failure from burying the cause."""

    def without_sources(record: logging.LogRecord) -> bool:
        if "input" in vars(record):
            vars(record)["input"] = vars(record)["input"][:1]
        return True

    logging.getLogger("snakemake.logging").addFilter(without_sources)
    logging.raiseExceptions = False  # On a full disk, each line of the log would print a traceback.
