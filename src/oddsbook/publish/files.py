"""Writing the site's files."""

import gzip
import json
import os
from pathlib import Path
from typing import Any

from pydantic_core import to_json


def write_bytes(file: Path, content: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content)


def write_text(file: Path, text: str) -> None:
    write_bytes(file, text.encode())


def json_bytes(data: Any) -> bytes:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"), allow_nan=False).encode()


def write_json(file: Path, data: Any) -> None:
    write_bytes(file, json_bytes(data))


def write_data(root: Path, name: str, data: Any) -> None:
    """Gzipped JSON for `load` in data.js. Some servers would unpack a file that ended in .gz."""
    write_bytes(root / "data" / f"{name}.jsonz", gzip.compress(to_json(data), 5, mtime=0))


def files_in(folder: Path, prefix: str = "") -> dict[str, bytes]:
    """All but the hidden files, by their paths within the folder."""
    found = {}
    for place, _, names in os.walk(folder):
        within = Path(prefix, os.path.relpath(place, folder))
        for name in (name for name in names if not name.startswith(".")):
            found[(within / name).as_posix()] = Path(place, name).read_bytes()
    return found
