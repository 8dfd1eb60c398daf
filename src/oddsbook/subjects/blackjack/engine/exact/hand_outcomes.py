"""Follow a strategy forwards, to the joint chances of how a hand ends and how the dealer does."""

from hashlib import sha256
from typing import NamedTuple

import numpy as np

from oddsbook.core.arrays import Bools, Floats, Ints
from oddsbook.core.hands import BUST
from oddsbook.core.kernels import at, inline, lean_kernel
from oddsbook.subjects.blackjack.engine.dealer import DEALER_BUST, DEALER_SPECIAL, OUTCOMES
from oddsbook.subjects.blackjack.engine.exact.card_chances import OWN_SETS, Deal, Odds, draw_chance
from oddsbook.subjects.blackjack.engine.hands import HANDS, RANKS
from oddsbook.subjects.blackjack.engine.settlement import (
    BUSTED,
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
    SURRENDER,
    Limits,
    Strategy,
)

#: A deal remembers the outcomes of so many hands, each about a kilobyte.
_MOST_REMEMBERED = 50_000


class Play(NamedTuple):
    """A strategy, and what the rules grant of it."""

    strategy: Strategy
    limits: Limits


@inline
def _action(play: Play, stake: int, hand: int, seen: int) -> int:
    """The first wish that is granted. A stake that leaves no choice stands.

    A surrender or a split, like a rescue, leaves nothing more to follow.
    """
    if stake >= len(play.strategy):
        return STAND
    # Left unsigned, a wish and a constant would make a float of the result.
    wish = int(np.int64(play.strategy[stake, hand, seen] & play.limits.allowed[stake, hand]))
    return RESCUE if wish & (SURRENDER | SPLIT | RESCUE) else DOUBLE if wish & DOUBLE else wish


@inline
def _draws(action: int) -> bool:
    return action & (HIT | DOUBLE) != 0


@lean_kernel
def _follow(chance: Floats, odds: Odds, after: Ints, play: Play) -> None:
    for hand in range(chance.shape[1] - 1, -1, -1):
        for stake in range(len(play.strategy)):
            for seen in range(chance.shape[2]):
                here = chance[stake, hand, seen]
                if here == 0:
                    continue
                action = _action(play, stake, hand, seen)
                if not _draws(action):
                    continue
                then = stake if action == HIT else play.limits.doubled[stake, hand]
                for rank in range(RANKS):
                    drawn = after[hand, rank]
                    if drawn == BUST:
                        break
                    chance[then, drawn, seen] += here * draw_chance(odds, hand, rank, seen)


def follow(odds: Odds, play: Play, dealt: Floats) -> Floats:
    """The chance [stake, hand, seen] of holding each hand, from that of being `dealt` it."""
    chance = dealt.copy()
    _follow(chance, odds, HANDS.next, play)
    return chance


class _Route(NamedTuple):
    """Each is [step]: the hands that one start leads to, each after all that draw to it."""

    seen: Ints
    stake: Ints
    hand: Ints
    action: Ints
    then: Ints  # The stake after the action.


@lean_kernel
def _trace(route: _Route, held: Bools, after: Ints, play: Play, start: int, seens: Ints) -> int:
    """Fill in the `route`, and give its length.

    `held` is left as it comes, clear. It and `start` go by `hand * stakes + stake`.
    """
    steps, stakes = 0, len(held) // len(after)
    for seen in seens:
        held[start] = True
        for place in range(start, -1, -1):
            if not held[at(place)]:
                continue
            held[place] = False
            hand, stake = divmod(place, stakes)
            action = _action(play, stake, hand, seen)
            then = play.limits.doubled[stake, hand] if action == DOUBLE else stake
            route.seen[steps], route.stake[steps], route.hand[steps] = seen, stake, hand
            route.action[steps], route.then[steps] = action, then
            steps += 1
            if _draws(action):
                for drawn in after[hand]:
                    if drawn == BUST:
                        break
                    held[at(drawn * stakes + then)] = True
    return steps


