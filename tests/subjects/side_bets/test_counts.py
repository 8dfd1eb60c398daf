"""Suits in the dealer's hand, and counting side bets: against real cards and published figures."""

from collections import Counter
from itertools import permutations
from math import sqrt

import numpy as np
import pytest
from playwright.sync_api import expect

import real_cards as real
from helpers import ROOT, read_rules, table
from oddsbook import api
from oddsbook.subjects.blackjack.engine.dealer import DEALER_SPECIAL
from oddsbook.subjects.blackjack.engine.exact.card_chances import Deal
from oddsbook.subjects.blackjack.engine.hands import EMPTY
from oddsbook.subjects.side_bets.engine.cards import Shoe
from oddsbook.subjects.side_bets.engine.combinations import combinations
from oddsbook.subjects.side_bets.engine.counting import Rounds, values_by_tags
from oddsbook.subjects.side_bets.engine.odds import odds, pay_of
from oddsbook.subjects.side_bets.engine.tags import simple_tags
from oddsbook.subjects.side_bets.rules import SideBetsFile
from on_page import enter, follow, rows_in, visit

BETS = read_rules(ROOT / "data/rules/side_bets.yaml", SideBetsFile).bets
RANKS = "A23456789TJQK"
USUAL = {"decks": 6, "deck": "standard", "soft_17": "stand", "penetration": 0.75}


@pytest.mark.parametrize("soft_17", ["stand", "hit"])
def test_a_dealers_22_is_as_likely_as_the_main_game_finds_it(soft_17):
    deal = Deal(api.Shoe.of_decks(6), api.Rules(soft_17=soft_17).dealer)
    chance = deal.chances[EMPTY] @ deal.odds.dealer[:, EMPTY, DEALER_SPECIAL]
    assert api.side_bet_odds("push-22", "flat-11", 6, soft_17).p_win == pytest.approx(chance)


@pytest.mark.parametrize(("upcard", "edge"), [(0, 9.0297), (1, 7.4630), (2, 8.3734), (3, 7.1939)])
def test_shacklefords_bust_bonus_by_the_upcard(upcard, edge):
    bet = BETS["bust-bonus"]
    chances = combinations(bet.bet.by_upcard()[upcard], "hit").chances(Shoe(8))
    assert 100 * odds(chances, bet.pays("galaxy")).edge == pytest.approx(edge, abs=0.005)


@pytest.mark.parametrize("upcard", ["7", "8", "T"])
def test_every_suit_of_every_hand_behind_an_upcard(upcard):
    """Two decks. All ten-valued cards are written as tens, and the upcard is a heart."""
    shoe = Counter(min(card[0], "T", key=RANKS.index) + card[1] for card in real.DECK * 2)
    hands, found = {(f"{upcard}h",): 1.0}, Counter()
    while hands:
        drawing, hands = hands, Counter()
        for hand, chance in drawing.items():
            left = shoe - Counter(hand)
            for card, count in left.items():
                after, p = (hand[0], *sorted([*hand[1:], card])), chance * count / left.total()
                if real.total(after) < 17:
                    hands[after] += p
                elif (made := real.bust_bonus(*after)) is not None:
                    found[tuple(made)] += p
    bet = BETS["bust-bonus"].bet.by_upcard()[RANKS.index(upcard)]
    ours = {made: p for made, p in combinations(bet).chances(Shoe(2)).items() if p}
    assert ours == pytest.approx({made: p / found.total() for made, p in found.items()})


def value_in(left, key, pay_table, tags=tuple(range(13))):
    """In a shoe of one deck that has these ranks left."""
    deals, pays = combinations(BETS[key].bet), BETS[key].pays(pay_table)
    held, chances = deals.terms(Shoe(1))
    rounds = Rounds(Shoe(1).ranks, np.array([left], float), np.array([52 - sum(left)]))
    worths = chances @ [pay_of(made, pays) for made in deals.kinds]
    return values_by_tags(rounds, np.array(tags), held, worths).item()


@pytest.mark.parametrize("pay_table", BETS["lucky-ladies"].pay_tables)
def test_a_bets_value_in_a_small_shoe_against_every_deal(pay_table):
    """The tags say nothing of suits, so the ranks that have only some of theirs are averaged."""
    shoe = [card for card in real.DECK if card[0] in "AQ9"]
    pays, values = BETS["lucky-ladies"].pays(pay_table), []
    for king in "hdcs":
        deals = permutations([*shoe, f"K{king}"], 4)
        values += [real.result(real.lucky_ladies(*cards), pays) for cards in deals]
    left = [4 * (rank in "AQ9") + (rank == "K") for rank in RANKS]
    assert value_in(left, "lucky-ladies", pay_table) == pytest.approx(np.mean(values))


