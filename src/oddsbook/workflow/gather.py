"""The job that joins parts into finished tables: `LIST`, a JSON file of each table's parts."""

import json
import sys
from pathlib import Path

from oddsbook.paths import TABLES
from oddsbook.tables.catalogue import ALL_TABLES
from oddsbook.tables.store import read_parts, write_table


def gather(parts: dict[str, list[str]]) -> None:
    for name, files in parts.items():
        write_table(ALL_TABLES[name], read_parts(files), TABLES)


if __name__ == "__main__":
    gather(json.loads(Path(sys.argv[1]).read_text()))
