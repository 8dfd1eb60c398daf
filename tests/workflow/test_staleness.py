"""Whatever happens to a book, one plain build gives the bytes of a clean one."""

import os
import shutil
import time
from importlib.metadata import version

import pytest

from helpers import default_rules, edit, table
from oddsbook.workflow import plan
from oddsbook.workflow.tasks import all_tasks

TOSS, GATHER = "Tossing: penny", "Writing the coins tables"
SITE, POLISH = "Putting the site in place", "Bringing the pages up to date: pl"
RULES, ENGINE = "data/rules/coins.yaml", "src/oddsbook/subjects/coins/engine.py"


def truncate(file):
    os.truncate(file, file.stat().st_size // 2)


def empty(folder):
    for each in folder.glob("[!.]*"):
        shutil.rmtree(each) if each.is_dir() else each.unlink()


def overwrite(file):
    file.write_text("Mine")


def date(folder, hours):
    when = time.time() + 3600 * hours
    for file in folder.rglob("*"):
        os.utime(file, (when, when))


@pytest.mark.parametrize(
    ("harm", "path", "reruns"),
    [
        (truncate, "data/tables/coin_runs.parquet", [GATHER]),
        (truncate, "build/parts/toss/penny/coin_runs.parquet", [TOSS]),
        (truncate, "build/receipts/toss/penny.json", [TOSS]),
        (os.remove, "build/html/en/coins/index.html", [SITE]),
        (overwrite, "build/html/downloads/coin_runs.csv", [SITE]),
        (overwrite, "build/html/pl/coins/index.html", [SITE]),
        (empty, "build/html", [SITE]),
        (shutil.rmtree, "build/stage/pages/pl/pl/coins", [POLISH]),
    ],
)
def test_what_is_damaged_is_made_again(toy, toy_build, harm, path, reruns):
    harm(toy / path)
    assert toy.rebuild() == reruns
    assert toy.differences(toy_build) == []


def test_an_older_table_is_not_published_beside_newer_rules(toy, toy_build):
    edit(toy / RULES, "0.5", "0.1")
    toy.rebuild()
    shutil.copy(toy_build / "data/tables/coin_runs.parquet", toy / "data/tables")
    assert toy.rebuild() == [GATHER]
    assert table(toy.folder, "coin_runs")["p"].item() == pytest.approx(0.01)


def test_clocks_decide_nothing(toy):
    for folder in ("build", "data/tables", ".snakemake"):
        date(toy / folder, +2)
    date(toy.home, +3)
    assert toy.build() == []
    edit(toy / RULES, "0.5", "0.1")
    date(toy / "data/rules", -2)
    assert toy.build("--", "coins_tables") == [TOSS, GATHER]
    assert table(toy.folder, "coin_runs")["p"].item() == pytest.approx(0.01)


def test_an_engine_that_keeps_its_time_and_size_is_seen_to_change(toy):
    toy.run("python", "-m", "compileall", "-q", str(toy.home / ENGINE))
    before = (toy.home / ENGINE).stat()
    edit(toy.home / ENGINE, "IN_A_ROW = 2", "IN_A_ROW = 3")
    os.utime(toy.home / ENGINE, ns=(before.st_atime_ns, before.st_mtime_ns))
    toy.build("--", "coins_tables")
    assert table(toy.folder, "coin_runs")["p"].item() == 0.125


@pytest.fixture(scope="module")
def tasks():
    return all_tasks(default_rules(), quick=True)


@pytest.mark.parametrize(
    ("library", "stale", "kept"),
    [
        ("numpy", "blackjack_shoe", "site"),
        ("numba", "board", "dice"),
        ("scipy", "board", "blackjack_deal"),
        ("polars", "dice_tables", None),
        ("vl-convert-python", "pages", "workbook"),
        ("mkdocs-material", "pages", "counting_deal"),
        ("xlsxwriter", "workbook", "pages"),
    ],
)
def test_a_librarys_version_is_part_of_the_jobs_that_use_it(
    tasks, monkeypatch, library, stale, kept
):
    chosen = [task for task in tasks if task.job.name in (stale, kept)]
    before = [plan.code_of(task)[0] for task in chosen]
    monkeypatch.setattr(plan, "_version", lambda name: "0" if name == library else version(name))
    changed = {
        t.job.name for t, was in zip(chosen, before, strict=True) if plan.code_of(t)[0] != was
    }
    assert changed == {stale}


def test_the_published_rule_files_are_those_that_made_the_tables(toy):
    edit(toy / RULES, "^", "# As built\n")
    (toy / "data/tables/coin_runs.parquet").unlink()
    with toy.building(GATHER) as live:
        edit(toy / RULES, "0.5", "0.1")
        assert live.wait(timeout=120) == 0
    published = (toy / "build/html/downloads/rules/coins.yaml").read_text()
    assert published == (toy / RULES).read_text().replace("0.1", "0.5")
