"""Standard errors across independent batches."""

import numpy as np

from oddsbook.kernels import Floats


def ratio(amounts: Floats, rounds: Floats) -> tuple[float, float]:
    """The amount per round and its standard error, from each batch's amount and rounds."""
    mean, batches = amounts.sum() / rounds.sum(), len(rounds)
    scatter = np.sum((amounts - mean * rounds) ** 2) * batches / (batches - 1)
    return float(mean), float(np.sqrt(scatter) / rounds.sum())
