"""The job that runs one builder on one slice: `BUILDER SLICE FOLDER`."""

import json
import sys
from importlib import import_module
from pathlib import Path

from oddsbook.tables.store import read_parts, write_table


def compute(builder: str, rules: Path, folder: Path) -> None:
    build = import_module(f"oddsbook.tables.builders.{builder}").build
    work = json.loads(rules.read_text())
    earlier = {name: read_parts(files) for name, files in work["reads"].items()}
    for table, frame in build(work["rules"], **earlier).items():
        write_table(table, frame, folder)


if __name__ == "__main__":
    compute(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3]))
