"""Rounds that are dealt card by card from shuffled packs, many tables at a time."""

from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from oddsbook.core.arrays import Bools, Ints
from oddsbook.core.hands import TARGET
from oddsbook.subjects.oczko.engine.game import (
    ACE,
    PICTURES,
    PICTURES_TO_WIN,
    FivePictures,
    Pack,
    Player21,
    Rules,
    Ties,
    TwoAces,
)

LOSE, PUSH, WIN = range(3)
_ON_A_TIE = {Ties.BANKER: LOSE, Ties.PUSH: PUSH, Ties.PLAYER: WIN}
_TABLES_AT_ONCE = 25_000


class _Packs:
    """A pack at each table. Each card that is dealt takes one step of a Fisher-Yates shuffle."""

    def __init__(self, pack: Pack, tables: int, random: np.random.Generator) -> None:
        cards = np.repeat(np.arange(len(pack.cards), dtype=np.int8), pack.copies)
        self._cards, self._left = np.tile(cards, (tables, 1)), np.full(tables, len(cards))
        self._random, self.tables = random, tables
        self.points = np.array(pack.points)
        self.is_ace, self.is_picture = np.isin(pack.cards, ACE), np.isin(pack.cards, PICTURES)

    def deal(self, tables: Ints) -> Ints:
        left = self._left[tables]
        places = self._random.integers(left)
        dealt = self._cards[tables, places]
        self._cards[tables, places], self._left[tables] = self._cards[tables, left - 1], left - 1
        return dealt.astype(np.int64)


class _Hand(NamedTuple):
    """One side's hand at each table."""

    total: Ints
    is_special: Bools


def _take_cards(packs: _Packs, tables: Ints, draws_on: Collection[int], rules: Rules) -> _Hand:
    total, is_special = np.zeros(packs.tables, np.int64), np.zeros(packs.tables, bool)
    all_aces, all_pictures = np.ones((2, packs.tables), bool)
    held = 0
    while len(tables):
        cards, held = packs.deal(tables), held + 1
        total[tables] += packs.points[cards]
        all_aces[tables] &= packs.is_ace[cards]
        all_pictures[tables] &= packs.is_picture[cards]
        if held == 2:
            aces = tables[all_aces[tables]]
            total[aces] = TARGET + (rules.two_aces is TwoAces.BUST)
            is_special[aces] = rules.two_aces is TwoAces.WIN
        if held == PICTURES_TO_WIN and rules.five_pictures is FivePictures.YES:
            is_special[tables] = all_pictures[tables] & (total[tables] <= TARGET)
        if held >= 2:
            tables = tables[np.isin(total[tables], list(draws_on)) & ~is_special[tables]]
    return _Hand(total, is_special)


def _results(packs: _Packs, rules: Rules, draws_on: Collection[int]) -> Ints:
    player = _take_cards(packs, np.arange(packs.tables), draws_on, rules)
    wins = player.is_special | ((player.total == TARGET) & (rules.player_21 is Player21.WINS))
    stops = np.flatnonzero(~wins & (player.total <= TARGET))
    banker = _take_cards(packs, stops, range(rules.banker_stands), rules)
    first_that_holds: tuple[tuple[Bools, int], ...] = (
        (wins, WIN),
        ((player.total > TARGET) | banker.is_special, LOSE),
        ((banker.total > TARGET) | (player.total > banker.total), WIN),
        (player.total == banker.total, _ON_A_TIE[rules.ties]),
    )
    cases, results = zip(*first_that_holds, strict=True)
    return np.asarray(np.select(cases, results, LOSE))


def play_rounds(
    pack: Pack, rules: Rules, draws_on: Collection[int], rounds: int, seed: int
) -> Ints:
    """How many rounds a player who draws on these totals will `LOSE`, `PUSH` and `WIN`."""
    random = np.random.default_rng([seed, *rules.model_dump_json().encode()])
    counts = np.zeros(WIN + 1, np.int64)
    for played in range(0, rounds, _TABLES_AT_ONCE):
        packs = _Packs(pack, min(rounds - played, _TABLES_AT_ONCE), random)
        counts += np.bincount(_results(packs, rules, draws_on), minlength=len(counts))
    return counts
