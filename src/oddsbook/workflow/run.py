"""Where every job starts. It reads its `Job` from standard input, and calls the body.

The outputs are written aside. They take their places only if they are whole, and if nothing that
they were made from has changed meanwhile.
"""

import json
import re
import resource
import shutil
import sys
from collections.abc import Callable
from functools import cache
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, get_type_hints

import polars as pl
from pydantic import TypeAdapter

from oddsbook.core.jobs import Files
from oddsbook.core.paths import BUILD, SCRATCH, written_aside
from oddsbook.core.store import write_table
from oddsbook.core.table import Table
from oddsbook.workflow.checksums import Checksums, checksum, digest
from oddsbook.workflow.lock import end_with
from oddsbook.workflow.records import Job, Record, remove_outputs

#: How a job's tables, and below how its slice, are turned into JSON and back.
TABLES_TYPE = TypeAdapter(dict[str, Table])


@cache
def slice_type(body: Callable[..., Any]) -> TypeAdapter[Any]:
    return TypeAdapter(get_type_hints(body)["work"])


def _recorded_inputs(job: Job) -> Checksums:
    """What the jobs of this build wrote. On a cluster, one of an older build may finish late."""
    records = {earlier: Record.of(earlier) for earlier in {name for name, _ in job.inputs.values()}}
    return {
        path: records[name].outputs.get(path) if records[name].fingerprint == fingerprint else ""
        for path, (name, fingerprint) in job.inputs.items()
    }


def _require(wanted: Checksums, found: Checksums, fault: str) -> None:
    for path in (path for path in wanted if found[path] != wanted[path]):
        sys.exit(f"{path} {fault}. Build again.")


def _cache(job: Job) -> Path:
    folder = BUILD / ".oddsbook-cache" / job.name / digest(job.code)
    for older in set(folder.parent.glob("*")) - {folder}:
        shutil.rmtree(older)
    return folder


def _call(job: Job, folder: Path) -> list[Path]:
    module, name = job.body
    body = getattr(import_module(module), name)
    tables = TABLES_TYPE.validate_python(job.tables)
    made = [folder / Path(path).name for path in job.outputs]
    work = slice_type(body).validate_python(job.slice)
    frames = body(work, Files(list(map(Path, job.inputs)), made, tables, _cache(job))) or {}
    if odd := frames.keys() - tables.keys():
        raise ValueError(f"{job.name} gives tables that its rule does not list: {sorted(odd)}")
    for table in tables.values():
        write_table(table, frames.get(table.name, pl.DataFrame()), folder)
    return made


def run(job: Job) -> None:
    inputs, foreign = {path: checksum(path) for path in job.inputs}, "is not what this build made"
    _require(inputs, _recorded_inputs(job), foreign)
    SCRATCH.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=SCRATCH) as folder:
        made = dict(zip(job.outputs, _call(job, Path(folder)), strict=True))
        _require(inputs, _recorded_inputs(job), foreign)
        _require(job.sources, {f: checksum(f) for f in job.sources}, "changed in mid-build")
        # The record goes first, so that a job which is reading the old outputs will notice.
        outputs = {path: checksum(file) for path, file in made.items()}
        Record(job.fingerprint, inputs, outputs, job.slice, job.code).save(job.name)
        remove_outputs(job)
        for path, file in made.items():
            if file.is_dir():
                file.rename(path)
            else:
                with written_aside(Path(path)) as aside:  # It may be on another disk.
                    shutil.move(file, aside)


def _usage() -> str:
    """The last line of a log. Snakemake's `benchmark` would take 2% of a build to sample this."""
    used = resource.getrusage(resource.RUSAGE_SELF)
    seconds, status = used.ru_utime + used.ru_stime, Path("/proc/self/status")
    # The peak that `used` gives would count Snakemake's own memory.
    peak = re.search(r"VmHWM:\s*(\d+)", status.read_text()) if status.exists() else None
    return f"Used {seconds:.1f} s of a core" + (
        f", and {int(peak[1]) // 1024} MB." if peak else "."
    )


if __name__ == "__main__":
    end_with(int(sys.argv[1]))
    run(Job(**json.load(sys.stdin)))
    print(_usage())
