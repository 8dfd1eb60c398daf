"""The subjects of the book, a folder each. `docs/architecture.md` says what a folder holds."""

from pathlib import Path

#: The order of the site's menu. Any other subject follows these.
_ORDER = (
    *("dice", "blackjack", "counting", "side_bets", "switch"),
    *("boards", "ludo", "yahtzee", "risk", "war", "oczko"),
)
_FOUND = {file.parent.name for file in Path(__file__).parent.glob("*/__init__.py")}

SUBJECTS = (*(name for name in _ORDER if name in _FOUND), *sorted(_FOUND.difference(_ORDER)))
