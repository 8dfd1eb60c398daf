"""What taking one card out of the shoe does, and how well a system's tags follow that."""

import numpy as np

from oddsbook.core.arrays import Floats
from oddsbook.subjects.blackjack.engine.exact.card_chances import Deal
from oddsbook.subjects.blackjack.engine.exact.house_edge import Player
from oddsbook.subjects.blackjack.engine.hands import RANK_NAMES, RANKS, TEN
from oddsbook.subjects.blackjack.engine.shoe import DECKS, Shoe
from oddsbook.subjects.blackjack.rules.house import Deck, Rules
from oddsbook.subjects.counting.engine.tags import Tags


def effects_of_removal(rules: Rules) -> Floats:
    """The change in the player's value with one card of each rank out, and play worked out anew."""
    shoe = Shoe.fresh(rules)
    shoes = [shoe, *map(shoe.without, RANK_NAMES)]
    full, *less = (Player(Deal(each, rules.dealer)).edge(rules) for each in shoes)
    return np.array([full - edge for edge in less])


def correlation(tags: Tags, effects: Floats, deck: Deck) -> float:
    """Pearson's, over the cards of a deck."""
    cards = DECKS[deck]
    return float(np.corrcoef(np.repeat(tags, cards), np.repeat(effects, cards))[0, 1])


def insurance_correlation(tags: Tags, deck: Deck) -> float:
    """Insurance loses when a ten leaves the shoe, and gains alike from any other card."""
    return correlation(tags, -1.0 * (np.arange(RANKS) == TEN), deck)
