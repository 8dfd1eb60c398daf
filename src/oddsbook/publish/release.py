"""The job that joins the staged parts and puts the site in place: `SETTINGS`."""

import ctypes
import json
import os
import shutil
import sys
from gettext import NullTranslations
from pathlib import Path

from oddsbook.paths import HTML, LANGUAGES, RULES
from oddsbook.publish.downloads import FOLDER
from oddsbook.publish.stage import MARKER, STAGE, fresh, write_text
from oddsbook.publish.templates import environment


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


def release(address: str, rule_files: list[str]) -> None:
    new, old = HTML.with_name("html.new"), HTML.with_name("html.old")
    with fresh(new):
        for part, place in {"shared": new, **{code: new / code for code in LANGUAGES}}.items():
            skip = shutil.ignore_patterns(MARKER, "*.map", "404.html")
            shutil.copytree(STAGE / part, place, False, skip, _link, dirs_exist_ok=True)
        for name in rule_files:
            (new / FOLDER / "rules" / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(RULES / name, new / FOLDER / "rules" / name)
        env = environment(NullTranslations())
        for name in env.list_templates(filter_func=lambda name: name.startswith("root/")):
            text = env.get_template(name).render(address=address, languages=LANGUAGES)
            write_text(new / name.removeprefix("root/"), text)
    if not _exchanged(new, HTML):
        shutil.rmtree(old, ignore_errors=True)
        if HTML.exists():
            HTML.rename(old)
        new.rename(HTML)
    for leftover in (new, old):
        shutil.rmtree(leftover, ignore_errors=True)


if __name__ == "__main__":
    settings = json.loads(Path(sys.argv[1]).read_text())
    release(settings["address"], settings["rule_files"])
