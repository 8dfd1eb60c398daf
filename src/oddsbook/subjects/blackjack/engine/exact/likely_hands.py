"""The hands that a player is likely to meet, and so to look up."""

import numpy as np

from oddsbook.core.arrays import Bools
from oddsbook.subjects.blackjack.engine.exact.hand_outcomes import Play, follow
from oddsbook.subjects.blackjack.engine.exact.house_edge import Player
from oddsbook.subjects.blackjack.engine.hands import HANDS, OPENINGS
from oddsbook.subjects.blackjack.engine.sight import LONGEST_COLUMN
from oddsbook.subjects.blackjack.engine.stakes import stakes
from oddsbook.subjects.blackjack.engine.strategy import (
    DOUBLE,
    HIT,
    limits,
    wishes,
)
from oddsbook.subjects.blackjack.rules.house import Rules

#: A play is sound if it gives up less than so many bets.
_SOUND = 0.05


def likely_hands(player: Player, rules: Rules, rarest: float) -> Bools:
    """[stake, hand, seen]: those of up to three cards, and longer ones under a hard 18 that sound
    play meets so often. Where no dealer's card shows there is room for those of up to five."""
    deal, values, every = player.deal, player.drawing(rules).values, stakes(rules)
    hits = wishes(HIT, values.hit > values.stand - _SOUND)
    doubles = wishes(DOUBLE, values.double > values.under(values.best()) - _SOUND)
    dealt = np.zeros((len(every), *deal.chances.shape))
    doubled = np.array([stake.is_doubled for stake in every])[:, None, None]
    dealt[:, OPENINGS] = deal.chances[OPENINGS] * ~doubled
    hitting, doubling = (
        follow(deal.odds, Play(strategy, limits(rules)), dealt)
        for strategy in (hits, hits | doubles)
    )
    fewest = np.array([stake.fewest_cards for stake in every])[:, None, None]
    longest = LONGEST_COLUMN if deal.sight.is_blind else 3
    short = (HANDS.size[:, None] >= fewest) & (HANDS.size[:, None] <= longest)
    undecided = (HANDS.soft | (HANDS.total < 18))[:, None]
    likely: Bools = short | undecided & (np.where(doubled, doubling, hitting) >= rarest)
    return likely[: len(values.stand)]
