"""Every deal of four cards and an upcard: its chance, and what keeping and switching are worth.

An array over the deals is [first card, second card, the other hand's first, its second, upcard].
"""

from typing import NamedTuple, Self

import numpy as np

from oddsbook.core.arrays import Bools, Floats
from oddsbook.subjects.blackjack.engine import settlement
from oddsbook.subjects.blackjack.engine.exact.action_values import TIE
from oddsbook.subjects.blackjack.engine.hands import ACE, HANDS, OPENINGS, RANKS, SINGLES, TEN
from oddsbook.subjects.blackjack.engine.shoe import Shoe
from oddsbook.subjects.switch.rules import Rules

#: [first card, second card]: their place among the openings. A natural's is the last.
OPENING = (HANDS.next[SINGLES][:, :, None] == OPENINGS).argmax(axis=2)
_CARDS = np.indices((RANKS,) * 5)
#: For each deal, the openings of its two hands as they lie, and its upcard.
ONE, OTHER, UPCARD = OPENING[_CARDS[0], _CARDS[1]], OPENING[_CARDS[2], _CARDS[3]], _CARDS[4]
_NATURAL = len(OPENINGS) - 1


def _chances(shoe: Shoe) -> tuple[Floats, Floats]:
    """Of each deal with no natural for the dealer, and with one."""
    counts, chance = np.array(shoe.counts), np.ones(UPCARD.shape)
    hole = np.select([UPCARD == ACE, UPCARD == TEN], [TEN, ACE], -1)
    for dealt, card in enumerate([*_CARDS, hole]):
        before = chance
        left = counts[card] - shoe.depletion * (_CARDS[:dealt] == card).sum(axis=0)
        chance = before * np.maximum(left, 0) / (counts.sum() - shoe.depletion * dealt)
    natural = chance * (hole >= 0)
    return before - natural, natural


def both_hands(values: Floats, natural: Floats | float | None) -> Floats:
    """The sum for each deal as it lies, from `values` [other opening, opening, upcard].

    An ace and a ten are worth `natural`. If that is None, they have their own value as a 21.
    """
    if natural is not None:
        values = values.copy()
        values[:, _NATURAL] = natural
    total: Floats = values[OTHER, ONE, UPCARD] + values[ONE, OTHER, UPCARD]
    return total


def after_a_switch(values: Floats, natural: Floats | float, rules: Rules) -> Floats:
    """The same for each deal once its second cards are exchanged."""
    return both_hands(values, natural if rules.switch_makes_naturals else None).swapaxes(1, 3)


class Deals(NamedTuple):
    #: The chance of each, with no natural for the dealer.
    chance: Floats
    #: What the two hands are worth together then.
    keep: Floats
    switch: Floats
    #: What the rounds that a dealer's natural ends add to the mean.
    against_naturals: float

    @classmethod
    def of(cls, values: Floats, rules: Rules, shoe: Shoe) -> Self:
        bet = settlement.natural(rules.each_hand, shoe)
        (pays, *_), (tied, *_) = bet.usually, bet.against_a_natural
        played, ended = _chances(shoe)
        beaten = float((ended * both_hands(np.full(values.shape, -1.0), tied)).sum())
        return cls(played, both_hands(values, pays), after_a_switch(values, pays, rules), beaten)

    @property
    def best(self) -> Bools:
        """Where to switch. A player keeps hands that are worth the same either way."""
        return self.switch > self.keep + TIE

    def edge(self, switches: Bools | bool) -> float:
        """The house's gain on each hand's initial bet, against a player who switches so."""
        played = float((self.chance * np.where(switches, self.switch, self.keep)).sum())
        return -(played + self.against_naturals) / 2
