"""The Excel workbook."""

import json

from oddsbook.core.jobs import Files
from oddsbook.core.paths import DOWNLOADS
from oddsbook.publish.book import Book
from oddsbook.publish.downloads import WORKBOOK
from oddsbook.publish.files import write_json
from oddsbook.publish.workbook import join_sheets, write_sheets
from oddsbook.workflow.registry import load


def stage_sheets(work: str, files: Files) -> None:
    """`work` is the subject."""
    sheets, columns = files.outputs
    write_json(columns, write_sheets(Book(files.inputs), load(work, "tables").CATALOGUE, sheets))


def stage_workbook(work: None, files: Files) -> None:
    parts = (file for file in files.inputs if file.suffix == ".xlsx")
    workbook = files.outputs[0] / DOWNLOADS / WORKBOOK
    workbook.parent.mkdir(parents=True)
    join_sheets(
        {part: json.loads(part.with_suffix(".json").read_bytes()) for part in parts}, workbook
    )
