"""What lies around every page of one language: the menu, the search box and the footer.

It comes from each subject's `menu.jinja` and from a few labels in the rule files, and from no
table. So a change to one subject's figures leaves the other subjects' pages as they are.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from oddsbook.core.paths import COMMON
from oddsbook.core.table import Row
from oddsbook.publish.page import Renderer

#: For each tab, its pages as (label, path). The tab's own page has no label.
Menu = dict[str, list[tuple[str | None, str]]]


@dataclass(frozen=True)
class Frame:
    language: str
    address: str
    quick: bool
    menu: Menu
    #: What the header, the search box and the footer say.
    words: dict[str, str]
    #: Which pages share which of a reader's choices: see site/common/scripts/links.js.
    carried: list[dict[str, Any]]
    #: Links that a subject adds to another subject's pages, as (that page, label, path).
    see_also: list[tuple[str, str, str]]


def _joined(common: Menu, subjects: Sequence[Menu]) -> Menu:
    """The subjects' tabs follow the first common one. In a tab, their pages come first."""
    first, *last = common
    joined: Menu = defaultdict(list)
    for menu in (*subjects, common):
        for tab, entries in menu.items():
            joined[tab] += entries
    return {tab: joined[tab] for tab in (first, *(t for t in joined if t not in common), *last)}


def frame_of(renderer: Renderer, labels: Mapping[str, Row], verified: bool, quick: bool) -> Frame:
    """`labels` has what each subject's `menu.jinja` is given."""
    common = renderer.menu(COMMON, {"subjects": labels, "verified": verified})
    subjects = {name: renderer.menu(name, context) for name, context in labels.items()}
    menus = {COMMON: common} | subjects
    return Frame(
        language=renderer.language,
        address=renderer.address,
        quick=quick,
        menu=_joined(common["menu"], [own["menu"] for own in subjects.values()]),
        words=common["words"],
        carried=[each for own in menus.values() for each in own.get("carried", [])],
        see_also=[each for own in menus.values() for each in own.get("see_also", [])],
    )
