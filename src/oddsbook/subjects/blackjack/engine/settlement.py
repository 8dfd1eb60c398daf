"""Who wins, and how much: the one table that the exact engine and the simulator both read.

It goes by the stake, by how the hand ended, by its suits and by the dealer's outcome. A natural in
it is one that the dealer turns up at the end: one that a peek finds ends the round before any play.
"""

from typing import NamedTuple

import numpy as np

from oddsbook.core.arrays import Bools, Floats, Ints
from oddsbook.subjects.blackjack.engine.dealer import (
    DEALER_BUST,
    DEALER_NATURAL,
    DEALER_SPECIAL,
    OUTCOMES,
)
from oddsbook.subjects.blackjack.engine.hands import HANDS, NATURAL, hand_of
from oddsbook.subjects.blackjack.engine.shoe import SUITS, Shoe
from oddsbook.subjects.blackjack.engine.stakes import Stake, stakes
from oddsbook.subjects.blackjack.rules import bonuses
from oddsbook.subjects.blackjack.rules.bonuses import MOST_BONUSES, Bonus, Suit, ratio_of
from oddsbook.subjects.blackjack.rules.house import Dealer22, Rules, Surrender, TiedNaturals, Ties

#: A hand's cards are of mixed suits, all of one, or all of the one suit that a bonus names.
_SUITING = {Suit.ANY: 0, Suit.SAME: 1, Suit.SPADES: 2, Suit.DIAMONDS: 2}
SUITINGS = 3
_MIXED = (1.0, 0.0, 0.0)

#: How a hand ends, short of standing. The kinds of standing hand follow these.
BUSTED, RESCUED, _FIRST_STANDING = range(3)
#: Each total from 16 to 21, as a Charlie too; a 21 for each bonus; and a natural after a split.
MOST_ENDINGS = _FIRST_STANDING + 12 + MOST_BONUSES + 1


def with_22_a_bust(chances: Floats) -> Floats:
    """The same chances [..., outcome, seen], with the dealer's special hand among the busts."""
    merged = chances.copy()
    merged[..., DEALER_BUST, :] += merged[..., DEALER_SPECIAL, :]
    merged[..., DEALER_SPECIAL, :] = 0
    return merged


class Standing(NamedTuple):
    """All that the settlement asks of a hand that stands."""

    total: int  # Any under 17 counts as 16.
    charlie: bool
    #: Whether it wins whatever the dealer has, unless it has been doubled.
    at_once: bool = False
    bonus: tuple[float, ...] = (1.0,) * SUITINGS  # [suiting]: what a win pays on one bet
    suits: tuple[float, ...] = _MIXED  # [suiting]: its chance


def _verdicts(hand: Standing, rules: Rules) -> Ints:
    """[outcome]: 1 for a win, 0 for a push and -1 for a loss."""
    verdicts = np.sign(hand.total - 17 - np.arange(OUTCOMES))
    verdicts[DEALER_BUST] = 1
    if hand.charlie:
        verdicts[:] = 1
    if rules.dealer_charlie:
        verdicts[DEALER_SPECIAL] = 0 if hand.charlie else -1
    if rules.ties is Ties.LOSE:
        verdicts[verdicts == 0] = -1
    if not rules.dealer_charlie:  # A 22 that pushes is no tie, so it pushes even where ties lose.
        verdicts[DEALER_SPECIAL] = hand.charlie or rules.dealer_22 is Dealer22.BUST
    verdicts[DEALER_NATURAL] = 1 if hand.charlie and rules.charlie_beats_natural else -1
    if hand.at_once or (hand.total == 21 and rules.any_21_wins):
        verdicts[:] = 1
    return verdicts


def _on_stake(hand: Standing, stake: Stake, rules: Rules) -> Standing:
    """A double forfeits any bonus, and at some tables the Charlie too."""
    if not stake.is_doubled:
        return hand
    return Standing(hand.total, hand.charlie and not rules.charlie_undoubled)


