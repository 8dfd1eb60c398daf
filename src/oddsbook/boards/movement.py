"""How a token moves: what the dice do, and what the square that it reaches does."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from oddsbook.boards.rules import Board, Card, Effect, Kind, PayOrDraw, Ruleset


class Spot(NamedTuple):
    """Where a token is in mid-turn. It is at rest unless it has to draw from a `deck`."""

    square: int
    deck: str | None = None


def throws(rules: Ruleset) -> dict[int | None, float]:
    """The chance of each number of steps in a turn. `None` is too many doubles, and so jail."""
    faces = range(1, rules.sides + 1)
    chances: dict[int | None, float] = {}
    doubles = Counter({0: 1})  # The ways to reach each sum by doubles alone.
    for throw in range(1, rules.doubles_to_jail + 1):
        again: Counter[int] = Counter()
        for so_far, ways in doubles.items():
            for first, second in ((a, b) for a in faces for b in faces):
                steps = so_far + first + second
                if first == second:
                    again[steps] += ways
                else:
                    chances[steps] = chances.get(steps, 0) + ways / rules.sides ** (2 * throw)
        doubles = again
    return {**chances, None: rules.sides**-rules.doubles_to_jail}


def arrive(board: Board, rules: Ruleset, square: int, may_draw: bool = True) -> Spot:
    square %= len(board.squares)
    if not rules.special_squares:
        return Spot(square)
    if board.squares[square].kind is Kind.GO_TO_JAIL:
        return Spot(board.jail)
    return Spot(square, board.squares[square].deck if may_draw else None)


def obey(board: Board, rules: Ruleset, square: int, card: Card) -> Spot:
    if card.to is not None:
        return arrive(board, rules, card.to - 1, rules.card_chaining)
    if card.steps is not None:
        return arrive(board, rules, square + card.steps, rules.card_chaining)
    if card.effect is Effect.GO_TO_JAIL:
        return Spot(board.jail)
    if card.effect is Effect.PAY_OR_DRAW and rules.pay_or_draw is PayOrDraw.DRAW:
        return Spot(square, card.deck)
    return Spot(square)


def draws(board: Board, rules: Ruleset) -> dict[Spot, list[Spot]]:
    """For every spot where a card is drawn, where each card leads."""
    leads: dict[Spot, list[Spot]] = {}
    pending = [arrive(board, rules, square) for square in range(len(board.squares))]
    while pending:
        spot = pending.pop()
        if spot.deck is not None and spot not in leads:
            leads[spot] = [obey(board, rules, spot.square, card) for card in board.decks[spot.deck]]
            pending += leads[spot]
    return leads


def endless_draws(board: Board, rules: Ruleset) -> Iterator[Spot]:
    """The spots from which no run of cards ever brings a token to rest."""
    leads = draws(board, rules)
    sources: dict[Spot, list[Spot]] = {}
    for spot, targets in leads.items():
        for target in targets:
            sources.setdefault(target, []).append(spot)
    ending = [spot for spot in sources if spot.deck is None]
    while ending:
        ending += [spot for spot in sources.get(ending.pop(), ()) if leads.pop(spot, None)]
    yield from sorted(leads)
