"""The basic-strategy chart: its rows, and the play in each cell as it is printed."""

import numpy as np
from numpy.typing import NDArray

from oddsbook.core.arrays import Ints
from oddsbook.subjects.blackjack.engine.exact.basic_strategy import (
    HIT_FROM,
    LOOK,
    MIXED,
    BasicPlayer,
)
from oddsbook.subjects.blackjack.engine.hands import HANDS, PAIRS, RANK_NAMES, RANKS
from oddsbook.subjects.blackjack.engine.stakes import BET, FREE, Stake, deciding
from oddsbook.subjects.blackjack.engine.strategy import (
    DOUBLE,
    FREE_DOUBLES,
    HIT,
    RESCUE,
    SPLIT,
    SURRENDER,
    Strategy,
    added_stake,
    limits,
)
from oddsbook.subjects.blackjack.rules.house import Rules

#: Each row's plays, by the dealer's column.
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
    return f"R{rest.lower()}" if wishes & SURRENDER else rest


#: [wishes, the number of cards from which to hit]
_CODES = np.array(
    [
        [_code(wishes) + (str(cards) if cards in _COUNTED else "") for cards in range(_NEVER + 1)]
        for wishes in range(2 * SURRENDER)
    ],
    dtype=object,
)


def hit_from(strategy: Strategy, hands: Ints) -> Ints:
    """[hand, seen]: from how many cards on the total of each of these `hands` hits, unlike it."""
    longer = _BY_CARDS[LOOK[hands]][:, _COUNTED]
    hits = (longer >= 0)[:, :, None] & (strategy[longer] == HIT)
    hits &= (strategy[hands] & (HIT | DOUBLE) != HIT)[:, None]
    cards: Ints = np.where(hits, np.array(_COUNTED)[:, None], _NEVER).min(axis=1)
    return cards


def _plays(strategy: Strategy, rows: dict[str, int]) -> Chart:
    """From a strategy [hand, seen]."""
    hands = np.array(list(rows.values()))
    is_pair = np.array([row in PAIR_ROWS for row in rows])[:, None]
    cards = np.where(is_pair, _NEVER, hit_from(strategy, hands))
    return dict(zip(rows, _CODES[strategy[hands], cards].tolist(), strict=True))


def _free(hand: int, rules: Rules) -> str:
    """The letters of the plays that the house stakes."""
    splits = added_stake(rules, int(HANDS.cards[hand].argmax())) == FREE
    return "D" * bool(rules.free_doubles and FREE_DOUBLES[hand]) + "P" * splits


def _marked_free(chart: Chart, rules: Rules) -> Chart:
    """An F goes before a double or a split that the house stakes."""
    for row, hand in (TOTAL_ROWS | PAIR_ROWS).items():
        if row in chart and (free := _free(hand, rules)):
            chart[row] = [f"F{play}" if play[0] in free else play for play in chart[row]]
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


def _after_a_double(strategy: Strategy) -> Chart:
    wishes = strategy[list(DOUBLED_ROWS.values())]
    plays = np.select([wishes & RESCUE > 0, wishes & DOUBLE > 0], ["R", "D"], "S")
    return dict(zip(DOUBLED_ROWS, plays.tolist(), strict=True))


def charts(player: BasicPlayer, rules: Rules) -> dict[Stake, Chart]:
    """A chart for each stake that leaves a choice. Its columns are those of the deal's sight."""
    columns = list(player.deal.sight.columns.values())
    opening = player.strategy(rules)[BET][:, columns]
    by_total = player.drawing(rules).strategy[:, :, columns]
    by_total[BET, MIXED] = opening[MIXED]
    found = {}
    for place, stake in enumerate(deciding(rules)):
        if stake.is_doubled:
            found[stake] = _after_a_double(by_total[place] & limits(rules).allowed[place, :, None])
        else:
            pairs = _plays(opening, PAIR_ROWS) if place == BET else {}
            found[stake] = _marked_free(_plays(by_total[place], TOTAL_ROWS) | pairs, rules)
    return found
