"""The index that `site/assets/js/search/` reads."""

from collections.abc import Iterator, Sequence
from typing import Any

from markupsafe import Markup

from oddsbook.publish.page import Rendered


def search_entries(pages: Sequence[Rendered], sections: Any) -> Iterator[dict[str, str]]:
    """An entry for each page, and one for each of the `sections` that MkDocs collected."""
    titles = {each.page.path: each.title for each in pages}
    texts = {section["location"]: Markup(section["text"]).striptags() for section in sections}
    for each in pages:
        path = each.page.path
        yield {
            "url": path,
            "title": each.title,
            "summary": each.description,
            "keywords": each.keywords,
            "text": texts.get(path, "") + texts.get(f"{path}#top", ""),
        }
    for section in sections:
        path, _, anchor = section["location"].partition("#")
        if anchor not in ("", "top"):
            yield {
                "url": section["location"],
                "title": Markup(section["title"]).striptags(),
                "summary": titles[path],
                "keywords": "",
                "text": texts[section["location"]],
            }
