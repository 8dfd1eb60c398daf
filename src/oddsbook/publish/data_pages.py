"""The list of downloads, and a page for each table."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

import polars as pl

from oddsbook.core.catalogue import Join
from oddsbook.core.paths import DOWNLOADS
from oddsbook.core.table import Column, Row, Table, Unit
from oddsbook.publish.book import Book
from oddsbook.publish.downloads import VIEWS, WORKBOOK, csv_file
from oddsbook.publish.page import Page

_PREVIEW = 5
#: A column of labels, or of numbers, is listed value by value if it has no more than these.
_MOST_LABELS, _MOST_NUMBERS = 40, 12

#: For each name of a column, the tables that have it under each meaning.
Meanings = dict[str, dict[str, list[str]]]


def _entry(book: Book, table: Table) -> Row:
    return {
        "table": table,
        "rows": book.height(table),
        "parquet": f"../{DOWNLOADS}/{table.file}",
        "csv": f"../{DOWNLOADS}/{csv_file(table)}",
    }


def _key_meanings(tables: Sequence[Table]) -> Meanings:
    """Only for the names that are in some key, since it is a join on those that can go wrong."""
    meanings: Meanings = {column.name: defaultdict(list) for t in tables for column in t.key}
    for table in tables:
        for column in table.columns:
            if column.name in meanings:
                meanings[column.name][column.meaning].append(table.name)
    return meanings


def _categories(column: Column, values: pl.Series, in_a_key: bool) -> list[str]:
    if column.free_text or not (in_a_key or column.unit in (Unit.LABEL, Unit.COUNT)):
        return []
    most = _MOST_LABELS if column.unit is Unit.LABEL else _MOST_NUMBERS
    found = values.drop_nulls().unique().sort()
    return found.cast(pl.String).to_list() if len(found) <= most else []


def _columns(frame: pl.DataFrame, columns: Iterable[Column], meanings: Meanings) -> list[Row]:
    return [
        {
            "column": column,
            "categories": _categories(column, frame[column.name], column.name in meanings),
            "elsewhere": {
                meaning: tables
                for meaning, tables in meanings.get(column.name, {}).items()
                if meaning != column.meaning
            },
        }
        for column in columns
    ]


def data_index(
    book: Book,
    groups: Mapping[str, Sequence[Table]],
    subjects: Mapping[str, Row],
    rule_files: Sequence[str],
) -> Page:
    downloads = {
        "subjects": subjects,
        "groups": {name: [_entry(book, table) for table in groups[name]] for name in groups},
        "workbook": f"../{DOWNLOADS}/{WORKBOOK}",
        "views": f"../{DOWNLOADS}/{VIEWS}",
        "folder": f"../{DOWNLOADS}/",
        "rule_files": rule_files,
    }
    return Page("data/", "common/pages/data/index.md", downloads)


def table_pages(
    book: Book, group: Sequence[Table], all_tables: Sequence[Table], joins: Sequence[Join]
) -> Iterator[Page]:
    meanings = _key_meanings(all_tables)
    for table in group:
        context = _entry(book, table) | {
            "bytes": book.files[table.file].stat().st_size,
            "preview": book[table].head(_PREVIEW).cast(pl.String).rows(),
            "columns": _columns(book[table], table.columns, meanings),
            "joins": [join for join in joins if table in (join.table, join.to)],
            "group": [each.name for each in group],
        }
        yield Page(f"data/{table.name}/", "common/pages/data/table.md", context, False)
