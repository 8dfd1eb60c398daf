"""Joins the staged parts into the finished site."""

import shutil
from dataclasses import dataclass

from oddsbook.core.jobs import Files
from oddsbook.core.paths import DOWNLOADS, HTML, RULES_AS_READ
from oddsbook.publish.files import files_in
from oddsbook.publish.release import assemble
from oddsbook.workflow.contents import Contents
from oddsbook.workflow.site_folder import MANIFEST, install


@dataclass(frozen=True)
class Site:
    subjects: list[str]
    #: A hash of each. They are published as the build read them, comments and all.
    rule_files: dict[str, str]
    address: str


def release(work: Site, files: Files) -> None:
    contents, rules = Contents(work.subjects), files_in(RULES_AS_READ, f"{DOWNLOADS}/rules")
    site = assemble(
        files.inputs, rules, work.subjects, contents.tables, contents.joins, work.address
    )
    install(site, HTML)
    shutil.copyfile(HTML / MANIFEST, files.outputs[0])
