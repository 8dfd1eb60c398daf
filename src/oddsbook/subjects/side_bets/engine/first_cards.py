"""Bets on the first few cards: every deal of them, in order and with suits.

Four cards have too many deals for that, so there one card stands for its rank in every suit.
The cards that a bet does not see make no difference to a shuffled shoe, so none is dealt.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import permutations
from math import perm

import numpy as np

from oddsbook.core.arrays import Bools, Floats, Ints
from oddsbook.subjects.side_bets.engine.bet import Aces, Bet, Condition, Seen, Trait
from oddsbook.subjects.side_bets.engine.cards import (
    ACE,
    POINTS,
    RANK,
    RANK_CODES,
    RANKS,
    RED,
    SUIT,
    SUITS,
    TEN,
    Shoe,
    cards_called,
)

_TRAITS = {Trait.RANK: RANK, Trait.SUIT: SUIT, Trait.COLOUR: RED}
_UPCARD = 2


def _holds(cards: Ints, names: tuple[str, ...]) -> Bools:
    wanted, found = [cards_called(name) for name in names], np.zeros(cards.shape[1], bool)
    for places in permutations(cards, len(wanted)):
        found |= np.all([fits[card] for fits, card in zip(wanted, places, strict=True)], axis=0)
    return found


def _of_a_kind(ranks: Ints) -> Ints:
    return np.asarray((ranks[:, None] == ranks).sum(axis=0).max(axis=0))


def _pairs(ranks: Ints) -> Ints:
    counts = (ranks == np.arange(RANKS)[:, None, None]).sum(axis=1)
    return np.asarray((counts >= 2).sum(axis=0))


def _is_straight(ranks: Ints) -> Bools:
    ace_high = np.where(ranks == ACE, RANKS, ranks)
    runs = (np.ptp(each, axis=0) == len(ranks) - 1 for each in (ranks, ace_high))
    return np.asarray((_of_a_kind(ranks) == 1) & np.logical_or(*runs))


def _total(cards: Ints, aces: Aces) -> Ints:
    hard = POINTS[cards].sum(axis=0)
    soft = (RANK[cards] == ACE).any(axis=0) & (hard <= 11) & (aces is Aces.ONE_OR_ELEVEN)
    return np.asarray(hard + 10 * soft)


class FirstCards:
    """For a bet that asks about a dealer's natural, each deal comes twice: without and with one."""

    def __init__(self, bet: Bet) -> None:
        self._bet, self._places = bet, bet.seen.places
        #: How many suits are told apart.
        self._suits = 1 if bet.seen is Seen.PLAYER_FOUR else SUITS
        kinds = np.flatnonzero(self._suits > SUIT)
        cards = kinds[np.indices([len(kinds)] * self._places).reshape(self._places, -1)]
        asks = any(each.dealer_natural is not None for _, when in bet.outcomes for each in when)
        #: [deal], where the bet asks.
        self._natural = np.repeat([False, True], cards.shape[1]) if asks else None
        #: [place, deal]
        self._cards = cards = np.tile(cards, 2) if asks else cards
        #: [place, deal]: how many of the very same card came before it.
        self._copies_out = np.array([(cards[:at] == c).sum(axis=0) for at, c in enumerate(cards)])
        #: [rank, deal]
        self._held = (RANK[cards] == np.arange(RANKS)[:, None, None]).sum(axis=1, dtype=np.int16)
        self._off_full_shoe = lru_cache(maxsize=1)(self._card_chances)

    def meeting(self, condition: Condition) -> Bools:
        """[deal]"""
        cards = self._cards[: condition.first]
        passed = [
            (_TRAITS[trait][cards] == _TRAITS[trait][cards[0]]).all(axis=0)
            for trait in condition.same or ()
        ]
        if condition.holds:
            passed.append(_holds(cards, condition.holds))
        if condition.upcard:
            passed.append(
                np.any([cards_called(name) for name in condition.upcard], axis=0)[cards[_UPCARD]]
            )
        if condition.of_a_kind:
            passed.append(_of_a_kind(RANK[cards]) >= condition.of_a_kind)
        if condition.pairs:
            passed.append(_pairs(RANK[cards]) >= condition.pairs)
        if condition.straight is not None:
            passed.append(_is_straight(RANK[cards]) == condition.straight)
        if condition.total:
            total = _total(cards, self._bet.aces)
            passed.append((condition.total.lowest <= total) & (total <= condition.total.highest))
        for least, kinds in ((condition.matches, RANK[cards]), (condition.suited_matches, cards)):
            if least:
                passed.append((kinds[:_UPCARD] == kinds[_UPCARD]).sum(axis=0) >= least)
        if condition.dealer_natural is not None:
            passed.append(self._natural == condition.dealer_natural)
        return np.asarray(np.all(passed, axis=0))

    def _card_chances(self, shoe: Shoe) -> Floats:
        """[deal]: of its cards alone, off a full shoe."""
        copies = np.maximum(shoe.ranks[RANK[self._cards]] // self._suits - self._copies_out, 0)
        return np.asarray(copies.prod(axis=0) / perm(shoe.ranks.sum(), self._places))

    def _naturals(self, shoe: Shoe, removed: int | None) -> Iterator[tuple[Ints, Floats]]:
        """For each ten-valued rank, [deal]: the codes of the unseen cards that make the dealer a
        natural with it, and their chance."""
        ranks = (shoe.ranks - (np.arange(RANKS) == removed))[:, None] - self._held
        left = shoe.ranks.sum() - (removed is not None) - self._places
        for ten in range(TEN, RANKS):
            if self._bet.seen is not Seen.PLAYER_AND_UPCARD:
                both = RANK_CODES[ACE] + RANK_CODES[ten]
                yield np.full(ranks.shape[1], both), 2 * ranks[ACE] * ranks[ten] / perm(left, 2)
                continue
            upcard = RANK[self._cards[_UPCARD]]
            chances = ((upcard == ACE) * ranks[ten] + (upcard == ten) * ranks[ACE]) / left
            yield RANK_CODES[np.where(upcard == ACE, ten, ACE)], chances

    def chances(self, shoe: Shoe, removed: int | None) -> Floats:
        """[deal]: off a full shoe, or one that lacks a card of the rank `removed`, in any suit.

        By Bayes's rule, a deal's chance without such a card is its chance off the full shoe, times
        the chance of that rank after the deal, over the chance of that rank before it.
        """
        chances = self._off_full_shoe(shoe)
        if removed is not None:
            count, size = shoe.ranks[removed], shoe.ranks.sum()
            after = (count - self._held[removed]) / (size - self._places)
            chances = chances * after * (size / count)
        if self._natural is not None:
            natural = sum(each for _, each in self._naturals(shoe, removed))
            chances = chances * np.where(self._natural, natural, 1 - natural)
        return np.asarray(chances)

    def terms(self, shoe: Shoe) -> tuple[Ints, Ints, Floats]:
        """The deals' chances off a full shoe, as sums of terms that each need some cards to come.

        Gives [term]: its deal, the sum of the `RANK_CODES` of its cards, and its chance. A deal
        without a natural is its own cards, less those same cards with a natural.
        """
        codes, chances = RANK_CODES[RANK[self._cards]].sum(axis=0), self._off_full_shoe(shoe)
        deals = np.arange(len(codes))
        if self._natural is None:
            return deals, codes, chances
        signed = np.where(self._natural, chances, -chances)
        terms = [(codes, chances * ~self._natural)]
        terms += [(codes + more, signed * chance) for more, chance in self._naturals(shoe, None)]
        every_code, every_chance = map(np.concatenate, zip(*terms, strict=True))
        return np.tile(deals, len(terms)), every_code, every_chance
