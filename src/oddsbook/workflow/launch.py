"""Run Snakemake on the current folder, one build at a time."""

import fcntl
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from oddsbook.paths import BUILD, HOME


class BusyError(RuntimeError):
    """Another build is alive in this folder."""


def run_workflow(quick: bool, cores: int | None, extra: Sequence[str]) -> int:
    """Snakemake's exit status."""
    BUILD.mkdir(exist_ok=True)
    with (BUILD / "lock").open("w") as lock:
        # The system drops this lock when its holders die, so a killed build needs no unlocking.
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise BusyError("another build is running in this folder") from None
        shutil.rmtree(Path(".snakemake/locks"), ignore_errors=True)
        arguments = [
            *("--config", f"quick={quick}", "closing_words=False"),
            *("--snakefile", str(HOME / "Snakefile")),
            *("--workflow-profile", str(HOME / "workflow/profiles/default")),
            *("--cores", str(cores or "all")),
        ]
        command = [sys.executable, "-m", "snakemake", *arguments, *extra]
        return subprocess.run(command, pass_fds=[lock.fileno()], check=False).returncode
