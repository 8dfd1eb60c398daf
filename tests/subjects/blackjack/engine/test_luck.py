"""Taking the luck out of a round changes no mean, and its stated errors are the real ones."""

from dataclasses import replace

import numpy as np
import pytest

from oddsbook.subjects.blackjack.engine.count import Count
from oddsbook.subjects.blackjack.engine.dealer import DEALER_NATURAL
from oddsbook.subjects.blackjack.engine.exact.basic_strategy import BasicPlayer
from oddsbook.subjects.blackjack.engine.exact.card_chances import Deal
from oddsbook.subjects.blackjack.engine.hands import RANKS
from oddsbook.subjects.blackjack.engine.shoe import Shoe
from oddsbook.subjects.blackjack.engine.simulated.one_round import Indexed, Seats
from oddsbook.subjects.blackjack.engine.simulated.runs import Run
from oddsbook.subjects.blackjack.engine.simulated.worth import WHOLE_BET
from oddsbook.subjects.blackjack.engine.strategy import HIT
from oddsbook.subjects.blackjack.rules.house import Rules
from players import PONTOON, SUPER_FUN, player
from simulator import basic_run, flat_bets, game_of, play_order

SMALL = Shoe([2, 0, 0, 0, 0, 2, 0, 3, 0, 12])
FEWER = Shoe([2, 0, 0, 0, 0, 1, 0, 0, 0, 16])
RULES = [
    Rules(),
    Rules(soft_17="hit", surrender="late", resplit_aces=True, payout="6:5"),
    Rules(hole_card="none", surrender="early", charlie=4, double_any_cards=True),
]


def absurd(run):
    """With values that have nothing to do with the game."""
    worth, random = run.worth.copy(), np.random.default_rng(1)
    for name in worth.dtype.names:
        worth[name] = random.integers(-WHOLE_BET, WHOLE_BET, np.shape(worth[name]))
    worth.hole_card[..., :RANKS] *= ~(
        (run.table.dealer_start == DEALER_NATURAL) & (run.table.peeks > 0)[:, None]
    )
    return replace(run, worth=worth)


def counting(run):
    """A player who insures, and never hits, once the shoe has grown any richer in tens."""
    count = Count.of([1] * 9 + [-1], decks=1)._replace(imbalance=-4)
    chart = run.table.chart
    by_count = np.array([chart, chart & ~np.uint8(HIT)])
    varies = by_count[0] != by_count[1]
    return replace(run, indexed=Indexed(count, by_count, varies, lowest=3, insure_from=4))


def every_round(run):
    """Each way that a round can go: its chance, result and luck, and the cards that it leaves."""
    game, ways = game_of(run), []

    def go_on(dealt, left, chance):
        played = play_order(game, np.array(dealt + left, np.uint8), 0)
        assert not played.ran_out
        if played.cards_dealt == len(dealt):
            shares = (left.count(rank) / len(left) for rank in range(RANKS))
            ways.append((chance, played.result, played.luck, *shares))
            return
        for rank in set(left):
            place, p = left.index(rank), left.count(rank) / len(left)
            go_on([*dealt, rank], left[:place] + left[place + 1 :], chance * p)

    go_on([], [rank for rank, held in enumerate(run.shoe.counts) for _ in range(int(held))], 1.0)
    return np.array(ways).T


@pytest.mark.parametrize("rules", RULES, ids=lambda rules: rules.variant)
@pytest.mark.parametrize("is_absurd", [False, True])
@pytest.mark.parametrize(
    ("shoe", "seats", "counts"),
    [
        (SMALL, Seats(), False),
        (SMALL, Seats(), True),
        (FEWER, Seats(others=1), True),
        (FEWER, Seats(hands=2), True),
    ],
)
def test_over_every_order_of_a_small_shoe_the_luck_is_zero(rules, is_absurd, shoe, seats, counts):
    run = replace(basic_run(rules), shoe=shoe, seats=seats)
    run = counting(run) if counts else run
    chance, result, luck, *left = every_round(absurd(run) if is_absurd else run)
    assert chance.sum() == pytest.approx(1)
    assert chance @ luck == pytest.approx(0, abs=1e-12)
    assert chance @ luck**2 > 0.1
    # So the shoe's drift is zero too, whatever is taken for its richness.
    assert np.array(left) @ chance == pytest.approx(np.array(shoe.counts) / sum(shoe.counts))
    if not is_absurd:
        assert chance @ (result - luck) ** 2 < chance @ result**2 / 2


VARIANTS = [
    Rules(hole_card="exposed", ties="lose", surrender="late"),
    Rules(hole_card="peek-ace", dealer_22="push", free_doubles=True, free_splits=True),
    Rules(hole_card="none", any_21_wins=True, rescue=True, redoubles=2, bonuses="long"),
    Rules(**PONTOON | {"charlie": 3}),
    Rules(**SUPER_FUN | {"bonuses": "none", "charlie": 4}),
]


@pytest.mark.parametrize("rules", VARIANTS, ids=lambda rules: rules.variant)
def test_over_every_order_of_a_small_shoe_a_variant_has_its_exact_edge_and_no_luck(rules):
    me = BasicPlayer(Deal(SMALL, rules.dealer))
    run = absurd(replace(Run.basic(rules, 0, me.strategy(rules)), shoe=SMALL))
    chance, result, luck, *_ = every_round(run)
    assert chance @ result == pytest.approx(-me.edge(rules), abs=1e-12)
    assert chance @ luck == pytest.approx(0, abs=1e-12)


@pytest.mark.parametrize("seats", [Seats(), Seats(others=4, hands=3)])
def test_the_luck_is_zero_where_shoes_run_out(seats):
    run = absurd(replace(basic_run(Rules(decks=1)), cut=51, seats=seats))
    luck, error = flat_bets(run, shoes=1000).luck
    assert abs(luck) < 5 * error


@pytest.mark.parametrize(
    "rules",
    [*RULES, *VARIANTS, Rules(decks="infinite", split_hands=3)],
    ids=lambda rules: rules.variant,
)
def test_a_fresh_shoe_has_the_exact_edge_and_little_noise(rules):
    bets = flat_bets(basic_run(rules), shoes=2000)
    assert abs(bets.edge.value - player(rules, BasicPlayer).edge(rules)) < 5 * bets.edge.error
    assert bets.edge.error < bets.plain_edge.error / (
        30 if rules.shows == 1 and rules.decks > 1 else 20
    )


@pytest.mark.parametrize("decks", [1, 6])
def test_across_seeds_the_stated_error_is_the_real_scatter(decks):
    run = basic_run(Rules(decks=decks), 0.75)
    edges = [flat_bets(run, shoes=60 // decks, seed=seed, batches=20).edge for seed in range(120)]
    values, errors = np.array(edges).T
    assert np.std(values, ddof=1) == pytest.approx(np.sqrt(np.mean(errors**2)), rel=0.2)
