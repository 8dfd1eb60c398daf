"""A host for a small part of the built site, which can be updated and can go off the network."""

import gzip
import json
import re
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from mimetypes import guess_type
from urllib.parse import unquote, urlsplit

from oddsbook.publish.files import files_in
from oddsbook.publish.offline import offline_files
from oddsbook.subjects import SUBJECTS

FOLDERS = ["assets", "search", "offline", "glossary", "risk", "war", "yahtzee", "dice/attack"]


def part_of(html):
    site = {"index.html": (html / "index.html").read_bytes()}
    for language in ("en", "pl"):
        for name in ("index.html", "lessons/index.html", "terms.json", "app.webmanifest"):
            site[f"{language}/{name}"] = (html / language / name).read_bytes()
        for folder in FOLDERS:
            site |= files_in(html / language / folder, f"{language}/{folder}")
    for subject in ("dice", "risk", "war"):
        site |= files_in(html / "data" / subject, f"data/{subject}")
    # Enough of Yahtzee's many files that a page does not get them all unasked.
    yahtzee = files_in(html / "data/yahtzee", "data/yahtzee")
    return site | {
        path: file
        for path, file in yahtzee.items()
        if not re.search(r"/values/(?!no-joker/.*_6)", path)
    }


def with_higher_scores(site, card):
    """Another edition: its page of scores and its script say so, and this card scores 100 more."""
    name = f"data/yahtzee/scores/{card}.jsonz"
    columns, *rows = json.loads(gzip.decompress(site[name]))
    for row in rows:
        row[columns.index("score")] += 100
    page, script = "en/yahtzee/scores/index.html", "en/assets/yahtzee/scripts/scores.js"
    return site | {
        name: gzip.compress(json.dumps([columns, *rows]).encode()),
        page: site[page].replace(b"Yahtzee: how good is my score?", b"New odds"),
        script: site[script] + b"document.body.dataset.script = 'new';",
    }


class Host(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, prefix, caching):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.prefix, self.caching, self.files, self.asked = prefix, caching, {}, []
        #: Whether the request for a path gets through.
        self.reaches = lambda path: True
        self.address = f"http://127.0.0.1:{self.server_port}{prefix}"

    def publish(self, site):
        self.files = site | offline_files(site, list(SUBJECTS))

    def go_offline(self):
        self.reaches = lambda path: False

    def go_online(self):
        self.reaches = lambda path: True

    def handle_error(self, request, client_address):
        """A browser may hang up."""


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        path = unquote(urlsplit(self.path).path.removeprefix(self.server.prefix))
        path += "index.html" if path.endswith("/") or not path else ""
        if not self.server.reaches(path):
            return
        self.server.asked.append(path)
        content = self.server.files.get(path)
        self.send_response(404 if content is None else 200)
        self.send_header("Content-Type", guess_type(path)[0] or "application/octet-stream")
        self.send_header("Cache-Control", self.server.caching)
        self.end_headers()
        self.wfile.write(content or b"")

    def log_message(self, *_):
        pass


@contextmanager
def hosted(site, prefix="/a%20club/odds/", caching="no-store"):
    """By default the browser's own cache keeps nothing, so it cannot stand in for the worker."""
    with Host(prefix, caching) as host:
        host.publish(site)
        threading.Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()
