"""The values behind the chart."""

from collections.abc import Iterator
from enum import StrEnum

import numpy as np

from oddsbook.core.arrays import Bools, Floats, Ints
from oddsbook.subjects.blackjack.engine.exact.basic_strategy import LOOK, MIXED, BasicPlayer
from oddsbook.subjects.blackjack.engine.exact.card_chances import Deal
from oddsbook.subjects.blackjack.engine.exact.chart import (
    DOUBLED_ROWS,
    PAIR_ROWS,
    TOTAL_ROWS,
    cell_hands,
    hit_from,
)
from oddsbook.subjects.blackjack.engine.exact.dealer_outcomes import reciprocal
from oddsbook.subjects.blackjack.engine.exact.house_edge import Player
from oddsbook.subjects.blackjack.engine.hands import HANDS, NATURAL, OPENINGS
from oddsbook.subjects.blackjack.engine.stakes import BET, charlie_on, deciding
from oddsbook.subjects.blackjack.rules.house import Rules

_EVERY_HAND = np.arange(len(LOOK))
#: The totals whose two-card hands no round starts with unpaired. Hard 4 and soft 12 are pairs that
#: are not split, and a soft 21 that leaves a choice comes from a split.
UNOPENED_ROWS = ("hard 4", "soft 12", "soft 21")
_TWO_CARDS = np.isin(_EVERY_HAND, [*MIXED, *(TOTAL_ROWS[row] for row in UNOPENED_ROWS)])
_SHORTEST = np.zeros(LOOK.max() + 1, np.int64)
_SHORTEST[LOOK[list(TOTAL_ROWS.values())]] = list(TOTAL_ROWS.values())


def _values(player: Player, rules: Rules, stake: int) -> dict[str, Floats]:
    """As `legal_values`, but an ace and a ten count as a split hand, and so as no natural."""
    surrender = np.full_like(player.deal.chances, -np.inf)
    if stake == BET:
        surrender[OPENINGS[:-1]] = player.surrender_values(rules)[:-1]
    values = player.drawing(rules).values.of(stake)._asdict() | {"surrender": surrender}
    if not deciding(rules)[stake].is_doubled:  # Players say rescue only of a doubled hand.
        values["surrender"] = np.maximum(surrender, values["rescue"])
        values["rescue"] = np.full_like(surrender, -np.inf)
    return {name: np.where(np.isinf(each), np.nan, each) for name, each in values.items()}


def legal_values(player: Player, rules: Rules, stake: int = BET) -> dict[str, Floats]:
    """Every action but a split, as [hand, seen]; NaN where it is not legal or not a choice."""
    no_choice = ((_EVERY_HAND == NATURAL) & (stake == BET))[:, None]
    values = _values(player, rules, stake)
    return {name: np.where(no_choice, np.nan, each) for name, each in values.items()}


def by_column(deal: Deal, hands: Ints, values: Floats) -> Floats:
    """From [hand, seen] for these `hands` of two cards to the mean in each column of the chart."""
    columns = deal.sight.alike[:, list(deal.sight.columns.values())]
    weights = deal.chances[hands] + np.finfo(float).eps ** 2
    means: Floats = (weights * np.nan_to_num(values)) @ columns / (weights @ columns)
    means[np.isnan(values) @ columns] = np.nan
    if deal.sight.is_blind:
        means[:, 1:] = np.nan
    return means


class Over(StrEnum):
    """The hands that a cell's values are averaged over."""

    TWO_CARDS = "two-cards"
    ALL = "all"
    #: Those with at least as many cards as the number in the cell.
    MORE_CARDS = "more-cards"


def _averaged(player: BasicPlayer, rules: Rules, stake: int, over: Over) -> Bools:
    drawing = player.drawing(rules)
    is_doubled = deciding(rules)[stake].is_doubled
    if over is Over.TWO_CARDS and not is_doubled:
        return _TWO_CARDS[:, None]
    if is_doubled or player.deal.sight.is_blind:
        return ((HANDS.size > 2) & (over is Over.ALL))[:, None]
    may_hit = np.isfinite(drawing.values.hit[stake])
    # Where every hand of a total has won already, standing is all that there is to value.
    all_won = (player.by_cell(1.0 * may_hit[None])[0] == 0)[LOOK] & (over is Over.ALL)
    hands: Bools = (may_hit | all_won) & (_EVERY_HAND != NATURAL)[:, None]
    if over is Over.MORE_CARDS:
        hands &= HANDS.size[:, None] >= hit_from(drawing.strategy[stake], _SHORTEST)[LOOK]
    return hands


def cell_values(
    player: BasicPlayer, rules: Rules, stake: int
) -> Iterator[tuple[Over, list[str], dict[str, Floats]]]:
    """Some rows, with their chances and each action's value under the chart, as [row, column]."""
    deal, staked = player.deal, deciding(rules)[stake]
    legal = _values(player, rules, stake) | {"p_natural": deal.natural}
    if stake == BET:
        pairs = np.array(list(PAIR_ROWS.values()))
        means = {name: by_column(deal, pairs, value[pairs]) for name, value in legal.items()}
        unweighed = np.full_like(means["stand"], np.nan)
        yield Over.TWO_CARDS, list(PAIR_ROWS), means | {"p_reached": unweighed}

    rows = DOUBLED_ROWS if staked.is_doubled else TOTAL_ROWS
    hands = cell_hands(deal.sight, rows)
    cells, sizes = (player.looks[hands], [*deal.sight.columns.values()]), HANDS.size[hands]
    is_empty = (hands < 0) | deal.sight.is_blind & (sizes >= charlie_on(staked, rules))
    reached = player.weights(rules, player.drawing(rules).strategy)[stake]
    for over in Over:
        weights = reached * _averaged(player, rules, stake, over)
        if not weights.any():
            continue
        plain = over is Over.ALL and not (staked.is_doubled or deal.sight.is_blind)
        names = ["stand", "hit", "p_natural"] if plain else list(legal)
        values = np.array([legal[name] for name in names])
        [total], illegal = player.by_cell(weights[None]), np.isnan(values)
        values[illegal] = 0
        barred = (total == 0) | (player.by_cell(weights * illegal) > 0)
        found = np.where(barred, np.nan, player.by_cell(weights * values) * reciprocal(total))
        means = dict(zip(names, found, strict=True)) | {"p_reached": total}
        yield (
            over,
            list(rows),
            {name: np.where(is_empty, np.nan, mean[cells]) for name, mean in means.items()},
        )