def test_a_dealers_bet_with_only_sixes_and_tens_left():
    shoe = [card for card in real.DECK if card[0] in "6K"]
    pays = BETS["push-22"].pays("flat-11")
    hands = (real.dealer_hand(iter(cards), "stand") for cards in permutations(shoe, 4))
    mean = np.mean([real.result(real.push_22(*hand), pays) for hand in hands])
    left, by_value = [4 * (rank in "6K") for rank in RANKS], np.minimum(range(13), 9)
    assert value_in(left, "push-22", "flat-11", by_value) == pytest.approx(mean)


def test_tags_are_balanced_and_as_small_as_will_do():
    assert simple_tags([1] * 6 + [-12] + [1] * 6).tolist() == [1] * 6 + [-12] + [1] * 6
    effects = [-0.61, 0.38, 0.44, 0.55, 0.69, 0.46, 0.28, 0, -0.18, *[-0.51] * 4]
    assert simple_tags(effects).tolist() == [-1, 1, 1, 1, 1, 1, 0, 0, 0, -1, -1, -1, -1]


@pytest.mark.parametrize(
    ("bet", "system"), [("over-13", "own"), ("over-13", "hi-lo"), ("under-13", "hi-lo")]
)
def test_betting_by_the_published_count_through_real_shoes(project, bet, system):
    case = USUAL | {"bet": bet, "system": system, "decks": 2}
    [row] = table(project, "side_bet_counts").filter(**case).to_dicts()
    shoes = np.random.default_rng(1).permuted(np.tile(np.arange(104) % 13, (200_000, 1)), axis=1)
    running = np.cumsum(np.array(row["tags"].split(), int)[shoes], axis=1)
    starts = np.arange(5.5, 78, 5.5).astype(int)  # No bet is made in a shoe's first round.
    counts = running[:, starts - 1] * 52 // (104 - starts)
    bets = (
        counts <= row["up_to_count"] if row["from_count"] is None else counts >= row["from_count"]
    )
    points = sum(np.minimum(shoes[:, starts + card] + 1, 10) for card in range(2))
    wins = (bets * np.where(points > 13 if bet == "over-13" else points < 13, 1, -1)).sum(axis=1)
    wins = 100 * wins / (len(starts) + 1)
    error = np.hypot(wins.std() / sqrt(len(wins)), row["win_per_100_se"])
    assert row["win_per_100"] == pytest.approx(wins.mean(), abs=4 * error)
    assert row["p_bet"] == pytest.approx(bets.sum(1).mean() / (len(starts) + 1), abs=0.006)


def test_every_bet_that_a_rank_matters_to_has_both_counts(project):
    case = ["bet", "pay_table", "decks", "soft_17"]
    swings = table(project, "side_bet_swings")
    counts = table(project, "side_bet_counts").filter(deck="standard", penetration=0.75)
    for system in ("own", "hi-lo"):
        assert set(counts.filter(system=system)[case].rows()) == set(
            swings.filter(swings["swing"] > 0)[case].rows()
        )
    assert counts.filter(system="own")["correlation"].min() > 0.85


def test_the_page_says_what_to_count_when_to_bet_and_what_it_wins(page, project):
    visit(page, "en/blackjack/side-bets/")
    page.locator("a[href*='lucky-lucky'][href$='#removal']:visible").first.tap()
    case = USUAL | {"bet": "lucky-lucky", "system": "own"}
    expect(page.get_by_text("keep the count below")).to_be_visible()
    case["pay_table"] = page.input_value("[name=pay_table]")
    [row] = table(project, "side_bet_counts").filter(**case).to_dicts()
    verdict = page.locator(".verdict", has_text="keep the count below")
    expect(verdict).to_contain_text(f"+{row['from_count']} or more", use_inner_text=True)
    expect(verdict).to_contain_text(f"{row['p_bet']:.1%} of rounds")
    expect(verdict).to_contain_text(f"{4 * row['win_per_100']:.2f} an hour")
    assert ["6", "7", "8", "−2"] in rows_in(page, ".calculator")
    enter(page, "pays_21", "4")
    expect(verdict).to_be_hidden()
    expect(page.get_by_text("not for pays of your own")).to_be_visible()


def test_bust_bonus_says_which_upcard_to_wait_for(page):
    visit(page, "en/blackjack/side-bets/?decks=8")
    follow(page, "Bust Bonus, H17")
    expect(page.get_by_text("The house edge is lowest against")).to_contain_text("8, at 4.13%")
    expect(page.get_by_text("Bet only against an upcard of")).to_contain_text("8")
