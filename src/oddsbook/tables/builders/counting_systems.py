"""The count systems, and the effects of removal that they are measured against."""

from typing import Any

import polars as pl

from oddsbook.blackjack.counting.removal import (
    correlation,
    effects_of_removal,
    insurance_correlation,
)
from oddsbook.blackjack.counting.rulefile import CountingFile
from oddsbook.blackjack.hands import RANK_NAMES
from oddsbook.tables.builders import Frames
from oddsbook.tables.declarations.counting import REMOVAL, SYSTEMS


def build(rules: Any) -> Frames:
    file = CountingFile.model_validate(rules)
    effects = [effects_of_removal(game) for game in file.removal]
    removal = [
        {"variant": game.variant, "position": position, "removed": rank, "ev_change": change}
        for position, (game, changes) in enumerate(zip(file.removal, effects, strict=True), start=1)
        for rank, change in zip(RANK_NAMES, changes, strict=True)
    ]
    systems = [
        {
            "system": key,
            "position": position,
            **system.names(),
            "tags": " ".join(f"{tag:g}" for tag in system.tags),
            "balanced": system.imbalance == 0,
            "indexed": key == file.index_system,
            "betting_correlation": correlation(system, effects[0]),
            "insurance_correlation": insurance_correlation(system),
        }
        for position, (key, system) in enumerate(file.systems.items(), start=1)
    ]
    return {SYSTEMS: pl.DataFrame(systems), REMOVAL: pl.DataFrame(removal)}
