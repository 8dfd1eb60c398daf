"""How a token moves: what the dice do, and what the square that it reaches does.

A move ends with the token at rest, and counts once. Where a double earns another move, a turn may
have several.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from oddsbook.boards.parts import Card, Effect, Kind
from oddsbook.boards.rules import Board, Doubles, JailPolicy, Movement, PayOrDraw


class Spot(NamedTuple):
    """Where a token is in mid-move. It is at rest unless it has to draw from a `deck`."""

    square: int
    deck: str | None = None
    jailed: bool = False
    #: The card that sent it here, if that changes the rent.
    card: Card | None = None


class State(NamedTuple):
    """All that matters to a token's next move."""

    square: int
    doubles: int = 0  # In this turn so far.
    tries: int | None = None  # A prisoner's failed throws.


class Throw(NamedTuple):
    chance: float
    steps: int | None  # None is for jail: going there, or staying.
    doubles: int = 0  # For the next move; 0 ends the turn.
    tries: int = 0  # If it ends in jail.


def _one_throw(rules: Movement) -> list[tuple[int, bool, float]]:
    """Each total, whether it is a double, and its chance."""
    faces = product(range(1, rules.sides + 1), repeat=rules.dice)
    counted = rules.doubles is not Doubles.NOTHING
    ways = Counter((sum(throw), counted and len(set(throw)) == 1) for throw in faces)
    return [(total, double, n / ways.total()) for (total, double), n in ways.items()]


def throws(rules: Movement, doubles: int, tries: int | None) -> list[Throw]:
    """What the dice can do in one move."""
    one = _one_throw(rules)
    if tries is not None and rules.jail_policy is JailPolicy.THROW:
        last = tries + 1 == rules.jail_throws
        return [
            Throw(p, n) if double or last else Throw(p, None, 0, tries + 1) for n, double, p in one
        ]
    found: dict[tuple[int | None, int], float] = defaultdict(float)
    later = []
    if rules.doubles is Doubles.SUM_THEN_MOVE and doubles + 1 < rules.doubles_to_jail:
        later = throws(rules, doubles + 1, None)
    for total, double, p in one:
        if not double:
            found[total, 0] += p
        elif doubles + 1 == rules.doubles_to_jail:
            found[None, 0] += p
        elif not later:
            found[total, doubles + 1] += p
        for chance, steps, _, _ in later if double else ():
            found[None if steps is None else total + steps, 0] += p * chance
    return [Throw(chance, steps, after) for (steps, after), chance in found.items()]


def throws_per_move(rules: Movement) -> float:
    """How often the dice are thrown, on average."""
    if rules.doubles is not Doubles.SUM_THEN_MOVE:
        return 1.0
    return sum(float(rules.sides) ** ((1 - rules.dice) * n) for n in range(rules.doubles_to_jail))


def arrive(board: Board, rules: Movement, square: int, may_draw: bool = True) -> Spot:
    square %= len(board.squares)
    if not rules.special_squares:
        return Spot(square)
    if board.squares[square].kind is Kind.GO_TO_JAIL:
        return Spot(board.jail, jailed=True)
    return Spot(square, board.squares[square].deck if may_draw else None)


def obey(board: Board, rules: Movement, square: int, card: Card) -> Spot:
    if card.to is not None:
        return arrive(board, rules, card.to - 1, rules.card_chaining)
    if card.steps is not None:
        return arrive(board, rules, square + card.steps, rules.card_chaining)
    if card.kind is not None:
        spot = arrive(board, rules, board.next_of(card.kind, square), rules.card_chaining)
        return spot._replace(card=card)
    if card.effect is Effect.GO_TO_JAIL:
        return Spot(board.jail, jailed=True)
    if card.effect is Effect.PAY_OR_DRAW and rules.pay_or_draw is PayOrDraw.DRAW:
        return Spot(square, card.deck)
    return Spot(square)


def draws(board: Board, rules: Movement) -> dict[Spot, list[Spot]]:
    """For every spot where a card is drawn, where each card leads."""
    leads: dict[Spot, list[Spot]] = {}
    pending = [arrive(board, rules, square) for square in range(len(board.squares))]
    while pending:
        spot = pending.pop()
        if spot.deck is not None and spot not in leads:
            leads[spot] = [obey(board, rules, spot.square, card) for card in board.decks[spot.deck]]
            pending += leads[spot]
    return leads


def endless_draws(board: Board, rules: Movement) -> Iterator[Spot]:
    """The spots from which no run of cards ever brings a token to rest."""
    leads = draws(board, rules)
    sources: dict[Spot, list[Spot]] = {}
    for spot, targets in leads.items():
        for target in targets:
            sources.setdefault(target, []).append(spot)
    ending = [spot for spot in sources if spot.deck is None]
    while ending:
        ending += [spot for spot in sources.get(ending.pop(), ()) if leads.pop(spot, None)]
    yield from sorted(leads, key=lambda spot: spot.square)
