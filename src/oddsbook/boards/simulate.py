"""Landing odds by throwing dice and drawing cards. As a check, it shares no code with the chain."""

from typing import NamedTuple

import numpy as np

from oddsbook.boards.rules import Board, Card, Effect, Kind, PayOrDraw, Ruleset
from oddsbook.kernels import Ints, inline, kernel
from oddsbook.streams import Stream, new_stream, random_below

#: Successive turns are correlated, so standard errors come from this many independent runs.
RUNS = 100
#: Turns that each run plays before it counts, so that it forgets where it started.
WARM_UP_TURNS = 1000

_NOTHING, _TO_JAIL = -1, -2
_STAY, _MOVE_TO, _MOVE_BY, _JAIL, _DRAW = range(5)


class _Track(NamedTuple):
    does: Ints  # [square]: the number of its deck, _NOTHING or _TO_JAIL
    deck_sizes: Ints  # [deck]
    cards: Ints  # [deck, card]: an action and its argument
    jail: int
    sides: int
    doubles_to_jail: int
    card_chaining: bool


def _track(board: Board, rules: Ruleset) -> _Track:
    decks = list(board.decks)

    def action(card: Card) -> tuple[int, int]:
        if card.to is not None:
            return _MOVE_TO, card.to - 1
        if card.steps is not None:
            return _MOVE_BY, card.steps
        if card.deck is not None and rules.pay_or_draw is PayOrDraw.DRAW:
            return _DRAW, decks.index(card.deck)
        return (_JAIL if card.effect is Effect.GO_TO_JAIL else _STAY), 0

    sizes = np.array([len(cards) for cards in board.decks.values()], np.int64)
    cards = np.zeros((len(decks), sizes.max(initial=0), 2), np.int64)
    for number, deck in enumerate(board.decks.values()):
        cards[number, : len(deck)] = [action(card) for card in deck]
    does = np.full(len(board.squares), _NOTHING)
    for at, square in enumerate(board.squares if rules.special_squares else ()):
        if square.deck is not None:
            does[at] = decks.index(square.deck)
        elif square.kind is Kind.GO_TO_JAIL:
            does[at] = _TO_JAIL
    return _Track(
        does, sizes, cards, board.jail, rules.sides, rules.doubles_to_jail, rules.card_chaining
    )


@inline
def _turn(track: _Track, stream: Stream, square: int) -> int:
    doubles = 0
    while True:
        first, second = random_below(stream, track.sides), random_below(stream, track.sides)
        square += first + second + 2
        if first != second:
            break
        doubles += 1
        if doubles == track.doubles_to_jail:
            return track.jail
    square %= len(track.does)
    deck = track.does[square]
    while deck >= 0:
        action, argument = track.cards[deck, random_below(stream, track.deck_sizes[deck])]
        if action == _DRAW:
            deck = argument
        elif action in (_MOVE_TO, _MOVE_BY):
            square = (argument + square * (action == _MOVE_BY)) % len(track.does)
            deck = track.does[square] if track.card_chaining else min(track.does[square], _NOTHING)
        else:
            deck = _TO_JAIL if action == _JAIL else _NOTHING
    return track.jail if deck == _TO_JAIL else square


@kernel
def _run(track: _Track, stream: Stream, turns: int) -> Ints:
    landings = np.zeros(len(track.does), np.int64)
    square = 0
    for turn in range(-WARM_UP_TURNS, turns):
        square = _turn(track, stream, square)
        landings[square] += turn >= 0
    return landings


def simulate_landings(board: Board, rules: Ruleset, identity: str) -> Ints:
    """How many turns ended on each square, as [run, square]."""
    track, turns = _track(board, rules), -(-board.simulation.turns // RUNS)
    streams = (new_stream(board.simulation.seed, identity, run) for run in range(RUNS))
    return np.array([_run(track, stream, turns) for stream in streams])
