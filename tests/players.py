"""Blackjack players on fresh shoes, shared between tests."""

from functools import cache

import numpy as np

from oddsbook.subjects.blackjack.engine.exact.basic_strategy import BasicPlayer
from oddsbook.subjects.blackjack.engine.exact.card_chances import Deal
from oddsbook.subjects.blackjack.engine.exact.house_edge import Player
from oddsbook.subjects.blackjack.engine.hands import rank_of
from oddsbook.subjects.blackjack.engine.shoe import Shoe
from oddsbook.subjects.blackjack.rules.house import RULE_NAMES, Rules

PONTOON = {"decks": 8, "soft_17": "hit", "hole_card": "hidden", "payout": "2:1", "stand_from": 15}
PONTOON |= {"ties": "lose", "tied_naturals": "lose", "split_hands": 3, "split_naturals": True}
PONTOON |= {"resplit_aces": True, "hit_split_aces": True, "double_split_aces": True}
PONTOON |= {"double_any_cards": True, "draw_after_double": True}
PONTOON |= {"charlie": 5, "charlie_pays": "2:1", "dealer_charlie": True}
SUPER_FUN = {"decks": 1, "soft_17": "hit", "payout": "1:1", "tied_naturals": "win"}
SUPER_FUN |= {"resplit_aces": True, "hit_split_aces": True, "double_split_aces": True}
SUPER_FUN |= {"surrender": "late", "surrender_any_time": True, "rescue": True}
SUPER_FUN |= {"double_any_cards": True, "charlie": 6, "charlie_undoubled": True}
SUPER_FUN |= {"bonuses": "super-fun"}


def rules_in(row):
    return Rules(**{name: row[name] for name in RULE_NAMES if name in row})


deal = cache(Deal)


@cache
def _player(kind, *dealt):
    return kind(deal(*dealt))


def player(rules, kind=Player):
    return _player(kind, Shoe.fresh(rules), rules.dealer)


def chart(rules):
    return player(rules, BasicPlayer).strategy(rules)


def ranks(text):
    return np.array([rank_of(card) for card in text.split()], np.uint8)
