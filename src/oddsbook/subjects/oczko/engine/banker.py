"""How the banker's hand ends, given the cards that the player has taken from the pack."""

from collections import defaultdict
from functools import lru_cache

import numpy as np

from oddsbook.core.arrays import Floats, Ints
from oddsbook.core.hands import TARGET
from oddsbook.subjects.oczko.engine.game import FivePictures, Rules, TwoAces
from oddsbook.subjects.oczko.engine.hands import Hands

#: A hand's score is its total. A bust is below every total, and a special hand above them all.
BUST, SPECIAL = 0, TARGET + 1
TWO_ACES_SCORE = {TwoAces.WIN: SPECIAL, TwoAces.TWENTY_ONE: TARGET, TwoAces.BUST: BUST}
_TWO_ACES = SPECIAL + 1


def scores_of(hands: Hands, five_pictures: FivePictures, two_aces: int) -> Ints:
    """[hand]: its score, where `two_aces` is that of two aces."""
    is_special = hands.five_pictures & (five_pictures is FivePictures.YES)
    return np.where(hands.two_aces, two_aces, np.where(is_special, SPECIAL, hands.totals))


@lru_cache(maxsize=16)
def _endings(hands: Hands, stands: int, five_pictures: FivePictures) -> Floats:
    """[score, player's hand], with two aces apart in a last row, as each rule only moves those."""
    score_of = [*scores_of(hands, five_pictures, _TWO_ACES).tolist(), BUST]
    left = np.ascontiguousarray(hands.pack.copies - hands.held.T, float)
    endings = np.zeros((_TWO_ACES + 1, hands.bust))
    # For each hand on which the banker draws, [player's hand]: the chance of coming to hold it.
    reached: dict[int, Floats] = defaultdict(lambda: np.zeros(hands.bust), {0: np.ones(hands.bust)})
    for hand in range(hands.bust):
        if hand not in reached:
            continue
        unseen = np.maximum(hands.pack.size - hands.sizes - hands.sizes[hand], 1)
        draws = (left - hands.held[hand, :, None]) * (reached.pop(hand) / unseen)
        for after, chances in zip(hands.after[hand].tolist(), draws, strict=True):
            if BUST < score_of[after] < stands:
                reached[after] += chances
            else:
                endings[score_of[after]] += chances
    return endings


def banker_scores(hands: Hands, rules: Rules) -> Floats:
    """[score, player's hand]: the chance that the banker ends with it."""
    endings = _endings(hands, rules.banker_stands, rules.five_pictures)
    scores = endings[:_TWO_ACES].copy()
    scores[TWO_ACES_SCORE[rules.two_aces]] += endings[_TWO_ACES]
    return scores
