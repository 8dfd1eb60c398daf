"""The values of a hand whose suits are known, against cards dealt one by one with their suits."""

from functools import cache

import pytest

from brute_force import dealer_totals, draws, plus, total
from oddsbook.subjects.blackjack.engine.exact.card_chances import Deal
from oddsbook.subjects.blackjack.engine.exact.suited_values import suited_values
from oddsbook.subjects.blackjack.engine.hands import hand_of
from oddsbook.subjects.blackjack.engine.shoe import Shoe
from oddsbook.subjects.blackjack.rules.house import Rules

RULES = Rules(decks=1, deck="spanish", soft_17="hit", any_21_wins=True, bonuses="spanish")
UPCARD = 6


def without(shoe, *cards):
    return tuple(count - cards.count(rank + 1) for rank, count in enumerate(shoe))


@cache
def best(shoe, cards):
    """Of a hand that can no longer make 6-7-8 or 7-7-7."""
    if total(cards) >= 21:
        return -1 if total(cards) > 21 else {5: 1.5, 6: 2}.get(len(cards), 3 if cards[6:] else 1)
    ends = dealer_totals(shoe, (UPCARD,), "hit").items()
    stand = sum(p * ((total(cards) > end) - (total(cards) < end)) for end, p in ends)
    return max(stand, sum(p * best(rest, plus(cards, card)) for card, p, rest in draws(shoe)))


@pytest.mark.parametrize(("suiting", "bonus"), [("mixed", 1.5), ("same", 2), ("spades", 3)])
def test_hitting_six_and_eight(suiting, bonus):
    shoe = without((4,) * 9 + (12,), 6, 8, UPCARD)
    # Of the four sevens, one has the hand's suit.
    seven = (bonus + 3 * 1.5) / 4
    hit = sum(
        p * (seven if card == 7 else best(rest, plus((6, 8), card)))
        for card, p, rest in draws(shoe)
    )
    found = {
        each.hand: each
        for each in suited_values(Deal(Shoe.fresh(RULES), RULES.dealer), RULES)
        if each.suiting == suiting
    }
    assert found[hand_of(["6", "8"])].hit[UPCARD - 1] == pytest.approx(hit)
    assert found[hand_of(["6", "7", "8"])].stand[UPCARD - 1] == pytest.approx(bonus)
