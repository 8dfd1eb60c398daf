"""What the service worker needs to know of a release: each file's hash, and which go together.

`offline/release.json` names a list of hashes for each folder, and a list of paths for each pack.
A list is named after its own hash, so a browser fetches only those that it needs, and each once.
`site/common/scripts/offline/worker.js` reads them.
"""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from pathlib import PurePosixPath
from typing import Any

from oddsbook.core.paths import COMMON, DOWNLOADS, LANGUAGES
from oddsbook.publish.files import json_bytes

#: A service worker serves only the folder that it lies in, so it is copied to the site's root.
_WORKER = f"{LANGUAGES[0]}/assets/{COMMON}/scripts/offline/worker.js"
#: `foot.html` marks each page that is kept with a subject.
_SUBJECT = re.compile(rb'data-page-of="(\w+)"')
#: In bytes. A subject that has no more data than this gets all of it with any one of its pages.
_LITTLE = 150_000
_THEME = ("javascripts/", "stylesheets/", "site.css", "favicon.svg")
#: The general pages that any reader gets, and those that come with a whole subject as well.
_FIRST_PAGES, _MORE_PAGES = ("offline/",), ("", "glossary/", "lessons/")


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def _folder(path: str) -> str:
    """The folder whose list has this file. The browser's data has the most files by far."""
    folders = PurePosixPath(path).parts[:-1]
    return "".join(f"{name}/" for name in folders[: 3 if path.startswith("data/") else 2])


def _packs(site: Mapping[str, bytes], language: str, subjects: list[str]) -> dict[str, list[str]]:
    """A subject's `basics` come with any one of its pages, and the `whole` of it at a button."""

    def below(*folders: str) -> list[str]:
        return [path for path in site if path.startswith(folders)]

    def general(paths: Iterable[str]) -> list[str]:
        return [f"{language}/{path}index.html" for path in paths]

    pages = defaultdict(list)
    for path in below(f"{language}/"):
        if found := path.endswith(".html") and _SUBJECT.search(site[path]):
            pages[found[1].decode()].append(path)
    frame = ["index.html", f"{language}/terms.json", f"{language}/app.webmanifest"]
    frame += general(_FIRST_PAGES) + below(*(f"{language}/assets/{name}" for name in _THEME))
    # The question box asks every subject, and each may look into its own small files of data.
    box = below(f"{language}/assets/", f"{language}/search/")
    box += [path for path in below("data/") if path.count("/") == 2]
    shared = box + general(_MORE_PAGES)
    packs = {f"{language}/{COMMON}/basics": frame + below(f"{language}/assets/{COMMON}/")}
    packs[f"{language}/{COMMON}/questions"] = box
    for subject in subjects:
        data = below(f"data/{subject}/")
        little = data if sum(len(site[path]) for path in data) <= _LITTLE else []
        packs[f"{language}/{subject}/basics"] = below(f"{language}/assets/{subject}/") + little
        packs[f"{language}/{subject}/whole"] = frame + shared + pages[subject] + data
    return {name: sorted(set(paths)) for name, paths in packs.items()}


def offline_files(site: Mapping[str, bytes], subjects: list[str]) -> dict[str, bytes]:
    """To be added to the finished `site`. Its downloads are left to the network."""
    files = {"service-worker.js": site[_WORKER]}

    def listed(content: Any) -> str:
        text = json_bytes(content)
        files[f"offline/{_hash(text)}.json"] = text
        return _hash(text)

    hashes: dict[str, dict[str, str]] = defaultdict(dict)
    for path in sorted(path for path in site if not path.startswith(f"{DOWNLOADS}/")):
        folder = _folder(path)
        hashes[folder][path.removeprefix(folder)] = _hash(site[path])
    release = {
        "folders": {folder: listed(each) for folder, each in hashes.items()},
        "packs": {
            name: {"list": listed(paths), "bytes": sum(len(site[path]) for path in paths)}
            for language in LANGUAGES
            for name, paths in _packs(site, language, subjects).items()
        },
    }
    files["offline/release.json"] = json_bytes(release | {"id": _hash(json_bytes(release))})
    return files
