"""Follow a strategy forwards, to the joint chances of how a hand ends and how the dealer does."""

from typing import NamedTuple

import numpy as np

from oddsbook.core.arrays import Bools, Floats, Ints
from oddsbook.core.kernels import inline, lean_kernel
from oddsbook.subjects.blackjack.engine.exact.card_chances import OWN_SETS, Odds, draw_chance
from oddsbook.subjects.blackjack.engine.hands import BUST, HANDS, RANKS
from oddsbook.subjects.blackjack.engine.settlement import (
    BUSTED,
    DEALER_22,
    DEALER_BUST,
    OUTCOMES,
    RESCUED,
    Settlement,
    with_22_a_bust,
)
from oddsbook.subjects.blackjack.engine.strategy import (
    DOUBLE,
    HIT,
    RESCUE,
    SPLIT,
    STAND,
    Limits,
    Strategy,
)


class Play(NamedTuple):
    """A strategy, and what the rules grant of it."""

    strategy: Strategy
    limits: Limits


class Reach(NamedTuple):
    chance: Floats  # [stake, hand, seen]: of holding it at some time
    at_all: Bools  # [stake, hand]


@inline
def _action(play: Play, stake: int, hand: int, seen: int) -> int:
    """The first wish that is granted. A stake that leaves no choice stands."""
    if stake >= len(play.strategy):
        return STAND
    wish = int(play.strategy[stake, hand, seen] & play.limits.allowed[stake, hand])
    return RESCUE if wish & RESCUE else SPLIT if wish & SPLIT else DOUBLE if wish & DOUBLE else wish


@lean_kernel
def _start(reach: Reach, first_stake: int, first_hand: int) -> None:
    """Forget the last start. Most hands were not reached from it, and need no clearing."""
    for stake in range(len(reach.at_all)):
        for hand in range(reach.at_all.shape[1]):
            is_first = stake == first_stake and hand == first_hand
            if is_first or reach.at_all[stake, hand]:
                reach.at_all[stake, hand] = is_first
                for seen in range(reach.chance.shape[2]):
                    reach.chance[stake, hand, seen] = is_first


@lean_kernel
def _follow(reach: Reach, odds: Odds, sets: Ints, after: Ints, play: Play) -> None:
    chance = reach.chance
    for hand in range(chance.shape[1] - 1, -1, -1):
        for stake in range(len(play.strategy)):
            if not reach.at_all[stake, hand]:
                continue
            for seen in range(chance.shape[2]):
                action, here = _action(play, stake, hand, seen), chance[stake, hand, seen]
                if here == 0 or (action != HIT and action != DOUBLE):
                    continue
                then = stake if action == HIT else play.limits.doubled[stake, hand]
                for rank in range(RANKS):
                    drawn = after[hand, rank]
                    if drawn == BUST:
                        break
                    chance[then, drawn, seen] += here * draw_chance(odds, sets[hand], rank, seen)
                    reach.at_all[then, drawn] = True


@lean_kernel
def _endings(
    reach: Reach, dealer: Floats, sets: Ints, play: Play, ending: Ints, joint: Floats
) -> None:
    """`joint` [seen, stake, ending, outcome] comes with all of its chance on a bust.

    A hand that stands or is rescued moves its share from there to its ending, and one that doubles
    moves it to a bust on the doubled stake. What stays behind is what busts.
    """
    for stake in range(len(reach.at_all)):
        for hand in range(len(ending)):
            if not reach.at_all[stake, hand]:
                continue
            for seen in range(len(dealer)):
                action, here = _action(play, stake, hand, seen), reach.chance[stake, hand, seen]
                if here == 0 or action == HIT:
                    continue
                then, end = stake, RESCUED if action == RESCUE else ending[hand]
                if action == DOUBLE:
                    then, end = play.limits.doubled[stake, hand], BUSTED
                for outcome in range(OUTCOMES):
                    moved = here * dealer[seen, sets[hand], outcome]
                    joint[seen, stake, BUSTED, outcome] -= moved
                    joint[seen, then, end, outcome] += moved


def follow(odds: Odds, play: Play, dealt: Floats) -> Floats:
    """The chance [stake, hand, seen] of holding each hand, from that of being `dealt` it."""
    reach = Reach(dealt.copy(), np.asarray(dealt.any(axis=2)))
    _follow(reach, odds, OWN_SETS, HANDS.next, play)
    return reach.chance


class Playout:
    """Single hands, played by one strategy and settled by one table."""

    def __init__(self, odds: Odds, play: Play, table: Settlement) -> None:
        self._odds, self._play, self._table = odds, play, table
        #: All that one hand can win, in bets. A dealer natural takes the whole stake.
        self.results = np.unique(table.pays)
        paid = table.pays == self.results[:, None, None, None, None]
        self._shares = (paid * table.suits[:, :, None]).sum(axis=3)
        self._is_22_a_bust = np.array_equal(
            table.pays[..., DEALER_22], table.pays[..., DEALER_BUST]
        )
        stakes, seen = len(table.pays), len(odds.dealer)
        self._reach = Reach(
            np.zeros((stakes, len(OWN_SETS), seen)), np.zeros((stakes, len(OWN_SETS)), np.bool_)
        )

    def _from(self, stake: int, hand: int, sets: Ints) -> Reach:
        reach = self._reach
        _start(reach, stake, hand)
        _follow(reach, self._odds, sets, HANDS.next, self._play)
        return reach

    def showdowns(self, stake: int, hand: int) -> Bools:
        """[hand, seen]: where, starting from this one, the dealer's outcomes will be needed."""
        reached = self._from(stake, hand, OWN_SETS).chance != 0
        strategy, limits = self._play
        reached[: len(strategy)] &= strategy & limits.allowed[:, :, None] != HIT
        return np.asarray(reached.any(axis=0))

    def outcomes(self, stake: int, hand: int, sets: Ints = OWN_SETS) -> Floats:
        """P(result and dealer's outcome | seen) as [result, outcome, seen], from this hand.

        `sets` [hand] names the cards that are out with each hand.
        """
        dealer, pays = self._odds.dealer, self._table.pays
        joint = np.zeros((len(dealer), *pays.shape[:2], OUTCOMES))
        joint[:, stake, BUSTED] = dealer[:, sets[hand]]
        _endings(self._from(stake, hand, sets), dealer, sets, self._play, self._table.ending, joint)
        by_result: Floats = np.einsum("rseo,nseo->ron", self._shares, joint)
        return with_22_a_bust(by_result) if self._is_22_a_bust else by_result
