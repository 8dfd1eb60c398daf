"""The bets and their pay tables, as every page lists them."""

from oddsbook.core.table import Row
from oddsbook.publish.book import Book
from oddsbook.subjects.side_bets.tables import EDGES, OUTCOME_NAMES, PAY_TABLES, PAYS

ROOT = "blackjack/side-bets/"
_FEATURED = {"standard": "featured", "spanish": "featured_spanish"}


def deck_counts(book: Book) -> list[int]:
    return list(map(int, book.values(EDGES, "decks")))


def goes_by_soft_17(bet: Row) -> bool:
    return bool(bet["cards"] == "dealer")


def needs_two_hands(bet: Row) -> bool:
    """Such a bet is offered only at Blackjack Switch, which has standard decks."""
    return bool(bet["cards"] == "player-four")


def soft_17_rules(bet: Row) -> tuple[str, ...]:
    """Those that a page must tell apart."""
    return ("stand", "hit") if goes_by_soft_17(bet) else ("stand",)


def _as_on_the_felt(paid: dict[str, float], outcomes: list[Row]) -> list[tuple[str, float]]:
    """(outcome, pay), best first. A pay that is just the sum of its parts goes without saying."""

    def is_implied(row: Row) -> bool:
        parts = (row["sum_of"] or "").split()
        return bool(parts) and paid[row["outcome"]] == sum(paid.get(part, 0) for part in parts)

    listed = (row for row in outcomes if row["outcome"] in paid and not is_implied(row))
    return [(row["outcome"], paid[row["outcome"]]) for row in listed]


def pay_tables(book: Book, bet: str) -> list[Row]:
    """Each with its `pays`, all its lines `in_full`, and the shoes for which it is `featured`."""
    outcomes, found = book.rows(OUTCOME_NAMES, bet=bet), dict[str, Row]()
    for row in book.rows(PAY_TABLES, bet=bet):
        if (key := row["pay_table"]) not in found:
            paid = dict(book[PAYS].filter(bet=bet, pay_table=key)["outcome", "pay"].rows())
            found[key] = {"pay_table": key, "pays": _as_on_the_felt(paid, outcomes)}
            found[key]["in_full"] = paid
            found[key]["featured"] = {deck: [] for deck in _FEATURED}
        for deck, column in _FEATURED.items():
            if row[column]:
                found[key]["featured"][deck].append(int(row["decks"]))
    return list(found.values())
