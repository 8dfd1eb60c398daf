"""House rules as page addresses and the browser's data spell them."""

from typing import Any

from oddsbook.publish.book import Row
from oddsbook.tables.declarations.blackjack import RULE_COLUMNS

RULES = tuple(column.name for column in RULE_COLUMNS)


def spelled(value: Any) -> str:
    return f"{value:g}" if isinstance(value, float) else str(value).lower()


def rules_of(row: Row) -> dict[str, str]:
    return {name: spelled(row[name]) for name in RULES}
