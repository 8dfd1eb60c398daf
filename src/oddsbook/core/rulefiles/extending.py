"""A rule file that `extends` another says only what differs from it.

Sections are merged key by key, and a key without a value is removed. A list is replaced whole,
unless it is given as keys with values: those are the numbers of the items to change.
"""

from pathlib import Path
from typing import Any

from oddsbook.core.model import suggestion
from oddsbook.core.paths import HOME, RULES
from oddsbook.core.rulefiles.document import Document
from oddsbook.core.rulefiles.faults import KeyPath, RuleFileError
from oddsbook.core.rulefiles.listing import by_name

#: They are spellings of one name, so a new `name` ends the old ones.
NAMES = {"name", "name_en", "name_pl", "also"}
#: A part that becomes another sort of thing keeps nothing of what it was.
_SORTS = ("kind", "effect")


def extended_file(document: Document, folder: str) -> Path:
    """The file that it names: one beside it, or else one that comes with Oddsbook in `folder`."""
    known = by_name(HOME / RULES / folder) | by_name(document.file.parent)
    given = document.data["extends"]
    name = str(given).strip().lower().removesuffix(".yaml").removesuffix(".yml")
    if not isinstance(given, str) or name not in known:
        message = f"no file in {folder}/ is called {given!r}; {suggestion(name, sorted(known))}"
        raise RuleFileError([document.fault(("extends",), message)])
    return known[name]


def _items(base: list[Any], own: dict[str, Any], key: KeyPath, document: Document) -> list[Any]:
    items, changed = list(base), set[int]()
    for number, change in own.items():
        at = int(number) - 1 if number.isdecimal() else -1
        if not 0 <= at < len(base):
            fault = f"expected the number of an item to change, from 1 to {len(base)}"
        elif at in changed:
            fault = "this number is given twice"
        else:
            changed.add(at)
            # A fault in the item is then reported on the line that changed it.
            for path, line in list(document.lines.items()):
                if path[: len(key) + 1] == (*key, number):
                    document.lines[*key, at, *path[len(key) + 1 :]] = line
            items[at] = merged(base[at], change, (*key, at), document)
            continue
        document.faults.append(document.fault((*key, number), fault))
    return items


def merged(base: Any, own: Any, key: KeyPath, document: Document) -> Any:
    """What lies at `key` once the document's `own` value has changed the `base` one."""
    if isinstance(own, str) and isinstance(base, dict) and "name" in base:
        own = {"name": own}
    if isinstance(own, dict) and isinstance(base, list):
        return _items(base, own, key, document)
    if not (isinstance(own, dict) and isinstance(base, dict)):
        return own
    if any(
        str(own.get(sort, base[sort])).lower() != str(base[sort]).lower()
        for sort in _SORTS
        if sort in base
    ):
        return own
    found = {name: each for name, each in base.items() if "name" not in own or name not in NAMES}
    for name, value in own.items():
        if value is None and name in found:
            del found[name]
        else:
            found[name] = merged(found.get(name), value, (*key, name), document)
    return found
