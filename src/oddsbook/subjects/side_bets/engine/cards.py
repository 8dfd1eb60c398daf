"""The 52 cards, the shoes that are made of them, and the words that pick some of them out."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from oddsbook.core.arrays import Ints
from oddsbook.core.model import suggestion
from oddsbook.subjects.blackjack.rules.house import Deck

RANK_NAMES = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUIT_NAMES = ("hearts", "diamonds", "clubs", "spades")
RANKS, SUITS = len(RANK_NAMES), len(SUIT_NAMES)
DECK = RANKS * SUITS
ACE, TEN = RANK_NAMES.index("A"), RANK_NAMES.index("10")

#: [card]
RANK, SUIT = np.divmod(np.arange(DECK), SUITS)
RED = SUIT_NAMES.index("clubs") > SUIT
#: [card]: an ace is one here.
POINTS = np.minimum(RANK, TEN) + 1

#: [rank]: a set of cards is the sum of these, which has a hexadecimal digit for each rank.
RANK_CODES = 16 ** np.arange(RANKS)

#: The ranks that each kind of deck has.
RANKS_IN = {
    Deck.STANDARD: list(range(RANKS)),
    Deck.SPANISH: [rank for rank in range(RANKS) if rank != TEN],
}

_RANK_WORDS = {
    **{name.lower(): rank == RANK for rank, name in enumerate(RANK_NAMES) if rank != TEN},
    "ten-spot": RANK == TEN,
    "ten-value": RANK >= TEN,
    "face": RANK > TEN,
}
_SUIT_WORDS = {name: suit == SUIT for suit, name in enumerate(SUIT_NAMES)}
_COLOUR_WORDS = {"red": RED, "black": ~RED}
_TRAITS = _RANK_WORDS, _SUIT_WORDS, _COLOUR_WORDS
_WORDS = _RANK_WORDS | _SUIT_WORDS | _COLOUR_WORDS


class Shoe(NamedTuple):
    """A full shoe."""

    decks: int
    deck: Deck = Deck.STANDARD

    @property
    def ranks(self) -> Ints:
        """[rank]: how many cards it has."""
        return SUITS * self.decks * np.bincount(RANKS_IN[self.deck])


def listed_cards(text: str) -> list[str]:
    """The cards in one value. Commas part them, and so do spaces between like words: `7 7`."""
    cards = []
    for part in text.split(","):
        words = part.lower().split()
        alike = words and any(all(word in trait for word in words) for trait in _TRAITS)
        cards += part.split() if alike else [part.strip()]
    return cards


def cards_called(words: str) -> NDArray[np.bool_]:
    """Which of the cards fit all of these words, such as `7`, `Q of hearts` or `red face`."""
    named = [word for word in words.lower().split() if word != "of"]
    for word in named:
        if word in ("10", "t", "ten"):
            raise ValueError(f"is {word} the 'ten-spot' alone, or any 'ten-value'? Write which")
        if word not in _WORDS:
            raise ValueError(
                f"{word!r} is no rank, suit or colour; {suggestion(word, list(_WORDS))}"
            )
    fits = np.array([_WORDS[word] for word in named]).all(axis=0)
    repeats = any(sum(word in trait for word in named) > 1 for trait in _TRAITS)
    if not named or repeats or not fits.any():
        raise ValueError(f"{words!r} is not one card: write a list, such as [Q, Q of hearts]")
    return np.asarray(fits)


def goes_by_rank(words: str) -> bool:
    """Whether these words take either all the cards of a rank, or none of them."""
    fits = cards_called(words)
    return bool(np.array_equal(fits, np.isin(RANK, RANK[fits])))


def goes_by_value(words: str) -> bool:
    """Whether these words take either all the cards of a blackjack value, or none of them."""
    fits = cards_called(words)
    return bool(np.array_equal(fits, np.isin(POINTS, POINTS[fits])))


def values_called(words: str) -> NDArray[np.bool_]:
    """[ace, two, ... ten-value]: those that have a card which fits these words."""
    return np.isin(np.unique(POINTS), POINTS[cards_called(words)])
