"""The exact engine against brute force."""

import pytest
from chart_reader import chart_reader

import brute_force
from oddsbook.subjects.blackjack.engine.exact.basic_strategy import BasicPlayer
from oddsbook.subjects.blackjack.engine.exact.card_chances import Deal
from oddsbook.subjects.blackjack.engine.exact.chart import charts
from oddsbook.subjects.blackjack.engine.exact.house_edge import Player
from oddsbook.subjects.blackjack.engine.exact.round_results import Tally
from oddsbook.subjects.blackjack.engine.hands import RANK_NAMES, hand_of
from oddsbook.subjects.blackjack.engine.shoe import Shoe
from oddsbook.subjects.blackjack.engine.stakes import BET, Stake, deciding
from oddsbook.subjects.blackjack.engine.strategy import DOUBLE, HIT, RESCUE, SPLIT, SURRENDER
from oddsbook.subjects.blackjack.rules.house import Rules
from players import PONTOON, SUPER_FUN

ACES_AND_EIGHTS = (4, 0, 0, 1, 0, 1, 0, 5, 0, 9)
LOW_CARDS = (2, 0, 3, 0, 2, 0, 0, 0, 3, 7)
#: With whole suits, and three sevens of each.
SEVENS = (4, 0, 0, 0, 0, 4, 12, 4, 0, 4)
#: Long 21s, doubles on 8 to 11, and a dealer's 22 are all common in it.
SMALL_CARDS = (3, 3, 0, 3, 0, 3, 0, 0, 0, 6)

WISHES = {"surrender": SURRENDER, "split": SPLIT, "rescue": RESCUE, "double": DOUBLE, "hit": HIT}


def follower(player, rules):
    strategy, seen, stakes = (
        player.strategy(rules),
        player.deal.sight.hands.tolist(),
        deciding(rules),
    )

    def choose(cards, shown, chips, legal):
        if legal == {"stand"}:
            return "stand"
        hand, dealer = (hand_of(RANK_NAMES[card - 1] for card in each) for each in (cards, shown))
        wishes = strategy[stakes.index(Stake(sum(chips), chips[0])), hand, seen.index(dealer)]
        return next(
            (name for name, bit in WISHES.items() if wishes & bit and name in legal), "stand"
        )

    return choose


def assert_equal_to_every_deal(counts, rules, kind):
    """The basic player is dealt with by the printed chart alone."""
    me = kind(Deal(Shoe(counts), rules.dealer))
    choose = follower(me, rules)
    if kind is BasicPlayer:
        choose = chart_reader(charts(me, rules), list(me.deal.sight.columns))
    results = brute_force.results(rules, counts, choose)
    assert sum(results.values()) == pytest.approx(1)
    assert me.edge(rules) == pytest.approx(-sum(r * p for r, p in results.items()), abs=1e-12)
    # All that is approximated is how a split's chance is spread over its results.
    found = Tally(me).results(rules)
    assert found.mean == pytest.approx(-me.edge(rules), abs=1e-12)
    assert sum(found.chances.values()) == pytest.approx(1, abs=1e-12)
    for result, p in found.chances.items():
        assert results[result] >= p - found.split.get(result, 0) - 1e-12
    return me


@pytest.mark.parametrize(
    ("counts", "rules"),
    [
        (ACES_AND_EIGHTS, Rules(resplit_aces=True, surrender="late")),
        (
            ACES_AND_EIGHTS,
            Rules(split_hands=3, hit_split_aces=True, hole_card="none", soft_17="hit"),
        ),
        (LOW_CARDS, Rules(split_hands=3, charlie=4, double_any_cards=True, surrender="early")),
        (LOW_CARDS, Rules(split_hands=2, double_on="9-11", double_after_split=False, payout="6:5")),
        (LOW_CARDS, Rules(split_hands=3, charlie=3, hole_card="none", surrender="early-vs-ten")),
    ],
    ids=lambda value: getattr(value, "variant", ""),
)
@pytest.mark.parametrize("kind", [Player, BasicPlayer])
def test_a_round_equals_every_possible_deal(counts, rules, kind):
    me = assert_equal_to_every_deal(counts, rules, kind)
    assert (me.strategy(rules) & SPLIT).any()


