"""What the Snakefile does before Snakemake plans, and when it has finished."""

import os
import shutil
import signal
import sys
from argparse import Namespace
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

from snakemake.cli import get_argument_parser
from snakemake.logging import logger

from oddsbook.core.paths import (
    BUILD,
    HTML,
    RULES,
    RULES_AS_READ,
    SCRATCH,
    SNAKEFILE,
    TABLES,
    written_aside,
)
from oddsbook.core.rulefiles.faults import RuleFileError
from oddsbook.core.rulefiles.folder import RuleFolder
from oddsbook.core.rulefiles.loading import read_folder
from oddsbook.core.store import is_our_table
from oddsbook.subjects import SUBJECTS
from oddsbook.workflow.contents import Contents
from oddsbook.workflow.graph import Graph, Workflow
from oddsbook.workflow.lock import hold_folder
from oddsbook.workflow.records import Job, Record, correct_times, out_of_date, remove_outputs
from oddsbook.workflow.registry import rule_files
from oddsbook.workflow.report import Report, keep_previous, without_the_call
from oddsbook.workflow.site_folder import require_ours

#: With any of these options Snakemake runs no job. It does not tell a Snakefile so itself.
_ONLY_LOOKING = """
    dryrun touch summary detailed_summary dag rulegraph filegraph d3dag lint list_rules
    list_target_rules list_changes list_input_changes list_params_changes list_untracked
    list_conda_envs print_compilation archive containerize generate_unit_tests unlock
    cleanup_metadata cleanup_shadow delete_all_output delete_temp_output
""".split()  # noqa: SIM905


class Build:
    """One run of Snakemake, whose command line is in `sys.argv`."""

    #: Whether `oddsbook build` started it, and whether that shows a line for each job.
    by_command = shows_progress = False
    report: Report | None = None
    unknown_targets: Sequence[str] = ()

    @cached_property
    def options(self) -> Namespace:
        options: Namespace = get_argument_parser().parse_known_args()[0]
        return options

    @property
    def only_looking(self) -> bool:
        """Then nothing may be changed."""
        reporting = self.options.report and not self.options.report_after_run
        dry = self.options.executor in ("dryrun", "touch")
        return bool(reporting or dry or any(getattr(self.options, o) for o in _ONLY_LOOKING))

    @cached_property
    def rules(self) -> RuleFolder:
        """Read the rule files, once and for all, and take the folder if jobs are to run."""
        rules = read_folder(RULES, rule_files())
        for warning in rules.warnings:
            print(warning, file=sys.stderr)
        if self.only_looking:  # Importing an engine makes a folder for its kernels.
            self._kernels = TemporaryDirectory()
            os.environ["NUMBA_CACHE_DIR"] = self._kernels.name
            return rules
        require_ours(HTML)
        hold_folder()
        keep_previous()
        for folder in (SCRATCH, RULES_AS_READ):
            shutil.rmtree(folder, ignore_errors=True)
        for name, content in rules.contents.items():
            with written_aside(RULES_AS_READ / name) as aside:
                aside.write_bytes(content)
        return rules

    def read(self, workflow: Workflow) -> RuleFolder:
        """On a cluster each job reads the Snakefile again, and must find the same rules."""
        os.environ.setdefault("NUMBA_CACHE_DIR", str(BUILD / "numba"))
        try:
            main = workflow.is_main_process
            rules = self.rules if main else read_folder(RULES_AS_READ, rule_files())
        except RuleFileError as error:
            print(error, file=sys.stderr)
            sys.exit(2)
        except OSError as error:
            sys.exit(f"oddsbook: {error}")
        self.contents = Contents(rules.subjects)
        self.graph = Graph(workflow, self.contents)
        return rules

    def check_outputs(self, workflow: Workflow) -> None:
        """Remove those that the targets need and that do not match their records."""
        if not workflow.is_main_process:
            return
        options = self.options
        named = (*(options.forcerun or ()), *(options.until or ()), *(options.prioritize or ()))
        targets = [*(options.targets or ["all"]), *named]
        self.unknown_targets = [target for target in targets if not self.graph.knows(target)]
        if self.unknown_targets and Path(workflow.main_snakefile) != SNAKEFILE:
            targets.append("all")  # It may be a user's own rule, further down in their Snakefile.
        self.jobs = self.graph.jobs_for(targets)
        self.due = out_of_date(self.jobs)
        self.report = Report(self.contents, self.jobs, self.shows_progress)
        if self.only_looking:
            self._show(self.due)
            return
        for job in self.jobs:
            (remove_outputs if job in self.due else correct_times)(job)
        self._remove_dropped_tables()

    def start(self, workflow: Workflow) -> None:
        assert self.report
        self.report.planned = sum(1 for job in workflow.dag.needrun_jobs() if job.output)
        logger.addHandler(self.report)
        logger.addFilter(without_the_call)
        if self.by_command and workflow.local_exec:
            # Snakemake would wait for the jobs that are running. They end with this process.
            for each in (signal.SIGINT, signal.SIGTERM):
                signal.signal(each, signal.SIG_DFL)

    def end(self, success: bool) -> None:
        """For Snakemake by hand. The command must also speak when there was nothing to do."""
        if self.report and not (self.by_command or self.only_looking):
            print(self.report.closing_words() if success else "\n".join(self.report.job_failures()))

    def _show(self, due: list[Job]) -> None:
        """Snakemake notices a new fingerprint by itself, but not the rest."""
        for job in due:
            record = Record.of(job.name)
            if record.fingerprint in ("", job.fingerprint):
                self.graph.notes[job] = " (the outputs do not match the job's record)"
        unseen = [job.name for job in due if all(map(os.path.exists, job.outputs))]
        if unseen and not any(Path(".snakemake/metadata").glob("*")):
            words = "Snakemake has lost its metadata, and cannot see that a real run will also do"
            print(f"{words}: {', '.join(unseen)}", file=sys.stderr)

    def _remove_dropped_tables(self) -> None:
        """Those of a subject that has left the book. A user's own file of such a name stays."""
        for table in set(Contents(SUBJECTS).tables) - set(self.contents.tables):
            if is_our_table(TABLES / table.file):
                (TABLES / table.file).unlink()


#: `oddsbook build` runs Snakemake in its own process, and shares this with the Snakefile.
this_build = Build()
