"""The lesson on expected value: a hard 16 against a 7, worked backwards."""

from math import isfinite

from oddsbook.core.table import Row
from oddsbook.publish.book import Book
from oddsbook.publish.page import Page
from oddsbook.subjects.blackjack.tables.exact import CELLS, HAND_VALUES, RANK_NAMES, UPCARDS

#: A 7 hides no blackjack, so the hole-card rule makes no difference to this hand.
_HAND, _UPCARD = ("10", "6"), "7"
_BEST, _STAKE = 21, 100
_TOTALS = range(12, 20)


def _hand(book: Book, game: Row, *cards: str) -> Row:
    name = ",".join(sorted(cards, key=UPCARDS.index, reverse=True))
    return book.row(HAND_VALUES, hand_key=game["hand_key"], hand=name, upcard=_UPCARD)


def _unseen(decks: float) -> dict[str, int]:
    """The cards of each rank that could come next. An infinite shoe is like one full deck."""
    deck = {rank: 16 if rank == "10" else 4 for rank in RANK_NAMES}
    if not isfinite(decks):
        return deck
    return {rank: int(decks) * n - (*_HAND, _UPCARD).count(rank) for rank, n in deck.items()}


def _hit(book: Book, game: Row) -> Row:
    """Each card that does not bust the hand, with the value of standing on what it makes."""
    unseen, hand = _unseen(game["decks"]), _hand(book, game, *_HAND)
    cards, draws = sum(unseen.values()), []
    for rank in RANK_NAMES[: _BEST - hand["total"]]:
        made, p = _hand(book, game, *_HAND, rank), unseen[rank] / cards
        value = made["stand"]
        draws.append(
            {"rank": rank, "total": made["total"], "p": p, "value": value, "part": p * value}
        )
    bust = 1 - sum(draw["p"] for draw in draws)
    return {"hand": hand, "draws": draws, "bust": {"p": bust, "value": -1, "part": -bust}}


def _cell(book: Book, game: Row, total: int, upcard: str) -> Row:
    """Given that the dealer has no blackjack, which would take the bet whatever is played."""
    where = {"hand": f"hard {total}", "upcard": upcard, "over": "two-cards"}
    row = book.row(CELLS, play_key=game["play_key"], **where)
    natural = row["p_natural"]
    values = {play: (row[play] + natural) / (1 - natural) for play in ("stand", "hit")}
    return values | {"total": total, "upcard": upcard}


def _dealer(stand: float) -> Row:
    """A stiff hand cannot tie, so the value of standing on it says how often the dealer busts."""
    return {"busts": (1 + stand) / 2, "stands": (1 - stand) / 2}


def lesson_page(book: Book, game: Row) -> Page:
    worked = _hit(book, game)
    stand, hit = worked["hand"]["stand"], worked["hand"]["hit"]
    weak = _cell(book, game, worked["hand"]["total"], "6")
    context = worked | {
        "game": game,
        "cards": _HAND,
        "upcard": _UPCARD,
        "stake": _STAKE,
        "losses": {"stand": -_STAKE * stand, "hit": -_STAKE * hit, "saved": _STAKE * (hit - stand)},
        "dealer": _dealer(stand),
        "weak": weak | _dealer(weak["stand"]),
        "charts": {up: [_cell(book, game, total, up) for total in _TOTALS] for up in UPCARDS},
    }
    return Page("lessons/expected-value/", "blackjack/pages/lesson.md", context)
