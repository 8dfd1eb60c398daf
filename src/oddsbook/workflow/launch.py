"""Run Snakemake on the current folder."""

import os
import subprocess
import sys
from collections.abc import Sequence
from functools import partial

from oddsbook.paths import HOME
from oddsbook.workflow.lock import end_with

_PROFILES = HOME / "workflow/profiles"


def run_workflow(quick: bool, cores: int | None, slurm: bool, extra: Sequence[str]) -> int:
    """Snakemake's exit status."""
    command = [
        *(sys.executable, "-m", "snakemake"),
        *("--config", f"quick={quick}", "closing_words=False"),
        *("--snakefile", str(HOME / "Snakefile")),
        *("--workflow-profile", str(_PROFILES / "default")),
        *(("--profile", str(_PROFILES / "slurm")) if slurm else ()),
        *("--cores", str(cores or "all"), *extra),
    ]
    return subprocess.call(command, preexec_fn=partial(end_with, os.getpid()))
