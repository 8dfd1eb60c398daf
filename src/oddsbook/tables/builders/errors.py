"""Standard errors of simulated figures."""

import numpy as np

from oddsbook.kernels import Floats, Ints
from oddsbook.tables.table import Row


def estimate(name: str, value: float | None, error: float | None) -> Row:
    return {name: value, f"{name}_se": error}


def pulls(amounts: Floats | Ints, rounds: Floats | Ints) -> Floats:
    """How far each batch [..., batch] pulls the amount per round, scaled so that the norm over the
    batches is the standard error. A weighted sum of figures has that sum of their pulls."""
    played, batches = rounds.sum(axis=-1, keepdims=True), rounds.shape[-1]
    mean = amounts.sum(axis=-1, keepdims=True) / played
    scaled: Floats = (amounts - mean * rounds) / played * np.sqrt(batches / (batches - 1))
    return scaled


def ratio(amounts: Floats | Ints, rounds: Floats | Ints) -> tuple[float, float]:
    """The amount per round and its standard error, from each batch's amount and rounds."""
    return float(amounts.sum() / rounds.sum()), float(np.linalg.norm(pulls(amounts, rounds)))


def share_of(count: int, games: int) -> tuple[float, float]:
    """A share of independent games and its standard error, which is not 0 even for a count of 0."""
    padded = (count + 1) / (games + 2)
    return count / games, float(np.sqrt(padded * (1 - padded) / games))


def mean_of(games: Ints) -> tuple[float, float]:
    """The mean index and its standard error, from how many independent games had each."""
    values, count = np.arange(len(games)), games.sum()
    mean = games @ values / count
    return float(mean), float(np.sqrt(games @ (values - mean) ** 2 / (count - 1) / count))
