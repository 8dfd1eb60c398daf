"""An edition is the content of all the tables. Its id is what an analyst cites."""

import hashlib
from collections.abc import Mapping

#: What a page has in place of the id until the site is put together, so that a change to one
#: subject's tables renders no other subject's pages. Escaped text cannot contain it.
PLACEHOLDER = "<oddsbook-edition/>"


def edition_id(tables: Mapping[str, bytes]) -> str:
    """From each Parquet file's name and content. It hashes the lines that `sha256sum` prints."""
    lines = (f"{hashlib.sha256(tables[name]).hexdigest()}  {name}\n" for name in sorted(tables))
    return hashlib.sha256("".join(lines).encode()).hexdigest()[:12]
