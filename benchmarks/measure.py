"""What the benchmarks share."""

import os
import re
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

ODDSBOOK = Path(sys.executable).with_name("oddsbook")


def seconds(work, repeats=1):
    """The shortest time that `work()` takes."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def report(what, value, unit):
    print(f"  {what}: {value:,.{max(0, 3 - len(str(int(value))))}f} {unit}", flush=True)


@contextmanager
def project():
    """An empty folder with the default rule files."""
    with TemporaryDirectory() as folder:
        subprocess.run([ODDSBOOK, "init", folder], check=True, capture_output=True)
        yield Path(folder)


def build(folder, *arguments):
    """How long `oddsbook build` takes on two cores. Kernels are cached in the project alone."""
    command = [ODDSBOOK, "build", "--cores", "2", *arguments]
    env = {name: value for name, value in os.environ.items() if name != "NUMBA_CACHE_DIR"}
    return seconds(
        lambda: subprocess.run(command, cwd=folder, env=env, check=True, capture_output=True)
    )


def _used(folder, patterns):
    """The seconds and the megabytes with which each of these jobs ends its log."""
    for log in (each for p in patterns for each in (folder / "build/logs").glob(p)):
        yield tuple(map(float, re.search(r"Used (\S+) s .* (\d+) MB", log.read_text()).groups()))


def job_megabytes(folder, patterns):
    return max(megabytes for _, megabytes in _used(folder, patterns))


def job_seconds(folder, patterns):
    return sum(seconds for seconds, _ in _used(folder, patterns))


def peer_figure(variable):
    """The number that the command in an environment variable prints last, if there is one."""
    if command := os.environ.get(variable):
        done = subprocess.run(command, shell=True, check=True, capture_output=True, text=True)
        return float(done.stdout.split()[-1])
    print(f"  (set {variable} to time a peer in the same run)")
    return None
