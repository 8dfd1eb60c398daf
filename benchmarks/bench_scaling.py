"""The bodies of single jobs at one size and at ten times that, each in a process of its own."""

import re
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from measure import report

from oddsbook.core.jobs import Files
from oddsbook.subjects.blackjack.jobs.deal import FlatRun, Shard, deal_shoes
from oddsbook.subjects.blackjack.jobs.shoe import ShoeSlice, analyse_shoes
from oddsbook.subjects.blackjack.rules.grid import Grid
from oddsbook.subjects.blackjack.rules.house import Rules, Soft17
from oddsbook.subjects.blackjack.tables.exact import SHOE_TABLES
from oddsbook.subjects.boards.jobs.circuit import Circuit, solve_circuit
from oddsbook.subjects.boards.rules.board import Board
from oddsbook.workflow.registry import read_project

board = read_project(Path(__file__).parents[1]).each(Board)["monopoly"]
more = [square for square in board.squares if square.kind in ("street", "card", "tax")]


def rounds(times):
    return deal_shoes, Shard([FlatRun(Rules(), 0.75, times * 10_000_000, 1)], [*range(100)])


def rule_sets(times):
    grid = Grid(
        payout=[f"{100 + n}:100" for n in range(times * 20)],
        double_on=["any", "9-11", "10-11"],
        surrender=["none", "late", "early"],
        split_hands=[2, 3, 4],
    )
    return analyse_shoes, [ShoeSlice(6.0, Soft17.STAND, grid, [], None)]


def squares(times):
    longer = board.but(editions={}, squares=[*board.squares, *more * ((times - 1) * 4 // 3)])
    return solve_circuit, Circuit("b", longer)


def run(make, times):
    """Its seconds and megabytes."""
    (body, work), start = make(times), time.perf_counter()
    body(work, Files([], [], {table.name: table for table in SHOE_TABLES}, Path()))
    peak = re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())
    return time.perf_counter() - start, int(peak[1]) / 1024


if __name__ == "__main__":
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as processes:
        for make in (rounds, rule_sets, squares):
            processes.submit(run, make, 1).result()  # Compiles.
            for times in (1, 10):
                figures = processes.submit(run, make, times).result()
                for figure, unit in zip(figures, ("s", "MB"), strict=True):
                    report(f"{make.__name__} x {times}", figure, unit)