@lean_kernel
def _walk(
    route: _Route, chance: Floats, odds: Odds, sets: Ints, after: Ints, ending: Ints, joint: Floats
) -> None:
    """`joint` [seen, case, stake, ending, outcome] comes with all of its chance on a bust.

    A hand that stands or is rescued moves its share from there to its ending, and one that doubles
    moves it to a bust on the doubled stake. What stays behind is what busts.
    `chance` [stake, hand, case] is left as it comes, clear.
    """
    for step, action in enumerate(route.action):
        seen, hand = route.seen[step], at(route.hand[step])
        stake, then = at(route.stake[step]), at(route.then[step])
        end = at(RESCUED if action == RESCUE else BUSTED if action == DOUBLE else ending[hand])
        for case in range(at(len(sets))):
            here = 1.0 if hand == at(route.hand[0]) else chance[stake, hand, case]
            chance[stake, hand, case], removed = 0.0, sets[case, hand]
            if action != HIT:
                for outcome in range(OUTCOMES):
                    moved = here * odds.dealer[at(seen), at(removed), outcome]
                    joint[seen, case, stake, BUSTED, outcome] -= moved
                    joint[seen, case, then, end, outcome] += moved
            if _draws(action):
                for rank in range(RANKS):
                    drawn = after[hand, rank]
                    if drawn == BUST:
                        break
                    chance[then, at(drawn), case] += here * draw_chance(odds, removed, rank, seen)


class Playout:
    """Single hands, played by one strategy and settled by one table."""

    def __init__(self, deal: Deal, play: Play, table: Settlement) -> None:
        self._deal, self._play, self._table = deal, play, table
        #: All that one hand can win, in bets. A dealer natural takes the whole stake.
        self.results = np.unique(table.pays)
        paid = table.pays == self.results[:, None, None, None, None]
        self._shares = (paid * table.suits[:, :, None]).sum(axis=3)
        self._is_22_a_bust = np.array_equal(
            table.pays[..., DEALER_SPECIAL], table.pays[..., DEALER_BUST]
        )
        self._held = np.zeros(len(OWN_SETS) * len(table.pays), np.bool_)
        self._room = np.empty((len(_Route._fields), len(self._held) * len(deal.odds.dealer)), int)
        terms = sha256(b"".join(each.tobytes() for each in (*table, play.limits.doubled))).digest()
        granted = play.strategy & play.limits.allowed[:, :, None]
        #: [seen]: a digest of all that a hand's outcomes depend on. Many rule sets have the same.
        self._ways = [sha256(terms + column.tobytes()).digest() for column in granted.T]

    def _played(self, stake: int, hand: int, sets: Ints, seens: Ints) -> Floats:
        """As [seen, case, result, outcome], for these `seens`."""
        odds, pays = self._deal.odds, self._table.pays
        start = hand * len(pays) + stake
        steps = _trace(_Route(*self._room), self._held, HANDS.next, self._play, start, seens)
        route = _Route(*self._room[:, :steps])
        settled = (route.action != HIT) | (route.hand == hand)
        self._deal.need(sets[:, route.hand[settled]], route.seen[settled])

        joint = np.zeros((len(odds.dealer), len(sets), *pays.shape[:2], OUTCOMES))
        joint[:, :, stake, BUSTED] = odds.dealer[:, sets[:, hand]]
        chance = np.zeros((len(pays), len(OWN_SETS), len(sets)))
        _walk(route, chance, odds, sets, HANDS.next, self._table.ending, joint)
        by_result: Floats = np.einsum("rseo,ncseo->ncro", self._shares, joint[seens])
        return by_result

    def outcomes(self, stake: int, hand: int, sets: Ints = OWN_SETS[None]) -> Floats:
        """P(result and dealer's outcome | seen) as [case, result, outcome, seen], from this hand.

        `sets` [case, hand] names the cards that are out with each hand.
        """
        if len(self._deal.played) > _MOST_REMEMBERED:
            self._deal.played = {}
        known, start = self._deal.played, (stake, hand, *sets[:, hand].tolist())
        keys = [(seen, way, start) for seen, way in enumerate(self._ways)]
        if new := {seen: key for seen, key in enumerate(keys) if key not in known}:
            played = self._played(stake, hand, sets, np.array(list(new)))
            known.update(zip(new.values(), played, strict=True))
        by_result = np.stack([known[key] for key in keys], axis=-1)
        return with_22_a_bust(by_result) if self._is_22_a_bust else by_result
