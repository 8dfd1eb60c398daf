"""The engine against published figures, and against real cards."""

import json
import random
from collections import Counter
from functools import cache
from itertools import combinations, permutations, product
from math import sqrt

import numpy as np
import pytest

import real_cards as real
from helpers import REFERENCE, ROOT, read_rules, reference
from oddsbook import api
from oddsbook.subjects.blackjack.rules.house import Deck
from oddsbook.subjects.side_bets.engine import combinations as engine
from oddsbook.subjects.side_bets.engine.bet import Aces, Bet, Condition, Outcome, Seen
from oddsbook.subjects.side_bets.engine.cards import Shoe
from oddsbook.subjects.side_bets.engine.odds import effects_of_removal, swing
from oddsbook.subjects.side_bets.rules import SideBetsFile

BETS = read_rules(ROOT / "data/rules/side_bets.yaml", SideBetsFile).bets
PAY_TABLES = json.loads((REFERENCE / "side_bet_pay_tables.json").read_text())
RANKS = "A23456789TJQK"
DECKS = {"standard": real.DECK, "spanish": [card for card in real.DECK if card[0] != "T"]}


def chances(bet, decks, removed=None, soft_17="stand", deck="standard"):
    bet = BETS[bet].bet if isinstance(bet, str) else bet
    shoe = Shoe(decks, Deck(deck))
    found = engine.combinations(bet, soft_17).chances(shoe, removed and RANKS.index(removed))
    return {made: p for made, p in found.items() if p}


def shares(counts):
    total = sum(counts.values())
    return pytest.approx({made: count / total for made, count in counts.items()}, rel=1e-10)


def without(shoe, *cards):
    return list((Counter(shoe) - Counter(cards)).elements())


def test_the_rule_file_has_the_published_pay_tables():
    ours = {key: {name: bet.pays(name) for name in bet.pay_tables} for key, bet in BETS.items()}
    assert ours == PAY_TABLES


@pytest.mark.parametrize("row", reference("side_bet_edges"), ids=lambda row: " ".join(row.values()))
def test_a_published_edge(row):
    places = len(row["edge_pct"].split(".")[1])
    for soft_17 in [row["soft_17"]] if row["soft_17"] else ["stand", "hit"]:
        odds = api.side_bet_odds(row["bet"], row["pay_table"], int(row["decks"]), soft_17)
        assert f"{100 * odds.edge:.{places}f}" == row["edge_pct"]


@pytest.mark.parametrize(
    ("bet", "pay_table", "decks", "right"),
    [
        ("21-plus-3", "v7", 6, 4.621),  # Published as 3.70.
        ("21-plus-3", "v5", 7, 6.657),  # As 6.29.
        ("pair-square", "15-10", 6, 10.611),  # As 10.32.
    ],
)
def test_a_wrong_published_edge(bet, pay_table, decks, right):
    assert round(100 * api.side_bet_odds(bet, pay_table, decks).edge, 3) == right


@pytest.mark.parametrize(
    ("suited", "unsuited", "decks", "deck", "edge"),
    [(11, 4, 6, "standard", "4.0618%"), (9, 4, 6, "spanish", "3.0555%")],
)
def test_match_the_dealer_as_its_felt_has_it(suited, unsuited, decks, deck, edge):
    pays = {"one_suited": suited, "one_unsuited": unsuited}
    assert f"{api.side_bet_odds('match-the-dealer', pays, decks, deck=deck).edge:.4%}" == edge


@pytest.mark.parametrize(
    ("pays", "suited", "unsuited"),
    [
        ({"one_unsuited": 5}, 5, 5),
        ({"one_suited": 20}, 20, 0),
        ({"one_suited": 9, "one_unsuited": 4}, 9, 4),
    ],
)
def test_each_card_that_matches_the_dealers_is_paid(pays, suited, unsuited):
    upcard, *rest = DECKS["spanish"] * 3  # Every upcard is alike.
    won = [suited if card == upcard else unsuited * (card[0] == upcard[0]) for card in rest]
    results = np.array([one + other or -1 for one, other in combinations(won, 2)])
    odds = api.side_bet_odds("match-the-dealer", pays, 3, deck="spanish")
    assert (odds.edge, odds.sd) == pytest.approx((-results.mean(), results.std()))