def _pays(stake: Stake, hands: list[Standing], rules: Rules) -> Floats:
    """[ending, suiting, outcome]"""
    hands = [_on_stake(hand, stake, rules) for hand in hands]
    verdicts = np.array([[_verdicts(hand, rules)] for hand in hands])
    for_a_charlie = float(ratio_of(rules.charlie_pays))
    least = np.array([[for_a_charlie if hand.charlie else 1.0] for hand in hands])
    won = stake.win * np.maximum([hand.bonus for hand in hands], least)[:, :, None]
    pays = np.empty((_FIRST_STANDING + len(hands), SUITINGS, OUTCOMES))
    pays[BUSTED] = pays[RESCUED] = -stake.loss
    if stake.is_doubled:
        pays[RESCUED] = -stake.loss / 2
    elif rules.surrender_any_time:  # It is late, so a natural still takes the whole bet.
        pays[RESCUED, :, :DEALER_NATURAL] = -stake.loss / 2
    pays[_FIRST_STANDING:] = np.where(verdicts > 0, won, verdicts * stake.loss)
    return pays


def _drawn_bonuses(rules: Rules) -> list[tuple[Bonus, Bools]]:
    """Each bonus for a drawn 21, and [hand]: whether a hand earns it."""
    every, found = np.arange(len(HANDS.size)), []
    for each in rules.drawn_bonuses.listed:
        if each.cards:
            found.append((each, (HANDS.size >= each.cards) & (HANDS.total == 21)))
        elif each.hand and each.hand != bonuses.NATURAL:
            found.append((each, every == hand_of(each.hand.split(","))))
    return found


def paid_at_once(rules: Rules) -> Bools:
    """[hand]: whether a bonus makes it win on the spot, if it has not been doubled."""
    paid = np.zeros(len(HANDS.size), np.bool_)
    for bonus, earns in _drawn_bonuses(rules):
        paid |= earns & bonus.at_once
    return paid


def _with_bonus(hand: Standing, held: int, earned: list[Bonus], shoe: Shoe) -> Standing:
    """Only the best bonus pays. Play does not see suits, so each suiting has its mean chance."""
    bonus = list(hand.bonus)
    for each in earned:
        for suiting in range(_SUITING[each.suit], SUITINGS):
            bonus[suiting] = max(bonus[suiting], float(ratio_of(each.pays)))
    if len(set(bonus)) == 1:
        return hand._replace(bonus=tuple(bonus))
    spades = shoe.one_suit(HANDS.cards[held])
    suits = 1 - SUITS * spades, (SUITS - 1) * spades, spades
    return hand._replace(bonus=tuple(bonus), suits=suits)


def _natural_paying(payout: float) -> Standing:
    return Standing(21, charlie=False, at_once=True, bonus=(payout,) * SUITINGS)


def _standing(rules: Rules, shoe: Shoe) -> tuple[list[Standing], Ints]:
    """The kinds of hand that are settled alike, and [hand]: the kind of each."""
    listed = _drawn_bonuses(rules)
    totals, charlies = np.maximum(HANDS.total, 16), HANDS.size >= (rules.charlie or np.inf)
    traits = np.array([totals, charlies, *(earns for _, earns in listed)])
    digits = np.ravel_multi_index(tuple(traits), traits.max(axis=1) + 1)
    _, examples, kinds = np.unique(digits, return_index=True, return_inverse=True)
    hands = []
    for held in examples.tolist():
        earned = [bonus for bonus, earns in listed if earns[held]]
        at_once = any(bonus.at_once for bonus in earned)
        plain = Standing(int(totals[held]), bool(charlies[held]), at_once)
        hands.append(_with_bonus(plain, held, earned, shoe))
    if rules.split_natural_pays:  # Only a split leaves these two cards to be played.
        kinds[NATURAL] = len(hands)
        hands.append(_natural_paying(rules.split_natural_pays))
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
    return Settlement(
        ending=_FIRST_STANDING + kinds,
        suits=np.array([*[_MIXED] * _FIRST_STANDING, *(hand.suits for hand in hands)]),
        pays=np.array([_pays(stake, hands, rules) for stake in stakes(rules)]),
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
    hand = _with_bonus(_natural_paying(rules.natural_pays), NATURAL, earned, shoe)
    tied = {TiedNaturals.PUSH: (0.0,) * SUITINGS, TiedNaturals.LOSE: (-1.0,) * SUITINGS}
    return Unplayed(hand.bonus, tied.get(rules.tied_naturals, hand.bonus), hand.suits)


def surrender(rules: Rules) -> Unplayed:
    too_late = -1.0 if rules.surrender is Surrender.LATE else -0.5
    return Unplayed((-0.5,) * SUITINGS, (too_late,) * SUITINGS)


#: Half a bet, at 2:1.
INSURANCE = Unplayed((-0.5,) * SUITINGS, (1.0,) * SUITINGS)
