"""A folder that the tests build in, and the copy of Oddsbook that builds it."""

import os
import re
import shutil
import signal
import subprocess
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from helpers import ROOT, differences, run, tool

AWKWARD = ["<script>alert(1)</script>", "{{7*7}}", "a|b *zz* [d](e)", "../x $(id)", "=1+1", "Łódź"]


def copy_checkout(home, source=ROOT):
    for name in ("src", "site", "workflow", "data/rules"):
        shutil.copytree(source / name, home / name)
    for name in ("Snakefile", "mkdocs.yml"):
        shutil.copy(source / name, home)
    return home


@dataclass
class Book:
    folder: Path
    home: Path = ROOT
    #: All that its last build printed.
    output: str = ""

    def __truediv__(self, path):
        return self.folder / path

    @property
    def settings(self):
        return {"PYTHONPATH": str(self.home / "src")}

    def copy(self, place):
        home = ROOT if self.home == ROOT else copy_checkout(place / "oddsbook", self.home)
        return Book(shutil.copytree(self.folder, place / "my project"), home)

    def run(self, *command, **settings):
        return run(self.folder, *command, **self.settings | settings)

    def build(self, *arguments, **settings):
        """Run `oddsbook build`. Gives the line of progress of each job that ran."""
        self.output = self.run("oddsbook", "build", *arguments, **settings)
        return sorted(re.findall(r"^\[\d+/\d+\] (.*)", self.output, re.MULTILINE))

    def files(self):
        """The bytes and the time of every file, but for the cache of Snakemake's own dry runs."""
        found = (f for f in self.folder.rglob("*") if f.is_file() and f.parent.name != "iocache")
        return {file: (file.read_bytes(), file.stat().st_mtime_ns) for file in found}

    def differences(self, other):
        return differences(self.folder, other.folder)

    @contextmanager
    def building(self, words, *arguments, **settings):
        """A live build that has just printed `words`. Whatever is left of it is then killed."""
        with subprocess.Popen(
            [tool("oddsbook"), "build", *arguments],
            cwd=self.folder,
            env=os.environ | self.settings | settings,
            start_new_session=True,
            preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL),  # Even under nohup.
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        ) as live:
            try:
                assert not words or any(words in line for line in live.stdout)
                yield live
            finally:
                with suppress(ProcessLookupError):
                    os.killpg(live.pid, signal.SIGKILL)
                live.stdout.read()
