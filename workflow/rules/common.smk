# What the rules of every subject use. docs/architecture.md explains how they fit together.
#
# A rule file is never an input. A job gets only its slice of the validated rules, in `params`, so
# that an edit reruns just the jobs which it bears on.
import sys
from math import ceil
from pathlib import Path

from pydantic import TypeAdapter

from oddsbook.workflow.build import this_build
from oddsbook.workflow.jobs.tables import gather

IS_QUICK = TypeAdapter(bool).validate_python(config.get("quick", False))

#: The validated rule files.
book = this_build.read(workflow)
book = book.quick() if IS_QUICK else book

#: The declarations of the tables that their subjects have.
declared = this_build.contents

#: `params: **job(body, slice)` gives a rule its `call` and its `fingerprint`.
job = this_build.graph.params

#: What a subject's `menu.jinja` needs from the rule files, if anything.
menus = {subject: {} for subject in book.subjects}

PYTHON = sys.executable

# The shell command of every rule. The job reads its `call`, as JSON, from standard input. It is
# given Snakemake's process id and replaces the shell, so that it can die when Snakemake does.
RUN = (
    "POLARS_MAX_THREADS={threads} NUMBA_NUM_THREADS={threads}"
    " exec {PYTHON:q} -m oddsbook.workflow.run $PPID > {log} 2>&1 <<< {params.call:q}"
)


def parts(folder, *names):
    """One job's rows of these tables."""
    return [f"build/parts/{folder}/{name}.parquet" for name in names]


def tables(*groups):
    """The finished tables of these groups."""
    return [f"data/tables/{table.file}" for group in groups for table in declared.groups[group]]


def gathered(labels, group):
    """The `params` of a rule that joins parts into a group's tables, and puts names on the rows."""
    return job(gather, {t.name: labels[t] for t in declared.groups[group] if t in labels})


def memory(megabytes):
    """On a cluster, two Snakemake processes run beside every job."""
    return megabytes + 800


def memory_to_read(wildcards, input):
    """Parquet grows some thirty times when it is read."""
    return memory(1000 + int(30 * input.size_mb))
