"""The run of MkDocs that turns pages' Markdown into HTML, and puts the frame around it."""

import json
import os
import re
import shutil
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from markupsafe import escape
from mkdocs.commands.build import build
from mkdocs.config import load_config

from oddsbook.core.paths import HOME, LANGUAGES
from oddsbook.core.table import Row
from oddsbook.publish.edition import PLACEHOLDER
from oddsbook.publish.files import write_text
from oddsbook.publish.frame import Frame
from oddsbook.publish.page import Rendered
from oddsbook.publish.search import search_entries

_UNUSED = shutil.ignore_patterns("lunr", "workers", "*.map")


def _file(frame: Frame, path: str) -> str:
    """A page's source. Material would take any `index.md` for its tab, and drop its label."""
    labelled = any(label and p == path for tab in frame.menu.values() for label, p in tab)
    return f"{path.removesuffix('/')}.md" if labelled else f"{path}index.md"


def _nav(frame: Frame) -> list[Any]:
    nav: list[Any] = []
    for tab, entries in frame.menu.items():
        pages = [{label: _file(frame, p)} if label else _file(frame, p) for label, p in entries]
        nav.append({tab: pages if len(pages) > 1 or entries[0][0] else pages[0]})
    return nav


def _source(frame: Frame, rendered: Rendered) -> str:
    """A page's Markdown, behind what the theme needs to know of it."""
    path, tabs = rendered.page.path, frame.menu.items()
    labels = {place: label or tab for tab, entries in tabs for label, place in entries}
    above = sorted(place for place in labels if path.startswith(place) and place != path)
    # A wide screen has the tabs, and needs the menu only for the other pages of this one.
    in_a_list = any(place == path for _, entries in tabs if entries[1:] for _, place in entries)
    hidden = {"navigation": not in_a_list, "toc": rendered.hide_contents}
    meta = {
        "title": escape(rendered.title),  # The theme prints these as they are.
        "description": escape(rendered.description),
        "trail": [(labels[place], place) for place in above],
        "hide": [part for part, hide in hidden.items() if hide],
        "search": {"exclude": not rendered.page.search_text},
    }
    return f"---\n{json.dumps(meta, ensure_ascii=False)}\n---\n\n{rendered.markdown}"


def _run_mkdocs(frame: Frame, source: Path, target: Path) -> None:
    os.environ["ODDSBOOK_LANGUAGE"] = frame.language
    os.environ["ODDSBOOK_TO_DARK"] = frame.words["to_dark"]
    os.environ["ODDSBOOK_TO_LIGHT"] = frame.words["to_light"]
    config = load_config(
        str(HOME / "mkdocs.yml"),
        docs_dir=str(source.resolve()),
        site_dir=str(target.resolve()),
        site_url=f"{frame.address}{frame.language}/",
        nav=_nav(frame),
        strict=True,
    )
    config.extra.update(vars(frame), languages=LANGUAGES, edition=PLACEHOLDER)
    config.plugins.on_startup(command="build", dirty=False)
    build(config)


def _unindented(page: Path) -> str:
    """Without the theme's deep indentation of the menu. In the article, spaces may matter."""
    menu, start, rest = page.read_text("utf-8").partition("<article")
    return re.sub(r"\n\s+", "\n", menu) + start + rest


def themed(
    frame: Frame, pages: Sequence[Rendered], beside: Path, assets: Path | None
) -> dict[str, tuple[str, list[dict[str, str]], list[Row]]]:
    """The HTML of each page, its entries in the search, and its findings.

    MkDocs works in a temporary folder `beside`. Material's own files go to `assets`, if given.
    """
    # MkDocs needs a file for every page in the menu.
    texts = {path: "" for entries in frame.menu.values() for _, path in entries}
    texts |= {each.page.path: _source(frame, each) for each in pages}
    with TemporaryDirectory(dir=beside) as folder:
        source, target = Path(folder, "source"), Path(folder, "site")
        for path, text in texts.items():
            write_text(source / _file(frame, path), text)
        _run_mkdocs(frame, source, target)
        if assets:
            shutil.copytree(target / "assets", assets, ignore=_UNUSED)
        sections = json.loads((target / "search/search_index.json").read_bytes())["docs"]
        return {
            each.page.path: (
                each.with_fragments(_unindented(target / each.page.path / "index.html")),
                list(search_entries(each, sections)),
                each.findings,
            )
            for each in pages
        }
