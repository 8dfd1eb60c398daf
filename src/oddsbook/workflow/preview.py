"""What a build would run, and which edit is the cause."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import islice
from typing import Any

from oddsbook.changes.names import plain
from oddsbook.changes.rule_lines import edits
from oddsbook.changes.words import edit_lines, under
from oddsbook.publish.files import files_in
from oddsbook.workflow.build import Build
from oddsbook.workflow.checksums import digest
from oddsbook.workflow.records import Job, Record
from oddsbook.workflow.report import last_good

_MOST_NAMED, _WIDEST = 2, 40


def _short(value: Any) -> str:
    return "one" if isinstance(value, dict | list) else plain(value)


def _differences(old: Any, new: Any, name: str) -> Iterator[str]:
    """Between two slices, each under the name of the nearest key."""
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            if key in old and key in new:
                yield from _differences(old[key], new[key], key)
            else:
                yield f"{key} is {'new' if key in new else 'gone'}"
    elif isinstance(old, list) and isinstance(new, list):
        if len(old) == len(new):
            for pair in zip(old, new, strict=True):
                yield from _differences(*pair, name)
        else:
            sides = {"new": (new, old), "gone": (old, new)}
            for what, (mine, theirs) in sides.items():
                odd = Counter(map(_short, mine)) - Counter(map(_short, theirs))
                yield from (f"{name}: {each} is {what}" for each in odd)
    elif max(len(plain(old)), len(plain(new))) > _WIDEST:
        yield name
    else:
        yield f"{name}: {_short(old)} → {_short(new)}"


def _few(things: Iterator[str]) -> str:
    first = list(islice(dict.fromkeys(things), _MOST_NAMED + 1))
    return ", ".join(first[:_MOST_NAMED]) + (", and more" if first[_MOST_NAMED:] else "")


def _own_cause(job: Job) -> str | None:
    record = Record.of(job.name)
    if not record.fingerprint:
        return "there is no record of an earlier run"
    if digest(record.slice) != digest(job.slice):
        differences = _few(_differences(record.slice, job.slice, "its list"))
        return f"the rules changed ({differences or 'their order'})"
    if record.code != job.code:
        names = (n for n in record.code | job.code if record.code.get(n) != job.code.get(n))
        return f"the code changed ({_few(names)})"
    if damaged := record.damaged():
        return f"an output is missing or altered ({_few(iter(damaged))})"
    return None


def _by_cause(build: Build) -> dict[str, list[Job]]:
    """A job that reads from one which must run is listed under that one's cause."""
    forced, causes = set(build.options.forcerun or ()), dict[str, str]()
    found = defaultdict(list)
    for job in build.jobs:
        cause = next((causes[name] for name, _ in job.inputs.values() if name in causes), None)
        if not cause and job in build.due:
            cause = _own_cause(job) or "its inputs or its tables' columns have changed"
        if not cause and (
            build.options.forceall or forced & {job.name.split("/")[0], *job.outputs}
        ):
            cause = "you have forced it"
        if cause:
            causes[job.name] = cause
            found[cause].append(job)
    return found


def preview(build: Build) -> str:
    now = {name.as_posix(): content for name, content in build.rules.contents.items()}
    lines = under("Rules changed:", edit_lines(edits(files_in(last_good()[1]), now)))
    by_cause = _by_cause(build)
    for cause, jobs in by_cause.items():
        lines += under(f"Because {cause}:", (job.title for job in jobs))
    count = sum(map(len, by_cause.values()))
    work = f"{count} of {len(build.jobs)} jobs" if count else "no job"
    return "\n".join([*lines, f"A build would run {work}. Nothing has been changed."])
