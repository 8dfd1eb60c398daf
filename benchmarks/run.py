"""Runs every benchmark, or those that are named: `python benchmarks/run.py [NAME ...]`."""

import os
import platform
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent

if __name__ == "__main__":
    names = sys.argv[1:] or sorted(file.stem[6:] for file in HERE.glob("bench_*.py"))
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    for name in names:
        print(f"\n{name}", flush=True)
        subprocess.run([sys.executable, HERE / f"bench_{name}.py"], check=True)