@pytest.mark.parametrize(
    ("bet", "decks", "deck"), list(product(real.ON_TWO_CARDS, [1, 2, 8], DECKS))
)
def test_every_deal_of_two_cards(bet, decks, deck):
    settle = cache(real.ON_TWO_CARDS[bet])
    counts = Counter(tuple(settle(*cards)) for cards in combinations(DECKS[deck] * decks, 2))
    assert chances(bet, decks, deck=deck) == shares(counts)


@pytest.mark.parametrize(("bet", "deck"), list(product(real.ON_THREE_CARDS, DECKS)))
def test_every_deal_of_three_cards_from_three_decks(bet, deck):
    counts = Counter()
    for a, b, c in product(DECKS[deck], repeat=3):
        ways = 3 * (3 - (a == b)) * (3 - (a == c) - (b == c))
        counts[tuple(real.ON_THREE_CARDS[bet](a, b, c))] += ways
    assert chances(bet, 3, deck=deck) == shares(counts)


def lucky_ladies(shoe):
    """Only two queens wait for the dealer's cards."""
    counts, rest = Counter(), (len(shoe) - 2) * (len(shoe) - 3) // 2
    for hand, ways in Counter(combinations(shoe, 2)).items():
        queens = real.ranks(hand) == "QQ"
        dealers = Counter(combinations(without(shoe, *hand), 2)) if queens else {(): rest}
        for dealer, more in dealers.items():
            counts[tuple(real.lucky_ladies(*hand, *dealer))] += ways * more
    return counts


@pytest.mark.parametrize("deck", DECKS)
@pytest.mark.parametrize("removed", [None, "A", "5", "Q", "K"])
def test_lucky_ladies_with_the_dealers_cards(removed, deck):
    gone = [[removed + suit] for suit in "hdcs"] if removed else [[]]
    counts = sum((lucky_ladies(without(DECKS[deck] * 2, *cards)) for cards in gone), Counter())
    assert chances("lucky-ladies", 2, removed, deck=deck) == shares(counts)


@pytest.mark.parametrize("removed", [None, "A", "J"])
def test_a_natural_behind_an_upcard_that_the_bet_sees(removed):
    when = Condition(dealer_natural=True, matches=1)
    bet = Bet(Seen.PLAYER_AND_UPCARD, Aces.ONE_OR_ELEVEN, (Outcome("win", (when,)),))
    shoe = without(real.DECK, *([f"{removed}s"] if removed else []))
    wins = sum(
        upcard[0] in real.ranks(hand)
        for upcard, hole in permutations(shoe, 2)
        if real.total([upcard, hole]) == 21
        for hand in permutations(without(shoe, upcard, hole), 2)
    )
    deals = np.prod(len(shoe) - np.arange(4))
    assert chances(bet, 1, removed)["win",] == pytest.approx(wins / deals)


@pytest.mark.parametrize(("soft_17", "removed"), [("stand", None), ("hit", "2"), ("hit", "K")])
@pytest.mark.parametrize("deck", DECKS)
def test_every_hand_of_the_dealers(soft_17, removed, deck):
    shoe = Counter(min(card[0], "T", key=RANKS.index) + "x" for card in DECKS[deck])
    shoe -= Counter([min(removed, "T", key=RANKS.index) + "x"] if removed else [])
    found = Counter()

    def draw(hand, chance):
        points = real.total(hand)
        if points > 17 or (points == 17 and (soft_17 == "stand" or real.hard(hand) == 17)):
            found[tuple(real.buster(*hand))] += chance
            return
        left = shoe - Counter(hand)
        for card, count in left.items():
            draw([*hand, card], chance * count / left.total())

    draw([], 1.0)
    assert chances("buster", 1, removed, soft_17, deck) == shares(found)


