"""The job that runs one builder on one slice."""

import json
from importlib import import_module
from pathlib import Path

from oddsbook.tables.store import read_parts, write_table


def main(builder: str, slice_file: str, folder: str) -> None:
    build = import_module(f"oddsbook.tables.builders.{builder}").build
    work = json.loads(Path(slice_file).read_text())
    earlier = {name: read_parts(files) for name, files in work["reads"].items()}
    for table, frame in build(work["rules"], **earlier).items():
        write_table(table, frame, Path(folder))
