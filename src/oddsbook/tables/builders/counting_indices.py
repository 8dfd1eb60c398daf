"""One game's index plays, and the chance of each rank by the count."""

from typing import Any

import polars as pl

from oddsbook.blackjack.basic import BasicPlayer
from oddsbook.blackjack.counting.count import Count, half_dealt
from oddsbook.blackjack.counting.indices import index_plays
from oddsbook.blackjack.counting.rulefile import System
from oddsbook.blackjack.hands import RANK_NAMES
from oddsbook.blackjack.rules import Rules
from oddsbook.tables.builders import Frames
from oddsbook.tables.declarations.counting import INDICES, RANK_CHANCES


def build(rules: Any) -> Frames:
    game, key = Rules.model_validate(rules["rules"]), rules["key"]
    count = Count.of(System.model_validate(rules["system"]), game.decks)
    plays = sorted(index_plays(BasicPlayer.at(game), game, count), key=lambda play: -play.gain)
    indices = [
        key | play._asdict() | {"upcard": RANK_NAMES[play.upcard], "position": position}
        for position, play in enumerate(plays, start=1)
    ]
    ranks = [
        key | {"true_count": true_count, "rank": rank, "p": p}
        for true_count, (_, chances) in half_dealt(count).items()
        for rank, p in zip(RANK_NAMES, chances, strict=True)
    ]
    return {INDICES: pl.DataFrame(indices), RANK_CHANCES: pl.DataFrame(ranks)}
