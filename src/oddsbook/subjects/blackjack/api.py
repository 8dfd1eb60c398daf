"""Blackjack in `oddsbook.api`."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, Literal

from oddsbook.core.calls import checked
from oddsbook.core.rulefiles.reader import plain_faults
from oddsbook.subjects.blackjack.engine.exact.basic_strategy import BasicPlayer
from oddsbook.subjects.blackjack.engine.exact.card_chances import Deal
from oddsbook.subjects.blackjack.engine.exact.chart import charts
from oddsbook.subjects.blackjack.engine.exact.follower import Follower
from oddsbook.subjects.blackjack.engine.exact.house_edge import Player
from oddsbook.subjects.blackjack.engine.exact.one_hand import values_of
from oddsbook.subjects.blackjack.engine.exact.own_chart import Cells, OwnChart
from oddsbook.subjects.blackjack.engine.exact.round_results import Tally
from oddsbook.subjects.blackjack.engine.shoe import Shoe
from oddsbook.subjects.blackjack.engine.stakes import deciding, place_of
from oddsbook.subjects.blackjack.rules import house


class Rules(house.Rules):
    """A blackjack rule set, with the names and values of a rule file: `Rules(soft_17="hit")`."""

    def __init__(self, **rules: str | float | bool) -> None:
        given: dict[str, Any] = rules
        with plain_faults():
            super().__init__(**given)


_deal = lru_cache(maxsize=4)(Deal)


def _deal_for(rules: Rules, shoe: Shoe | None) -> Deal:
    shoe = shoe or Shoe.fresh(rules)
    shoe.require_a_round(rules.split_hands)
    return _deal(shoe, rules.dealer)


@checked
def house_edge(
    rules: Rules,
    shoe: Shoe | None = None,
    *,
    strategy: Literal["basic", "composition"] = "basic",
    chart: Cells | None = None,
) -> float:
    """The house's expected gain per initial bet. A `shoe` takes the place of `decks` and `deck`.

    With a `chart`, such as `{"hard 16": {"10": "S"}}`, the player follows the book's chart except
    in those cells.
    """
    deal = _deal_for(rules, shoe)
    if chart is None:
        return (BasicPlayer if strategy == "basic" else Player)(deal).edge(rules)
    if strategy != "basic":
        raise ValueError("chart: it changes basic strategy, so give no other strategy with it")
    return Follower(deal, OwnChart(BasicPlayer(deal), chart)).edge(rules)


@checked
def round_sd(rules: Rules, shoe: Shoe | None = None) -> float:
    """The standard deviation of a round under the chart, in initial bets. It is approximate."""
    return Tally(BasicPlayer(_deal_for(rules, shoe))).results(rules).sd


@checked
def strategy_chart(
    rules: Rules, shoe: Shoe | None = None, *, stake: str = "bet"
) -> dict[str, dict[str, str]]:
    """The plays of basic strategy, such as `chart["hard 16"]["10"]`, for a hand on this stake."""
    deal = _deal_for(rules, shoe)
    chart = charts(BasicPlayer(deal), rules)[deciding(rules)[place_of(stake, rules)]]
    cells = {row: zip(deal.sight.columns, plays, strict=True) for row, plays in chart.items()}
    return {row: {column: play for column, play in each if play} for row, each in cells.items()}


@checked
def hand_values(
    cards: Iterable[str | int],
    upcard: str | int | tuple[str | int, str | int] | None,
    rules: Rules,
    shoe: Shoe | None = None,
    *,
    stake: str = "bet",
) -> dict[str, float]:
    """Each legal action's expected gain, best first, before any peek.

    The `shoe` is the one from before the deal, so it still holds these cards. Where both of the
    dealer's cards show, `upcard` is the two of them. Where neither does, it is None.
    """
    shown = upcard if isinstance(upcard, tuple) else () if upcard is None else (upcard,)
    player = Player(_deal_for(rules, shoe))
    return values_of(player, rules, list(cards), shown, place_of(stake, rules))
