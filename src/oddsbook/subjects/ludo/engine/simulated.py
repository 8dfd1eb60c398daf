"""Whole games, by throwing the die. A set of a player's tokens is a bit for each."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from oddsbook.core.arrays import Bools, Ints
from oddsbook.core.kernels import inline, lean_kernel, subroutine
from oddsbook.core.streams import Stream, random_below
from oddsbook.subjects.ludo.engine.game import HOME, SIX, STARTS, YARD, Aim, Pick, Policy, Rules

#: No game may last longer.
MOST_ROUNDS = 5000

_CAPTURE, _ENTER = (list(Aim).index(aim) for aim in (Aim.CAPTURE, Aim.ENTER))
_RANDOM, _FRONT = (list(Pick).index(pick) for pick in (Pick.RANDOM, Pick.FRONT))
_NO_AIM = _NO_TOKEN = -1


class _Rules(NamedTuple):
    track: int
    tries: int
    one_out: bool
    one_enters: bool
    must_enter: bool
    must_capture: bool
    blockades: bool
    exact_home: bool
    jump_at_home: bool


class _Table(NamedTuple):
    rules: _Rules
    #: [square of the track]
    is_safe: Bools
    #: [seat, step on the track]: its square.
    squares: Ints
    #: [seat, place in its policy's list], and [seat].
    aims: Ints
    picks: Ints
    #: [seat, token]
    steps: Ints
    #: [seat, step + 1]: how many of its tokens are there.
    own: Ints
    #: [square of the track]: how many tokens of all colours are there.
    crowd: Ints
    #: [token]: where each of the mover's would go.
    targets: Ints


@inline
def _put(table: _Table, seat: int, token: int, step: int) -> None:
    for place, change in ((table.steps[seat, token], -1), (step, 1)):
        table.own[seat, place + 1] += change
        if 0 <= place < table.rules.track:
            table.crowd[table.squares[seat, place]] += change
    table.steps[seat, token] = step


@inline
def _rivals(table: _Table, seat: int, step: int) -> int:
    """The other players' tokens on the square of this step."""
    if step >= table.rules.track:
        return 0
    return int(table.crowd[table.squares[seat, step]] - table.own[seat, step + 1])


@subroutine
def _is_blocked(table: _Table, seat: int, step: int, target: int) -> bool:
    """By a blockade, or by a token in the home row that may not be passed."""
    rules = table.rules
    for passed in range(step + 1, target + 1):
        if passed >= rules.track and not rules.jump_at_home and table.own[seat, passed + 1]:
            return True
        if rules.blockades and _rivals(table, seat, passed) > 1:
            for other in range(len(table.steps)):
                theirs = (table.squares[seat, passed] - table.squares[other, 0]) % rules.track
                if other != seat and table.own[other, theirs + 1] > 1:
                    return True
    return False


@inline
def _target(table: _Table, seat: int, step: int, die: int) -> int:
    """Where a token on this step goes, or `YARD` if it cannot move."""
    rules, target = table.rules, step + die
    if step == YARD:
        target = 0 if die == SIX or (die == 1 and rules.one_enters) else YARD
    if target >= rules.track + HOME:
        target = YARD if rules.exact_home else rules.track + HOME - 1
        while target > step and table.own[seat, target + 1]:
            target -= 1
    if target <= step:
        return YARD
    if table.own[seat, target + 1] and not (rules.blockades and target < rules.track):
        return YARD
    has_obstacles = rules.blockades or not rules.jump_at_home
    return YARD if has_obstacles and _is_blocked(table, seat, step, target) else target


@inline
def _pick(table: _Table, seat: int, moves: int, stream: Stream) -> int:
    chosen, count, steps = _NO_TOKEN, 0, table.steps[seat]
    if table.picks[seat] == _RANDOM:
        for token in range(len(steps)):
            count += moves >> token & 1
        count = random_below(stream, count)
        for token in range(len(steps)):
            chosen = token if moves >> token & 1 and count == 0 else chosen
            count -= moves >> token & 1
        return chosen
    sign = 1 if table.picks[seat] == _FRONT else -1
    for token in range(len(steps)):
        if moves >> token & 1 and (
            chosen == _NO_TOKEN or sign * (steps[token] - steps[chosen]) > 0
        ):
            chosen = token
    return chosen


@inline
def _choose(table: _Table, seat: int, die: int, stream: Stream) -> int:
    """The token to move, if any can. It leaves their `targets`."""
    rules = table.rules
    moves = captures = entering = homing = clearing = 0
    for token in range(table.steps.shape[1]):
        step = table.steps[seat, token]
        target = table.targets[token] = _target(table, seat, step, die)
        if target != YARD and not (step == YARD and entering):
            moves |= 1 << token
            entering |= (step == YARD) << token
            clearing |= (step == 0) << token
            homing |= (step < rules.track <= target) << token
            if _rivals(table, seat, target) and not table.is_safe[table.squares[seat, target]]:
                captures |= 1 << token
    if rules.must_enter and table.own[seat, YARD + 1]:
        moves = clearing or entering or moves
    if rules.must_capture:
        moves = moves & captures or moves
    for aim in table.aims[seat]:
        if aim != _NO_AIM:
            moves = (
                moves & (captures if aim == _CAPTURE else entering if aim == _ENTER else homing)
                or moves
            )
    return _pick(table, seat, moves, stream) if moves else _NO_TOKEN


