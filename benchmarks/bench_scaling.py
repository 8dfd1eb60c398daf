"""Single jobs at one size and at ten times that, each in a process of its own."""

import os
import subprocess
import sys
import time
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

from measure import report

from oddsbook.subjects.blackjack.jobs.deal import FlatRun, Shard, deal_shoes
from oddsbook.subjects.blackjack.jobs.shoe import ShoeSlice, analyse_shoes
from oddsbook.subjects.blackjack.rules.grid import Grid
from oddsbook.subjects.blackjack.rules.house import Rules, Soft17
from oddsbook.subjects.boards.jobs.circuit import Circuit, solve_circuit
from oddsbook.subjects.boards.rules.board import Board
from oddsbook.workflow.orders import save_orders
from oddsbook.workflow.plan import orders_for
from oddsbook.workflow.registry import read_project

board = read_project(Path(__file__).parents[1]).each(Board)["monopoly"]
more = [square for square in board.squares if square.kind in ("street", "card", "tax")]


def rounds(times):
    return deal_shoes.task(Shard([FlatRun(Rules(), 0.75, times * 10_000_000, 1)], [*range(100)]))


def rule_sets(times):
    grid = Grid(
        payout=[f"{100 + n}:100" for n in range(times * 20)],
        double_on=["any", "9-11", "10-11"],
        surrender=["none", "late", "early"],
        split_hands=[2, 3, 4],
    )
    return analyse_shoes.task([ShoeSlice(6.0, Soft17.STAND, grid, [], None)])


def squares(times):
    longer = board.but(editions={}, squares=[*board.squares, *more * ((times - 1) * 4 // 3)])
    return solve_circuit.task(Circuit("b", longer))


def measured(task):
    """Its seconds and megabytes."""
    with TemporaryDirectory() as folder, chdir(folder):
        save_orders(orders_for([task]))
        command = [sys.executable, "-m", "oddsbook.workflow.run", str(os.getpid()), task.name]
        start, child = time.perf_counter(), subprocess.Popen(command, stdout=subprocess.DEVNULL)
        _, child.returncode, usage = os.wait4(child.pid, 0)
        assert child.returncode == 0
        return time.perf_counter() - start, usage.ru_maxrss / 1e3


for make in (rounds, rule_sets, squares):
    measured(make(1))  # Compiles.
    for times in (1, 10):
        for figure, unit in zip(measured(make(times)), ("s", "MB"), strict=True):
            report(f"{make.__name__} x {times}", figure, unit)
