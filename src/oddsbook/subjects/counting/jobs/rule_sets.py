"""For each classic rule set of one deck count: how it differs from its anchor, and its cards."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import polars as pl

from oddsbook.core.arrays import Floats
from oddsbook.core.jobs import Files, Frames
from oddsbook.core.table import Row
from oddsbook.subjects.blackjack.engine.count import Count
from oddsbook.subjects.blackjack.engine.exact.basic_strategy import BasicPlayer
from oddsbook.subjects.blackjack.engine.exact.round_results import Tally
from oddsbook.subjects.blackjack.engine.exact.sharing import Sharing, shared
from oddsbook.subjects.blackjack.engine.hands import ACE, EMPTY, RANK_NAMES
from oddsbook.subjects.blackjack.engine.sight import peeked
from oddsbook.subjects.blackjack.jobs.shoe import ShoeSlice
from oddsbook.subjects.blackjack.rules.house import STRATEGY_RULES, Rules, Soft17
from oddsbook.subjects.counting.engine.any_table import SHIFT_TERMS, shift_fit
from oddsbook.subjects.counting.engine.exact.average_shoes import AverageShoes
from oddsbook.subjects.counting.engine.exact.cards import Card, insure_from
from oddsbook.subjects.counting.engine.exact.choices import DECISIONS, INSURANCE, TOTALS, Choices
from oddsbook.subjects.counting.engine.exact.indices import Indices, best_few, best_indices
from oddsbook.subjects.counting.engine.tags import Tags
from oddsbook.subjects.counting.rules.index_sets import ALL_PLAYS, BASIC, BEST_PLAYS

_STRATEGIES = BASIC, ALL_PLAYS, BEST_PLAYS

#: A card is kept in parts, since far more rule sets agree on one part than on all of them.
_PARTS = {
    "totals_key": slice(len(TOTALS)),
    "pairs_key": slice(len(TOTALS), -1),
    "aces_key": slice(-1, None),
}


@dataclass(frozen=True)
class RuleSets:
    anchor: Rules
    systems: dict[str, Tags]
    shoes: list[ShoeSlice]


class _Counter(Sharing):
    """One system with one shoe and dealer. It collects the rows of the cards that it meets."""

    def __init__(self, tags: Tags, basic: BasicPlayer, decks: float) -> None:
        super().__init__()
        self._basic, self.shoes = basic, AverageShoes(Count.of(tags, decks), basic)
        self._name = repr((tags, decks, basic.deal.dealer.soft_17)).encode()
        self.cards: dict[str, list[Row]] = {}

    def _slope(self, choices: Choices, at: tuple[int, int], index: int, rules: Rules) -> float:
        """What a point of count adds to a choice at its index, in a hand that has come to it."""
        place, natural = index - self.shoes.counts.counts[0], self._basic.deal.natural[EMPTY]
        is_peeked = peeked(rules) & (DECISIONS[at[0]][1] != INSURANCE)
        played = choices.chance[at] * (1 - natural * is_peeked)[at[1]]
        slope = abs(choices.gain[at][place] - choices.gain[at][place - 1]) / played
        return float(f"{slope:.2g}")

    def _card_rows(self, card: Card, rows: slice, choices: Choices, rules: Rules) -> Iterator[Row]:
        for hand, upcard, start, play, decision in card.changes(rules, rows):
            cell = {"hand": hand, "upcard": RANK_NAMES[upcard], "from_count": start, "play": play}
            if start is None or decision is None:
                yield cell | {"gain_per_count": None}
            else:
                slope = self._slope(choices, (decision, upcard), start, rules)
                yield cell | {"gain_per_count": slope}

    def _card(self, indices: Indices, choices: Choices, rules: Rules) -> Row:
        card = Card.of(self._basic.strategy(rules), indices, self.shoes.counts.counts)
        insured = insure_from(indices)
        slope = None if insured is None else self._slope(choices, (0, ACE), insured, rules)
        found: Row = {"insure_from": insured, "insurance_per_count": slope}
        changing = (card.wishes + 1) * card.varies
        for column, rows in _PARTS.items():
            content = (
                self._name
                + column.encode()
                + changing[:, rows].tobytes()
                + card.hit_from[rows].tobytes()
            )
            found[column] = key = "i" + hashlib.sha256(content).hexdigest()[:11]
            if key not in self.cards:
                self.cards[key] = list(self._card_rows(card, rows, choices, rules))
            if not self.cards[key]:
                found[column] = None
        return found

    @shared(*STRATEGY_RULES)
    def index_plays(self, rules: Rules) -> tuple[Floats, list[Row]]:
        """For each strategy, what it gains [count] over the chart, and which card it has."""
        choices, counts = self.shoes.choices(rules), self.shoes.counts
        every = best_indices(choices, counts)
        sets = every, best_few(every, choices, counts)
        gains = [each.gains(choices, counts).sum(axis=(0, 1)) for each in sets]
        cards = [self._card(each, choices, rules) for each in sets]
        none = dict.fromkeys(cards[0])
        return np.array([np.zeros(len(counts.counts)), *gains]), [none, *cards]

    def values(self, rules: Rules) -> Floats:
        """[strategy, count]"""
        values: Floats = self.shoes.by_the_chart(rules) + self.index_plays(rules)[0]
        return values


def _shifts(counter: _Counter, rule_sets: list[Rules], anchor: Floats) -> pl.DataFrame:
    differences = np.array([counter.values(rules) for rules in rule_sets]) - anchor
    shifts = (differences @ shift_fit(counter.shoes.counts).T).reshape(-1, SHIFT_TERMS)
    cards = [card for rules in rule_sets for card in counter.index_plays(rules)[1]]
    return pl.DataFrame(cards, infer_schema_length=None).with_columns(
        variant=np.repeat([rules.variant for rules in rule_sets], len(_STRATEGIES)),
        strategy=np.tile(_STRATEGIES, len(rule_sets)),
        **{f"shift_{power}": shifts[:, power] for power in range(SHIFT_TERMS)},
    )


def analyse_rule_sets(work: RuleSets, files: Files) -> Frames:
    anchor, rule_sets = work.anchor, {shoe.soft_17: shoe.rule_sets() for shoe in work.shoes}
    dealers = [rule for rule in Soft17 if rule in (anchor.soft_17, *rule_sets)]
    players = {rule: BasicPlayer.at(anchor.but(soft_17=rule)) for rule in dealers}
    anchor_sd = Tally(players[anchor.soft_17]).results(anchor).sd
    ratios = files.read("blackjack_edges").select("variant", sd_ratio=pl.col("sd") / anchor_sd)
    shifts, cards = [], list[Row]()
    for system, tags in work.systems.items():
        counters = {rule: _Counter(tags, basic, anchor.decks) for rule, basic in players.items()}
        at_anchor = counters[anchor.soft_17].values(anchor)
        for rule, games in rule_sets.items():
            rows = _shifts(counters[rule], games, at_anchor).join(ratios, on="variant")
            shifts.append(rows.with_columns(system=pl.lit(system), decks=anchor.decks))
            used = {key for column in _PARTS for key in rows[column].drop_nulls()}
            cards += [row | {"card_key": key} for key in used for row in counters[rule].cards[key]]
    return {
        "counting_rule_sets": pl.concat(shifts, how="vertical_relaxed"),
        "counting_rule_cards": pl.DataFrame(cards, infer_schema_length=None).unique(),
    }
