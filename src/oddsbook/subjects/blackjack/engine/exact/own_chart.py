"""A reader's own chart: the book's, with some of its cells changed."""

import re
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from oddsbook.core.model import suggestion
from oddsbook.subjects.blackjack.engine.exact.basic_strategy import LOOK, MIXED, BasicPlayer
from oddsbook.subjects.blackjack.engine.exact.chart import PAIR_ROWS, TOTAL_ROWS
from oddsbook.subjects.blackjack.engine.hands import HANDS, OPENINGS, RANK_NAMES, rank_of
from oddsbook.subjects.blackjack.engine.sight import Sight
from oddsbook.subjects.blackjack.engine.stakes import BET
from oddsbook.subjects.blackjack.engine.strategy import (
    DOUBLE,
    HIT,
    RESCUE,
    SPLIT,
    SURRENDER,
    Strategy,
)
from oddsbook.subjects.blackjack.rules.house import Rules

#: Plays as a chart prints them, by its row and then by the dealer's column.
Cells = Mapping[str, Mapping[str | int, str]]

_ROWS = TOTAL_ROWS | PAIR_ROWS
_PLAY = re.compile(r"F?(?P<letters>R|R?(?:P|D?[HS]|D))(?P<cards>[3-9])?")
_BITS = {"R": SURRENDER, "P": SPLIT, "D": DOUBLE, "H": HIT, "S": 0}


class _Cell(NamedTuple):
    row: str
    seen: int
    #: Its column's place, where the columns go by the player's cards. Otherwise 0.
    by_cards: int
    wishes: int
    hit_from: float


def _row(written: str) -> str:
    row = re.sub(r"^pair [TJQK]$", "pair 10", " ".join(written.split()).lower(), flags=re.I)
    row = row.replace("pair a", "pair A")
    if row not in _ROWS:
        raise ValueError(f"chart: no such row as {written!r}; {suggestion(row, list(_ROWS))}")
    return row


def _column(written: str | int, sight: Sight) -> tuple[int, int]:
    """Its `seen` and its `by_cards`."""
    column = " ".join(str(written).split()).lower()
    if len(sight.hands) == len(RANK_NAMES):
        return rank_of(column), 0
    if column not in sight.columns:
        blind = "a column is a number of cards, such as '3 cards',"
        wanted = blind if sight.is_blind else "the dealer shows a total such as 'hard 16',"
        raise ValueError(f"chart: {wanted} and not {written!r}")
    return sight.columns[column], list(sight.columns).index(column) * sight.is_blind


def _cell(row: str, column: tuple[int, int], play: str) -> _Cell:
    """A double or a surrender with no letter after it falls back on a hit, as on most charts."""
    if not (found := _PLAY.fullmatch(play.strip().upper())):
        raise ValueError(f"chart: {play!r} is not a play: write H, S, Dh, Ds, P, Rh, Rs or Rp")
    letters = found["letters"] + "H" * (found["letters"][-1] in "DR")
    if "P" in letters and row not in PAIR_ROWS:
        raise ValueError(f"chart: {row} cannot be split: use a row such as 'pair 8'")
    if found["cards"] and row in PAIR_ROWS:
        raise ValueError(f"chart: {row} has two cards, so its play takes no number")
    if column[1] and row in PAIR_ROWS:
        raise ValueError(f"chart: {row} has two cards, so its column is '2 cards'")
    wishes = sum(map(_BITS.__getitem__, letters))
    return _Cell(row, *column, wishes, float(found["cards"] or np.inf))


class OwnChart:
    """The `cells` are for hands on the player's own bet. A pair's row is apart from its total's."""

    def __init__(self, book: BasicPlayer, cells: Cells) -> None:
        self._book, sight = book, book.deal.sight
        self._cells = [
            _cell(_row(row), _column(column, sight), play)
            for row, plays in cells.items()
            for column, play in plays.items()
        ]
        places = [cell[:3] for cell in self._cells]
        if twice := [place[0] for place in places if places.count(place) > 1]:
            raise ValueError(f"chart: {twice[0]} has two plays against one card")

    def later_wishes(self, rules: Rules) -> Strategy:
        strategy, sight = self._book.later_wishes(rules).copy(), self._book.deal.sight
        for row, seen, by_cards, wishes, hit_from in self._cells:
            if row in TOTAL_ROWS:
                in_column = (sight.by_cards == by_cards) & (HANDS.size >= 2)
                hands = np.flatnonzero((LOOK[_ROWS[row]] == LOOK) & in_column)
                later = wishes & (HIT | DOUBLE) | (RESCUE if wishes & SURRENDER else 0)
                plays = np.where(HANDS.size[hands] >= hit_from, HIT, later)
                strategy[BET][np.ix_(hands, sight.alike[seen])] = plays[:, None]
        return strategy

    def first_wishes(self, rules: Rules) -> Strategy:
        strategy = self._book.first_wishes(rules).copy()
        for row, seen, _, wishes, _ in (cell for cell in self._cells if not cell.by_cards):
            of_total = np.isin(OPENINGS, MIXED) & (LOOK[OPENINGS] == LOOK[_ROWS[row]])
            openings = np.equal(OPENINGS, _ROWS[row]) if row in PAIR_ROWS else of_total
            strategy[np.ix_(openings, self._book.deal.sight.alike[seen])] = wishes
        # A pair that cannot be split goes by its total.
        by_total = self.later_wishes(rules)[BET, OPENINGS]
        return np.where(strategy & SPLIT, strategy & (SPLIT | SURRENDER) | by_total, strategy)
