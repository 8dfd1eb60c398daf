"""The slices of the rules that the simulator's jobs get."""

from oddsbook.blackjack.counting.rulefile import System
from oddsbook.blackjack.rules import Rules
from oddsbook.model import Model


class FlatRun(Model):
    """Rounds at a flat bet. A penetration of 0 is a fresh shoe for each."""

    rules: Rules
    penetration: float
    rounds: int
    seed: int


class Study(Model):
    """One game's study of card counting."""

    game: str
    rules: Rules
    penetrations: tuple[float, ...]
    systems: dict[str, System]
    index_system: str
    rounds: int
    seed: int
