"""Short hashes of data, files and folders."""

import hashlib
import json
import os
from pathlib import Path
from typing import Any

#: Each path, and the checksum of what is there.
Checksums = dict[str, str | None]


def digest(data: Any) -> str:
    return hashlib.sha256(json.dumps(data).encode()).hexdigest()[:16]


def checksum(path: str | Path) -> str | None:
    """Of a file, or of every file in a folder. What is missing has none."""
    try:
        with open(path, "rb", buffering=0) as stream:  # noqa: PTH123 (a Path is slower than a read)
            return hashlib.sha256(stream.read()).hexdigest()
    except IsADirectoryError:
        ours = (each for each in os.scandir(path) if each.name != ".snakemake_timestamp")
        return digest(sorted((each.name, checksum(each.path)) for each in ours))
    except (FileNotFoundError, NotADirectoryError):
        return None
