"""What tests of every kind share: reference figures, and projects to build."""

import csv
import fcntl
import json
import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from functools import cache
from html import unescape
from pathlib import Path
from urllib.parse import unquote, urldefrag, urljoin, urlsplit

import openpyxl
import polars as pl

from oddsbook.cli import main
from oddsbook.core.jobs import Files
from oddsbook.core.rulefiles.document import read_document
from oddsbook.core.rulefiles.reader import validated
from oddsbook.subjects import SUBJECTS
from oddsbook.workflow.contents import Contents
from oddsbook.workflow.registry import read_project
from oddsbook.workflow.run import slice_type

ROOT = Path(__file__).parents[1]
REFERENCE = ROOT / "tests/reference"

#: The smallest rules of every subject, by file.
TINY = {
    file.relative_to(ROOT / "tests/tiny").as_posix(): file.read_text()
    for file in sorted((ROOT / "tests/tiny").rglob("*.yaml"))
}
CONTENTS = Contents(SUBJECTS)
ALL_TABLES = {table.name: table for table in CONTENTS.tables}


def reference(name):
    with (REFERENCE / f"{name}.csv").open() as stream:
        return list(csv.DictReader(stream))


def published(name, subject="blackjack"):
    return json.loads((REFERENCE / f"{subject}_published.json").read_text())[name]


def write_rules(project, files):
    for name, text in files.items():
        file = project / "data/rules" / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(text if isinstance(text, bytes) else text.encode())
    return project


def edit(file, pattern, replacement):
    text, count = re.subn(pattern, replacement, file.read_text(), count=1)
    assert count, f"{pattern} is not in {file}"
    file.write_text(text)


def copy_default_rules(project):
    shutil.copytree(ROOT / "data/rules", project / "data/rules")
    return project / "data/rules"


def tool(name):
    return str(Path(sys.executable).with_name(name))


def run(project, *command, status=0, **settings):
    """The output of a command of this environment's, which must end with `status`."""
    done = subprocess.run(
        [tool(command[0]), *command[1:]],
        cwd=project,
        env=os.environ | settings,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    assert done.returncode == status, done.stdout
    return done.stdout


@contextmanager
def alone(folder):
    """Keeps the other test processes waiting, so that what they share is built once."""
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / "tests.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def check(folder, capsys, files):
    """The faults of the tiny rules with these files in their place."""
    assert main(["check", str(write_rules(folder, TINY | files))]) == 2
    return capsys.readouterr().err.replace(f"{folder}/data/rules/", "").splitlines()


@cache
def _anchors(file):
    return set(re.findall(r'\bid="([^"]+)"', file.read_text()))


def check_links(html):
    """Every link but a source's must be relative and lead somewhere. Gives how many there are."""
    checked = 0
    for page in html.glob("**/index.html"):
        text = re.sub(
            r'<link rel="(canonical|alternate|icon" href="data:,)"[^>]*>', "", page.read_text()
        )
        if page.parent.name == "sources":
            text = re.sub(r'<a href="https?://', "", text)
        for link in set(map(unescape, re.findall(r' (?:href|src)="([^"]*)"', text))):
            assert not re.match(r"/|\w+:", link), (page, link)
            target, anchor = urldefrag(urljoin(page.as_uri(), link))
            file = html / unquote(urlsplit(target).path)
            file = file / "index.html" if file.is_dir() else file
            assert file.is_file(), (page, link)
            assert file.is_relative_to(html), (page, link)
            assert not anchor or anchor in _anchors(file), (page, link)
            checked += 1
    return checked


def published_files(project):
    """The bytes of every table and of every file of the site."""
    files = (f for folder in ("data/tables", "build/html") for f in (project / folder).rglob("*"))
    return {str(file.relative_to(project)): file.read_bytes() for file in files if file.is_file()}


def differences(project, other):
    mine, theirs = published_files(project), published_files(other)
    return sorted(name for name in mine | theirs if mine.get(name) != theirs.get(name))


def table(project, name):
    return pl.read_parquet(project / f"data/tables/{name}.parquet")


def read_rules(file, model):
    return validated(read_document(file), model)


@cache
def default_rules():
    return read_project(ROOT)


def call(body, work, inputs=()):
    """The rows that a job's body gives. Its slice goes by way of JSON, as in a build."""
    kind = slice_type(body)
    tables = {name: CONTENTS.as_written(f"{name}.parquet") for name in ALL_TABLES}
    return body(kind.validate_json(kind.dump_json(work)), Files(inputs, [], tables, None))


def case(name):
    return (ROOT / f"tests/cases/{name}.yaml").read_text()


def calc_sheets(file, folder, locale="en-US"):
    """A file as LibreOffice reads it under the settings of a country."""
    profile = folder / "profile"
    (profile / "user").mkdir(parents=True)
    (profile / "user/registrymodifications.xcu").write_text(
        f"""<oor:items xmlns:oor="http://openoffice.org/2001/registry">
        <item oor:path="/org.openoffice.Setup/L10N">
        <prop oor:name="ooSetupSystemLocale"><value>{locale}</value></prop></item></oor:items>"""
    )
    command = ["soffice", f"-env:UserInstallation={profile.as_uri()}", "--convert-to", "xlsx"]
    subprocess.run([*command, "--outdir", folder / "read", file], check=True, capture_output=True)
    return openpyxl.load_workbook(folder / f"read/{file.stem}.xlsx")
