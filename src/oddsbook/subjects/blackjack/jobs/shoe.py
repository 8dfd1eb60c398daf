"""The rows of the classic tables, for the rule sets of one deck count."""

from dataclasses import dataclass

import numpy as np
import polars as pl

from oddsbook.core.jobs import Files, Frames
from oddsbook.subjects.blackjack.engine.dealer import OUTCOME_NAMES
from oddsbook.subjects.blackjack.engine.exact.basic_strategy import BasicPlayer
from oddsbook.subjects.blackjack.engine.exact.busts_and_totals import (
    bust_by_total,
    insurance_edge,
    totals_by_cards,
)
from oddsbook.subjects.blackjack.engine.exact.card_chances import Deal
from oddsbook.subjects.blackjack.engine.exact.dealer_outcomes import after_peek, outcomes_by_total
from oddsbook.subjects.blackjack.engine.exact.follower import Follower
from oddsbook.subjects.blackjack.engine.exact.habits import HABITS, Habit
from oddsbook.subjects.blackjack.engine.exact.house_edge import Player
from oddsbook.subjects.blackjack.engine.hands import EMPTY, RANK_NAMES
from oddsbook.subjects.blackjack.engine.settlement import with_22_a_bust
from oddsbook.subjects.blackjack.jobs.analysis import analyse
from oddsbook.subjects.blackjack.jobs.selections import CLASSIC
from oddsbook.subjects.blackjack.jobs.shared_rows import Rows
from oddsbook.subjects.blackjack.rules.grid import Extras, Grid
from oddsbook.subjects.blackjack.rules.house import SHOE_RULES, Decks, Rules, Soft17, spelled


@dataclass(frozen=True)
class ShoeSlice:
    """The rule sets of one shoe and one dealer."""

    decks: Decks
    soft_17: Soft17
    grid: Grid | None
    games: list[Rules]
    extras: Extras | None

    def rule_sets(self) -> list[Rules]:
        return list(dict.fromkeys([*(self.grid.rule_sets() if self.grid else ()), *self.games]))


def _dealer_rows(deal: Deal) -> pl.DataFrame:
    before = with_22_a_bust(deal.odds.dealer[:, EMPTY].T)
    after = after_peek(before)
    return pl.DataFrame(
        {"upcard": RANK_NAMES[upcard], "outcome": OUTCOME_NAMES[outcome]}
        | {"p_before_peek": before[outcome, upcard], "p_after_peek": after[outcome, upcard]}
        for outcome, upcard in np.ndindex(before.shape)
        if OUTCOME_NAMES[outcome] != "special"
    )


def _dealer_total_rows(deal: Deal) -> pl.DataFrame:
    return pl.DataFrame(
        {"soft": soft, "total": total, "outcome": outcome, "p": p}
        for (soft, total), chances in outcomes_by_total(deal.shoe, deal.dealer).items()
        for outcome, p in zip(OUTCOME_NAMES, chances, strict=True)
        if outcome not in ("special", "natural")
    )


def _card_rows(decks: float, deal: Deal) -> Frames:
    totals = totals_by_cards(deal)
    rows: dict[str, list[dict[str, float]]] = {
        "blackjack_busts": [
            {"total": total, "p_bust": p} for total, p in bust_by_total(deal).items()
        ],
        "blackjack_insurance": [{"edge": insurance_edge(deal.shoe)}],
        "blackjack_totals": [
            {"cards": cards, "total": total, "p": totals[cards, total]}
            for cards, total in np.argwhere(totals).tolist()
            if cards
        ],
    }
    return {table: pl.DataFrame(r).with_columns(decks=pl.lit(decks)) for table, r in rows.items()}


def _extra_rows(work: ShoeSlice, best: Player) -> pl.DataFrame:
    return pl.DataFrame(
        {"variant": game.variant, "rule": rule, "value": spelled(value)}
        | {"edge_composition": edge, "change": edge - best.edge(game)}
        for game in work.games
        for rule, value in (work.extras.changes() if work.extras else ())
        for edge in [best.edge(game.but(**{rule: value}))]
    )


def _habit_rows(rule_sets: list[Rules], basic: BasicPlayer) -> pl.DataFrame:
    players = {key: Follower(basic.deal, Habit(basic, change)) for key, change in HABITS.items()}
    rows = [
        (variant, habit, player.edge(rules))
        for rules in rule_sets
        for variant in [rules.variant]
        for habit, player in players.items()
    ]
    return pl.DataFrame(rows, ["variant", "habit", "edge"], orient="row")


def _rows(work: ShoeSlice, files: Files) -> Frames:
    shoe = Rules(decks=work.decks, soft_17=work.soft_17)
    rows, key = Rows(Deal.fresh(shoe), CLASSIC), pl.lit(shoe.slug(SHOE_RULES))
    rule_sets = work.rule_sets()
    return {
        **CLASSIC.of(analyse(rows, rule_sets), files.tables),
        "blackjack_habits": _habit_rows(rule_sets, rows.basic),
        **_card_rows(work.decks, rows.deal),
        "blackjack_dealer": _dealer_rows(rows.deal).with_columns(shoe_key=key),
        "blackjack_dealer_totals": _dealer_total_rows(rows.deal).with_columns(shoe_key=key),
        "blackjack_extra_rules": _extra_rows(work, rows.best),
    }


def analyse_shoes(work: list[ShoeSlice], files: Files) -> Frames:
    """A row that both dealers give, such as a chart's, comes once."""
    parts = [_rows(shoe, files) for shoe in work]
    return {
        table: pl.concat((part[table] for part in parts), how="diagonal_relaxed").unique()
        for table in files.tables
    }
