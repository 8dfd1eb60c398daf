"""Where things are: in a project, relative to its folder, and in Oddsbook itself."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import oddsbook

RULES = Path("data/rules")
TABLES = Path("data/tables")
BUILD = Path("build")
HTML = BUILD / "html"
LOGS = BUILD / "logs"
# A folder that the build empties has a name that nobody would give one of their own.
SCRATCH = BUILD / ".oddsbook-scratch"
#: The rule files as the latest build read them. By now those in `RULES` may have been edited.
RULES_AS_READ = BUILD / ".oddsbook-rules"
#: The output of the job that publishes. Snakemake deletes an output before it makes it again, so
#: the site itself cannot be one.
PUBLISHED = BUILD / "published.json"
DOWNLOADS, DATA_PACKAGE = "downloads", "datapackage.json"  # Within the site.

PACKAGE = Path(oddsbook.__file__).parent
#: The Snakefile, `mkdocs.yml`, `site/` and the default rules: inside a wheel, or else the checkout.
HOME = PACKAGE / "home" if (PACKAGE / "home").is_dir() else PACKAGE.parents[1]
SITE = HOME / "site"
SNAKEFILE = HOME / "Snakefile"
COMMON = "common"  # The folder there that belongs to no subject.

LANGUAGES = ("en", "pl")


@contextmanager
def written_aside(file: Path) -> Iterator[Path]:
    """A place to write that becomes `file` only once it is whole."""
    file.parent.mkdir(parents=True, exist_ok=True)
    aside = file.with_name(f".{file.name}.part")
    try:
        yield aside
        with aside.open("rb+") as stream:
            os.fsync(stream.fileno())
        aside.replace(file)
    finally:
        aside.unlink(missing_ok=True)
