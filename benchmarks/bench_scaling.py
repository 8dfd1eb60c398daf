"""Single jobs at one size and at ten times that, each in a process of its own."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from measure import report

from oddsbook.rulefiles.folder import read_folder

board = read_folder(Path(__file__).parents[1]).boards["monopoly"].model_dump(mode="json")
more = [square for square in board["squares"] if square["kind"] in ("street", "card", "tax")]


def rounds(times):
    return {
        "runs": [{"rules": {}, "penetration": 0.75, "rounds": times * 40_000_000, "seed": 1}],
        "batches": [*range(200)],
    }


def rule_sets(times):
    grid = {
        "payout": [f"{100 + n}:100" for n in range(times * 20)],
        "double_on": ["any", "9-11", "10-11"],
    }
    grid |= {"surrender": ["none", "late", "early"], "split_hands": [2, 3, 4]}
    return {"decks": 6, "soft_17": "stand", "grid": grid, "games": [], "extras": None}


def squares(times):
    return {
        "board": "b",
        "rules": board | {"squares": [*board["squares"], *more * ((times - 1) * 4 // 3)]},
    }


def job(builder, rules):
    """Its seconds and megabytes."""
    with TemporaryDirectory() as folder:
        Path(folder, "slice").write_text(json.dumps({"rules": rules, "reads": {}}))
        entry = [sys.executable, "-m", "oddsbook.workflow.job", str(os.getpid())]
        start, module = time.perf_counter(), "oddsbook.workflow.compute"
        command = [*entry, module, builder, f"{folder}/slice", folder]
        child = subprocess.Popen(command, stdout=subprocess.DEVNULL)
        _, child.returncode, usage = os.wait4(child.pid, 0)
        assert child.returncode == 0
        return time.perf_counter() - start, usage.ru_maxrss / 1e3


for builder, make in (
    ("blackjack_deal", rounds),
    ("blackjack_shoe", rule_sets),
    ("board", squares),
):
    job(builder, make(1))  # Compiles.
    for times in (1, 10):
        for figure, unit in zip(job(builder, make(times)), ("s", "MB"), strict=True):
            report(f"{make.__name__} x {times}", figure, unit)
