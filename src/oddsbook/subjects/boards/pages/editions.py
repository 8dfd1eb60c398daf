"""A board's editions. Each language's pages are written in its first, and switch to the others."""

import polars as pl

from oddsbook.core.paths import LANGUAGES
from oddsbook.core.table import Row
from oddsbook.publish.book import Book
from oddsbook.subjects.boards.tables.editions import EDITION_SQUARES, EDITIONS


def _words(edition: Row, varying: pl.DataFrame, language: str) -> dict[str, str]:
    """What goes `before` and `after` an amount, the `unit` in a heading, and the squares' names."""
    sign = edition["currency"] or ""
    leads = language == "en" and not sign.isalpha()
    names = varying.filter(edition=edition["edition"]).select("square", f"name_{language}")
    return {
        "before": sign if leads else "",
        "after": "" if leads else sign and f"\N{NO-BREAK SPACE}{sign}",
        "unit": sign and f", {sign}",
    } | {str(square): name for square, name in names.rows()}


def with_editions(book: Book, board: Row) -> Row:
    """The board with its `editions`, each with the `words` that tell it from the others."""
    names = book[EDITION_SQUARES].filter(board=board["board"])
    varying = names.filter(pl.struct("name_en", "name_pl").n_unique().over("square") > 1)
    editions = [
        row | {"words": {code: _words(row, varying, code) for code in LANGUAGES}}
        for row in book.rows(EDITIONS, board=board["board"])
    ]
    first = {code: next(row for row in editions if row[f"first_{code}"]) for code in LANGUAGES}
    return board | {"editions": editions, "first_edition": first}


def printed_names(book: Book, board: Row) -> list[Row]:
    """Each square's name in each language's first edition, and whether another `renames` it."""
    names = book[EDITION_SQUARES].filter(board=board["board"])
    columns = [
        names.filter(edition=edition["edition"])[f"name_{code}"]
        for code, edition in board["first_edition"].items()
    ]
    renamed = board["editions"][0]["words"]["en"]
    rows = pl.DataFrame(columns).to_dicts()
    return [row | {"renames": str(number) in renamed} for number, row in enumerate(rows, start=1)]
