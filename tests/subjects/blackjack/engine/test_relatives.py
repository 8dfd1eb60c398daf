"""Pontoon, Super Fun 21 and the rarest rules, against other people's figures."""

import pytest

from helpers import reference
from oddsbook import api
from players import PONTOON, SUPER_FUN, player
from simulator import basic_run, stacked


def pontoon_in(row):
    draws = row["draw_to_split_aces"]
    changes = {
        name: row[name]
        for name in ("decks", "soft_17", "split_hands", "stand_from", "draw_after_double")
    }
    changes |= {"resplit_aces": row["resplit_aces"] == "yes" and row["split_hands"] != "2"}
    changes |= {"hit_split_aces": draws, "double_split_aces": draws}
    changes |= {"split_naturals": row["split_pontoon"] == "pontoon"}
    return api.Rules(**PONTOON | changes | {"dealer_charlie": row["dealer_trick"] == "counts"})


@pytest.mark.parametrize("row", reference("pontoon"), ids=lambda row: row["edge_pct"])
def test_pontoons_edges(row):
    rules = pontoon_in(row)
    assert 100 * player(rules).edge(rules) == pytest.approx(float(row["edge_pct"]), abs=6e-7)


def test_pontoons_chart_is_the_published_one():
    rules, rows = api.Rules(**PONTOON), reference("pontoon_chart")
    first, doubled = (api.strategy_chart(rules, stake=stake) for stake in ("bet", "doubled"))
    for row in rows:
        hand, cards = f"{row['hand']} {row['total'].replace('T', '10')}", f"{row['cards']} cards"
        assert first[hand][cards][0] == row["published"], row
        if after := row["own_8_decks_h17_after_double"]:
            assert doubled[hand][cards] == after, row
    # Only the pair of aces that is not split is ours alone.
    assert sum(map(len, first.values())) == len(rows) + 1


def test_a_hand_of_pontoon_has_only_the_choices_that_the_rules_leave():
    rules = api.Rules(**PONTOON)
    assert list(api.hand_values([10, 4], None, rules)) == ["hit", "double"]
    assert list(api.hand_values([10, 2, 2, 2], None, rules)) == ["double", "hit", "stand"]
    assert list(api.hand_values([10, 2, 2], None, rules, stake="doubled")) == ["hit"]
    assert list(api.hand_values([2, 2, 2, 3, 3], None, rules)) == ["stand"]
    with pytest.raises(ValueError, match="expected None, as no card shows"):
        api.hand_values([10, 4], 10, rules)


def test_an_own_chart_for_pontoon_goes_by_its_columns_and_cannot_stand_too_low():
    rules = api.Rules(**PONTOON)
    book = api.house_edge(rules)
    assert api.house_edge(rules, chart=api.strategy_chart(rules)) == pytest.approx(book, abs=1e-12)
    assert api.house_edge(rules, chart={"hard 14": {"2 cards": "S"}}) == pytest.approx(
        book, abs=1e-12
    )
    timid = [api.house_edge(rules, chart={"hard 16": {f"{n} cards": "S"}}) for n in (3, 4)]
    assert timid[0] == pytest.approx(book, abs=1e-12)
    assert timid[1] > book + 1e-4
    with pytest.raises(ValueError, match="a column is a number of cards"):
        api.house_edge(rules, chart={"hard 16": {"10": "S"}})


def test_super_fun_has_its_early_published_edge():
    """21-blackjack-casino.com gives 0.94% for one deck."""
    rules = api.Rules(**SUPER_FUN)
    assert 100 * player(rules).edge(rules) == pytest.approx(0.94, abs=0.005)


def test_in_super_fun_any_hand_may_surrender_and_a_doubled_one_is_no_charlie():
    rules = api.Rules(**SUPER_FUN)
    assert api.hand_values([10, 4, 2], 9, rules)["surrender"] == pytest.approx(-0.5)
    six = [2, 2, 3, 3, 4, 2]
    assert api.hand_values(six, 9, rules) == pytest.approx({"stand": 1})
    assert list(api.hand_values(six, 9, rules, stake="doubled")) == ["rescue", "stand"]
    assert api.hand_values([2, 3, 4, 5, 7], 9, rules) == pytest.approx({"stand": 2})


def test_free_doubles_on_any_number_of_cards():
    """The figure is a second implementation's."""
    free = {"dealer_22": "push", "free_doubles": True, "free_splits": True, "free_any_cards": True}
    rules = api.Rules(decks="infinite", soft_17="hit", resplit_aces=True, **free)
    assert 100 * api.house_edge(rules) == pytest.approx(0.349, abs=0.0005)
    assert api.strategy_chart(rules)["hard 10"]["10"] == "FDh"


@pytest.mark.parametrize(
    ("cards", "result"),
    [
        ("A K  9 9", 2),
        ("A K  K A", -1),  # The dealer's pontoon beats the player's.
        ("K 8  K 8", -1),
        ("K 4  K 7  4", 1),  # 14 must twist.
        ("2 3  K 9  2 3 5", 4),  # A bought trick.
        ("2 3  2 2  2 3 5  3 3 2", -2),  # The dealer's trick stops at 12, and wins the tie.
        ("K K  2 2  3 5 K", 1),  # A fifth card that makes 22 is a bust.
        ("5 5  K 7  2 6", 2),  # A card after a double.
        ("A A  K 9  K 9", 3),  # A pontoon after a split.
    ],
)
def test_stacked_rounds_of_pontoon(cards, result):
    """The player's two cards come first, and then the dealer's."""
    assert stacked(basic_run(api.Rules(**PONTOON)), cards) == result


@pytest.mark.parametrize(
    ("rules", "fault"),
    [
        (PONTOON | {"dealer_22": "push"}, "dealer_charlie: cannot be true when dealer_22 is push"),
        (
            PONTOON | {"surrender": "early-vs-ten"},
            "surrender: cannot be early-vs-ten when hole_card",
        ),
        (
            SUPER_FUN | {"surrender": "early"},
            "surrender_any_time: cannot be true when surrender is",
        ),
        ({"charlie_pays": "2:1"}, "charlie_pays: cannot be 2:1 when charlie is 0"),
        ({"charlie": 5, "charlie_beats_natural": True}, "cannot be true when hole_card is peek"),
        ({"hole_card": "none", "split_naturals": True}, "cannot be true when hole_card is none"),
        ({"free_any_cards": True}, "cannot be true when free_doubles is false"),
        ({"stand_from": 19}, "stand_from: expected a total from 12 to 17"),
    ],
)
def test_rules_that_do_not_combine_are_refused_by_name(rules, fault):
    with pytest.raises(ValueError, match=fault):
        api.Rules(**rules)


@pytest.mark.parametrize(
    ("rules", "cause"),
    [(PONTOON, "both dealer cards face down"), (SUPER_FUN, "surrender_any_time")],
)
def test_neither_game_is_counted(rules, cause):
    with pytest.raises(ValueError, match=cause):
        api.count_cards(api.Rules(**rules))
