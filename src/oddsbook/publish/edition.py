"""The job that builds the site in one language."""

import json
import logging
import os
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from mkdocs.commands.build import build
from mkdocs.config import load_config

from oddsbook.paths import BUILD, HOME, LANGUAGES, SITE, TABLES
from oddsbook.publish.blackjack.pages import blackjack_pages
from oddsbook.publish.blackjack.rules import choices
from oddsbook.publish.boards.pages import board_pages
from oddsbook.publish.book import Book
from oddsbook.publish.catalogue import TranslationError
from oddsbook.publish.counting.pages import counting_pages
from oddsbook.publish.dice.pages import dice_pages
from oddsbook.publish.general import general_pages
from oddsbook.publish.page import Page, Rendered, Renderer
from oddsbook.publish.search import search_entries
from oddsbook.publish.stage import STAGE, fresh, write_json, write_text
from oddsbook.tables.catalogue import ALL_TABLES
from oddsbook.tables.declarations.boards import BOARDS


def _pages(book: Book) -> Iterator[Page]:
    for section in (general_pages, dice_pages, blackjack_pages, counting_pages, board_pages):
        yield from section(book)


def _run_mkdocs(renderer: Renderer, theme: dict[str, Any], source: Path, target: Path) -> None:
    os.environ["ODDSBOOK_LANGUAGE"] = renderer.language
    os.environ["ODDSBOOK_TO_DARK"], os.environ["ODDSBOOK_TO_LIGHT"] = theme["palette"]
    config = load_config(
        str(HOME / "mkdocs.yml"),
        docs_dir=str(source.resolve()),
        site_dir=str(target.resolve()),
        site_url=f"{renderer.settings['address']}{renderer.language}/",
        nav=theme["nav"],
        strict=True,
    )
    config.extra.update(words=theme["words"], languages=LANGUAGES, **renderer.settings)
    config.plugins.on_startup(command="build", dirty=False)
    build(config)


def _finish(pages: list[Rendered], answers: Any, target: Path) -> None:
    for each in pages:
        file = target / each.page.path / "index.html"
        write_text(file, each.with_fragments(file.read_text("utf-8")))
    sections = json.loads((target / "search/search_index.json").read_text("utf-8"))["docs"]
    for unused in ("search", "assets/javascripts/lunr", "assets/javascripts/workers"):
        shutil.rmtree(target / unused, ignore_errors=True)
    write_json(
        target / "search.json", {"pages": list(search_entries(pages, sections)), "words": answers}
    )


def main(settings_file: str, language: str) -> None:
    logging.basicConfig(level=logging.WARNING)
    book = Book(TABLES, ALL_TABLES.values())
    try:
        renderer = Renderer(language, **json.loads(Path(settings_file).read_text()))
    except TranslationError as error:
        sys.exit(str(error))
    pages = [renderer.render(page) for page in _pages(book)]
    shown = {"boards": book.rows(BOARDS), "choices": choices(book)}
    theme = vars(renderer.env.get_template("parts/theme.jinja").make_module(shown))
    with fresh(BUILD / "pages" / language) as source:
        shutil.copytree(SITE / "assets", source / "assets", copy_function=shutil.copyfile)
        for each in pages:
            write_text(source / each.page.path / "index.md", each.markdown)
    with fresh(STAGE / language) as target:
        _run_mkdocs(renderer, theme, source, target)
        _finish(pages, theme["answers"], target)
