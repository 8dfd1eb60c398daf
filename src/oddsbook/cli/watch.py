"""`oddsbook serve --watch`: a build whenever a rule file is saved."""

import os
import subprocess
import sys
import time
from contextlib import suppress
from functools import partial
from typing import NoReturn

from oddsbook.core.paths import RULES
from oddsbook.workflow.lock import end_with

_PAUSE = 0.3  # Seconds.


def _saved() -> dict[str, bytes]:
    """An editor may replace a file at any moment, and keeps files of its own beside it."""
    found = {}
    for file in RULES.rglob("[!.]*"):
        with suppress(OSError):
            if file.suffix.lower() in (".yaml", ".yml"):
                found[str(file)] = file.read_bytes()
    return found


def watch(quick: bool) -> NoReturn:
    """Build now, and then after each change. Saves during a build lead to one more."""
    command = [sys.executable, "-m", "oddsbook.cli", "build", *(["--quick"] if quick else [])]
    built, seen = None, _saved()
    while True:
        time.sleep(_PAUSE)
        before, seen = seen, _saved()
        if seen == before != built:  # It is no longer being written.
            built = seen
            if subprocess.run(command, preexec_fn=partial(end_with, os.getpid())).returncode:
                print("The build failed, so the last good site stays up.")
            print(f"Watching {RULES} for changes.", flush=True)
