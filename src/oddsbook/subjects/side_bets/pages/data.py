"""What the browser loads: two files for each bet."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import polars as pl

from oddsbook.core.table import Row
from oddsbook.publish.book import Book
from oddsbook.publish.packed import packed, rounded
from oddsbook.subjects.blackjack.tables.exact import UPCARDS
from oddsbook.subjects.side_bets.pages.listing import pay_tables
from oddsbook.subjects.side_bets.spellings import FULL_SHOE, NO_OUTCOME
from oddsbook.subjects.side_bets.tables import (
    BETS,
    BY_DECK,
    CARDS,
    COUNTS,
    OUTCOME_NAMES,
    UPCARD_EDGES,
)

#: An effect of removal is a small difference of large sums.
_DIGITS = 14


def _shoe(chances: dict[str, list[float]]) -> Row:
    cards = [card for card in CARDS if card in chances]
    return {"full": chances[FULL_SHOE], "cards": cards, "without": [chances[c] for c in cards]}


def _bet_file(book: Book, bet: Row) -> Row:
    """A shoe has the chance of each of the `combinations`: when full, and without each card."""
    chances: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for deck, own in BY_DECK.items():
        rows = rounded(book[own.combinations].filter(bet=bet["bet"]), _DIGITS)
        for decks, soft_17, removed, p in rows["decks", "soft_17", "removed", "p"].rows():
            chances[f"{decks:g} {deck} {soft_17}"][removed].append(p)
    made = rows["outcomes"].unique(maintain_order=True)
    return {
        "outcomes": book.rows(OUTCOME_NAMES, bet=bet["bet"]),
        "payTables": pay_tables(book, bet["bet"]),
        "combinations": [[] if each == NO_OUTCOME else each.split() for each in made],
        "shoes": {shoe: _shoe(by_card) for shoe, by_card in chances.items()},
    }


def _counts_file(book: Book, bet: str) -> Row:
    counts = book[COUNTS].filter(bet=bet).drop("bet", "correlation", "rounds", "seed")
    upcards = book[UPCARD_EDGES].filter(bet=bet).drop("bet")
    upcards = upcards.sort(pl.col("upcard").cast(pl.Enum(UPCARDS)), maintain_order=True)
    return {"counts": packed(rounded(counts, 4)), "upcards": packed(rounded(upcards))}


def side_bet_data(book: Book) -> Iterator[tuple[str, Any]]:
    for bet in book.rows(BETS):
        yield f"side_bets/bets/{bet['bet']}", _bet_file(book, bet)
        yield f"side_bets/counts/{bet['bet']}", _counts_file(book, bet["bet"])
