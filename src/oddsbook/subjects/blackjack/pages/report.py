"""The parts of one rule set's report, the same for a static page and for the explorer."""

import polars as pl

from oddsbook.core.table import Row
from oddsbook.publish.book import Book
from oddsbook.subjects.blackjack.pages.model import whole
from oddsbook.subjects.blackjack.pages.printed import printed
from oddsbook.subjects.blackjack.rules.house import Dealer22, HoleCard, spelled
from oddsbook.subjects.blackjack.tables import exact as tables
from oddsbook.subjects.blackjack.tables.exact import UPCARDS

CARD_COUNTS = range(1, 9)
LAYOUT = {"UPCARDS": UPCARDS, "CARD_COUNTS": CARD_COUNTS}
_SHORT_EXCEPTIONS, _LONGER_EXCEPTIONS = 60, 12


def exceptions(rows: pl.DataFrame) -> list[Row]:
    """Those of two cards and then the longer ones, by what they are worth over many rounds."""
    rows = rows.filter(pl.col("p") > 0).sort(-pl.col("p") * pl.col("gain"), maintain_order=True)
    longer = rows.filter(pl.col("cards") > 2).head(_LONGER_EXCEPTIONS)
    shown = pl.concat([rows.filter(cards=2).head(_SHORT_EXCEPTIONS), longer])
    return shown["hand", "upcard", "chart", "best", "gain"].to_dicts()


def _dealer_by_total(book: Book, shoe_key: str) -> list[Row]:
    rows = book[tables.DEALER_TOTALS].filter(shoe_key=shoe_key)
    rows = rows.with_columns(kind=pl.when("soft").then(pl.lit("soft")).otherwise(pl.lit("hard")))
    return rows.pivot("outcome", index=["kind", "total"], values="p").to_dicts()


def shoe(book: Book, shoe_key: str, decks: float) -> Row:
    dealer = {(r["upcard"], r["outcome"]): r for r in book.rows(tables.DEALER, shoe_key=shoe_key)}
    outcomes = sorted({outcome for _, outcome in dealer})
    totals = {(r["total"], r["cards"]): r["p"] for r in book.rows(tables.TOTALS, decks=decks)}
    return {
        **{
            moment: [
                {"upcard": upcard, **{end: dealer[upcard, end][f"p_{moment}"] for end in outcomes}}
                for upcard in UPCARDS
            ]
            for moment in ("before_peek", "after_peek")
        },
        "by_total": _dealer_by_total(book, shoe_key),
        "natural": totals[21, 2],
        "rounds_to_a_natural": 1 / totals[21, 2],
        "busts": book[tables.BUSTS].filter(decks=decks).drop("decks").to_dicts(),
        "totals": [
            {"total": total, "by_cards": [{"p": totals.get((total, n), 0)} for n in CARD_COUNTS]}
            for total in sorted({total for total, _ in totals})
        ],
        "insurance": book.row(tables.INSURANCE, decks=decks)["edge"],
    }


def has_classic_dealer(game: Row) -> bool:
    """Whether the classic tables of the dealer's odds hold for this rule set, given its shoe."""
    shows_one = game["hole_card"] not in (HoleCard.EXPOSED, HoleCard.HIDDEN)
    has_charlie = spelled(game["dealer_charlie"]) == "true"
    return shows_one and game["dealer_22"] != Dealer22.PUSH and not has_charlie


def chart_of(book: Book, game: Row) -> pl.DataFrame:
    """The cells of a rule set's chart."""
    return whole(book, "charts").filter(chart_key=game["chart_key"])


def report(book: Book, game: Row) -> Row:
    has_shoe = has_classic_dealer(game) and game["shoe_key"] in book[tables.DEALER]["shoe_key"]
    departures = exceptions(whole(book, "exceptions").filter(play_key=game["play_key"]))
    return {
        "game": game,
        "chart": printed(chart_of(book, game)),
        "exceptions": departures,
        "no_exceptions": not departures,
        "results": whole(book, "results").filter(variant=game["variant"]).to_dicts(),
        "shoe": has_shoe and shoe(book, game["shoe_key"], game["decks"]),
        "classic": not game["family"],
        "variant": bool(game["family"]),
        "suits": game["bonuses"] != "none",
    }
