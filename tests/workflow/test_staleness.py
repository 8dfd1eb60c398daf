"""The real workflow on a tiny rule set."""

import re
import shutil

from helpers import ROOT, TINY, build, edit, run, table, write_rules
from oddsbook.workflow.sources import sources

SITE_JOBS = ["pages", "pages", "shared_files", "site"]


def test_a_comment_reruns_no_engine_and_the_build_says_where_the_site_is(tiny):
    edit(tiny / "data/rules/dice.yaml", "^", "# A comment\n")
    output = run(tiny, "oddsbook", "build")
    assert re.findall(r"\(Rule: (\w+)\)", output) == ["site", "all"]
    assert "No table changed" in output
    assert build(tiny) == []
    assert f"The site is in {tiny / 'build/html'}" in output
    assert "oddsbook serve" in output


def test_editing_a_board_reruns_that_board_even_without_snakemakes_memory(tiny):
    shutil.rmtree(tiny / ".snakemake")
    edit(tiny / "data/rules/boards/mini.yaml", "Oak", "Ash")
    assert build(tiny) == [
        "board",
        "boards_tables",
        *SITE_JOBS,
        "verification",
        "verification_tables",
    ]
    assert "Ash" in (tiny / "build/html/pl/boards/mini/index.html").read_text()


def test_a_quick_build_says_so_and_a_full_one_keeps_none_of_it(tiny):
    edit(tiny / "data/rules/boards/mini.yaml", "20000", "300000")
    home = tiny / "build/html/en/index.html"
    build(tiny, "--quick")
    assert "quick build" in home.read_text()
    assert table(tiny, "board_rulesets")["turns"].item() < 300_000
    run(tiny, "snakemake", "--cores", "all", "--snakefile", str(ROOT / "Snakefile"))
    assert "quick build" not in home.read_text()
    assert table(tiny, "board_rulesets")["turns"].item() == 300_000


def test_a_fault_stops_plain_snakemake_before_any_job(tmp_path):
    write_rules(tmp_path, TINY | {"dice.yaml": "families:\n  dice: 1\n  sids: 6\n"})
    output = run(tmp_path, "snakemake", "-c1", "--snakefile", str(ROOT / "Snakefile"), status=2)
    assert "data/rules/dice.yaml:3: families.sids: unknown key" in output
    assert "Traceback" not in output
    assert not (tmp_path / "data/tables").exists()


def test_a_job_depends_on_its_own_engine_alone():
    folders = {file.parent.name for file in sources("oddsbook.tables.builders.board")}
    assert "boards" in folders
    assert not folders & {"blackjack", "dice", "publish"}


def test_the_site_calls_no_engine():
    files = sources("oddsbook.publish.edition", "oddsbook.publish.shared")
    assert not {file.parent for file in files} & {
        ROOT / "src/oddsbook" / game for game in ("dice", "blackjack", "boards")
    }


def test_a_bare_mkdocs_build_leaves_the_sites_source_alone(tiny):
    shutil.copytree(ROOT / "site", tiny / "site")
    shutil.copy(ROOT / "mkdocs.yml", tiny)
    before = sorted((tiny / "site").rglob("*"))
    run(tiny, "mkdocs", "build")
    assert sorted((tiny / "site").rglob("*")) == before
    assert (tiny / "build/mkdocs/index.html").exists()
