"""The page that ranks every side bet."""

from functools import partial
from operator import itemgetter

from oddsbook.core.table import Row
from oddsbook.publish.book import Book
from oddsbook.publish.charts import ranked_bars
from oddsbook.publish.page import Page
from oddsbook.subjects.blackjack.rules.house import Deck
from oddsbook.subjects.blackjack.tables.exact import INSURANCE
from oddsbook.subjects.side_bets.pages.listing import (
    ROOT,
    deck_counts,
    goes_by_soft_17,
    needs_two_hands,
    pay_tables,
    soft_17_rules,
)
from oddsbook.subjects.side_bets.pages.main_game import baseline_games, usual_shoe
from oddsbook.subjects.side_bets.spellings import HI_LO_COUNT, OWN_COUNT
from oddsbook.subjects.side_bets.tables import BETS, BY_DECK, COUNTS

#: Bets are ranked by a counter's win at the penetration that is nearest to this.
_USUAL_PENETRATION = 0.75


def _offers(book: Book, deck: Deck) -> list[Row]:
    """Every pay table with every shoe that makes a difference to it, cheapest first."""
    figures, offers = book[BY_DECK[deck].edges], []
    for bet in book.rows(BETS):
        if needs_two_hands(bet) and deck is not Deck.STANDARD:
            continue
        for table in pay_tables(book, bet["bet"]):
            rows = figures.filter(bet=bet["bet"], pay_table=table["pay_table"])
            offers += [
                bet
                | row
                | {"decks": int(row["decks"]), "deck": deck.value, "pays": table["pays"]}
                | {"featured": row["decks"] in table["featured"][deck]}
                | {"on_dealer": goes_by_soft_17(bet), "two_hands": needs_two_hands(bet)}
                for row in rows.sort("decks", "soft_17").to_dicts()
                if row["soft_17"] in soft_17_rules(bet)
            ]
    return sorted(offers, key=itemgetter("edge"))


def _counted(book: Book, offer: Row) -> Row:
    """With its rows for its own count and for Hi-Lo, if any rank matters to it."""
    case = {name: offer[name] for name in ("bet", "pay_table", "decks", "deck", "soft_17")}
    rows = sorted(
        book.rows(COUNTS, **case), key=lambda r: abs(r["penetration"] - _USUAL_PENETRATION)
    )
    return offer | {
        name: next((row for row in rows if row["system"] == system), None)
        for name, system in (("own", OWN_COUNT), ("hi_lo", HI_LO_COUNT))
    }


def _shoe(book: Book, decks: int, deck: Deck, offers: list[Row], main_games: list[Row]) -> Row:
    """Insurance and the main game are tabulated for standard decks."""
    standard = deck is Deck.STANDARD
    every = [offer for offer in offers if offer["decks"] == decks]
    featured = [_counted(book, offer) for offer in every if offer["featured"]]
    insurance = [
        row | {"bet": None, "two_hands": False}
        for row in book.rows(INSURANCE, decks=decks)
        if standard
    ]
    countable = [offer for offer in featured if offer["own"]]
    return {
        "decks": decks,
        "deck": deck.value,
        "ranked": sorted(featured + insurance, key=itemgetter("edge")),
        "every": sorted(every + insurance, key=itemgetter("edge")),
        "countable": sorted(countable, key=lambda offer: -offer["own"]["win_per_100"]),
        "uncountable": [offer for offer in featured if not offer["own"]],
        "main": next((game for game in main_games if standard and game["decks"] == decks), None),
    }


def shown_bets(book: Book) -> Row:
    """Each one-hand bet's cheapest usual pay table with the usual shoe, for the home page."""
    usual, cheapest = usual_shoe(book), dict[str, Row]()
    for offer in _offers(book, Deck(usual["deck"])):
        if offer["featured"] and offer["decks"] == usual["decks"] and not offer["two_hands"]:
            cheapest.setdefault(offer["bet"], offer)
    offers = list(cheapest.values())
    return {"offers": offers, "chart": partial(ranked_bars, [offer["edge"] for offer in offers])}


def ranking_page(book: Book) -> Page:
    usual, offers = usual_shoe(book), {deck: _offers(book, deck) for deck in Deck}
    main_games = [game for game in baseline_games(book) if game["soft_17"] == usual["soft_17"]]
    shoes = {
        deck.value: [_shoe(book, n, deck, offers[deck], main_games) for n in deck_counts(book)]
        for deck in Deck
    }
    return Page(ROOT, "side_bets/pages/index.md", {"shoes": shoes, "usual": usual})
