"""Games of War, each played until it ends or a position comes back. There is no limit on tricks."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from oddsbook.core.arrays import Ints
from oddsbook.core.estimates import Estimate, mean_of, quantile_of, share_of
from oddsbook.core.kernels import at, inline, lean_kernel
from oddsbook.core.streams import Stream, new_stream, random_below
from oddsbook.subjects.war.engine.game import SUITS, ReturnOrder, Rules, Seconds, Short

#: How a game comes out. The first two are also the players.
ONE, TWO, DRAW, LOOP = range(4)
_MINUTE, _BATCH = 60, 10_000
#: A pile is a ring of twice the largest deck, so what it wins never covers what it has just laid.
_RING = 128


class _Play(NamedTuple):
    face_down: int
    last_card: bool
    shuffled: bool
    #: For each winner of a trick, the player whose cards go under the pile first.
    first_back: tuple[int, int]


class _Table(NamedTuple):
    #: [player, place], with each player's cards from `top` up to `bottom`.
    piles: Ints
    top: Ints
    bottom: Ints
    #: How many cards each player has laid in this trick. The last is face up.
    laid: Ints
    #: An earlier position: the size of player one's pile, and then both piles.
    noted: Ints


@inline
def _place(number: int) -> int:
    return number & (_RING - 1)


@inline
def _card(table: _Table, player: int, depth: int) -> int:
    card: int = table.piles[at(player), _place(table.top[at(player)] + depth)]
    return card


@inline
def _size(table: _Table, player: int) -> int:
    size: int = table.bottom[player] - table.top[player]
    return size


@inline
def _put_under(table: _Table, player: int, card: int) -> None:
    table.piles[at(player), _place(table.bottom[at(player)])] = card
    table.bottom[player] += 1


@inline
def _shuffle(cards: Ints, first: int, count: int, stream: Stream) -> None:
    for last in range(count - 1, 0, -1):
        one, other = _place(first + last), _place(first + random_below(stream, last + 1))
        cards[one], cards[other] = cards[other], cards[one]


@inline
def _fight(table: _Table, play: _Play) -> int:
    """Lay cards until the trick has a winner. A player who loses by running short lays them all."""
    laid, more = table.laid, play.face_down + 1
    laid[ONE] = laid[TWO] = 1
    while True:
        one, two = _card(table, ONE, laid[ONE] - 1), _card(table, TWO, laid[TWO] - 1)
        if one != two:
            return int(two > one)
        left_one, left_two = _size(table, ONE) - laid[ONE], _size(table, TWO) - laid[TWO]
        laid[ONE] += min(more, left_one)
        laid[TWO] += min(more, left_two)
        if max(left_one, left_two) < (1 if play.last_card else more):
            return DRAW
        if min(left_one, left_two) < more and not play.last_card:
            return int(left_two > left_one)


@inline
def _take(table: _Table, play: _Play, winner: int, stream: Stream) -> None:
    first, start = play.first_back[winner], table.bottom[winner]
    for player in (first, 1 - first):
        for depth in range(table.laid[player]):
            _put_under(table, winner, _card(table, player, depth))
        table.top[player] += table.laid[player]
    if play.shuffled:
        _shuffle(table.piles[winner], start, table.bottom[winner] - start, stream)


@inline
def _play_plain_trick(table: _Table, play: _Play, stream: Stream) -> None:
    """A trick that has no war and cannot end the game, as most are.

    It does what `_fight` and `_take` would, but has no branch on the cards to guess wrongly.
    """
    one, two = _card(table, ONE, 0), _card(table, TWO, 0)
    winner = int(two > one)
    first = play.first_back[winner]
    if play.shuffled:
        # `_shuffle` swaps two cards when it draws 0.
        first ^= 1 - random_below(stream, 2)
    _put_under(table, winner, two if first else one)
    _put_under(table, winner, one if first else two)
    table.top[ONE] += 1
    table.top[TWO] += 1


@inline
def _note(table: _Table) -> None:
    table.noted[0] = size = _size(table, ONE)
    for player in range(2):
        for depth in range(_size(table, player)):
            table.noted[1 + player * size + depth] = _card(table, player, depth)


@inline
def _is_as_noted(table: _Table) -> bool:
    size = _size(table, ONE)
    if table.noted[0] != size:
        return False
    for player in range(2):
        for depth in range(_size(table, player)):
            if table.noted[1 + player * size + depth] != _card(table, player, depth):
                return False
    return True


@inline
def _game(table: _Table, play: _Play, stream: Stream) -> tuple[int, int, int]:
    """Its outcome, its tricks, and how many of those had a war.

    Brent's method finds any loop: note the position ever more seldom, and watch for it.
    """
    tricks, wars, next_note = 0, 0, 1
    table.noted[0] = 0
    while True:
        tricks, tied = tricks + 1, _card(table, ONE, 0) == _card(table, TWO, 0)
        if tied or min(_size(table, ONE), _size(table, TWO)) == 1:
            winner, wars = _fight(table, play), wars + tied
            if winner == DRAW or table.laid[1 - winner] == _size(table, 1 - winner):
                return winner, tricks, wars
            _take(table, play, winner, stream)
        else:
            _play_plain_trick(table, play, stream)
        if not play.shuffled and _is_as_noted(table):
            return LOOP, tricks, wars
        if tricks == next_note:
            _note(table)
            next_note += 1 + tricks // 4


@lean_kernel
def _games(deck: Ints, ace: int, table: _Table, play: _Play, stream: Stream, found: Ints) -> None:
    """Fills `found` [game, (outcome, tricks, wars, player one's aces)]."""
    for game in found:
        _shuffle(deck, 0, len(deck), stream)
        table.top[ONE] = table.top[TWO] = table.bottom[ONE] = table.bottom[TWO] = game[3] = 0
        for place, card in enumerate(deck):
            _put_under(table, place % 2, card)
            game[3] += place % 2 == ONE and card == ace
        game[0], game[1], game[2] = _game(table, play, stream)


@dataclass(frozen=True)
class Tally:
    #: Games by [player one's aces, outcome].
    outcomes: Ints
    #: The games that ended, by their length.
    by_tricks: Ints
    by_seconds: Ints

    def share(self, outcome: int, expected: float = 0.0) -> Estimate:
        return share_of(int(self.outcomes[:, outcome].sum()), int(self.outcomes.sum()), expected)

    def over_within(self, minutes: int) -> Estimate:
        over = self.by_seconds[: minutes * _MINUTE + 1].sum()
        return share_of(int(over), int(self.outcomes.sum()))

    def figures(self) -> dict[str, Estimate | None]:
        """A mean is of the games that end. A quantile is of all, so it may not exist."""
        loops, ended = int(self.outcomes[:, LOOP].sum()), self.by_tricks.sum() > 1
        return {
            "mean_tricks": mean_of(self.by_tricks) if ended else None,
            "median_tricks": quantile_of(self.by_tricks, 0.5, loops),
            "mean_minutes": _in_minutes(mean_of(self.by_seconds) if ended else None),
            "median_minutes": _in_minutes(quantile_of(self.by_seconds, 0.5, loops)),
            "long_minutes": _in_minutes(quantile_of(self.by_seconds, 0.9, loops)),
            "p_win": self.share(ONE),
            "p_draw": self.share(DRAW),
            "p_unfinished": self.share(LOOP),
        }

    def by_aces(self) -> dict[int, dict[str, Estimate | None]]:
        """Player one's chance with each number of aces that was dealt."""
        return {
            aces: {
                "p_win": share_of(games[ONE], sum(games)),
                "p_win_if_over": share_of(games[ONE], over)
                if (over := sum(games[:LOOP]))
                else None,
            }
            for aces, games in enumerate(self.outcomes.tolist())
            if sum(games)
        }


def _in_minutes(seconds: Estimate | None) -> Estimate | None:
    return Estimate(seconds.value / _MINUTE, seconds.error / _MINUTE) if seconds else None


def _counted(counts: Ints, values: Ints) -> Ints:
    more = np.bincount(values, minlength=len(counts))
    more[: len(counts)] += counts
    return more


def play_games(rules: Rules, seconds: Seconds, games: int, seed: int) -> Tally:
    orders = {ReturnOrder.WINNER_FIRST: (ONE, TWO), ReturnOrder.LOSER_FIRST: (TWO, ONE)}
    play = _Play(
        rules.face_down,
        last_card=rules.short is Short.LAST_CARD,
        shuffled=rules.return_order is ReturnOrder.RANDOM,
        first_back=orders.get(rules.return_order, (ONE, ONE)),
    )
    table = _Table(*(np.zeros(shape, np.int64) for shape in ((2, _RING), 2, 2, 2, _RING)))
    deck, stream = np.array(rules.deck()), new_stream(seed, "war", *dict(rules).values())
    outcomes = np.zeros((SUITS + 1, LOOP + 1), np.int64)
    by_tricks = by_seconds = np.zeros(1, np.int64)
    for first in range(0, games, _BATCH):
        found = np.zeros((min(_BATCH, games - first), 4), np.int64)
        _games(deck, rules.ace, table, play, stream, found)
        np.add.at(outcomes, (found[:, 3], found[:, 0]), 1)
        _, tricks, wars, _ = found[found[:, 0] != LOOP].T
        by_tricks = _counted(by_tricks, tricks)
        by_seconds = _counted(by_seconds, (tricks - wars) * seconds.trick + wars * seconds.war)
    return Tally(outcomes, by_tricks, by_seconds)
