"""What a phone needs in order to put the site on its home screen."""

from pathlib import Path

import vl_convert

from oddsbook.core.table import Row
from oddsbook.publish.files import write_bytes, write_json
from oddsbook.publish.release import FAVICON

_ICON_SIZES = (192, 512)
#: The favicon's own width, and the colours of the header and of the page in `style.css`.
_DRAWN_SIZE, _FELT, _PAPER = 32, "#14573b", "#fffdf8"


def write_app_files(home: Path, language: str, words: Row) -> None:
    """The icons and the manifest, in one language's folder. The app covers both languages."""
    icons = []
    for size in _ICON_SIZES:
        name = f"assets/icon-{size}.png"
        write_bytes(home / name, vl_convert.svg_to_png(FAVICON.read_text(), size / _DRAWN_SIZE))
        icons.append({"src": name, "sizes": f"{size}x{size}", "type": "image/png"})
    places = {"start_url": "./", "scope": "../", "lang": language, "icons": icons}
    looks = {"display": "standalone", "theme_color": _FELT, "background_color": _PAPER}
    write_json(home / "app.webmanifest", {"name": "Oddsbook"} | words | places | looks)
