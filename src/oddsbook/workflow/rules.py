"""The orders, in the shape that Snakemake's rules take."""

import shlex
import sys
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import Any

from oddsbook.core.memory import CACHE_SETTING
from oddsbook.core.paths import BUILD
from oddsbook.workflow.orders import DONE, Order


class Rule:
    """The orders of one job, as Snakemake's wildcards find them."""

    def __init__(self, orders: list[Order]) -> None:
        self.name, self.local = orders[0].rule, orders[0].local
        #: The name of any of its tasks.
        self.task = f"{self.name}/{{unit}}" if orders[0].unit else self.name
        self._orders = {order.unit: order for order in orders}

    def each(self, read: Callable[[Order], Any]) -> Callable[[Any], Any]:
        return lambda wildcards: read(self._orders[wildcards.get("unit", "")])

    @property
    def command(self) -> str:
        """It takes the place of the shell, to be Snakemake's own child."""
        threads = "POLARS_MAX_THREADS={threads} NUMBA_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1"
        cache = f'{CACHE_SETTING}="${{{{{CACHE_SETTING}:-{BUILD}/numba}}}}"'
        python = shlex.quote(sys.executable).replace("{", "{{").replace("}", "}}")
        run = f"{python} -m oddsbook.workflow.run $PPID {{params.task}}"
        return f"{threads} {cache} exec {run} > {{log}} 2>&1"


def by_rule(plan: list[Order]) -> list[Rule]:
    orders = defaultdict(list)
    for order in plan:
        orders[order.rule].append(order)
    return list(map(Rule, orders.values()))


def priorities(plan: list[Order]) -> dict[str, int]:
    """One task of each subject goes first, and compiles kernels while other subjects do theirs.

    Its siblings would each compile the same. After those, the plan's order holds.
    """
    firsts = {tuple(order.job[0].split(".")[:3]): order.name for order in reversed(plan)}
    names = dict.fromkeys([*firsts.values(), *(order.name for order in plan)])
    return {name: len(names) - place for place, name in enumerate(names)}


def done_before(order: Order) -> list[Path]:
    return [DONE / name for name in order.after]
