"""Writing pages. One is rendered only if something that it shows has changed."""

import gzip
import hashlib
import io
import pickle
import zlib
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from pydantic_core import from_json, to_json

from oddsbook.core.paths import written_aside
from oddsbook.core.table import Row
from oddsbook.publish.files import write_json, write_text
from oddsbook.publish.frame import Frame
from oddsbook.publish.page import Page, Renderer
from oddsbook.publish.release import LISTING


def _digest(page: Page, shared: bytes) -> str:
    pickler = pickle.Pickler(stream := io.BytesIO())
    pickler.fast = True  # Equal values then give equal bytes, be they one object or two.
    pickler.dump(page)
    return hashlib.sha256(shared + stream.getvalue()).hexdigest()


class PageCache:
    """Finished pages, each under a hash of its `Page` and of what all pages have `shared`.

    Its folder must be for one version of the code and the templates.
    """

    def __init__(self, folder: Path, shared: bytes, pages: Iterable[Page]) -> None:
        shared = hashlib.sha256(shared).digest()
        self._files = {page.path: folder / _digest(page, shared) for page in pages}
        for unused in set(folder.glob("*")) - set(self._files.values()):
            unused.unlink()

    def read(self) -> dict[str, Any]:
        """A file that is damaged fails gzip's checksum, and is left out."""
        found = {}
        for path, file in self._files.items():
            with suppress(OSError, EOFError, ValueError, zlib.error):
                found[path] = from_json(gzip.decompress(file.read_bytes()))
        return found

    def write(self, made: dict[str, Any]) -> None:
        for path, content in made.items():
            with written_aside(self._files[path]) as aside:
                aside.write_bytes(gzip.compress(to_json(content), 1))


def with_links(page: Page, frame: Frame) -> Page:
    links = [(label, path) for on, label, path in frame.see_also if on == page.path]
    return replace(page, context=page.context | {"see_also": links})


def write_pages(
    pages: list[Page], renderer: Renderer, frame: Frame, cache: PageCache | None, target: Path
) -> tuple[int, list[Row]]:
    """Gives how many had to be rendered, and the findings of all.

    Without a cache, it also writes Material's own files.
    """
    made = cache.read() if cache else {}
    rendered = [renderer.render(page) for page in pages if page.path not in made]
    target.mkdir(parents=True)
    if rendered:
        from oddsbook.publish.theme import themed  # MkDocs takes a while to import.

        new = themed(frame, rendered, target.parent, None if cache else target / "assets")
        made |= new
        if cache:
            cache.write(new)
    for path, (html, *_) in made.items():
        write_text(target / path / "index.html", html)
    write_json(target / LISTING, {page.path: made[page.path][1] for page in pages})
    return len(rendered), [finding for page in pages for finding in made[page.path][2]]
