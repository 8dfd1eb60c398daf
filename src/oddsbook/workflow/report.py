"""What a build says when it ends."""

import hashlib
import shlex
import shutil
import sys
from pathlib import Path

from oddsbook.paths import BUILD, HTML, TABLES

#: The logs of the jobs that failed in this build, one on each line.
FAILURES = BUILD / "logs" / "failures"
_FULL_DISK = 20_000_000


def table_digests() -> dict[str, str]:
    files = sorted(TABLES.glob("*.parquet"))
    return {file.stem: hashlib.sha256(file.read_bytes()).hexdigest() for file in files}


def closing_words(before: dict[str, str]) -> str:
    """Which tables differ from the digests taken `before`, and where the site is."""
    changed = [name for name, digest in table_digests().items() if before.get(name) != digest]
    lines = [f"Tables changed: {', '.join(changed)}." if changed else "No table changed."]
    if HTML.is_dir():
        lines.append(f"The site is in {HTML.resolve()}. To view it, run: {_serve_command()}")
    return "\n".join(lines)


def _serve_command() -> str:
    if shutil.which("oddsbook"):
        return "oddsbook serve"
    return shlex.join([str(Path(sys.executable).with_name("oddsbook")), "serve"])


def failure_words() -> str:
    """Each failed job's own error, and where its log is."""
    logs = FAILURES.read_text().split() if FAILURES.exists() else []
    lines = []
    for log in map(Path, logs):
        said = log.read_text(errors="replace").splitlines() if log.is_file() else []
        errors = [line for line in said if line and not line.startswith((" ", "Traceback"))]
        lines += ["", f"A job failed. Its log is {log}.", *(f"    {line}" for line in errors[-8:])]
    if shutil.disk_usage(".").free < _FULL_DISK:  # Then the logs may say nothing.
        lines += ["", "The disk is full. Free some space, and build again."]
    return "\n".join(lines)