@inline
def _move(table: _Table, seat: int, token: int) -> None:
    step = table.targets[token]
    _put(table, seat, token, step)
    if _rivals(table, seat, step) and not table.is_safe[table.squares[seat, step]]:
        for other in range(len(table.steps)):
            for theirs, place in enumerate(table.steps[other]):
                is_out = other != seat and 0 <= place < table.rules.track
                if is_out and table.squares[other, place] == table.squares[seat, step]:
                    _put(table, other, theirs, YARD)


@inline
def _tries(table: _Table, seat: int) -> int:
    """More than one, if no token is on the track and those at home are at its far end."""
    last = table.rules.track + HOME - 1
    for place in range(table.steps.shape[1] - table.own[seat, YARD + 1]):
        if not table.own[seat, last - place + 1]:
            return 1
    return table.rules.tries


@inline
def _has_won(table: _Table, seat: int) -> bool:
    at_home = 0
    for step in table.steps[seat]:
        at_home += step >= table.rules.track
    return bool(at_home == table.steps.shape[1])


@subroutine
def _game(table: _Table, stream: Stream, journal: Ints) -> tuple[int, int]:
    """The winner and the round. The `journal` gets each throw, for as long as it has room."""
    players, tokens = table.steps.shape
    for seat in range(players):
        for token in range(tokens):
            _put(table, seat, token, 0 if table.rules.one_out and token == 0 else YARD)
    throws = 0
    for turn in range(MOST_ROUNDS * players):
        seat = turn % players
        tries = _tries(table, seat)
        while tries:
            die = 1 + random_below(stream, SIX)
            token = _choose(table, seat, die, stream)
            if throws < len(journal):
                line, throws = journal[throws], throws + 1
                line[0], line[1] = seat, die
                line[2] = table.steps[seat, token] if token != _NO_TOKEN else YARD
                line[3] = table.targets[token] if token != _NO_TOKEN else YARD
            if token != _NO_TOKEN:
                _move(table, seat, token)
                if table.targets[token] >= table.rules.track and _has_won(table, seat):
                    return seat, turn // players + 1
            tries = 1 if die == SIX else tries - 1 if token == _NO_TOKEN else 0
    return 0, 0


@lean_kernel
def _games(table: _Table, games: int, stream: Stream, journal: Ints, wins: Ints) -> None:
    for _ in range(games):
        seat, rounds = _game(table, stream, journal)
        wins[seat, rounds] += 1
        if not rounds:
            return


def _table(rules: Rules, policies: Sequence[Policy]) -> _Table:
    """Two players sit opposite each other."""
    players, apart, track = len(policies), rules.track // STARTS, np.arange(rules.track)
    starts = np.arange(players) * apart * (2 if players == 2 else 1)
    aims = np.full((players, max(len(policy.first or ()) for policy in policies)), _NO_AIM)
    for own, policy in zip(aims, policies, strict=True):
        own[: len(policy.first or ())] = [list(Aim).index(aim) for aim in policy.first or ()]
    own = np.zeros((players, 1 + rules.track + HOME), np.int64)
    own[:, YARD + 1] = rules.tokens
    return _Table(
        rules=_Rules(**rules.model_dump(include=set(_Rules._fields))),
        is_safe=np.isin(track % apart, rules.safe or ()),
        squares=(starts[:, None] + track) % rules.track,
        aims=aims,
        picks=np.array([list(Pick).index(policy.then) for policy in policies]),
        steps=np.full((players, rules.tokens), YARD),
        own=own,
        crowd=np.zeros(rules.track, np.int64),
        targets=np.zeros(rules.tokens, np.int64),
    )


def play_games(
    rules: Rules,
    policies: Sequence[Policy],
    games: int,
    stream: Stream,
    journal: Ints | None = None,
) -> Ints:
    """How many games each seat won in each round, as [seat, round].

    A `journal` gets a game's throws as rows of seat, die, and the steps that a token went from and
    to. Both are `YARD` where none moved.
    """
    wins = np.zeros((len(policies), MOST_ROUNDS + 1), np.int64)
    lines = np.zeros((0, 4), np.int64) if journal is None else journal
    _games(_table(rules, policies), games, stream, lines, wins)
    if wins[0, 0]:
        raise ValueError(f"a game of {len(policies)} went on for over {MOST_ROUNDS:,} rounds")
    return wins
