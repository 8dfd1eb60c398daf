"""Plain `snakemake`, as someone who knows it would use it."""

import os
import re

import pytest

from books import Book
from helpers import edit, table

RULES, TABLE = "data/rules/coins.yaml", "data/tables/coin_runs.parquet"
PART = "build/parts/toss/penny/coin_runs.parquet"


def reasons(said):
    return dict(re.findall(r"(?s)rule (\w+):.*?    reason: ([^\n]*)", said))


def finished(said):
    return re.findall(r"Finished .*\(Rule: (\w+)\)", said)


def test_a_table_is_a_target(toy):
    edit(toy / RULES, "0.5", "0.1")
    said = toy.run("snakemake", "-c1", TABLE)
    assert finished(said) == ["toss", "coins_tables"]
    assert table(toy.folder, "coin_runs")["p"].item() == pytest.approx(0.01)
    assert "Penny, two heads in a row: 25% → 1%" in said
    assert (toy / "data/tables/verification.parquet").exists()  # It was not asked for.
    assert "Nothing to be done" in toy.run("snakemake", "-c1", TABLE)


def test_a_dry_run_gives_true_reasons_and_changes_nothing(toy):
    assert "Nothing to be done" in toy.run("snakemake", "-n")
    edit(toy / RULES, "0.5", "0.1")
    before = toy.files()
    said = reasons(toy.run("snakemake", "-n"))
    old, new = re.findall(r"rules:(\w+) (code:\w+ inputs:\w+)", said["toss"])
    assert (old[0] == new[0], old[1] == new[1]) == (False, True)
    assert said["coins_tables"] == f"Input files updated by another job: {PART}"
    assert toy.files() == before
    assert said.keys() == set(finished(toy.run("snakemake", "-c2")))


@pytest.mark.parametrize("harm", [lambda file: os.truncate(file, 100), os.remove])
def test_a_dry_run_sees_a_damaged_or_missing_part_and_leaves_it(toy, harm):
    harm(toy / PART)
    before = toy.files()
    assert {"toss", "coins_tables", "site"} <= reasons(toy.run("snakemake", "-n")).keys()
    assert toy.files() == before


def test_the_summary_says_what_is_out_of_date_and_removes_nothing(toy):
    edit(toy / RULES, "Penny", "Grosz")
    lines = (line.split("\t") for line in toy.run("snakemake", "--summary").splitlines())
    status = {line[0]: line[-2:] for line in lines}
    assert status[PART] == ["ok", "no update"]
    assert status[TABLE] == ["params changed", "update pending"]
    assert table(toy.folder, "coin_runs")["name"].item() == "Penny"


def test_a_forced_rule_runs_with_all_below_it_and_gives_the_same_bytes(toy, toy_build):
    forced = "coins_tables", "--forcerun", "toss"
    assert "Because you have forced it:" in toy.run("oddsbook", "build", "--dry-run", "--", *forced)
    assert finished(toy.run("snakemake", "-c1", *forced)) == ["toss", "coins_tables"]
    assert toy.build() == []
    assert toy.differences(toy_build) == []


def test_the_graph_shows_the_flow_of_data(toy):
    said = toy.run("snakemake", "--dag")
    names = dict(re.findall(r'(\d+)\[label = "(\w+)', said))
    arrows = {(names[a], names[b]) for a, b in re.findall(r"(\d+) -> (\d+)", said)}
    assert {("toss", "coins_tables"), ("coins_tables", "pages"), ("pages", "site")} <= arrows


def test_the_report_has_the_jobs(toy):
    toy.run("snakemake", "--report", "report.html")
    assert "coins_tables" in (toy / "report.html").read_text()


@pytest.mark.built
def test_a_folder_from_init_works_and_a_snakefile_of_ones_own_is_kept(tmp_path):
    book = Book(tmp_path)
    book.run("oddsbook", "init")
    book.run("snakemake", "-c1", "data/tables/risk_battles.parquet")
    assert table(tmp_path, "risk_battles").row(0)[:3] == (1, 1, pytest.approx(15 / 36))
    assert {"site", "board"} <= reasons(book.run("snakemake", "-n")).keys()
    (book / "Snakefile").write_text("# Mine")
    book.run("oddsbook", "init")
    assert (book / "Snakefile").read_text() == "# Mine"


def test_a_rule_of_ones_own_gets_a_table_that_has_been_checked(toy):
    own = (
        f'\nrule mine:\n    input: "{TABLE}"\n    output: "mine"\n    shell: "cp {{input}} mine"\n'
    )
    edit(toy / "Snakefile", r"\Z", own)
    whole = (toy / TABLE).read_bytes()
    os.truncate(toy / TABLE, 100)
    toy.run("snakemake", "-c1", "mine")
    assert (toy / "mine").read_bytes() == whole


@pytest.mark.parametrize(("value", "is_quick"), [("True", True), ("false", False), ("no", False)])
def test_quick_is_read_as_people_write_it(toy, value, is_quick):
    assert ("toss" in reasons(toy.run("snakemake", "-n", "--config", f"quick={value}"))) == is_quick


def test_a_failed_job_shows_its_error_and_not_its_slice(toy):
    edit(toy.home / "src/oddsbook/subjects/coins/engine.py", "return heads", "return 1 / 0 * heads")
    said = toy.run("snakemake", "-c1", status=1)
    assert ("ZeroDivisionError" in said, '"slice"' in said) == (True, False)
