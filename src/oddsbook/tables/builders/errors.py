"""Standard errors of simulated figures."""

import numpy as np

from oddsbook.kernels import Floats, Ints


def ratio(amounts: Floats, rounds: Floats) -> tuple[float, float]:
    """The amount per round and its standard error, from each batch's amount and rounds."""
    mean, batches = amounts.sum() / rounds.sum(), len(rounds)
    scatter = np.sum((amounts - mean * rounds) ** 2) * batches / (batches - 1)
    return float(mean), float(np.sqrt(scatter) / rounds.sum())


def share_of(count: int, games: int) -> tuple[float, float]:
    """A share of independent games and its standard error, which is not 0 even for a count of 0."""
    padded = (count + 1) / (games + 2)
    return count / games, float(np.sqrt(padded * (1 - padded) / games))


def mean_of(games: Ints) -> tuple[float, float]:
    """The mean index and its standard error, from how many independent games had each."""
    values, count = np.arange(len(games)), games.sum()
    mean = games @ values / count
    return float(mean), float(np.sqrt(games @ (values - mean) ** 2 / (count - 1) / count))
