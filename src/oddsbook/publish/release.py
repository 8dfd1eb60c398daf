"""The finished site: the staged parts, and the files that tie them together."""

import gzip
import json
import re
from collections.abc import Iterable, Mapping, Sequence
from gettext import NullTranslations
from pathlib import Path
from typing import Any

from oddsbook.core.catalogue import Join
from oddsbook.core.paths import COMMON, DATA_PACKAGE, DOWNLOADS, LANGUAGES, SITE
from oddsbook.core.table import Table
from oddsbook.publish.datapackage import data_package
from oddsbook.publish.downloads import VIEWS
from oddsbook.publish.edition import PLACEHOLDER, edition_id
from oddsbook.publish.files import files_in, json_bytes
from oddsbook.publish.offline import offline_files
from oddsbook.publish.templates import environment

#: The content of each file, by its path within the site.
Site = dict[str, bytes]
#: In a staged folder of pages: the entries that each page has in the search, by the page's path.
LISTING = ".pages.json"

_ROOT = SITE / COMMON / "root"
FAVICON = SITE / COMMON / "favicon.svg"


def _stylesheets(subjects: Iterable[str]) -> list[Path]:
    return [
        file for folder in (COMMON, *subjects) for file in sorted((SITE / folder).glob("*.css"))
    ]


def release_sources(subjects: list[str]) -> list[Path]:
    """What `assemble` reads of `site/`."""
    scripts = (f for name in (COMMON, *subjects) for f in (SITE / name).glob("scripts/**/[!.]*.*"))
    parts = (SITE / COMMON / "parts" / name for name in ("root.html", "sitemap.xml", "views.sql"))
    return sorted([*scripts, *_stylesheets(subjects), *_ROOT.glob("[!.]*"), *parts, FAVICON])


def _rendered(template: str, **context: Any) -> bytes:
    env = environment(NullTranslations())
    return env.get_template(f"{COMMON}/{template}").render(context).encode()


def _assets(subjects: list[str]) -> Site:
    """Scripts lie as they do in `site/`, so their imports hold. The styles are one request,
    without their comments and their layout."""
    styles = b"\n".join(file.read_bytes() for file in _stylesheets(subjects))
    styles = re.sub(rb"(?s)/\*.*?\*/", b"", styles)
    found = {
        "assets/site.css": re.sub(rb"\s*([{};])\s*", rb"\1", styles),
        f"assets/{FAVICON.name}": FAVICON.read_bytes(),
    }
    for folder in (COMMON, *subjects):
        found |= files_in(SITE / folder / "scripts", f"assets/{folder}/scripts")
    return found


def _indexes(staged: Iterable[Path], language: str, address: str) -> Site:
    """One language's search index and sitemap."""
    pages: dict[str, list[Any]] = {}
    for listing in (part / language / LISTING for part in staged):
        pages |= json.loads(listing.read_bytes()) if listing.exists() else {}
    sitemap = _rendered("parts/sitemap.xml", home=f"{address}{language}/", paths=sorted(pages))
    return {
        "search/pages.json": json_bytes([entry for page in pages.values() for entry in page]),
        "sitemap.xml": sitemap,
        "sitemap.xml.gz": gzip.compress(sitemap, mtime=0),
    }


def assemble(
    staged: Sequence[Path],
    others: Mapping[str, bytes],
    subjects: list[str],
    tables: Sequence[Table],
    joins: Sequence[Join],
    address: str,
) -> Site:
    """From folders that are laid out as the site is, and from `others` among its files."""
    site, assets = dict(others), _assets(subjects)
    for part in staged:
        site |= files_in(part)
    edition = edition_id({table.file: site[f"{DOWNLOADS}/{table.file}"] for table in tables})
    for page in (name for name in site if name.endswith(".html")):
        site[page] = site[page].replace(PLACEHOLDER.encode(), edition.encode())
    for language in LANGUAGES:
        own = assets | _indexes(staged, language, address)
        site |= {f"{language}/{name}": content for name, content in own.items()}
    for file in _ROOT.glob("[!.]*"):
        site[file.name] = _rendered(f"root/{file.name}", address=address, languages=LANGUAGES)
    site[f"{DOWNLOADS}/{VIEWS}"] = _rendered(
        "parts/views.sql", folder=address + DOWNLOADS, tables=tables, edition=edition
    )
    site[DATA_PACKAGE] = json_bytes(data_package(site, tables, joins, edition))
    return site | offline_files(site, subjects)
