import pytest

from oddsbook.subjects.blackjack.engine.exact import hand_outcomes
from oddsbook.subjects.blackjack.engine.exact.card_chances import Deal
from oddsbook.subjects.blackjack.engine.exact.house_edge import Player
from oddsbook.subjects.blackjack.engine.exact.round_results import Tally
from oddsbook.subjects.blackjack.engine.exact.sharing import Sharing, UnsharedRuleError, shared
from oddsbook.subjects.blackjack.rules.house import Rules


class Reader(Sharing):
    @shared("decks", "hole_card")
    def read(self, rules, how):
        return how(rules)

    @shared("decks", "payout")
    def other(self, rules):
        return rules.payout


def test_rule_sets_that_agree_on_the_named_rules_share_one_result():
    reader, calls = Reader(), []

    def how(rules):
        calls.append(rules.slug(["decks", "hole_card"]))
        return rules.shows == 2

    games = Rules(), Rules(payout="6:5"), Rules(hole_card="exposed")
    assert [reader.read(rules, how) for rules in games] == [False, False, True]
    assert calls == ["6d-peek", "6d-exposed"]


@pytest.mark.parametrize(
    "how",
    [
        lambda rules: rules.payout,
        lambda rules: rules.natural_pays,
        lambda rules: rules.variant,
        lambda rules: getattr(rules, "charlie", 0),
        lambda rules: rules.but(decks=1),
        lambda rules: Reader().other(rules),
    ],
)
def test_no_other_rule_can_be_read(how):
    with pytest.raises(UnsharedRuleError, match="not in its @shared"):
        Reader().read(Rules(), how)


def test_what_a_deal_remembers_of_one_game_changes_no_other(monkeypatch):
    """Each of these plays many hands as the first does, and is paid or staked otherwise."""
    changes = {"double_after_split": False, "ties": "lose", "dealer_22": "push", "charlie": 7}
    changes |= {"bonuses": "long", "free_doubles": True, "free_splits": True, "hole_card": "none"}
    changes |= {"stand_from": 15, "split_naturals": True, "draw_after_double": True}
    games = [Rules(), *(Rules(**{rule: value}) for rule, value in changes.items())]
    deal = Deal.fresh(Rules())

    def results():
        return [Tally(Player(deal)).results(rules).chances for rules in games]

    remembered = results()
    monkeypatch.setattr(hand_outcomes, "_MOST_REMEMBERED", 0)
    assert remembered == [pytest.approx(each, abs=1e-14) for each in results()]
