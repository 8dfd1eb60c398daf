"""The pages that belong to no one game."""

import re
from collections.abc import Iterator, Mapping, Sequence

import polars as pl

from oddsbook.core.table import Row
from oddsbook.core.verification import VERIFICATION
from oddsbook.publish.book import Book
from oddsbook.publish.page import Page
from oddsbook.publish.vocabulary import Name

_LARGEST = 10


def _verification(book: Book) -> Row:
    rows, size = book[VERIFICATION], pl.col("deviation").abs()
    kinds = rows.group_by("table", maintain_order=True).agg(count=pl.len(), largest=size.max())
    largest = rows.sort(size, descending=True, maintain_order=True).head(_LARGEST)
    return {"count": rows.height, "kinds": kinds.to_dicts(), "largest": largest.to_dicts()}


def general_pages(book: Book, subjects: Mapping[str, Row]) -> Iterator[Page]:
    """`subjects` has what each one's `menu.jinja` and `front.jinja` are given."""
    verified = VERIFICATION.file in book.files
    fronts = {"subjects": subjects, "verified": verified}
    yield Page("", "common/pages/home.md", fronts)
    if verified:
        yield Page("verification/", "common/pages/verification.md", fronts | _verification(book))
    yield Page("glossary/", "common/pages/glossary.md", fronts)
    yield Page("lessons/", "common/pages/lessons.md", fronts)
    yield Page("offline/", "common/pages/offline.md", fronts)
    yield Page("sources/", "common/pages/sources.md", fronts)


def term_names(glossary: Sequence[Sequence[str]]) -> Iterator[Name]:
    """Each term by its number, under every one of its names: "Natural (BJ)" has two."""
    for number, (term, _) in enumerate(glossary, start=1):
        yield from (Name(f"term={number}", name) for name in re.split("[,()]", term))
