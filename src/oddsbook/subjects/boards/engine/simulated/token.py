"""One move of a token, by throwing dice and drawing cards. As a check, it shares no code with the
Markov chain."""

from typing import NamedTuple

import numpy as np

from oddsbook.core.arrays import Ints
from oddsbook.core.kernels import at, inline
from oddsbook.core.streams import Stream, random_below, two_below
from oddsbook.subjects.boards.rules.board import Board, Doubles, JailPolicy, Movement, PayOrDraw
from oddsbook.subjects.boards.rules.parts import Card, Effect, Kind

FREE = -1  # The tries of a token that is not in jail.
#: What a ledger notes in a move.
SALARIES, FROM_BANK, FROM_EACH, PER_HOUSE, PER_HOTEL, RENT_TIMES, FRESH_THROW = range(7)
#: KEPT is the number of a release card that left its deck, counting on from 1 through the decks.
KEPT, DICE_TOTAL, FINES, THROWS, ENTRIES = range(7, 12)
#: Real decks are [deck, place]: a ring of cards, then the top card's place and the cards left.
_TOP, _LEFT = -2, -1
#: The order of real decks can send a token round for ever. So after this many cards in one move,
#: they are drawn at random.
_MOST_DRAWS = 100

_NOTHING, _TO_JAIL = -1, -2
_STAY, _MOVE_TO, _MOVE_BY, _MOVE_TO_NEXT, _JAIL, _DRAW = range(6)
_ACTION, _ARGUMENT = ENTRIES, ENTRIES + 1
#: How many times its amount a card brings from the bank, and from each player.
_GAINS = dict.fromkeys(Effect, (0, 0)) | {
    Effect.COLLECT: (1, 0),
    Effect.PAY: (-1, 0),
    Effect.PAY_OR_DRAW: (-1, 0),
    Effect.COLLECT_FROM_EACH: (0, 1),
    Effect.PAY_EACH: (0, -1),
}


class Track(NamedTuple):
    does: Ints  # [square]: the number of its deck, _NOTHING or _TO_JAIL
    ahead: Ints  # [square + steps]: the square that this is
    laps: Ints  # [square + steps]: how often the way there passes the start
    next_of: Ints  # [kind, square]
    deck_sizes: Ints  # [deck]
    cards: Ints  # [deck, card]: its ledger entries, an action and the action's argument
    jail: int
    dice: int
    sides: int
    doubles_count: bool
    sum_doubles: bool
    doubles_to_jail: int
    jail_throws: int  # 0 for a player who pays at once
    card_chaining: bool


def track_of(board: Board, rules: Movement) -> Track:
    decks, size = list(board.decks), len(board.squares)
    kinds = sorted({card.kind for cards in board.decks.values() for card in cards if card.kind})

    def row(card: Card) -> list[int]:
        draws = card.deck is not None and rules.pay_or_draw is PayOrDraw.DRAW
        action = (_JAIL if card.effect is Effect.GO_TO_JAIL else _STAY), 0
        if card.to is not None:
            action = _MOVE_TO, card.to - 1
        elif card.steps is not None:
            action = _MOVE_BY, card.steps
        elif card.kind is not None:
            action = _MOVE_TO_NEXT, kinds.index(card.kind)
        elif draws:
            action = _DRAW, decks.index(str(card.deck))
        money = [0 if draws else sign * (card.amount or 0) for sign in _GAINS[card.effect]]
        others = (
            n or 0 for n in (card.per_house, card.per_hotel, card.rent_times, card.throw_times)
        )
        kept = card.effect is Effect.GET_OUT_OF_JAIL
        return [card.salary is not False, *money, *others, kept, 0, 0, 0, *action]

    sizes = np.array([len(cards) for cards in board.decks.values()], np.int64)
    cards = np.zeros((len(decks), sizes.max(initial=0), ENTRIES + 2), np.int64)
    for number, deck in enumerate(board.decks.values()):
        cards[number, : len(deck)] = [row(card) for card in deck]
    does = np.full(size, _NOTHING)
    for number, square in enumerate(board.squares if rules.special_squares else ()):
        if square.deck is not None:
            does[number] = decks.index(square.deck)
        elif square.kind is Kind.GO_TO_JAIL:
            does[number] = _TO_JAIL
    nexts = [[board.next_of(kind, square) for square in range(size)] for kind in kinds]
    farthest = size + rules.dice * rules.sides * rules.doubles_to_jail
    laps, ahead = np.divmod(np.arange(farthest), size)
    return Track(
        does=does,
        ahead=ahead,
        laps=laps,
        next_of=np.array(nexts, np.int64).reshape(-1, size),
        deck_sizes=sizes,
        cards=cards,
        jail=board.jail,
        dice=rules.dice,
        sides=rules.sides,
        doubles_count=rules.doubles is not Doubles.NOTHING,
        sum_doubles=rules.doubles is Doubles.SUM_THEN_MOVE,
        doubles_to_jail=rules.doubles_to_jail,
        jail_throws=rules.jail_throws * (rules.jail_policy is JailPolicy.THROW),
        card_chaining=rules.card_chaining,
    )


