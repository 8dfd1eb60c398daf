"""A side bet's own page: its calculator, its pay tables and its chances."""

from oddsbook.core.table import Row, Table
from oddsbook.publish.book import Book
from oddsbook.publish.page import Page
from oddsbook.subjects.side_bets.pages.listing import (
    ROOT,
    deck_counts,
    goes_by_soft_17,
    needs_two_hands,
    pay_tables,
    soft_17_rules,
)
from oddsbook.subjects.side_bets.pages.main_game import baseline_games, named_games, usual_shoe
from oddsbook.subjects.side_bets.tables import BETS, BY_DECK, OUTCOME_NAMES


def _by_shoe(book: Book, bet: Row, part: str, column: str, **where: str) -> Row:
    """A figure from one of the `Figures`, by the kind of deck, the dealer's rule and the decks."""

    def by_decks(table: Table, rule: str) -> dict[int, float]:
        rows = book.rows(table, bet=bet["bet"], soft_17=rule, **where)
        return {int(row["decks"]): row[column] for row in rows}

    return {
        deck.value: {rule: by_decks(getattr(own, part), rule) for rule in soft_17_rules(bet)}
        for deck, own in BY_DECK.items()
    }


def bet_page(book: Book, bet: Row) -> Page:
    key, rules = bet["bet"], soft_17_rules(bet)
    tables, outcomes = pay_tables(book, key), book.rows(OUTCOME_NAMES, bet=key)
    for table in tables:
        table["edges"] = _by_shoe(book, bet, "edges", "edge", pay_table=table["pay_table"])
    for outcome in outcomes:
        outcome["chances"] = _by_shoe(book, bet, "outcomes", "p", outcome=outcome["outcome"])
    two_hands = needs_two_hands(bet)
    context = {
        "bet": bet,
        "on_dealer": goes_by_soft_17(bet),
        "two_hands": two_hands,
        "soft_17_rules": rules,
        "bets": book.rows(BETS),
        "deck_counts": deck_counts(book),
        "usual": usual_shoe(book),
        "pay_tables": tables,
        "outcomes": outcomes,
        # A felt lists the parts, so the form asks for those before any sum of them.
        "fields": sorted(outcomes, key=lambda outcome: bool(outcome["sum_of"])),
        "baseline_games": [] if two_hands else baseline_games(book),
        "named_games": [] if two_hands else named_games(book),
    }
    return Page(f"{ROOT}{key}/", "side_bets/pages/bet.md", context, search_text=False)
