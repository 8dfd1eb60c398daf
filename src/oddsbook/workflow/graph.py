"""The jobs of Snakemake's rules, found as it finds them: by who writes each input.

A fingerprint includes those of the earlier jobs, so it must be known before Snakemake plans.
"""

import os
from collections.abc import Callable, Iterable
from types import SimpleNamespace
from typing import Any, TypeAlias

from snakemake.io import apply_wildcards

from oddsbook.core.paths import LOGS
from oddsbook.workflow.contents import Contents
from oddsbook.workflow.fingerprints import code_of, fingerprint
from oddsbook.workflow.records import Job
from oddsbook.workflow.run import TABLES_TYPE, slice_type

Body = Callable[..., Any]
#: Snakemake's own objects, which have no type annotations.
Workflow: TypeAlias = Any
Rule: TypeAlias = Any


class Graph:
    def __init__(self, workflow: Workflow, contents: Contents) -> None:
        self._workflow, self._contents = workflow, contents
        self._declared: dict[Body, tuple[Body, list[Any]]] = {}
        self._writers: dict[str, Job] = {}
        #: Added to these jobs' fingerprints, in a run that only looks, for Snakemake to see.
        self.notes: dict[Job, str] = {}

    def params(self, body: Body, work: Any, modules: Any = (), files: Any = ()) -> dict[str, Body]:
        """The `params` of a rule whose job calls `body` with the slice `work`.

        List any `modules` that the body loads by name, and any other `files` of Oddsbook's that it
        reads. Each of these three may be a function of the wildcards.
        """

        def call(wildcards: Any) -> Job:
            [rule] = (each for each in self._workflow.rules if each.params.get("call") is call)
            return self._job(rule, dict(wildcards.items()))

        def noted(wildcards: Any) -> str:
            job = call(wildcards)
            return job.fingerprint + self.notes.get(job, "")

        self._declared[call] = body, [work, modules, files]
        return {"call": call, "fingerprint": noted}

    def _job(self, rule: Rule, wildcards: dict[str, str]) -> Job:
        if known := self._writers.get(apply_wildcards(rule.output[0], wildcards)):
            return known
        body, given = self._declared[rule.params.call]
        work, modules, files = (
            g(SimpleNamespace(**wildcards)) if callable(g) else g for g in given
        )
        work = slice_type(body).dump_python(work, mode="json")
        outputs = [apply_wildcards(pattern, wildcards) for pattern in rule.output]
        tables = TABLES_TYPE.dump_python(self._contents.written_to(outputs), mode="json")
        code, sources = code_of((body.__module__, *modules), tuple(files))
        earlier = {str(path): self._writer(path) for path in rule.expand_input(wildcards)[0]}
        name = apply_wildcards(rule.log[0], wildcards).removeprefix(f"{LOGS}/").removesuffix(".log")
        job = Job(
            name=name,
            title=": ".join([rule.docstring.splitlines()[0].rstrip("."), *name.split("/", 1)[1:]]),
            body=(body.__module__, body.__name__),
            slice=work,
            tables=tables,
            code=code,
            sources=sources,
            inputs={path: (each.name, each.fingerprint) for path, each in earlier.items()},
            outputs=outputs,
            fingerprint=fingerprint(
                work,
                [code, body.__name__, tables, outputs],
                (f"{path} {each.fingerprint}" for path, each in earlier.items()),
            ),
        )
        self._writers |= dict.fromkeys(outputs, job)
        return job

    def _rule_for(self, file: str) -> Rule | None:
        return next((rule for rule in self._workflow.rules if rule.is_producer(file)), None)

    def _writer(self, file: str) -> Job:
        if file in self._writers:
            return self._writers[file]
        if not (rule := self._rule_for(file)):
            raise LookupError(f"no rule writes {file}, and a job may read only what another writes")
        return self._job(rule, rule.get_wildcards(file))

    def knows(self, target: str) -> bool:
        return bool(self._workflow.is_rule(target) or self._rule_for(os.path.relpath(target)))

    def jobs_for(self, targets: Iterable[str]) -> list[Job]:
        """All that these rules and files need, each after those that it reads from."""
        found: dict[Job, None] = {}

        def add(file: str) -> None:
            if (job := self._writer(file)) not in found:
                for path in job.inputs:
                    add(path)
                found[job] = None

        for target in filter(self.knows, targets):
            if not self._workflow.is_rule(target):
                add(os.path.relpath(target))
            elif not (rule := self._workflow.get_rule(target)).has_wildcards():
                for file in rule.output or rule.input:
                    add(str(file))
        return list(found)
