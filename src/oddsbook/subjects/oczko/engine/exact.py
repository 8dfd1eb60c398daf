"""The player's best play and best chart, worked back from the largest hands to the deal.

`site/oczko/scripts/values.js` is the twin of `Game.best`, for one hand.
"""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from oddsbook.core.arrays import Bools, Floats
from oddsbook.core.hands import TARGET
from oddsbook.subjects.oczko.engine.banker import (
    BUST,
    SPECIAL,
    TWO_ACES_SCORE,
    banker_scores,
    scores_of,
)
from oddsbook.subjects.oczko.engine.game import Pack, Player21, Rules, Ties
from oddsbook.subjects.oczko.engine.hands import hands_in

#: Drawing must be better than stopping by more than a rounding error.
_ROUNDING = 1e-12


class Results(NamedTuple):
    """Of a round, for the player, whose stake is one."""

    gain: float
    p_win: float
    p_push: float
    p_lose: float


class Play(NamedTuple):
    """One way to play every hand. Each array is [hand]."""

    draws: Bools
    #: The gain from drawing one card, and playing on in this way.
    draw: Floats


class Choice(NamedTuple):
    """Whether to draw to a hand. In a chart, the figures are averages over the hands of a total."""

    total: int
    draws: bool
    stand: float
    draw: float
    p_bust: float

    @property
    def play(self) -> str:
        return "draw" if self.draws else "stand"


def _is_better_to_draw(stand: Floats, draw: Floats) -> Bools:
    return np.asarray(draw > stand + _ROUNDING)


class Game:
    def __init__(self, pack: Pack, rules: Rules) -> None:
        self.hands = hands = hands_in(pack)
        self.scores = scores = scores_of(hands, rules.five_pictures, TWO_ACES_SCORE[rules.two_aces])
        #: [hand]: whether it wins before the banker plays, and whether the player has a choice.
        self.wins = (scores == SPECIAL) | ((scores == TARGET) & (rules.player_21 is Player21.WINS))
        self.chooses = (hands.sizes >= 2) & (scores > BUST) & (scores < TARGET)

        banker, every = banker_scores(hands, rules), np.arange(hands.bust)
        tied = banker[scores, every]
        ahead = (banker * (np.arange(len(banker))[:, None] < scores)).sum(axis=0)
        is_compared = ~self.wins & (scores > BUST)
        #: [hand]: the chances of a player who stops there.
        self._p_win = self.wins + is_compared * (ahead + tied * (rules.ties is Ties.PLAYER))
        self._p_push = is_compared * tied * (rules.ties is Ties.PUSH)
        #: [hand]: the gain from stopping.
        self.stand: Floats = 2 * self._p_win + self._p_push - 1

    def _played(self, chart: Bools | None) -> Play:
        """By a chart, which says for each total whether to draw, or else by the very cards."""
        hands = self.hands
        values, draw = np.append(self.stand, -1), np.empty(hands.bust)
        draws = hands.sizes < 2
        for size in reversed(hands.by_size):
            draw[size] = (hands.p_next[size] * values[hands.after[size]]).sum(axis=1)
            if chart is None:
                draws[size] |= self.chooses[size] & _is_better_to_draw(self.stand[size], draw[size])
            else:
                draws[size] |= self.chooses[size] & chart[self.scores[size]]
            values[size] = np.where(draws[size], draw[size], self.stand[size])
        return Play(draws, draw)

    def _reached(self, draws: Bools) -> Floats:
        """[hand]: the chance of holding it at some time in a round."""
        hands = self.hands
        reached = np.zeros(hands.bust + 1)
        reached[0] = 1
        for size in hands.by_size:
            onward = hands.p_next[size] * (reached[size] * draws[size])[:, None]
            reached += np.bincount(hands.after[size].ravel(), onward.ravel(), len(reached))
        return reached[:-1]

    def results(self, play: Play) -> Results:
        stops = self._reached(play.draws) * ~play.draws
        p_win, p_push = float(stops @ self._p_win), float(stops @ self._p_push)
        return Results(2 * p_win + p_push - 1, p_win, p_push, max(1 - p_win - p_push, 0))

    @property
    def p_two_aces(self) -> float:
        return float(self._reached(self.hands.sizes < 2) @ self.hands.two_aces)

    @cached_property
    def best(self) -> Play:
        return self._played(None)

    def choice(self, hand: int) -> Choice:
        """By the very cards."""
        columns = self.scores, self.best.draws, self.stand, self.best.draw, self.hands.p_bust
        return Choice(*(column[hand].item() for column in columns))

    def by_chart(self, lines: list[Choice]) -> Play:
        return self._played(np.isin(np.arange(SPECIAL + 1), [x.total for x in lines if x.draws]))

    @cached_property
    def _held_by_drawing(self) -> Floats:
        return np.asarray(self._reached(self.chooses | (self.hands.sizes < 2)) * self.chooses)

    @cached_property
    def open_hands(self) -> list[int]:
        """Those that a round can bring the player, and that leave a choice."""
        return [int(hand) for hand in np.flatnonzero(self._held_by_drawing)]

    def _lines(self, play: Play) -> list[Choice]:
        """The better choice at each total, for one who plays the other totals in this way.

        A hand counts by how often it is held. At a total that this play never brings, it counts
        by how often it would be held by a player who always drew.
        """
        held = self._reached(play.draws) * self.chooses
        held = np.where(np.bincount(self.scores, held)[self.scores], held, self._held_by_drawing)
        weights = np.bincount(self.scores, held)
        totals = np.flatnonzero(weights)
        stand, draw, p_bust = (
            np.bincount(self.scores, held * figure)[totals] / weights[totals]
            for figure in (self.stand, play.draw, self.hands.p_bust)
        )
        columns = totals, _is_better_to_draw(stand, draw), stand, draw, np.minimum(p_bust, 1)
        return list(map(Choice, *(column.tolist() for column in columns)))

    @cached_property
    def chart(self) -> list[Choice]:
        """A chart that no change at one total would improve.

        It starts from the best play. Each step mends only the highest total that is wrong, which
        cannot lower the gain, so the steps end.
        """
        lines = self._lines(self.best)
        while True:
            better = self._lines(self.by_chart(lines))
            wrong = [at for at, line in enumerate(lines) if line.draws != better[at].draws]
            if not wrong:
                return better
            lines[wrong[-1]] = better[wrong[-1]]
