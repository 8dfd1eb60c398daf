"""Builds that are killed, starved or doubled, and builds that must come out the same."""

import json
import os
import re
import resource
import signal
import subprocess
import time

import polars as pl
import psutil
import pytest

from helpers import ROOT, TINY, edit, published_files, run, tool, write_rules

FOR_EVER = str(10**13)


def site(book):
    """Its files, but for the service worker's lists, whose names change with their content."""
    release = json.loads((book / "build/html/offline/release.json").read_text())
    assert all(
        (book / f"build/html/offline/{n}.json").exists() for n in release["folders"].values()
    )
    names = published_files(book.folder)
    return {name for name in names if re.fullmatch(r"build/html(?!/offline/|.*/\.).*", name)}


def running_job(live):
    """It starts a moment after its line of progress."""
    while live.poll() is None:
        for child in psutil.Process(live.pid).children():
            if "oddsbook.workflow.run" in child.cmdline():
                return child
        time.sleep(0.05)
    raise AssertionError(live.stdout.read())


def test_killed_builds_leave_the_site_whole_and_the_next_gives_the_same_bytes(toy, toy_build):
    edit(toy / "data/rules/coins.yaml", "Penny", "Grosz")
    for words in ("Writing the coins", "Writing the pages", "Putting the site"):
        with toy.building(words):
            time.sleep(0.3)  # Into the job.
        assert site(toy) == site(toy_build)
        assert all(pl.read_parquet(file).width for file in (toy / "data/tables").glob("*.parquet"))
    edit(toy / "data/rules/coins.yaml", "Grosz", "Penny")
    toy.build()
    assert toy.differences(toy_build) == []


@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGTERM])
def test_a_second_build_is_refused_until_the_first_is_killed_with_its_jobs(toy, toy_build, stop):
    edit(toy / "data/rules/coins.yaml", "100_000", FOR_EVER)
    with toy.building("Tossing") as live:
        assert "another build is running" in toy.run("oddsbook", "build", status=1)
        assert "another build is running" in toy.run("snakemake", "-c1", status=1)
        job = running_job(live)
        live.send_signal(stop)  # The command alone.
        live.stdout.read()
        edit(toy / "data/rules/coins.yaml", FOR_EVER, "100_000")
        toy.build()
        assert toy.differences(toy_build) == []
        assert not job.is_running() or job.status() == psutil.STATUS_ZOMBIE


def test_a_job_that_is_killed_is_named(toy):
    edit(toy / "data/rules/coins.yaml", "100_000", FOR_EVER)
    with toy.building("Tossing") as live:
        running_job(live).kill()
        output = live.stdout.read()
    assert output.split("\n")[1:3] == [
        "A job failed. Its log is build/logs/toss/penny.log.",
        "    It was killed, perhaps for memory or time.",
    ]


def test_a_job_that_cannot_write_shows_its_error_and_loses_nothing(toy, toy_build):
    edit(toy / "data/rules/coins.yaml", "Penny", "Grosz")
    done = subprocess.run(
        [tool("oddsbook"), "build"],
        cwd=toy.folder,
        env=os.environ | toy.settings,
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (200_000, 200_000)),
    )
    assert done.returncode == 1
    assert "Its log is build/logs/" in done.stdout
    assert "File too large" in done.stdout
    assert "Traceback" not in done.stdout + done.stderr
    assert toy.differences(toy_build) == ["data/tables/coin_runs.parquet"]
    toy.build()
    assert "name: Penny → Grosz" in toy.output
    assert "Grosz" in (toy / "build/html/en/coins/index.html").read_text()


def test_a_disagreement_fails_the_build_and_keeps_the_last_site(toy, toy_build):
    edit(toy.home / "src/oddsbook/subjects/coins/engine.py", r"\*\*IN_A_ROW", "")
    assert "p_tossed of 'penny' in coin_runs" in toy.run("oddsbook", "build", status=1)
    assert not [name for name in toy.differences(toy_build) if name.startswith("build/html")]


def test_a_mistake_in_snakemakes_arguments_is_shown(toy):
    said = toy.run("oddsbook", "build", "--", "coin_tables", status=2)
    assert "no 'coin_tables'. Name a file in data/tables/, or one of: coins_tables," in said
    assert "--forcrun" in toy.run("oddsbook", "build", "--", "--forcrun", status=1)


@pytest.mark.built
def test_a_fault_stops_snakemake_by_hand_before_any_job(tmp_path):
    write_rules(tmp_path, TINY | {"dice.yaml": "families:\n  dice: 1\n  sids: 6\n"})
    output = run(tmp_path, "snakemake", "-c1", "--snakefile", str(ROOT / "Snakefile"), status=2)
    assert "data/rules/dice.yaml:3: families.sids: unknown key" in output
    assert "Traceback" not in output
    assert not (tmp_path / "data/tables").exists()
