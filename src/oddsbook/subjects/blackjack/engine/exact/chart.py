"""The basic-strategy chart: its rows, and the play in each cell as it is printed."""

import re

import numpy as np
from numpy.typing import NDArray

from oddsbook.core.arrays import Bools, Ints
from oddsbook.subjects.blackjack.engine.exact.basic_strategy import (
    HIT_FROM,
    LOOK,
    MIXED,
    BasicPlayer,
)
from oddsbook.subjects.blackjack.engine.hands import HANDS, PAIRS, RANK_NAMES, RANKS
from oddsbook.subjects.blackjack.engine.sight import Sight, sight
from oddsbook.subjects.blackjack.engine.stakes import BET, FREE, Stake, charlie_on, deciding
from oddsbook.subjects.blackjack.engine.strategy import (
    DOUBLE,
    HIT,
    RESCUE,
    SPLIT,
    SURRENDER,
    Strategy,
    added_stake,
    free_doubles,
    limits,
)
from oddsbook.subjects.blackjack.rules.house import Rules

#: Each row's plays, by column. A cell that no hand is in has an empty one.
Chart = dict[str, list[str]]

_NEVER, *_COUNTED = HIT_FROM
#: [look, cards]: a hand of that total and so many cards, or -1.
_BY_CARDS = np.full((LOOK.max() + 1, _NEVER), -1)
_BY_CARDS[LOOK, HANDS.size] = np.arange(len(LOOK))
_BY_CARDS[LOOK[MIXED], 2] = MIXED


def _totals(hard: range, soft: range, fewest_cards: int) -> dict[str, int]:
    """Each total, and the shortest hand that has it."""
    looks = {f"hard {total}": total for total in hard} | {f"soft {t}": 22 + t for t in soft}
    return {
        row: int(next(hand for hand in _BY_CARDS[look, fewest_cards:] if hand >= 0))
        for row, look in looks.items()
    }


TOTAL_ROWS = _totals(range(4, 22), range(12, 22), fewest_cards=2)
DOUBLED_ROWS = _totals(range(6, 22), range(13, 22), fewest_cards=3)
PAIR_ROWS = {f"pair {RANK_NAMES[rank]}": int(PAIRS[rank]) for rank in (*range(1, RANKS), 0)}
#: The rows of a classic chart, each with a hand that goes by that row alone.
ROWS = {
    row: hand if hand in MIXED else DOUBLED_ROWS[row]
    for row, hand in TOTAL_ROWS.items()
    if row not in ("hard 4", "soft 12")
} | PAIR_ROWS
ROW_HANDS = np.array(list(ROWS.values()))


def _code(wishes: int) -> str:
    """The first wish as a capital, then what to do where it is not allowed."""
    last = "H" if wishes & HIT else "S"
    rest = "P" if wishes & SPLIT else f"D{last.lower()}" if wishes & DOUBLE else last
    gives_up = wishes & SURRENDER or wishes & (RESCUE | SPLIT) == RESCUE
    return f"R{rest.lower()}" if gives_up else rest


#: [wishes, the number of cards from which to hit]
_CODES = np.array(
    [
        [_code(wishes) + (str(cards) if cards in _COUNTED else "") for cards in range(_NEVER + 1)]
        for wishes in range(2 * RESCUE)
    ],
    dtype=object,
)


def hit_from(strategy: Strategy, hands: Ints) -> Ints:
    """[hand, seen]: from how many cards on the total of each of these `hands` hits, unlike it."""
    longer = _BY_CARDS[LOOK[hands]][:, _COUNTED]
    hits = (longer >= 0)[:, :, None] & (strategy[longer] == HIT)
    hits &= (strategy[hands] & (HIT | DOUBLE | RESCUE) != HIT)[:, None]
    cards: Ints = np.where(hits, np.array(_COUNTED)[:, None], _NEVER).min(axis=1)
    return cards


