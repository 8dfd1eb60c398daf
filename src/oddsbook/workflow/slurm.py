"""Leaving no job on a cluster when its build is stopped.

Snakemake cancels its jobs on SIGINT alone, and even then misses those that it is just submitting.
"""

import os
import re
import signal
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from oddsbook.core.paths import HOME
from oddsbook.workflow.lock import end_with

_LOGS = Path(".snakemake/log")
_PATIENCE = 5  # Seconds.


def _cancel_the_rest(older_logs: set[Path]) -> None:
    """The plugin names every job of a run after that run."""
    for log in set(_LOGS.glob("*.log")) - older_logs:
        for run in re.findall(r"SLURM run ID: (\S+)", log.read_text(errors="replace")):
            subprocess.run(["scancel", f"--name={run}"])


def build_on_slurm(options: Sequence[str], extra: Sequence[str]) -> int:
    """A build out of the terminal's reach. Any signal to stop reaches it as SIGINT."""
    if not find_spec("snakemake_executor_plugin_slurm"):
        raise OSError(
            "--slurm needs the 'slurm' extra: pip install snakemake-executor-plugin-slurm"
        )
    parent, older_logs = os.getpid(), set(_LOGS.glob("*.log"))
    stops = [
        each
        for each in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
        if signal.getsignal(each) != signal.SIG_IGN  # As under nohup.
    ]

    def in_child() -> None:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        end_with(parent, signal.SIGINT)

    def stop(number: int, frame: object) -> None:
        for each in stops:  # A second signal must not cut the cancelling short.
            signal.signal(each, signal.SIG_IGN)
        raise SystemExit(128 + number)

    for each in stops:
        signal.signal(each, stop)
    profile = "--profile", str(HOME / "workflow/profiles/slurm")
    command = [sys.executable, "-m", "oddsbook.cli", "build", *options, "--", *profile, *extra]
    snakemake = subprocess.Popen(command, start_new_session=True, preexec_fn=in_child)
    try:
        return snakemake.wait()
    finally:
        if snakemake.poll() is None:
            snakemake.send_signal(signal.SIGINT)
            with suppress(subprocess.TimeoutExpired):  # It may sleep for minutes before it ends.
                snakemake.wait(_PATIENCE)
            with suppress(ProcessLookupError):
                os.killpg(snakemake.pid, signal.SIGKILL)
            _cancel_the_rest(older_logs)
