"""One job for all the side bets: each takes less time than a process does to start."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from oddsbook.core.jobs import Files, Frames, framed
from oddsbook.core.table import Row
from oddsbook.subjects.blackjack.rules.house import Deck, Soft17
from oddsbook.subjects.side_bets.engine.bet import Bet
from oddsbook.subjects.side_bets.engine.cards import RANK_NAMES, RANKS_IN, Shoe
from oddsbook.subjects.side_bets.engine.combinations import Chances, combinations
from oddsbook.subjects.side_bets.engine.odds import (
    Pays,
    effects_of_removal,
    odds,
    outcome_chances,
    swing,
)
from oddsbook.subjects.side_bets.spellings import FULL_SHOE, NO_OUTCOME

#: What the names of each deck's tables start with.
_PREFIXES = {Deck.STANDARD: "side_bet", Deck.SPANISH: "side_bet_spanish"}

Rows = Iterator[tuple[str, Row]]


@dataclass(frozen=True)
class SideBets:
    decks: tuple[int, ...]
    bets: dict[str, Bet]
    pay_tables: dict[str, dict[str, dict[str, float]]]


def _pay_table_rows(pays: Pays, full: Chances, without: dict[str, Chances], shoe: Shoe) -> Rows:
    found, prefix = odds(full, pays), _PREFIXES[shoe.deck]
    yield f"{prefix}_edges", {"edge": found.edge, "sd": found.sd, "p_win": found.p_win}
    for outcome, p in found.chances.items():
        yield f"{prefix}_pays", {"outcome": outcome, "pay": pays[outcome], "p": min(p, 1.0)}
    effects = effects_of_removal(full, without.values(), pays)
    for rank, effect in zip(without, effects, strict=True):
        yield f"{prefix}_removal", {"rank": rank, "effect": effect}
    sd = swing(effects, shoe.decks)
    yield f"{prefix}_swings", {"swing": sd, "swings_to_even": found.edge / sd if sd else None}


def _shoe_rows(bet: Bet, pay_tables: dict[str, dict[str, float]], shoe: Shoe, rule: Soft17) -> Rows:
    dealt, prefix = combinations(bet, rule), _PREFIXES[shoe.deck]
    full = dealt.chances(shoe)
    without = {RANK_NAMES[rank]: dealt.chances(shoe, rank) for rank in RANKS_IN[shoe.deck]}
    for outcome, p in outcome_chances(full, [key for key, _ in bet.outcomes]).items():
        yield f"{prefix}_outcomes", {"outcome": outcome, "p": min(p, 1.0)}
    for removed, chances in {FULL_SHOE: full, **without}.items():
        for made, p in chances.items():
            outcomes = " ".join(made) or NO_OUTCOME
            yield f"{prefix}_combinations", {"removed": removed, "outcomes": outcomes, "p": p}
    for key, pays in pay_tables.items():
        for table, row in _pay_table_rows(pays, full, without, shoe):
            yield table, {"pay_table": key} | row
    for at, against in enumerate(bet.by_upcard()):
        chances = combinations(against, rule).chances(shoe)
        for key, pays in pay_tables.items():
            case = {"pay_table": key, "deck": shoe.deck.value, "upcard": RANK_NAMES[at]}
            found = odds(chances, pays)
            yield "side_bet_upcard_edges", case | {"edge": found.edge, "p_win": found.p_win}


def deal_side_bets(work: SideBets, files: Files) -> Frames:
    rows: dict[str, list[Row]] = defaultdict(list)
    for (key, bet), deck, decks, rule in product(work.bets.items(), Deck, work.decks, Soft17):
        for table, row in _shoe_rows(bet, work.pay_tables[key], Shoe(decks, deck), rule):
            rows[table].append({"bet": key, "decks": decks, "soft_17": rule.value} | row)
    return framed(rows)