def cell_hands(sight: Sight, rows: dict[str, int]) -> Ints:
    """[row, column]: a hand that goes by each cell of these rows, or -1 if none does."""
    shortest = np.array(list(rows.values()))
    if not sight.is_blind:
        return np.repeat(shortest[:, None], len(sight.columns), axis=1)
    hands: Ints = _BY_CARDS[LOOK[shortest], 2 : 2 + len(sight.columns)]
    is_pair = np.array([row in PAIR_ROWS for row in rows])
    hands[is_pair] = -1
    hands[is_pair, 0] = shortest[is_pair]
    return hands


def _plays(strategy: Strategy, rows: dict[str, int], sight: Sight, sizes: Bools) -> Chart:
    """From a strategy [hand, seen]. Columns of cards have plays only for hands of these `sizes`."""
    hands, seen = cell_hands(sight, rows), list(sight.columns.values())
    if sight.is_blind:
        plays = np.where((hands >= 0) & sizes[hands], _CODES[strategy[hands, seen], _NEVER], "")
    else:
        is_pair = np.array([row in PAIR_ROWS for row in rows])[:, None]
        cards = np.where(is_pair, _NEVER, hit_from(strategy, hands[:, 0])[:, seen])
        plays = _CODES[strategy[hands, seen], cards]
    return dict(zip(rows, plays.tolist(), strict=True))


def _free(hand: int, rules: Rules) -> str:
    """The letters of the plays that the house stakes."""
    splits = added_stake(rules, int(HANDS.cards[hand].argmax())) == FREE
    return "D" * bool(free_doubles(rules)[hand]) + "P" * splits


def _marked_free(chart: Chart, rules: Rules) -> Chart:
    """An F goes before a double or a split that the house stakes."""
    if not (rules.free_doubles or rules.free_splits):
        return chart
    rows = {row: hand for row, hand in (TOTAL_ROWS | PAIR_ROWS).items() if row in chart}
    for row, hands in zip(rows, cell_hands(sight(rules.shows), rows).tolist(), strict=True):
        free = {hand: tuple(_free(hand, rules)) for hand in set(hands)}
        cells = zip(chart[row], hands, strict=True)
        chart[row] = ["F" * play.startswith(free[hand]) + play for play, hand in cells]
    return chart


def printed_rows(wishes: Strategy, cards: Ints, rules: Rules) -> NDArray[np.object_]:
    """The plays [..., row, upcard] of these wishes on `ROWS`, such as H, Ds, P or Rh.

    `cards` [row, upcard] is the number of cards from which a total hits, unless it does so anyway.
    """
    is_pair = np.array([[row in PAIR_ROWS] for row in ROWS])
    plays = _CODES[wishes, np.where(is_pair | (wishes & (HIT | DOUBLE) == HIT), _NEVER, cards)]
    if rules.free_doubles or rules.free_splits:
        for chart in plays.reshape(-1, *cards.shape):
            chart[:] = list(_marked_free(dict(zip(ROWS, chart, strict=True)), rules).values())
    return np.asarray(plays)


def _after_a_double(chart: Chart) -> Chart:
    """All that a doubled hand wishes is allowed, so its plays need no fallback."""
    return {row: [re.sub("[a-z]", "", play) for play in plays] for row, plays in chart.items()}


def charts(player: BasicPlayer, rules: Rules) -> dict[Stake, Chart]:
    """A chart for each stake that leaves a choice. Its columns are those of the deal's sight."""
    seen, opening = player.deal.sight, player.strategy(rules)[BET]
    by_total = player.drawing(rules).strategy.copy()
    by_total[BET, MIXED] = opening[MIXED]
    found = {}
    for place, stake in enumerate(deciding(rules)):
        sizes = (HANDS.size >= stake.fewest_cards) & (HANDS.size < charlie_on(stake, rules))
        if stake.is_doubled:
            allowed = limits(rules).allowed[place, :, None]
            granted = by_total[place] & allowed
            found[stake] = _after_a_double(_plays(granted, DOUBLED_ROWS, seen, sizes))
        else:
            pairs = _plays(opening, PAIR_ROWS, seen, sizes) if place == BET else {}
            totals = _plays(by_total[place], TOTAL_ROWS, seen, sizes)
            found[stake] = _marked_free(totals | pairs, rules)
    return found
