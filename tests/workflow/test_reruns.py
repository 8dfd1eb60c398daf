"""An edit reruns what it changes, and no more."""

import re
import shutil

import pytest

from books import copy_checkout
from helpers import ROOT, edit, published_files, table

SITE = "Putting the site in place"


def computed(ran):
    return [line for line in ran if not re.match("Writing the|Putting the site", line)]


def pages_of(ran):
    return [line.removeprefix("Writing the pages: ") for line in ran if "the pages: " in line]


def would_run(book):
    return re.findall(r"(?m)^  ([A-Z].*)", book.run("oddsbook", "build", "--dry-run"))


def test_new_names_rerun_no_simulation_and_no_analysis(tiny):
    rules = tiny / "data/rules"
    edit(rules / "boards/other.yaml", "name: Oak", "name: Ash, name_pl: Jesion, also: Elder")
    edit(rules / "boards/other.yaml", "name: West", "name: East, colour: '#123456'")
    edit(rules / "boards/other.yaml", "name: Plain", "name: Usual")
    edit(rules / "boards/dash.yaml", "name: Dash", "name: Sprint")
    edit(rules / "blackjack.yaml", 'pitch: {name: ".*"', "hand-held: {name: Hand-held")
    edit(rules / "counting.yaml", 'name: ".*"', "name: Ours")
    edit(rules / "dice.yaml", 'name: ".*"', "name: A pair")
    assert computed(tiny.build()) == []
    assert table(tiny.folder, "board_landings").filter(board="other")["name"][1] == "Ash"
    assert set(table(tiny.folder, "counting_edges")["game"]) == {"hand-held"}
    for path, names in {
        "boards/other": ["Jesion", "East", "#123456", "Usual", "Sprint"],
        "blackjack/counting/hand-held": ["Hand-held", "Ours"],
        "dice/2d6": ["A pair"],
    }.items():
        text = (tiny / f"build/html/pl/{path}/index.html").read_text()
        assert [name for name in names if name not in text] == []


def test_new_descriptions_rerun_no_simulation_and_no_analysis(tiny, tmp_path):
    tiny.home = copy_checkout(tmp_path / "oddsbook")
    for file, old in {
        "core/columns.py": "Its standard error",
        "subjects/blackjack/tables/exact.py": "The value of standing",
        "subjects/blackjack/jobs/deal.py": "Some batches of",
        "subjects/boards/tables/circuits.py": "How many moves were",
        "subjects/counting/tables/columns.py": "The top bet allowed",
        "subjects/dice/tables.py": "One roll",
        "subjects/risk/tables.py": "One battle",
    }.items():
        edit(tiny.home / "src/oddsbook" / file, old, f"Now {old}")
    due = would_run(tiny)
    assert (computed(due), "dice.pl" in pages_of(due)) == ([], True)


@pytest.mark.parametrize(
    ("template", "subjects"),
    [
        ("risk/pages/index.md", ["risk"]),
        ("boards/parts/boards.html", ["boards"]),
        ("blackjack/pages/hand.md", ["blackjack"]),
        ("blackjack/parts/chart.html", ["blackjack", "counting"]),
    ],
)
def test_a_template_renders_the_pages_of_the_subjects_that_use_it(
    tiny, tmp_path, template, subjects
):
    tiny.home = copy_checkout(tmp_path / "oddsbook")
    edit(tiny.home / "site" / template, "^", "{# Changed #}")
    due = set(pages_of(would_run(tiny))) - {"side_bets.en", "side_bets.pl"}  # It needs blackjack.
    assert due == {f"{subject}.{language}" for subject in subjects for language in ("en", "pl")}


def test_editing_a_board_solves_it_alone_and_renders_the_pages_that_show_it(tiny, tiny_build):
    edit(tiny / "data/rules/boards/other.yaml", "price: 6", "price: 7")
    ran = tiny.build()
    assert computed(ran) == [
        "Checking simulated against exact",
        "Playing whole games: other.0",
        "Solving and simulating a board: other",
        "Summing up whole games: other",
    ]
    assert pages_of(ran) == ["boards.en", "boards.pl"]
    log = (tiny / "build/logs/pages/boards.en.log").read_text()
    # Its own eight, and the data page of any of the thirteen tables that prices bear on.
    assert 0 < int(re.search(r"Rendered (\d+)", log)[1]) <= 8 + 13
    cached = published_files(tiny.folder)
    shutil.rmtree(tiny / "build/.oddsbook-cache")
    shutil.rmtree(tiny / "build/stage/pages/boards.en")
    tiny.build()
    assert published_files(tiny.folder) == cached


