"""The body of the job in `workflow/rules/coins.smk`."""

from dataclasses import dataclass

from oddsbook.core.jobs import Files, Frames, framed
from oddsbook.subjects.coins.engine import exact, simulated


@dataclass(frozen=True)
class Tosses:
    coin: str
    heads: float
    tosses: int


def toss(work: Tosses, files: Files) -> Frames:
    share, error = simulated(work.heads, work.tosses)
    row = {"p": exact(work.heads), "p_tossed": share, "p_tossed_se": error}
    return framed({"coin_runs": [row]}, coin=work.coin)
