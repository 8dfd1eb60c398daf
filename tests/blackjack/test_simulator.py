"""The simulator, on stacked cards and against published runs."""

import numpy as np
import pytest

from helpers import reference
from oddsbook.blackjack.basic import BasicPlayer
from oddsbook.blackjack.counting.count import TRUE_SCALE, Count, counts_before
from oddsbook.blackjack.counting.indices import COUNTS, IndexPlay, indexed_strategy
from oddsbook.blackjack.counting.rulefile import System
from oddsbook.blackjack.hands import ACE, TEN, rank_of
from oddsbook.blackjack.play import Sight, code_results, play_round, table_for
from oddsbook.blackjack.rules import Rules
from oddsbook.blackjack.runs import Run, count_codes
from oddsbook.blackjack.shoe import DECK, Shoe
from oddsbook.blackjack.simulate import Dealt, deal_rounds, dealer_for
from oddsbook.streams import new_stream
from oddsbook.tables.builders.errors import ratio
from players import player, rules_in

HI_LO = Count.of(System(name="Hi-Lo", tags=(-1, 1, 1, 1, 1, 1, 0, 0, 0, -1)), decks=1)


def chart(rules):
    return player(rules, BasicPlayer).strategy(rules)


def ranks(text):
    return np.array([rank_of(card) for card in text.split()], np.uint8)


def stacked(rules, text, plays=(), start=0):
    """The result of the round whose cards end `text`: player, upcard, player, hole card, draws."""
    cards = np.append(ranks(text), np.full(9, TEN, np.uint8))
    by_count, insure_from = indexed_strategy(chart(rules), plays)
    table = table_for(rules, by_count, int(COUNTS[0]), insure_from)
    sight = Sight(np.append(0, np.cumsum(HI_LO.tags[cards])), HI_LO.size, TRUE_SCALE)
    dealt, code = play_round(table, cards, sight, start)
    assert dealt == len(text.split())
    return code_results(rules)[code]


@pytest.mark.parametrize(
    ("rules", "cards", "result"),
    [
        (Rules(payout="6:5"), "A 5 K 9", 1.2),
        (Rules(), "A A K K", 0),
        (Rules(), "6 K 5 A", -1),  # The peek comes before the double.
        (Rules(), "K 7 6 5 K", -1),  # The dealer does not draw against a bust.
        (Rules(), "6 6 5 K K 9", 2),
        (Rules(), "K 6 8 A", 1),
        (Rules(soft_17="hit"), "K 6 8 A 4", -1),
        (Rules(), "8 6 8 K 8 3 K K 9 K", 4),  # A resplit, and a double after it.
        (Rules(), "A 6 A K K A 5", -1),  # Split aces get one card, and 21 is no natural.
        (Rules(hole_card="none"), "8 9 8 K K K", -2),
        (Rules(hole_card="none"), "5 K 5 A A", -1),  # A drawn 21 loses to a natural.
        (Rules(surrender="late"), "K K 6 A", -1),
        (Rules(surrender="early"), "K K 6 A", -0.5),
        (Rules(charlie=5), "2 K 3 K 2 4 3", 1),
    ],
)
def test_stacked_rounds(rules, cards, result):
    assert stacked(rules, cards) == result


def test_the_bet_goes_by_the_count_from_before_the_deal():
    cards = ranks("5 4 6 9 8 7   K 9 K 9")
    dealt = Dealt(
        cards, np.array([0, 6], np.uint16), np.array([6, 4], np.uint8), np.zeros(2, np.uint8)
    )
    assert counts_before(HI_LO, dealt).tolist() == [0, 3]


def test_a_true_count_is_floored_and_a_new_shoe_starts_again():
    cards = ranks("K 9 9 9   7 7 7 7   7 7 7 7")
    dealt = Dealt(
        cards, np.array([0, 4, 0], np.uint16), np.full(3, 4, np.uint8), np.zeros(3, np.uint8)
    )
    assert counts_before(HI_LO, dealt).tolist() == [0, -2, 0]


@pytest.mark.parametrize(("before", "result"), [("2 3", -0.5), ("2 7", -1)])
def test_fifteen_is_surrendered_to_a_nine_at_or_above_its_index(before, result):
    play = IndexPlay("hard 15", rank_of(9), "surrender", 2, "surrender", "hit", "hit", 1)
    cards = f"{before} K 9 5 K" + " K" * (result == -1)
    assert stacked(Rules(decks=1, surrender="late"), cards, [play], start=2) == result


@pytest.mark.parametrize(("hole", "result"), [("K", 0), ("9", -1.5)])
def test_the_hole_card_is_not_counted_until_it_is_seen(hole, result):
    """The count is just at the index. A ten in the hole would take it below."""
    insure = IndexPlay("any", ACE, "insurance", 1, "insurance", "decline", "decline", 1)
    assert stacked(Rules(decks=1), f"2 3 9 A 8 {hole}", [insure], start=2) == result


def test_a_shoe_that_runs_out_finishes_the_round_from_its_discards():
    rules = Rules(decks=1)
    table, dealer = table_for(rules, chart(rules)[None]), dealer_for(Shoe.of_decks(1), cut=51)
    [dealt] = deal_rounds(table, dealer, new_stream(1), 5000)
    firsts = np.flatnonzero(dealt.start == 0)
    shoes = np.split(dealt.cards, np.append(0, np.cumsum(dealt.used))[firsts[1:]].astype(int))
    lasts = dealt.start[np.append(firsts[1:], 0) - 1]
    overrun = [(shoe, last) for shoe, last in zip(shoes, lasts, strict=True) if len(shoe) > 52]
    assert len(overrun) > 100
    for shoe, last in overrun:
        assert tuple(np.bincount(shoe[:52])) == DECK
        assert (
            np.bincount(shoe[52:], minlength=10) <= np.bincount(shoe[:last], minlength=10)
        ).all()


@pytest.mark.parametrize(
    "row", [r for r in reference("blackjack_edges_basic") if r["cut_after_cards"]]
)
def test_the_cut_card_edge(row):
    rules = rules_in(row)
    run = Run.basic(rules, int(row["cut_after_cards"]) / (52 * rules.decks), chart(rules))
    size = 1_000_000 if rules.decks == 1 else 200_000
    codes = np.array([sum(count_codes(d.code) for d in run.batch(1, n, size)) for n in range(80)])
    edge, error = ratio(-codes @ code_results(rules), codes.sum(axis=1))
    assert abs(edge - float(row["edge_cut_card_pct"]) / 100) <= 5 * np.hypot(error, 1e-5)
    if rules.decks == 1:
        assert edge - float(row["edge_basic_pct"]) / 100 > 5 * error
