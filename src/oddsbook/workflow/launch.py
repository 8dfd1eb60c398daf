"""Run Snakemake on the current folder."""

import subprocess
import sys
from collections.abc import Sequence

from oddsbook.paths import HOME

_PROFILES = HOME / "workflow/profiles"


def run_workflow(quick: bool, cores: int | None, slurm: bool, extra: Sequence[str]) -> int:
    """Snakemake's exit status."""
    arguments = [
        *("--config", f"quick={quick}", "closing_words=False"),
        *("--snakefile", str(HOME / "Snakefile")),
        *("--workflow-profile", str(_PROFILES / "default")),
        *(("--profile", str(_PROFILES / "slurm")) if slurm else ()),
        *("--cores", str(cores or "all")),
    ]
    return subprocess.run(
        [sys.executable, "-m", "snakemake", *arguments, *extra], check=False
    ).returncode
