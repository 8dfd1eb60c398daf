"""The real workflow on a tiny rule set."""

import re
import shutil

from helpers import ROOT, TINY, build, edit, run, table, write_rules
from oddsbook.workflow.sources import sources

SITE_JOBS = {"pages", "subject_files", "workbook", "site"}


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
    jobs = build(tiny)
    assert set(jobs) - SITE_JOBS == {
        "board",
        "boards_tables",
        "verification",
        "verification_tables",
    }
    assert jobs.count("subject_files") == 2
    assert "Ash" in (tiny / "build/html/pl/boards/mini/index.html").read_text()


def test_a_quick_build_says_so_and_a_full_one_keeps_none_of_it(tiny):
    edit(tiny / "data/rules/boards/mini.yaml", "20000", "300000")
    home = tiny / "build/html/en/index.html"
    build(tiny, "--quick")
    assert "quick build" in home.read_text()
    assert table(tiny, "board_rulesets")["moves"].item() < 300_000
    run(tiny, "snakemake", "--cores", "all", "--snakefile", str(ROOT / "Snakefile"))
    assert "quick build" not in home.read_text()
    assert table(tiny, "board_rulesets")["moves"].item() == 300_000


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
    files = sources("oddsbook.publish.edition", "oddsbook.publish.subject")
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


def test_adding_and_then_removing_leaves_what_a_clean_build_does(tiny, tiny_build):
    rules = tiny / "data/rules"
    edit(rules / "blackjack.yaml", "decks: 1,", "decks: [1, 2],")
    edit(rules / "blackjack.yaml", "games:\n", "games:\n  two: {name: Two, rules: {decks: 2}}\n")
    edit(rules / "dice.yaml", "1-2", "1-3")
    shutil.copy(rules / "boards/mini.yaml", rules / "boards/other.yaml")
    jobs = build(tiny)
    assert [jobs.count(job) for job in ("blackjack_shoe", "board", "counting_deal")] == [1, 1, 0]
    assert (tiny / "build/html/en/blackjack/games/two").is_dir()

    (rules / "boards/other.yaml").unlink()
    shutil.rmtree(write_rules(tiny, TINY) / ".snakemake")
    build(tiny)
    for folder in ("data/tables", "build/html"):
        mine, clean = (
            {f.relative_to(p): f for f in (p / folder).rglob("*")} for p in (tiny, tiny_build)
        )
        assert mine.keys() == clean.keys()
        for name in (name for name in mine if name.suffix in (".parquet", ".html", ".json")):
            assert mine[name].read_bytes() == clean[name].read_bytes(), name


def test_a_template_computes_nothing_and_an_engine_reruns_its_tables(tmp_path):
    home = tmp_path / "oddsbook"
    for name in ("src", "site", "workflow"):
        shutil.copytree(ROOT / name, home / name)
    for name in ("Snakefile", "mkdocs.yml"):
        shutil.copy(ROOT / name, home)

    def jobs(*arguments):
        output = run(project, "oddsbook", "build", *arguments, PYTHONPATH=str(home / "src"))
        return set(re.findall(r"\(Rule: (\w+)\)", output)) - {"all"}

    project = write_rules(tmp_path / "book", TINY | {"blackjack.yaml": "grid: {decks: 1}"})
    shutil.rmtree(project / "data/rules/boards")
    jobs()
    edit(home / "site/translations/pl.po", "Słowniczek", "Słownik")
    assert jobs() == {"pages", "site"}
    edit(home / "src/oddsbook/dice/pools.py", "^", "# Changed\n")
    assert jobs() - SITE_JOBS == {"dice", "dice_tables"}


def test_shards_give_the_same_figures(tiny, tiny_build):
    edit(
        tiny / "data/rules/blackjack.yaml", "rounds: 20000", "rounds: 20000, rounds_per_job: 10000"
    )
    assert build(tiny, "--", "simulation_tables", "counting_tables").count("counting_deal") == 2
    for name in ("blackjack_simulations", "counting_edges", "counting_betting"):
        assert table(tiny, name).equals(table(tiny_build, name))
