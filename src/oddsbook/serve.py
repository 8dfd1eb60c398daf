"""A web server for the built site, on this machine alone."""

from contextlib import suppress
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any


class _Handler(SimpleHTTPRequestHandler):
    # A page loads dozens of small modules. They share connections, and none waits to fill a packet.
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def __init__(self, *args: Any, directory: str, caching: str) -> None:
        self._caching = caching
        super().__init__(*args, directory=directory)

    def handle(self) -> None:
        with suppress(ConnectionError):  # The reader has left a page that was still loading.
            super().handle()

    def end_headers(self) -> None:
        self.send_header("Cache-Control", self._caching)
        super().end_headers()

    def send_error(self, code: int, message: str | None = None, explain: str | None = None) -> None:
        page = Path(self.directory, "404.html")
        if code == HTTPStatus.NOT_FOUND and page.is_file():
            self.error_message_format = page.read_text("utf-8").replace("%", "%%")
        super().send_error(code, message, explain)

    def log_message(self, format: str, *args: Any) -> None:
        """Keep the terminal quiet."""


class _Server(ThreadingHTTPServer):
    request_queue_size = 64  # A page asks for all its modules at once.


def site_server(folder: Path, port: int, caching: str = "no-cache") -> ThreadingHTTPServer:
    """By default a browser asks again for every file, so that a rebuild shows at once."""
    return _Server(("127.0.0.1", port), partial(_Handler, directory=str(folder), caching=caching))
