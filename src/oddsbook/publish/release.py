"""The job that joins the staged parts and puts the site in place: `SETTINGS`."""

import json
import os
import shutil
import sys
from gettext import NullTranslations
from pathlib import Path

from oddsbook.paths import HTML, LANGUAGES
from oddsbook.publish.stage import MARKER, STAGE, fresh, write_text
from oddsbook.publish.templates import environment


def _link(source: str, target: str) -> None:
    """Staged files are replaced and never edited, so the site can share their storage."""
    try:
        os.link(source, target)
    except OSError:
        shutil.copyfile(source, target)


def release(address: str) -> None:
    new, old = HTML.with_name("html.new"), HTML.with_name("html.old")
    with fresh(new):
        for part, place in {"shared": new, **{code: new / code for code in LANGUAGES}}.items():
            skip = shutil.ignore_patterns(MARKER, "*.map")
            shutil.copytree(STAGE / part, place, False, skip, _link, dirs_exist_ok=True)
        env = environment(NullTranslations())
        for name in env.list_templates(filter_func=lambda name: name.startswith("root/")):
            text = env.get_template(name).render(address=address, languages=LANGUAGES)
            write_text(new / name.removeprefix("root/"), text)
    shutil.rmtree(old, ignore_errors=True)
    if HTML.exists():
        HTML.rename(old)
    new.rename(HTML)
    shutil.rmtree(old, ignore_errors=True)


if __name__ == "__main__":
    release(json.loads(Path(sys.argv[1]).read_text())["address"])
