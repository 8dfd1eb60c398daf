"""Blackjack players on fresh shoes, shared between tests."""

from functools import cache

from oddsbook.blackjack.analysis import Deal, Player
from oddsbook.blackjack.rules import RULE_NAMES, Rules
from oddsbook.blackjack.shoe import Shoe


def rules_in(row):
    return Rules(**{name: row[name] for name in RULE_NAMES if name in row})


@cache
def deal(decks, soft_17):
    return Deal(Shoe.of_decks(decks), soft_17)


@cache
def _player(kind, decks, soft_17):
    return kind(deal(decks, soft_17))


def player(rules, kind=Player):
    return _player(kind, rules.decks, rules.soft_17)