RARE_RULES = [
    (SMALL_CARDS, {"double_on": "8-11"}),
    (SMALL_CARDS, {"double_on": "11"}),
    (SMALL_CARDS, {"double_on": "none"}),
    (SMALL_CARDS, {"split_hands": 1}),
    (SMALL_CARDS, {"hit_split_aces": True, "double_split_aces": True}),
    (SMALL_CARDS, {"dealer_22": "push"}),
    (SMALL_CARDS, {"ties": "lose"}),
    (SMALL_CARDS, {"tied_naturals": "win"}),
    (SMALL_CARDS, {"any_21_wins": True}),
    (LOW_CARDS, {"rescue": True}),
    (SMALL_CARDS, {"redoubles": 1}),
    (SMALL_CARDS, {"redoubles": 2}),
    (SMALL_CARDS, {"bonuses": "long"}),
    (SEVENS, {"bonuses": "spanish"}),
    (SEVENS, {"bonuses": "suited-natural"}),
    (SMALL_CARDS, {"free_doubles": True}),
    (ACES_AND_EIGHTS, {"split_hands": 4, "resplit_aces": True, "free_splits": True}),
    (SMALL_CARDS, {"double_on": "9-11-soft"}),
    (SMALL_CARDS, {"redoubles": 3}),
    (SMALL_CARDS, {"free_doubles": True, "free_any_cards": True}),
    (SMALL_CARDS, {"draw_after_double": True}),
    (SMALL_CARDS, {"stand_from": 17}),
    (SMALL_CARDS, {"tied_naturals": "lose"}),
    (LOW_CARDS, {"surrender": "late", "surrender_any_time": True}),
    (SMALL_CARDS, {"charlie": 4, "charlie_pays": "3:2"}),
    (SMALL_CARDS, {"charlie": 4, "dealer_charlie": True}),
    (SMALL_CARDS, {"charlie": 3, "charlie_undoubled": True}),
    ((4, 3, 0, 3, 0, 0, 0, 2, 0, 8), {"bonuses": "super-fun"}),
]


@pytest.mark.parametrize(("counts", "rule"), RARE_RULES, ids=str)
@pytest.mark.parametrize("hole_card", ["peek", "none"])
def test_each_rare_rule_equals_every_possible_deal(counts, rule, hole_card):
    plain = Rules(split_hands=2, hole_card=hole_card)
    assert_tries_its_last_rule(counts, plain, rule)


@pytest.mark.parametrize(
    ("counts", "rule"),
    [
        (SMALL_CARDS, {"hole_card": "hidden"}),
        (ACES_AND_EIGHTS, {"split_naturals": True}),
        (SMALL_CARDS, {"hole_card": "none", "charlie": 4, "charlie_beats_natural": True}),
        (SMALL_CARDS, {"hole_card": "peek-ace", "charlie": 4, "charlie_beats_natural": True}),
    ],
    ids=str,
)
def test_each_rule_that_goes_by_the_hole_card_equals_every_possible_deal(counts, rule):
    assert_tries_its_last_rule(counts, Rules(split_hands=2), rule)


def assert_tries_its_last_rule(counts, plain, rule):
    rules = plain.but(**rule)
    me = assert_equal_to_every_deal(counts, rules, Player)
    without = rules.but(**{name: getattr(plain, name) for name in list(rule)[-1:]})
    other = Player(Deal(Shoe(counts), without.dealer))
    assert abs(me.edge(rules) - other.edge(without)) > 1e-6, "this shoe does not try the rule"


SPANISH = {"double_any_cards": True, "any_21_wins": True, "tied_naturals": "win", "rescue": True}
SPANISH |= {"hit_split_aces": True, "double_split_aces": True, "surrender": "late"}
ONE_SPLIT = {"split_hands": 2, "resplit_aces": False}
FREE_BET = {"dealer_22": "push", "free_doubles": True, "free_splits": True}


