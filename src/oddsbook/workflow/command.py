"""`oddsbook build`: Snakemake, with a line for each job in place of its own output."""

import io
import sys
from collections.abc import Sequence
from contextlib import nullcontext, redirect_stderr, redirect_stdout

import snakemake.cli

from oddsbook.core.paths import SNAKEFILE, TABLES
from oddsbook.workflow.build import this_build
from oddsbook.workflow.preview import preview
from oddsbook.workflow.report import SNAKEMAKE_LOG, failure_words


def _prepare(quick: bool, arguments: Sequence[str]) -> None:
    """A fault in a rule file is raised here, before any log is started."""
    config = ("--config", "quick=True") if quick else ()
    ours = "--snakefile", str(SNAKEFILE), *config, "--scheduler", "greedy"
    sys.argv[:] = ["snakemake", *ours, *arguments]
    this_build.by_command = True
    this_build.rules  # noqa: B018


def _snakemake() -> bool:
    """Whether it ended well."""
    try:
        snakemake.cli.main()
    except SystemExit as stop:
        return not stop.code
    return True


def _failed(words: str) -> int:
    if not this_build.unknown_targets:
        print(words)
        return 1
    groups = ", ".join(f"{group}_tables" for group in this_build.contents.groups)
    print(
        f"oddsbook: this book has no {this_build.unknown_targets[0]!r}. Name a file in "
        f"{TABLES}/, or one of: {groups}",
        file=sys.stderr,
    )
    return 2


def build(quick: bool, cores: int | None, verbose: bool, extra: Sequence[str]) -> int:
    """The exit status."""
    _prepare(quick, ["--cores", str(cores or "all"), *extra])
    if this_build.only_looking:
        return int(not _snakemake())
    this_build.shows_progress = not verbose
    SNAKEMAKE_LOG.parent.mkdir(parents=True, exist_ok=True)
    with SNAKEMAKE_LOG.open("w") as log, nullcontext() if verbose else redirect_stderr(log):
        success = _snakemake()
    if not (success and this_build.report):
        return _failed(failure_words(this_build.report))
    print(this_build.report.closing_words())
    return 0


def dry_run(quick: bool, extra: Sequence[str]) -> int:
    """Snakemake only reads the Snakefile and checks the targets. The records say the rest."""
    _prepare(quick, ["--dry-run", "--ignore-incomplete", *extra])
    with redirect_stdout(said := io.StringIO()), redirect_stderr(said):
        success = _snakemake()
    if not success:
        return _failed(said.getvalue())
    print(preview(this_build))
    return 0
