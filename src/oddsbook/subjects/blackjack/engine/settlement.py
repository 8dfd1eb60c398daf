"""Who wins, and how much: the one table that the exact engine and the simulator both read.

It goes by the stake, by how the hand ended, by its suits and by the dealer's outcome. A natural in
it is one that the dealer turns up at the end: one that a peek finds ends the round before any play.
"""

from typing import NamedTuple

import numpy as np

from oddsbook.core.arrays import Floats, Ints
from oddsbook.subjects.blackjack.engine.hands import HANDS, NATURAL, hand_of
from oddsbook.subjects.blackjack.engine.shoe import SUITS, Shoe
from oddsbook.subjects.blackjack.engine.stakes import Stake, stakes
from oddsbook.subjects.blackjack.rules import bonuses
from oddsbook.subjects.blackjack.rules.bonuses import MOST_BONUSES, Bonus, Suit, ratio_of
from oddsbook.subjects.blackjack.rules.house import Dealer22, Rules, Surrender, TiedNaturals, Ties

#: How the dealer ends. `bust` is any total above 22.
OUTCOME_NAMES = ("17", "18", "19", "20", "21", "22", "bust", "natural")
OUTCOMES = len(OUTCOME_NAMES)
DEALER_22, DEALER_BUST, DEALER_NATURAL = range(5, OUTCOMES)
#: A hand's cards are of mixed suits, all of one, or all spades.
SUITINGS = len(Suit)
_MIXED = (1.0, 0.0, 0.0)

#: How a hand ends, short of standing. The kinds of standing hand follow these.
BUSTED, RESCUED, _FIRST_STANDING = range(3)
#: Each total from 16 to 21, as a Charlie too, and a 21 for each bonus.
MOST_ENDINGS = _FIRST_STANDING + 12 + MOST_BONUSES


def with_22_a_bust(chances: Floats) -> Floats:
    """The same chances [..., outcome, seen], with a dealer's 22 among the other busts."""
    merged = chances.copy()
    merged[..., DEALER_BUST, :] += merged[..., DEALER_22, :]
    merged[..., DEALER_22, :] = 0
    return merged


class Standing(NamedTuple):
    """All that the settlement asks of a hand that stands."""

    total: int  # Any under 17 counts as 16.
    charlie: bool
    bonus: tuple[float, ...] = (1.0,) * SUITINGS  # [suiting]: what a win pays on one bet
    suits: tuple[float, ...] = _MIXED  # [suiting]: its chance


def _verdicts(hand: Standing, rules: Rules) -> Ints:
    """[outcome]: 1 for a win, 0 for a push and -1 for a loss."""
    verdicts = np.sign(hand.total - 17 - np.arange(OUTCOMES))
    if rules.ties is Ties.LOSE:
        verdicts[verdicts == 0] = -1
    verdicts[DEALER_22], verdicts[DEALER_BUST] = rules.dealer_22 is Dealer22.BUST, 1
    if hand.charlie:
        verdicts[:] = 1
    verdicts[DEALER_NATURAL] = -1
    if hand.total == 21 and rules.any_21_wins:
        verdicts[:] = 1
    return verdicts


def _pays(stake: Stake, hands: list[Standing], verdicts: Ints) -> Floats:
    """[ending, suiting, outcome], from `verdicts` [standing, 1, outcome]."""
    bonus = np.array([hand.bonus for hand in hands])[:, :, None]
    won = np.full(bonus.shape, stake.win) if stake.is_doubled else bonus
    pays = np.empty((_FIRST_STANDING + len(hands), SUITINGS, OUTCOMES))
    pays[BUSTED] = -stake.loss
    pays[RESCUED] = -stake.loss / 2 if stake.is_doubled else -stake.loss
    pays[_FIRST_STANDING:] = np.where(verdicts > 0, won, verdicts * stake.loss)
    return pays