@pytest.mark.parametrize(
    ("counts", "rules"),
    [
        (SEVENS, SPANISH | {"bonuses": "spanish", "soft_17": "hit"}),
        (SMALL_CARDS, SPANISH | {"bonuses": "long", "redoubles": 2}),
        (ACES_AND_EIGHTS, FREE_BET | {"split_hands": 3, "resplit_aces": True}),
        (SMALL_CARDS, FREE_BET | SPANISH | {"redoubles": 1, "charlie": 5, "ties": "lose"}),
        (SMALL_CARDS, {"ties": "lose", "tied_naturals": "win", "surrender": "late", "charlie": 4}),
        (SMALL_CARDS, PONTOON | ONE_SPLIT | {"split_naturals": False, "charlie": 4}),
        (
            LOW_CARDS,
            SUPER_FUN | ONE_SPLIT | {"bonuses": "none", "charlie": 4, "draw_after_double": True},
        ),
    ],
)
@pytest.mark.parametrize("hole_card", ["peek", "peek-ace", "none", "exposed", "hidden"])
def test_the_printed_chart_of_rules_together_has_its_stated_edge(counts, rules, hole_card):
    together = Rules(**{"split_hands": 2} | rules | {"hole_card": hole_card})
    assert_equal_to_every_deal(counts, together, BasicPlayer)


@pytest.mark.parametrize("counts", [ACES_AND_EIGHTS, (4, 3, 0, 3, 0, 0, 0, 2, 0, 8)])
@pytest.mark.parametrize("game", [PONTOON, SUPER_FUN], ids=["pontoon", "super-fun"])
@pytest.mark.parametrize("kind", [Player, BasicPlayer])
def test_pontoon_and_super_fun_equal_every_possible_deal(counts, game, kind):
    assert_equal_to_every_deal(counts, Rules(**game | {"split_hands": 3}), kind)


@pytest.mark.parametrize("hole_card", ["peek", "none"])
def test_split_hands_are_truly_independent_in_an_infinite_shoe(hole_card, monkeypatch):
    def endless(shoe):
        return [(rank + 1, count / sum(shoe), shoe) for rank, count in enumerate(shoe) if count]

    monkeypatch.setattr(brute_force, "draws", endless)
    counts = (1, 0, 0, 0, 0, 2, 0, 2, 0, 3)
    rules = Rules(resplit_aces=True, surrender="early", hole_card=hole_card)
    me = BasicPlayer(Deal(Shoe(counts, infinite=True), rules.dealer))
    expected = brute_force.results(rules, counts, follower(me, rules))
    assert Tally(me).results(rules).chances == pytest.approx(dict(expected), abs=1e-12)


@pytest.mark.parametrize(("cards", "up"), [((1, 3), 5), ((3, 3, 5), 9), ((5, 10), 3)])
def test_hitting_is_valued_at_its_best(cards, up):
    rules, names = Rules(split_hands=2), [RANK_NAMES[card - 1] for card in cards]
    rest = Shoe(LOW_CARDS).without(*names, up).counts
    values = Player(Deal(Shoe(LOW_CARDS), rules.dealer)).drawing(rules).values.of(BET)
    found = values.stand[hand_of(names), up - 1], values.hit[hand_of(names), up - 1]
    assert found == pytest.approx(brute_force.best_values(rules, rest, cards, up), abs=1e-12)


def test_a_shoe_of_tens_always_pushes():
    assert Player(Deal(Shoe((0,) * 9 + (30,)), Rules().dealer)).edge(Rules()) == pytest.approx(0)


def test_a_shoe_that_could_run_out_is_refused():
    with pytest.raises(ValueError, match="could run out"):
        Player(Deal(Shoe((2,) * 8 + (0, 0)), Rules().dealer)).edge(Rules())


@pytest.mark.parametrize("counts", [(4,) * 9, (-1,) + (4,) * 9, (0,) * 10, (float("nan"),) * 10])
def test_what_is_no_shoe_is_refused(counts):
    with pytest.raises(ValueError, match="shoe"):
        Shoe(counts)
