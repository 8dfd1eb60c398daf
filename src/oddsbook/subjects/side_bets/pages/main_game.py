"""The blackjack games that a side bet is set beside."""

from urllib.parse import urlencode

import polars as pl

from oddsbook.core.table import Row
from oddsbook.publish.book import Book
from oddsbook.subjects.blackjack.pages import model
from oddsbook.subjects.blackjack.pages.choices import baseline
from oddsbook.subjects.blackjack.rules.house import Deck, HoleCard
from oddsbook.subjects.blackjack.tables.exact import EDGES
from oddsbook.subjects.side_bets.pages.listing import deck_counts

_SHOE = ("decks", "soft_17")


def usual_shoe(book: Book) -> Row:
    """What the pages open with: the baseline's shoe, or the nearest that side bets have."""
    base, counts = baseline(book), deck_counts(book)
    wanted = min(base["decks"], max(counts))
    decks = min(counts, key=lambda n: abs(n - wanted))
    return {"decks": decks, "deck": Deck.STANDARD.value, "soft_17": base["soft_17"]}


def _with_side_bets(book: Book, edges: pl.DataFrame) -> pl.DataFrame:
    """The rule sets that have one of the side bets' deck counts."""
    rows = edges.filter(pl.col("decks").is_in(list(map(float, deck_counts(book)))))
    deck = pl.col("deck") if "deck" in rows else pl.lit(Deck.STANDARD.value)
    return rows.with_columns(pl.col("decks").cast(pl.Int64), edge="edge_basic", deck=deck)


def baseline_games(book: Book) -> list[Row]:
    """The baseline's other rules with each shoe, as far as the book has them."""
    base = baseline(book)
    others = {rule: base[rule] for rule in base["rules"] if rule not in _SHOE}
    rows = _with_side_bets(book, book[EDGES]).filter(**others).select(*_SHOE, "deck", "edge")
    return [
        row | {"game": "", "path": "blackjack/?" + urlencode(base["rules"] | shoe)}
        for row, shoe in zip(rows.to_dicts(), rows[_SHOE].to_dicts(), strict=True)
    ]


def named_games(book: Book) -> list[Row]:
    """Those whose dealer has an upcard and plays the hand out, as the side bets assume."""
    games = model.games(book).filter(pl.col("hole_card") != HoleCard.HIDDEN, dealer_charlie=False)
    rows = _with_side_bets(book, games).select("game", "name_en", "name_pl", *_SHOE, "deck", "edge")
    return [row | {"path": f"blackjack/games/{row['game']}/"} for row in rows.to_dicts()]
