"""A job, and the record that it leaves of what it wrote.

Snakemake trusts any output that exists. So before it plans, each output is checked against its
job's record, which catches a damaged file, an old one that was copied in, and a lost `.snakemake/`.
"""

import json
import os
import shutil
import time
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, Self

from oddsbook.core.paths import BUILD, HTML, PUBLISHED, written_aside
from oddsbook.workflow.checksums import Checksums, checksum
from oddsbook.workflow.site_folder import is_intact

_RECORDS = BUILD / "records"


@dataclass(frozen=True, eq=False)
class Job:
    """A rule with its wildcards filled in. As text it is JSON, which is what `run.py` reads."""

    #: Such as `board/monopoly`. Its log and its record are called so too.
    name: str
    title: str
    #: The module of its body, and the function's name.
    body: tuple[str, str]
    slice: Any
    #: The columns of the tables that it writes.
    tables: Any
    #: A hash for each file of its code, and the version of each library.
    code: dict[str, str | None]
    #: Those files as they were when the build began.
    sources: Checksums
    #: Each input, with the name and the fingerprint of the job that writes it.
    inputs: dict[str, tuple[str, str]]
    outputs: list[str]
    fingerprint: str

    def __str__(self) -> str:
        return json.dumps(vars(self))


class Record(NamedTuple):
    fingerprint: str
    inputs: Checksums
    outputs: Checksums
    #: These two are kept so that a dry run can say what has changed.
    slice: Any
    code: dict[str, str | None]

    @classmethod
    def of(cls, name: str) -> Self:
        """One that is missing or damaged is empty, and so matches no job."""
        try:
            return cls(**json.loads((_RECORDS / f"{name}.json").read_bytes()))
        except (FileNotFoundError, ValueError, TypeError):
            return cls("", {}, {}, None, {})

    def save(self, name: str) -> None:
        with written_aside(_RECORDS / f"{name}.json") as aside:
            aside.write_text(json.dumps(self._asdict()))

    def damaged(self) -> list[str]:
        """The outputs that are no longer what the job wrote."""
        found = [path for path, was in self.outputs.items() if checksum(path) != was]
        published = str(PUBLISHED) in self.outputs and not found
        return [str(HTML)] if published and not is_intact(HTML, PUBLISHED) else found


def out_of_date(jobs: Iterable[Job]) -> list[Job]:
    """Those that do not match their records, and all that read from them.

    The `jobs` come in order, each after those that it reads from.
    """
    records = {job: Record.of(job.name) for job in jobs}
    current = {job: each for job, each in records.items() if each.fingerprint == job.fingerprint}
    with ThreadPoolExecutor(2) as threads:
        damaged = dict(zip(current, threads.map(Record.damaged, current.values()), strict=True))
    good, found = Checksums(), []
    for job, record in records.items():
        if damaged.get(job, True) or record.inputs != {path: good.get(path) for path in job.inputs}:
            found.append(job)
        else:
            good |= record.outputs
    return found


def remove_outputs(job: Job) -> None:
    for path in map(Path, job.outputs):
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)


def _dated(path: str) -> Path:
    """Snakemake takes a folder's time from a file that it keeps there."""
    stamp = Path(path, ".snakemake_timestamp")
    return stamp if stamp.exists() else Path(path)


def correct_times(job: Job) -> None:
    """Date a good job's outputs after its inputs, and not in the future.

    Otherwise a mere copy or touch would make Snakemake run it again, or complain of clock skew.
    """
    now, read = time.time(), max((_dated(path).stat().st_mtime for path in job.inputs), default=0)
    for file in map(_dated, job.outputs):
        if not read <= file.stat().st_mtime <= now:
            os.utime(file, (now, now))
