"""The rows that list the named blackjack games."""

from typing import Any

import polars as pl

from oddsbook.blackjack.rulefile import Game
from oddsbook.tables.builders import Frames
from oddsbook.tables.declarations.blackjack import GAMES


def build(rules: Any) -> Frames:
    games = {key: Game.model_validate(game) for key, game in rules.items()}
    rows = [
        {"game": key, "position": position, **game.names(), "variant": game.rules.variant}
        for position, (key, game) in enumerate(games.items(), start=1)
    ]
    return {GAMES: pl.DataFrame(rows)}