@inline
def throw(track: Track, stream: Stream) -> tuple[int, bool]:
    """The total, and whether it is a double."""
    first, second = two_below(stream, track.sides, track.sides)
    total, same = first + second * (track.dice > 1) + track.dice, first == second
    for _ in range(2, track.dice):
        face = random_below(stream, track.sides)
        total, same = total + face, same & (face == first)
    return total, same & track.doubles_count


def empty_piles(track: Track) -> Ints:
    return np.zeros((len(track.cards), track.cards.shape[1] + 2), np.int64)


@inline
def shuffle(track: Track, stream: Stream, piles: Ints) -> None:
    for deck, size in enumerate(track.deck_sizes):
        piles[deck, _TOP], piles[deck, _LEFT] = 0, size
        for place in range(size):
            other = random_below(stream, place + 1)
            piles[deck, place] = piles[deck, other]
            piles[deck, other] = place


@inline
def put_under(track: Track, piles: Ints, deck: int, card: int) -> None:
    piles[deck, (piles[deck, _TOP] + piles[deck, _LEFT]) % track.deck_sizes[deck]] = card
    piles[deck, _LEFT] += 1


@inline
def _draw(
    track: Track, stream: Stream, deck: int, drawn: int, piles: Ints | None, ledger: Ints | None
) -> int:
    """Only a player with a `ledger` keeps a release card, and only one from real `piles`."""
    if piles is None:
        return random_below(stream, track.deck_sizes[deck])
    if piles[deck, _LEFT] == 0 or drawn >= _MOST_DRAWS:
        return random_below(stream, track.deck_sizes[deck])
    card: int = piles[deck, piles[deck, _TOP]]
    piles[deck, _TOP] = (piles[deck, _TOP] + 1) % track.deck_sizes[deck]
    piles[deck, _LEFT] -= 1
    if ledger is not None and track.cards[deck, card, KEPT]:
        ledger[KEPT] = 1 + deck * track.cards.shape[1] + card
    else:
        put_under(track, piles, deck, card)
    return card


@inline
def _obey_cards(
    track: Track, stream: Stream, square: int, piles: Ints | None, ledger: Ints | None
) -> int:
    """The square that the token comes to rest on, or `_TO_JAIL`."""
    deck, drawn = track.does[square], 0
    while deck >= 0:
        card, drawn = _draw(track, stream, deck, drawn, piles, ledger), drawn + 1
        action, argument = track.cards[deck, card, _ACTION], track.cards[deck, card, _ARGUMENT]
        target = argument if action == _MOVE_TO else square
        if action == _MOVE_BY:
            target = (square + argument) % len(track.does)
        elif action == _MOVE_TO_NEXT:
            target = track.next_of[argument, square]
        if ledger is not None:
            backward = action == _MOVE_BY and argument < 0
            forward = track.cards[deck, card, SALARIES] and not backward
            ledger[SALARIES] += target < square and (forward or target == 0)
            for entry in range(FROM_BANK, RENT_TIMES):
                ledger[entry] += track.cards[deck, card, entry]
            for entry in (RENT_TIMES, FRESH_THROW):  # These hold only where this card leads.
                ledger[entry] = track.cards[deck, card, entry]
        if action in (_STAY, _JAIL, _DRAW):
            deck = argument if action == _DRAW else _TO_JAIL if action == _JAIL else _NOTHING
        else:
            square = target
            deck = track.does[square] if track.card_chaining else min(track.does[square], _NOTHING)
    return _TO_JAIL if deck == _TO_JAIL else square


@inline
def move(
    track: Track,
    stream: Stream,
    square: int,
    doubles: int,
    tries: int,
    piles: Ints | None,
    ledger: Ints | None,
) -> tuple[int, int, int]:
    """The token's new square, its doubles in this turn (0 ends the turn), and its tries in jail."""
    steps, double = throw(track, stream)
    if ledger is not None:
        ledger[THROWS] += 1
    if (tries != FREE) & (track.jail_throws > 0):
        if not double and tries + 1 < track.jail_throws:
            return square, 0, tries + 1
        if ledger is not None:
            ledger[FINES] += not double
        double = False
    elif ledger is not None:
        ledger[FINES] += tries != FREE
    doubles = (doubles + 1) * double
    while (doubles > 0) & track.sum_doubles & (doubles < track.doubles_to_jail):
        more, double = throw(track, stream)
        steps, doubles = steps + more, (doubles + 1) * double
        if ledger is not None:
            ledger[THROWS] += 1
    if doubles == track.doubles_to_jail:
        return track.jail, 0, 0
    if ledger is not None:
        ledger[SALARIES] += track.laps[at(square + steps)]
        ledger[DICE_TOTAL] = steps
    square = track.ahead[at(square + steps)]
    if track.does[at(square)] != _NOTHING:
        square = _obey_cards(track, stream, square, piles, ledger)
        if square == _TO_JAIL:
            return track.jail, 0, 0
    return square, doubles, FREE
