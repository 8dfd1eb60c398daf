"""The rows that many rule sets share: each method gives those of one key."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import polars as pl

from oddsbook.core.arrays import Bools
from oddsbook.subjects.blackjack.engine.exact.basic_strategy import BasicPlayer
from oddsbook.subjects.blackjack.engine.exact.card_chances import Deal
from oddsbook.subjects.blackjack.engine.exact.chart import Chart, charts
from oddsbook.subjects.blackjack.engine.exact.chart_values import (
    by_column,
    cell_values,
    legal_values,
)
from oddsbook.subjects.blackjack.engine.exact.departures import departures
from oddsbook.subjects.blackjack.engine.exact.house_edge import Player
from oddsbook.subjects.blackjack.engine.exact.likely_hands import likely_hands
from oddsbook.subjects.blackjack.engine.exact.sharing import Sharing, shared
from oddsbook.subjects.blackjack.engine.hands import HANDS, NATURAL, PAIRS, hand_names
from oddsbook.subjects.blackjack.engine.stakes import BET, Stake, charlie_on, deciding
from oddsbook.subjects.blackjack.jobs.selections import Selection
from oddsbook.subjects.blackjack.rules.house import DRAW_RULES, Rules

_HAND_NAMES = pl.Series(hand_names())


def _grid(hands: pl.Series, upcards: Sequence[str], where: Bools, **values: Any) -> pl.DataFrame:
    """A row for each [hand, upcard] that `where` marks."""
    hand, upcard = np.nonzero(where)
    columns = {name: np.broadcast_to(value, where.shape)[where] for name, value in values.items()}
    labels = {"hand": hands.gather(hand), "upcard": pl.Series(upcards).gather(upcard)}
    return pl.DataFrame(labels | columns, nan_to_null=True)


def _by_stake(frames: Sequence[tuple[Stake, pl.DataFrame]]) -> pl.DataFrame:
    staked = (frame.with_columns(stake=pl.lit(stake.name)) for stake, frame in frames)
    return pl.concat(staked, how="diagonal")


class Rows(Sharing):
    """Of the rule sets of one deal. No row is made that the `selection` would leave out."""

    def __init__(self, deal: Deal, selection: Selection) -> None:
        super().__init__()
        self.deal, self.best, self.basic = deal, Player(deal), BasicPlayer(deal)
        self.selection = selection
        self._seen, self._columns = deal.sight.names, list(deal.sight.columns)
        #: [hand, seen]: a natural that shows leaves no choice.
        self._dealt = (deal.chances > 0) & (deal.sight.hands != NATURAL)

    def plays(self, rules: Rules) -> dict[Stake, Chart]:
        return {
            stake: {row: plays for row, plays in chart.items() if row in self.selection.rows}
            for stake, chart in charts(self.basic, rules).items()
        }

    @shared(*DRAW_RULES)
    def _wanted(self, rules: Rules) -> Bools:
        """[stake, hand, seen]"""
        if self.selection.rarest:
            return likely_hands(self.best, rules, self.selection.rarest)
        return np.ones((len(deciding(rules)), *self._dealt.shape), np.bool_)

    def charts(self, plays: dict[Stake, Chart]) -> pl.DataFrame:
        frames = []
        for stake, chart in plays.items():
            cells = np.array(list(chart.values()))
            rows = pl.Series(list(chart))
            frames.append((stake, _grid(rows, self._columns, cells != "", play=cells)))
        return _by_stake(frames)

    def _by_hand(self, rules: Rules, *actions: str, every_hand: bool, **facts: Any) -> pl.DataFrame:
        frames, wanted = [], self._wanted(rules) & self._dealt
        for place, stake in enumerate(deciding(rules)):
            wanted[place, (HANDS.size < 2) | (HANDS.size > charlie_on(stake, rules))] = False
            legal = legal_values(self.best, rules, place)
            values = {action: legal[action] for action in actions}
            where = wanted[place] & (every_hand | np.isfinite(list(values.values())).any(axis=0))
            frames.append((stake, _grid(_HAND_NAMES, self._seen, where, **facts, **values)))
        return _by_stake(frames)

    def hands(self, rules: Rules) -> pl.DataFrame:
        return self._by_hand(
            rules,
            *("stand", "hit"),
            every_hand=True,
            cards=HANDS.size[:, None],
            total=HANDS.total[:, None],
            soft=HANDS.soft[:, None],
            p_natural=np.abs(self.deal.natural),
        )

    def options(self, rules: Rules) -> pl.DataFrame:
        return self._by_hand(rules, "double", "surrender", "rescue", every_hand=False)

    def splits(self, rules: Rules) -> pl.DataFrame:
        def values(player: Player) -> list[Any]:
            split = player.split_values(rules)
            if rules.split_hands == 1:
                return [np.full(split.shape, np.nan)] * 2
            return [split, player.single_split_values(rules)]

        pairs, (split, once) = _HAND_NAMES[PAIRS], values(self.best)
        live = np.isfinite(split) & (self.deal.sight.hands != NATURAL)
        by_cards = _grid(pairs, self._seen, live, split=split, split_once=once)
        split, once = (by_column(self.deal, PAIRS, each) for each in values(self.basic))
        charted = {"split_basic": split, "split_once_basic": once}
        by_chart = _grid(pairs, self._columns, np.isfinite(split), **charted)
        return by_cards.join(by_chart, on=["hand", "upcard"], how="full", coalesce=True)

    def cells(self, rules: Rules) -> pl.DataFrame:
        frames = []
        for place, stake in enumerate(deciding(rules)):
            for over, rows, values in cell_values(self.basic, rules, place):
                cells = _grid(
                    pl.Series(rows), self._columns, np.isfinite(values["p_natural"]), **values
                )
                frames.append((stake, cells.with_columns(over=pl.lit(over.value))))
        return _by_stake(frames).filter(self.selection.cells)

    def exceptions(self, rules: Rules) -> pl.DataFrame:
        rows = [
            (hand_names()[each.hand], self._seen[each.seen], HANDS.size[each.hand], *each[2:])
            for each in departures(self.basic, self.best, rules, self._wanted(rules)[BET])
        ]
        names = {"hand": str, "upcard": str, "cards": int, "chart": str, "best": str}
        return pl.DataFrame(rows, names | {"gain": float, "p": float}, orient="row")
