"""The job that joins the staged parts and puts the site in place."""

import ctypes
import json
import os
import shutil
from gettext import NullTranslations
from pathlib import Path

from oddsbook.paths import DOWNLOADS, HTML, LANGUAGES, RULES
from oddsbook.publish.datapackage import data_package
from oddsbook.publish.stage import MARKER, STAGE, fresh, write_json, write_text
from oddsbook.publish.templates import environment
from oddsbook.tables.catalogue import SUBJECTS


def _link(source: str, target: str) -> None:
    """Staged files are replaced and never edited, so the site can share their storage."""
    try:
        os.link(source, target)
    except OSError:
        shutil.copyfile(source, target)


def _exchanged(one: Path, other: Path) -> bool:
    """Swap two folders in one step, where Linux can, so that there is always a site."""
    here, exchange = -100, 2  # AT_FDCWD and RENAME_EXCHANGE
    rename = getattr(ctypes.CDLL(None), "renameat2", None)
    return bool(rename and rename(here, bytes(one), here, bytes(other), exchange) == 0)


def _assemble(site: Path, address: str, rule_files: list[str]) -> None:
    skip = shutil.ignore_patterns(MARKER, "*.map", "404.html")
    for part in (*SUBJECTS, "workbook", *LANGUAGES):
        place = site / part if part in LANGUAGES else site
        shutil.copytree(STAGE / part, place, ignore=skip, copy_function=_link, dirs_exist_ok=True)
    write_json(site / "datapackage.json", data_package(site))
    for name in rule_files:
        download = site / DOWNLOADS / "rules" / name
        download.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(RULES / name, download)
    env = environment(NullTranslations())
    for name in env.list_templates(filter_func=lambda name: name.startswith("root/")):
        text = env.get_template(name).render(address=address, languages=LANGUAGES)
        write_text(site / name.removeprefix("root/"), text)


def main(settings_file: str) -> None:
    settings = json.loads(Path(settings_file).read_text())
    new, old = HTML.with_name("html.new"), HTML.with_name("html.old")
    with fresh(new):
        _assemble(new, settings["address"], settings["rule_files"])
    if not _exchanged(new, HTML):
        shutil.rmtree(old, ignore_errors=True)
        if HTML.exists():
            HTML.rename(old)
        new.rename(HTML)
    for leftover in (new, old):
        shutil.rmtree(leftover, ignore_errors=True)
