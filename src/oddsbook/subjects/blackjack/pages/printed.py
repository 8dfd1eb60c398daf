"""A strategy chart as it is printed: tables that are narrow enough for a phone."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from string import digits

import polars as pl

from oddsbook.core.table import Row
from oddsbook.subjects.blackjack.tables.exact import UPCARDS

#: A dealer who shows both cards has too many totals for one table.
_COLUMNS = {
    "upcard": UPCARDS,
    "low": [f"hard {total}" for total in range(4, 12)],
    "high": [f"hard {total}" for total in range(12, 21)],
    "soft": [f"soft {total}" for total in range(12, 21)],
    # Where no dealer's card shows.
    "cards": ["2 cards", "3 cards", "4 cards", "5+ cards"],
}
#: Each run of rows has the columns' headings above it. The hard totals are two runs.
_SECTIONS = (
    ("hard", [str(total) for total in range(4, 12)]),
    ("hard", [str(total) for total in range(12, 22)]),
    ("soft", [str(total) for total in range(12, 22)]),
    ("pair", UPCARDS),
)
_UNDOUBLED = ("bet", "free")
_LEGEND = "HSPDFR"

_Plays = Mapping[tuple[str, str], str]


def _rows(plays: _Plays, kind: str, labels: Sequence[str], columns: Sequence[str]) -> Iterator[Row]:
    for label in labels:
        hand = f"{kind} {label}"
        if any(own := [plays.get((hand, column), "") for column in columns]):
            heading = f"{label},{label}" if kind == "pair" else label
            yield {"hand": hand, "label": heading, "plays": own}


def _sections(plays: _Plays, columns: Sequence[str], doubled: bool) -> Iterator[Row]:
    """A doubled hand nearly always stands, so its table has only the rows that do not."""
    last, heads = None, [{"label": re.sub("[a-z ]", "", column)} for column in columns]
    for kind, labels in _SECTIONS:
        every = _rows(plays, kind, labels, columns)
        if rows := [row for row in every if not (doubled and set(row["plays"]) <= {"S", ""})]:
            yield {"kind": kind, "continued": kind == last, "heads": heads, "rows": rows}
            last = kind


def _tables(plays: _Plays, doubled: bool) -> Iterator[Row]:
    shown = {column for _, column in plays}
    for dealer, every in _COLUMNS.items():
        columns = [column for column in every if column in shown]
        if sections := list(_sections(plays, columns, doubled)):
            yield {"dealer": dealer, "columns": columns, "sections": sections}


def key_to(plays: set[str]) -> Row:
    """What a chart's key must explain: each play, and whether any has a number or a fallback."""
    plain = {play.rstrip(digits) for play in plays}
    in_order = sorted(plain, key=lambda play: (_LEGEND.index(play[0]), play))
    return {
        "plays": [{"play": play} for play in in_order],
        "by_cards": plain != plays,
        "surrenders": any(play[0] == "R" and play[1:] for play in plain),
    }


def printed(cells: pl.DataFrame) -> Row:
    """One chart: its `parts`, one for each stake, and its `key`."""
    by_stake: dict[str, dict[tuple[str, str], str]] = defaultdict(dict)
    for row in cells.iter_rows(named=True):
        by_stake[row.get("stake", "bet")][row["hand"], row["upcard"]] = row["play"]
    parts = [
        {
            "stake": stake,
            "titled": len(by_stake) > 1,
            "doubled": doubled,
            "tables": list(_tables(by_stake[stake], doubled)),
        }
        for doubled, stake in sorted((stake not in _UNDOUBLED, stake) for stake in by_stake)
    ]
    return {"parts": parts, "key": key_to(set(cells["play"]))}