def _with_bonus(hand: Standing, held: int, earned: list[Bonus], shoe: Shoe) -> Standing:
    """Only the best bonus pays. Play does not see suits, so each suiting has its mean chance."""
    bonus = list(hand.bonus)
    for each in earned:
        for suiting in range(list(Suit).index(each.suit), SUITINGS):
            bonus[suiting] = max(bonus[suiting], float(ratio_of(each.pays)))
    if len(set(bonus)) == 1:
        return hand._replace(bonus=tuple(bonus))
    spades = shoe.one_suit(HANDS.cards[held])
    suits = 1 - SUITS * spades, (SUITS - 1) * spades, spades
    return hand._replace(bonus=tuple(bonus), suits=suits)


def _standing(rules: Rules, shoe: Shoe) -> tuple[list[Standing], Ints]:
    """The kinds of hand that are settled alike, and [hand]: the kind of each."""
    listed = [each for each in rules.drawn_bonuses.listed if each.hand != bonuses.NATURAL]
    named = [hand_of(each.hand.split(",")) if each.hand else None for each in listed]
    totals, charlies = np.maximum(HANDS.total, 16), HANDS.size >= (rules.charlie or np.inf)
    earns = [
        HANDS.size >= each.cards if each.cards else np.arange(len(totals)) == hand
        for each, hand in zip(listed, named, strict=True)
    ]
    traits = np.array([totals, charlies, *(earned & (totals == 21) for earned in earns)])
    digits = np.ravel_multi_index(tuple(traits), traits.max(axis=1) + 1)
    _, examples, kinds = np.unique(digits, return_index=True, return_inverse=True)
    hands = []
    for held in examples.tolist():
        earned = [each for each, has in zip(listed, traits[2:, held], strict=True) if has]
        plain = Standing(int(totals[held]), bool(charlies[held]))
        hands.append(_with_bonus(plain, held, earned, shoe))
    return hands, kinds


class Settlement(NamedTuple):
    """Of the hands that are played."""

    ending: Ints  # [hand]: how it ends if it stands
    suits: Floats  # [ending, suiting]: its chance
    pays: Floats  # [stake, ending, suiting, outcome], in initial bets

    @property
    def means(self) -> Floats:
        """[stake, ending, outcome]: over the suits."""
        means: Floats = (self.pays * self.suits[:, :, None]).sum(axis=2)
        return means


def settlement(rules: Rules, shoe: Shoe) -> Settlement:
    hands, kinds = _standing(rules, shoe)
    verdicts = np.array([[_verdicts(hand, rules)] for hand in hands])
    return Settlement(
        ending=_FIRST_STANDING + kinds,
        suits=np.array([*[_MIXED] * _FIRST_STANDING, *(hand.suits for hand in hands)]),
        pays=np.array([_pays(stake, hands, verdicts) for stake in stakes(rules)]),
    )


class Unplayed(NamedTuple):
    """A bet that is settled without any play, and so goes only by whether the dealer has a natural.

    These stand apart so that rule sets which differ in them alone can share their analysis.
    """

    usually: tuple[float, ...]  # [suiting]
    against_a_natural: tuple[float, ...]  # [suiting]
    suits: tuple[float, ...] = _MIXED  # [suiting]: its chance

    def mean(self, natural: Floats) -> Floats:
        """Where the dealer has a `natural` with this chance."""
        usually, against = np.array([self.usually, self.against_a_natural]) @ self.suits
        mean: Floats = usually + (against - usually) * natural
        return mean


def natural(rules: Rules, shoe: Shoe) -> Unplayed:
    earned = [each for each in rules.bonuses.listed if each.hand == bonuses.NATURAL]
    hand = _with_bonus(Standing(21, False, (rules.natural_pays,) * SUITINGS), NATURAL, earned, shoe)
    tied = hand.bonus if rules.tied_naturals is TiedNaturals.WIN else (0.0,) * SUITINGS
    return Unplayed(hand.bonus, tied, hand.suits)


def surrender(rules: Rules) -> Unplayed:
    too_late = -1.0 if rules.surrender is Surrender.LATE else -0.5
    return Unplayed((-0.5,) * SUITINGS, (too_late,) * SUITINGS)


#: Half a bet, at 2:1.
INSURANCE = Unplayed((-0.5,) * SUITINGS, (1.0,) * SUITINGS)
