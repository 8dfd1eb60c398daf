"""A roll as the address of its page spells it."""

import re
from hashlib import sha256

from oddsbook.subjects.dice.engine.roll import Roll

#: An x is taken, since it stands for "!".
_IN_ADDRESSES = {
    **{"!": "x", "x": "e", "max": "max", "F": "f", "..": "-to-", "+": "-plus-", "-": "-minus-"},
    **{"<=": "le", ">=": "ge", "=": "eq", "<": "lt", ">": "gt", "≠": "ne", ",": "-and-"},
    **{"*": "-times-", "/": "-over-", "(": "-of-", ")": "-end-", "{": "-set-", "}": "-end-"},
    **{"; ": "-in-", " ": "-", ":": "-copies-"},
}
_LONGEST_FILE_NAME, _SHORTENED = 255, 100
_SIGNS = re.compile(rf"\[(.*?)\]|{'|'.join(map(re.escape, _IN_ADDRESSES))}|[^0-9a-z]")


def _spelled(sign: re.Match[str]) -> str:
    if sign[1]:
        return f"--{sign[1]}--"
    return _IN_ADDRESSES.get(sign[0]) or f"u{ord(sign[0]):x}"


def slug(roll: Roll) -> str:
    """In plain ASCII. Any other letter of a name or a symbol is given by its code.

    One that would be too long for a file name is cut short, and ends in a hash of the roll.
    """
    whole = _SIGNS.sub(_spelled, str(roll)).strip("-")
    if len(whole) <= _LONGEST_FILE_NAME:
        return whole
    return f"{whole[:_SHORTENED]}-{sha256(str(roll).encode()).hexdigest()[:12]}"