def test_rounds_from_a_shuffled_shoe():
    """The player draws to 17 before the dealer plays, which must make no difference."""
    rounds, shuffler, shoe = 60_000, random.Random(21), real.DECK * 6
    seen = {bet: Counter() for bet in BETS}
    for _ in range(rounds):
        cards = shuffler.sample(shoe, 30)
        a, upcard, b, hole, third = cards[:5]
        drawn = len(real.dealer_hand(iter([a, b, *cards[4:]]), "stand")) - 2
        dealer = real.dealer_hand(iter([upcard, hole, *cards[4 + drawn :]]), "hit")
        for bet, settle in real.ON_TWO_CARDS.items():
            seen[bet][tuple(settle(a, b))] += 1
        for bet, settle in real.ON_THREE_CARDS.items():
            seen[bet][tuple(settle(a, b, third if bet == "super-sevens" else upcard))] += 1
        seen["lucky-ladies"][tuple(real.lucky_ladies(a, b, upcard, hole))] += 1
        seen["super-match"][tuple(real.super_match(a, b, *cards[-2:]))] += 1
        seen["buster"][tuple(real.buster(*dealer))] += 1
        seen["push-22"][tuple(real.push_22(*dealer))] += 1
        if (made := real.bust_bonus(*dealer)) is not None:
            seen["bust-bonus"][tuple(made)] += 1
    for bet, tables in PAY_TABLES.items():
        for key, pays in tables.items():
            odds = api.side_bet_odds(bet, key, 6, "hit")
            results = np.repeat([real.result(m, pays) for m in seen[bet]], [*seen[bet].values()])
            assert abs(results.mean() + odds.edge) < 5 * odds.sd / sqrt(rounds), (bet, key)
            assert abs((results > 0).mean() - odds.p_win) < 5 * sqrt(odds.p_win / rounds)


def test_the_sd_and_hit_rate_with_a_push_a_loss_and_a_blank():
    pays = {"qh_pair": 100, "suited_20": -1, "any_20": 2.5, "one_queen": 0}
    deals = combinations(real.DECK * 2, 2)
    results = np.array([real.result(real.lucky_ladies(*cards), pays) for cards in deals])
    odds = api.side_bet_odds("lucky-ladies", pays | {"one_queen": "push"}, decks=2)
    assert (odds.edge, odds.sd, odds.p_win) == pytest.approx(
        (-results.mean(), results.std(), (results > 0).mean())
    )
    for outcome in ("qh_pair", "any_20", "one_queen"):
        assert odds.chances[outcome] == pytest.approx((results == pays[outcome]).mean())


@pytest.mark.parametrize(
    ("bet", "pay_table", "ours", "true"),
    [
        ("over-13", "even", 6.7, 6.7),
        ("lucky-ladies", "d", 12.7, 12.8),
        ("royal-match", "v1", 1.8, 2.0),
        ("perfect-pairs", "a", 0, 1.8),
    ],
)
def test_the_swing_beside_the_true_edges_of_half_shoes(bet, pay_table, ours, true):
    """These are the manual's figures, in points."""
    pays, settle = PAY_TABLES[bet][pay_table], real.ON_TWO_CARDS.get(bet, real.lucky_ladies)
    won = np.array([[real.result(settle(a, b), pays) for b in real.DECK] for a in real.DECK])
    left = np.random.default_rng(1).multivariate_hypergeometric([6] * 52, 156, 20_000)
    values = (((left @ won) * left).sum(axis=1) - left @ won.diagonal()) / (156 * 155)
    effects = effects_of_removal(chances(bet, 6), [chances(bet, 6, r) for r in RANKS], pays)
    assert 100 * swing(effects, 6) == pytest.approx(ours, abs=0.05)
    assert 100 * values.std() == pytest.approx(true, abs=0.1)
    assert sum(effects) == pytest.approx(0, abs=1e-12)
