"""The job that joins parts into finished tables."""

import json
from pathlib import Path

from oddsbook.paths import TABLES
from oddsbook.tables.catalogue import ALL_TABLES
from oddsbook.tables.store import read_parts, write_table


def main(list_file: str) -> None:
    for name, files in json.loads(Path(list_file).read_text()).items():
        write_table(ALL_TABLES[name], read_parts(files), TABLES)
