"""The count systems, and the effects of removal that they are measured against."""

from dataclasses import dataclass

import polars as pl

from oddsbook.core.jobs import Files, Frames
from oddsbook.subjects.blackjack.engine.hands import RANK_NAMES
from oddsbook.subjects.blackjack.rules.house import Rules
from oddsbook.subjects.counting.engine.exact.removal import (
    correlation,
    effects_of_removal,
    insurance_correlation,
)
from oddsbook.subjects.counting.engine.tags import Tags, imbalance


@dataclass(frozen=True)
class Systems:
    systems: dict[str, Tags]
    removal: tuple[Rules, ...]


def measure_systems(work: Systems, files: Files) -> Frames:
    effects = [effects_of_removal(game) for game in work.removal]
    removal = [
        {"variant": game.variant, "position": position, "removed": rank, "ev_change": change}
        | game.model_dump()
        for position, (game, changes) in enumerate(zip(work.removal, effects, strict=True), start=1)
        for rank, change in zip(RANK_NAMES, changes, strict=True)
    ]
    systems = [
        {
            "system": key,
            "tags": " ".join(f"{tag:g}" for tag in tags),
            "balanced": imbalance(tags) == 0,
            "betting_correlation": correlation(tags, effects[0], work.removal[0].deck),
            "insurance_correlation": insurance_correlation(tags, work.removal[0].deck),
        }
        for key, tags in work.systems.items()
    ]
    return {"counting_systems": pl.DataFrame(systems), "blackjack_removal": pl.DataFrame(removal)}
