"""Exact odds, from the Markov chain of a token's moves."""

from collections.abc import Iterator
from functools import cache, cached_property

import numpy as np

from oddsbook.core.arrays import Floats
from oddsbook.core.chains import Matrix, long_run, matrix, through
from oddsbook.subjects.boards.engine.exact.throws import State, Throw, throws, throws_per_move
from oddsbook.subjects.boards.rules.board import Board, Doubles, JailPolicy, Movement
from oddsbook.subjects.boards.rules.cards import Spot, arrive, draws


class Chain:
    """A token that starts on the first square. Turns missed in jail are no part of it."""

    def __init__(self, board: Board, rules: Movement) -> None:
        self.board, self.rules, self.size = board, rules, len(board.squares)
        self._throws = cache(lambda doubles, tries: throws(rules, doubles, tries))
        self._layers = rules.doubles_to_jail if rules.doubles is Doubles.MOVE_EACH_THROW else 1
        tries = rules.jail_throws if rules.jail_policy is JailPolicy.THROW else 1
        self.states = [State(at, n) for n in range(self._layers) for at in range(self.size)]
        self.states += [State(board.jail, 0, n) for n in range(tries)]

        leads = draws(board, rules)
        plain = [*map(Spot, range(self.size)), Spot(board.jail, jailed=True)]
        #: Where a move can end.
        self.rests = list(
            dict.fromkeys([*plain, *(s for to in leads.values() for s in to if not s.deck)])
        )
        self._spots = {spot: index for index, spot in enumerate([*self.rests, *leads])}
        rests = len(self.rests)
        cards = matrix(
            (
                (self._spots[at] - rests, self._spots[to], 1 / len(leads[at]))
                for at in leads
                for to in leads[at]
            ),
            len(leads),
            len(self._spots),
        )
        self._after_cards = through(cards[:, rests:], cards[:, :rests])

    @cached_property
    def _moves(self) -> list[tuple[int, int, Throw]]:
        """Each state, a throw from it, and the spot that the throw leads to."""
        jail = self._spots[Spot(self.board.jail, jailed=True)]
        landing = [self._spots[arrive(self.board, self.rules, at)] for at in range(self.size)]
        return [
            (
                row,
                jail if throw.steps is None else landing[(state.square + throw.steps) % self.size],
                throw,
            )
            for row, state in enumerate(self.states)
            for throw in self._throws(state.doubles, state.tries)
        ]

    def _to_rest(self, entries: Iterator[tuple[int, int, float]]) -> Matrix:
        """From (state, spot, amount) to the amounts [state, rest] once the cards are drawn."""
        thrown, rests = matrix(entries, len(self.states), len(self._spots)), len(self.rests)
        return thrown[:, :rests] + thrown[:, rests:] @ self._after_cards

    @cached_property
    def step(self) -> Matrix:
        """The chance that a move leads from one state to another."""
        index, parts = {state: row for row, state in enumerate(self.states)}, []
        for after in sorted({throw[2:] for _, _, throw in self._moves}):
            doubles, tries = after
            ends = [
                State(s.square, 0, tries) if s.jailed else State(s.square, doubles)
                for s in self.rests
            ]
            place = matrix(
                ((row, index[end], 1) for row, end in enumerate(ends)), len(ends), len(index)
            )
            moves = ((row, spot, t.chance) for row, spot, t in self._moves if t[2:] == after)
            parts.append(self._to_rest(moves) @ place)
        return sum(parts[1:], parts[0])

    @cached_property
    def _shares(self) -> Floats:
        return long_run(self.step, start=0)

    @cached_property
    def _on_square(self) -> Matrix:
        return matrix(
            ((row, s.square, 1) for row, s in enumerate(self.states)), len(self.states), self.size
        )

    @property
    def landings(self) -> Floats:
        """The long-run share of moves that end on each square, prisoners and visitors alike."""
        landings: Floats = self._shares @ self._on_square
        return landings

    @property
    def prisoners(self) -> float:
        """The share of moves that end with the token locked up."""
        return float(self._shares[self._layers * self.size :].sum())

    @property
    def jailings(self) -> float:
        """The share of moves that send it there."""
        return float(self._shares[self._layers * self.size])

    @cached_property
    def moves_per_turn(self) -> float:
        return 1 / float(self._shares @ [state.doubles == 0 for state in self.states])

    @cached_property
    def throws_per_turn(self) -> float:
        """A prisoner who throws for a double throws once, whatever a free token would do."""
        free, once = throws_per_move(self.rules), self.rules.jail_policy is JailPolicy.THROW
        return self.moves_per_turn * (free - (free - 1) * self.prisoners * once)

    def arrivals(self) -> Iterator[tuple[Spot, float, float]]:
        """Each way to come to rest, its chance a move, and that chance times the dice's total."""
        chances = self._shares @ self._to_rest(
            (row, spot, t.chance) for row, spot, t in self._moves
        )
        totals = self._shares @ self._to_rest(
            (row, spot, t.chance * (t.steps or 0)) for row, spot, t in self._moves
        )
        return zip(self.rests, chances, totals, strict=True)

    @cached_property
    def _turn(self) -> tuple[Matrix, Matrix]:
        """From each state: where the turn ends [state], and whether it stops on each [square]."""
        count = len(self.states)
        going_on = matrix(((n, n, 1) for n, s in enumerate(self.states) if s.doubles), count, count)
        more = self.step @ going_on
        ends, stops = last, first = self.step - more, self.step @ self._on_square
        for _ in range(self._layers - 1):
            ends = last + more @ ends
            stops = first + more @ (stops - stops.multiply(self._on_square))
        return ends, stops

    def next_turn(self) -> tuple[Floats, Floats]:
        """From each square, free to move: the chances [from, square] of ending and of stopping."""
        ends, stops = self._turn
        return (ends[: self.size] @ self._on_square).toarray(), stops[: self.size].toarray()

    def first_turns(self, turns: int) -> tuple[Floats, Floats]:
        """The same as [turn, square], for each of the first turns."""
        ends, stops = self._turn
        before = [(np.arange(len(self.states)) == 0).astype(np.float64)]
        for _ in range(turns):
            before.append(before[-1] @ ends)
        return np.array(before[1:]) @ self._on_square, np.array(before[:-1]) @ stops
