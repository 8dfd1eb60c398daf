"""What a counter wins on each side bet: with a count of its own, and with Hi-Lo."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

import numpy as np

from oddsbook.core.estimates import Estimate, estimate
from oddsbook.core.jobs import Files, Frames, framed
from oddsbook.core.table import Row
from oddsbook.subjects.blackjack.rules.house import Deck, Soft17
from oddsbook.subjects.side_bets.engine.bet import Bet, Seen
from oddsbook.subjects.side_bets.engine.cards import RANK_NAMES, RANKS, RANKS_IN, Shoe
from oddsbook.subjects.side_bets.engine.combinations import combinations
from oddsbook.subjects.side_bets.engine.counting import (
    FEWEST_LEFT,
    Rounds,
    Trigger,
    best_trigger,
    values_by_tags,
)
from oddsbook.subjects.side_bets.engine.odds import Pays, effects_of_removal, odds, pay_of
from oddsbook.subjects.side_bets.engine.tags import HI_LO, correlation, simple_tags
from oddsbook.subjects.side_bets.jobs.odds import SideBets
from oddsbook.subjects.side_bets.rules import Counting
from oddsbook.subjects.side_bets.spellings import HI_LO_COUNT, OWN_COUNT

_NEVER = Trigger(None, None, Estimate(0, 0), Estimate(0, 0))


@dataclass(frozen=True)
class Counts:
    bets: SideBets
    counting: Counting


@dataclass(frozen=True)
class _Dealt:
    shoe: Shoe
    penetrations: list[float]
    rounds: Rounds


def _dealt(work: Counts) -> Iterator[_Dealt]:
    counting = work.counting
    for shoe in map(Shoe._make, product(work.bets.decks, Deck)):
        cards = shoe.ranks.sum()
        if depths := [
            at for at in counting.penetrations if cards - round(at * cards) >= FEWEST_LEFT
        ]:
            yield _Dealt(
                shoe, depths, Rounds.up_to(max(depths), shoe, counting.rounds, counting.seed)
            )


def _cheapest(bet: Bet, rule: Soft17, pays: Pays, shoe: Shoe) -> Bet:
    """Each upcard would need a count of its own, so a counter keeps to one."""
    bets = bet.by_upcard() or [bet]
    return min(bets, key=lambda each: odds(combinations(each, rule).chances(shoe), pays).edge)


def _count_rows(whole: Bet, rule: Soft17, pays: Pays, dealt: _Dealt) -> Iterator[Row]:
    """A row for each count and penetration, unless no rank matters more than another."""
    shoe, rounds, ranks = dealt.shoe, dealt.rounds, RANKS_IN[dealt.shoe.deck]
    bet = _cheapest(whole, rule, pays, shoe)
    deals, offered = combinations(bet, rule), rounds.showing(bet.against)
    without = (deals.chances(shoe, rank) for rank in ranks)
    effects = effects_of_removal(deals.chances(shoe), without, pays)
    if not any(effects):
        return
    own = np.zeros(RANKS, np.int64)
    own[ranks] = simple_tags(effects)
    held, chances = deals.terms(shoe)
    worths = chances @ [pay_of(made, pays) for made in deals.kinds]
    for system, tags in ((OWN_COUNT, own), (HI_LO_COUNT, HI_LO)):
        counts, values = rounds.true_counts(tags), values_by_tags(rounds, tags, held, worths)
        count = {"system": system, "tags": " ".join(map(str, tags[ranks]))}
        about: Row = {"start_count": -tags @ shoe.ranks}
        about["upcard"] = None if bet.against is None else RANK_NAMES[bet.against]
        about["correlation"] = float(correlation(tags[ranks], np.array(effects)))
        for penetration in dealt.penetrations:
            played = rounds.before(penetration)
            low, high, p_bet, win = (
                best_trigger(counts[played], values[played], offered[played]) or _NEVER
            )
            run = {"penetration": penetration, "from_count": low, "up_to_count": high}
            wins = estimate("win_per_100", Estimate(100 * win.value, 100 * win.error))
            yield count | about | run | estimate("p_bet", p_bet) | wins | {"rounds": played.stop}


def count_side_bets(work: Counts, files: Files) -> Frames:
    every, rows = list(_dealt(work)), list[Row]()
    for key, bet in work.bets.bets.items():
        # Only a bet on the dealer's hand goes by the dealer's rule. Any other has its rows twice.
        groups = [[rule] for rule in Soft17] if bet.seen is Seen.DEALER else [list(Soft17)]
        for rules, dealt, (name, pays) in product(groups, every, work.bets.pay_tables[key].items()):
            case = {"bet": key, "pay_table": name, **dealt.shoe._asdict()}
            for row in _count_rows(bet, rules[0], pays, dealt):
                rows += [case | {"soft_17": rule.value} | row for rule in rules]
    return framed({"side_bet_counts": rows}, seed=work.counting.seed)
