"""Where the parts of the site wait until all of them are whole."""

import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from oddsbook.paths import BUILD

STAGE = BUILD / "stage"
MARKER = ".complete"


@contextmanager
def fresh(folder: Path) -> Iterator[Path]:
    """An empty folder to fill, which gets its marker once it is full."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    yield folder
    (folder / MARKER).touch()


def write_text(file: Path, text: str) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text, "utf-8")


def write_json(file: Path, data: Any) -> None:
    write_text(file, json.dumps(data, ensure_ascii=False, separators=(",", ":"), allow_nan=False))