def test_shards_and_the_order_of_jobs_change_no_figure(tiny, tiny_build):
    edit(tiny / "data/rules/blackjack.yaml", "20000", "20000, rounds_per_job: 10000")
    for rule in ("board", "race", "blackjack_shoe"):
        shutil.rmtree(tiny / "build/parts" / rule)
    assert sum(line.startswith("Dealing and") for line in tiny.build()) == 4
    assert tiny.differences(tiny_build) == [
        "build/html/.oddsbook-manifest.json",
        "build/html/downloads/rules/blackjack.yaml",
    ]


def test_a_stylesheet_or_a_script_renders_no_page(toy):
    edit(toy.home / "site/common/style.css", "^", ".changed{}")
    edit(toy.home / "site/common/scripts/form.js", "^", "/* changed */")
    assert toy.build() == [SITE]
    for file, mark in {
        "site.css": ".changed{}",
        "common/scripts/form.js": "/* changed */",
    }.items():
        assert mark in (toy / "build/html/pl/assets" / file).read_text()


def test_a_translation_renders_its_language_and_computes_nothing(toy):
    edit(toy.home / "site/coins/pl.po", "Monety", "Bilon")
    ran = toy.build()
    assert (computed(ran), [line for line in ran if line.endswith("en")]) == ([], [])
    assert "Bilon" in (toy / "build/html/pl/glossary/index.html").read_text()


def test_a_comment_is_published_and_the_closing_words_say_where_the_site_is(toy):
    edit(toy / "data/rules/coins.yaml", "^", "# A comment\n")
    assert toy.build() == [SITE]
    assert (toy / "build/html/downloads/rules/coins.yaml").read_text().startswith("# A comment")
    progress, ran, site, *changes = toy.output.splitlines()
    assert progress == f"[1/1] {SITE}"
    assert changes[1:4] == ["  coins.yaml, line 1:", "    now | # A comment", "No table changed."]
    assert re.fullmatch(r"Ran 1 of 15 jobs in \d+ s, for a book of: coins.", ran)
    assert site.startswith(f"The site is in {toy / 'build/html'}")
    assert site.endswith("oddsbook serve")


def test_adding_and_then_removing_leaves_what_a_clean_build_does(toy, toy_build):
    rules = toy / "data/rules/coins.yaml"
    before = rules.read_text()
    edit(rules, "coins:\n", "coins:\n  bent: {name: Bent, heads: 0.6}\n")
    assert computed(toy.build()) == ["Checking simulated against exact", "Tossing: bent"]
    assert "Bent, two heads in a row: 36% (new)" in toy.output
    rules.write_text(before)
    toy.build()
    assert toy.differences(toy_build) == []


def test_a_quick_build_says_so_and_snakemake_by_hand_keeps_none_of_it(toy, toy_build):
    toy.build("--quick")
    assert "quick build" in (toy / "build/html/en/index.html").read_text()
    assert table(toy.folder, "coin_runs")["p_tossed_se"].item() > 0.01
    output = toy.run("snakemake", "--cores", "all", "coins_tables")
    assert "1 table changed" in output
    assert "Tossing: penny" not in toy.build()
    assert toy.differences(toy_build) == []


def test_a_target_builds_just_what_it_needs_and_verbose_shows_snakemake(toy):
    edit(toy / "data/rules/coins.yaml", "0.5", "0.1")
    toy.build("--verbose", "--", "data/tables/coin_runs.parquet")
    assert re.findall(r"\(Rule: (\w+)\)", toy.output) == ["toss", "coins_tables"]
    assert table(toy.folder, "coin_runs")["p"].item() == pytest.approx(0.01)
    assert "The site was left as it was" in toy.output


def test_a_bare_mkdocs_build_leaves_the_sites_source_alone(toy):
    (toy.home / "docs").symlink_to(ROOT / "docs")
    before = sorted((toy.home / "site").rglob("*"))
    toy.run("mkdocs", "build", "--config-file", str(toy.home / "mkdocs.yml"))
    assert sorted((toy.home / "site").rglob("*")) == before
    assert (toy.home / "build/mkdocs/api/index.html").exists()
