"""What both languages share: the downloads and the browser's data."""

from collections.abc import Sequence
from dataclasses import dataclass

from oddsbook.core.jobs import Files
from oddsbook.core.table import Table
from oddsbook.publish.book import Book
from oddsbook.publish.downloads import write_downloads
from oddsbook.publish.files import write_data
from oddsbook.workflow.registry import load


@dataclass(frozen=True)
class Group:
    tables: Sequence[Table]
    #: The subject whose scripts load data from these tables, if any.
    subject: str | None


def stage_downloads(work: Group, files: Files) -> None:
    book, [folder] = Book(files.inputs), files.outputs
    write_downloads(book, work.tables, folder)
    for name, data in load(work.subject, "pages").SECTION.data(book) if work.subject else ():
        write_data(folder, name, data)
