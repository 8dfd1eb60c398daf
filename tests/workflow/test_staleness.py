"""Whatever happens to a book, one plain build gives the bytes of a clean one."""

import os
import shutil
import time
from importlib.metadata import version

import pytest

from helpers import edit, table
from oddsbook.workflow import fingerprints

TOSS, GATHER = "Tossing: penny", "Writing the coins tables"
SITE, POLISH = "Putting the site in place", "Writing the pages: coins.pl"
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
    ("harm", "path", "first"),
    [
        (truncate, "data/tables/coin_runs.parquet", GATHER),
        (truncate, "build/parts/toss/penny/coin_runs.parquet", TOSS),
        (truncate, "build/records/toss/penny.json", TOSS),
        (os.remove, "build/html/en/coins/index.html", SITE),
        (overwrite, "build/html/downloads/coin_runs.csv", SITE),
        (overwrite, "build/html/pl/coins/index.html", SITE),
        (empty, "build/html", SITE),
        (shutil.rmtree, "build/stage/pages/coins.pl/pl/coins", POLISH),
    ],
)
def test_what_is_damaged_is_made_again(toy, toy_build, harm, path, first):
    harm(toy / path)
    ran = toy.build()
    assert (first in ran, TOSS in ran, GATHER in ran) == (
        True,
        first == TOSS,
        first in (TOSS, GATHER),
    )
    assert toy.differences(toy_build) == []


def test_an_older_table_is_not_published_beside_newer_rules(toy, toy_build):
    edit(toy / RULES, "0.5", "0.1")
    toy.build()
    shutil.copy(toy_build / "data/tables/coin_runs.parquet", toy / "data/tables")
    ran = toy.build()
    assert (GATHER in ran, TOSS in ran) == (True, False)
    assert table(toy.folder, "coin_runs")["p"].item() == pytest.approx(0.01)


def test_a_damaged_copy_of_a_page_is_not_used_again(toy, toy_build):
    for file in (toy / "build/.oddsbook-cache").rglob("*"):
        if file.is_file():
            truncate(file)
    toy.build("--", "--forcerun", "pages")
    assert toy.differences(toy_build) == []


def test_losing_snakemakes_own_folder_hides_no_edit_and_reruns_nothing_else(toy):
    shutil.rmtree(toy / ".snakemake")
    assert toy.build() == []
    edit(toy / RULES, "0.5", "0.1")
    assert "a real run will also do: toss/penny" in toy.run("snakemake", "-n")
    toy.run("snakemake", "-c1", "coins_tables")
    assert table(toy.folder, "coin_runs")["p"].item() == pytest.approx(0.01)


def test_clocks_decide_nothing(toy):
    shutil.rmtree(toy / ".snakemake/metadata")  # Its checksums would excuse a newer input.
    date(toy / "data/tables", -1)
    assert toy.build() == []
    for folder in ("build", "data/tables", ".snakemake"):
        date(toy / folder, +2)
    date(toy.home, +3)
    assert toy.build() == []
    edit(toy / RULES, "0.5", "0.1")
    date(toy / "data/rules", -2)
    assert toy.build("--", "coins_tables") == [TOSS, GATHER]
    assert table(toy.folder, "coin_runs")["p"].item() == pytest.approx(0.01)


def test_an_engine_that_keeps_its_time_and_size_is_seen_to_change(toy):
    toy.run("python", "-m", "compileall", "-qf", str(toy.home / ENGINE))
    before = (toy.home / ENGINE).stat()
    edit(toy.home / ENGINE, "IN_A_ROW = 2", "IN_A_ROW = 3")
    os.utime(toy.home / ENGINE, ns=(before.st_atime_ns, before.st_mtime_ns))
    toy.build("--", "coins_tables")
    assert table(toy.folder, "coin_runs")["p"].item() == 0.125


@pytest.mark.parametrize(
    ("library", "stale", "kept"),
    [
        ("numpy", "subjects.blackjack.jobs.shoe", "workflow.jobs.site"),
        ("numba", "subjects.boards.jobs.circuit", "subjects.dice.jobs.rolls"),
        ("scipy", "subjects.boards.jobs.circuit", "subjects.blackjack.jobs.deal"),
        ("vl-convert-python", "workflow.jobs.pages", "workflow.jobs.workbook"),
        ("mkdocs-material", "workflow.jobs.pages", "subjects.counting.jobs.deal"),
        ("xlsxwriter", "workflow.jobs.workbook", "workflow.jobs.pages"),
    ],
)
def test_a_librarys_version_is_part_of_the_jobs_that_use_it(library, stale, kept):
    uses, other = (fingerprints.code_of((f"oddsbook.{each}",), ())[0] for each in (stale, kept))
    assert (uses[library], library in other) == (version(library), False)


def test_the_published_rule_files_are_those_that_made_the_tables(toy):
    edit(toy / RULES, "^", "# As built\n")
    (toy / "data/tables/coin_runs.parquet").unlink()
    with toy.building(GATHER) as live:
        edit(toy / RULES, "0.5", "0.1")
        assert live.wait(timeout=120) == 0
    published = (toy / "build/html/downloads/rules/coins.yaml").read_text()
    assert published == (toy / RULES).read_text().replace("0.1", "0.5")
