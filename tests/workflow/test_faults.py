"""Builds that are killed, starved or doubled, and builds that must come out the same."""

import os
import resource
import signal
import subprocess
import time
from contextlib import contextmanager

import polars as pl
import psutil
import pytest

from helpers import TINY, build, edit, environment, run, tool, write_rules


def tables(project):
    return {file.name: file.read_bytes() for file in (project / "data/tables").glob("*.parquet")}


def site(project):
    html = project / "build/html"
    return {file.relative_to(html): file.stat().st_size for file in html.rglob("[!.]*.*")}


@contextmanager
def build_until(project, words, kill=os.killpg):
    """A live build that has just printed `words`. Afterwards it is killed."""
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    command = [tool("oddsbook"), "build"]
    with subprocess.Popen(
        command, cwd=project, env=environment(), start_new_session=True, **output
    ) as live:
        try:
            assert any(words in line for line in live.stdout)
            yield live
        finally:
            kill(live.pid, signal.SIGKILL)
            live.stdout.read()  # Until every process is gone.


def test_killed_builds_leave_the_site_whole_and_the_next_gives_the_same_bytes(tiny, tiny_build):
    before = site(tiny)
    edit(tiny / "data/rules/boards/mini.yaml", "Oak", "Ash")
    for words in ("Solving and", "Writing the boards", "Rendering the pages", "Putting the site"):
        with build_until(tiny, words):
            time.sleep(0.3)  # Into the job.
        assert site(tiny).keys() == before.keys()
        assert all(pl.read_parquet(content).width for content in tables(tiny).values())
    build(write_rules(tiny, TINY))
    assert tables(tiny) == tables(tiny_build)
    assert site(tiny) == before


def running_job(live, builder):
    """The process of this builder's job, once it has started."""
    while live.poll() is None:
        for child in psutil.Process(live.pid).children(recursive=True):
            if builder in child.cmdline():
                return child
        time.sleep(0.05)
    raise AssertionError("the build ended first")


def test_killing_the_command_alone_ends_its_jobs_and_frees_the_folder(tiny):
    edit(tiny / "data/rules/boards/mini.yaml", "20000", str(10**12))
    with build_until(tiny, "Solving and simulating", kill=os.kill) as live:
        job = running_job(live, "board")
    build(write_rules(tiny, TINY), "--", "boards_tables")
    assert not job.is_running() or job.status() == psutil.STATUS_ZOMBIE


def test_a_job_that_is_killed_is_named(tiny):
    edit(tiny / "data/rules/boards/mini.yaml", "20000", str(10**12))
    with build_until(tiny, "Solving and simulating") as live:
        running_job(live, "board").kill()
        output = live.stdout.read()
    assert output.count("A job failed") == 1
    assert ".py," not in output
    assert "Its log is build/logs/board/mini.log.\n    It was killed" in output


def test_a_second_build_is_refused(tiny):
    edit(tiny / "data/rules/boards/mini.yaml", "Oak", "Ash")
    with build_until(tiny, "Solving and simulating"):
        assert "another build is running" in run(tiny, "oddsbook", "build", status=1)


def test_a_job_that_cannot_write_shows_its_error_and_loses_nothing(tiny):
    before = site(tiny)
    edit(tiny / "data/rules/boards/mini.yaml", "Oak", "Ash")
    done = subprocess.run(
        [tool("oddsbook"), "build"],
        cwd=tiny,
        env=environment(),
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (200_000, 200_000)),
    )
    assert done.returncode == 1
    assert "Its log is build/logs/" in done.stdout
    assert "File too large" in done.stdout
    assert "Traceback" not in done.stdout + done.stderr
    assert site(tiny) == before
    assert "Tables changed: board_landings, board_squares." in run(tiny, "oddsbook", "build")
    assert "Ash" in (tiny / "build/html/en/boards/mini/index.html").read_text()


@pytest.mark.parametrize("where", ["one core", "a cluster"])
def test_a_clean_build_gives_the_same_bytes(tmp_path, tiny_build, where):
    write_rules(tmp_path, TINY)
    if where == "one core":
        build(tmp_path, "--cores", "1")
    else:
        executor = "--executor", "cluster-generic", "--cluster-generic-submit-cmd", "sh"
        build(tmp_path, "--", *executor, "--jobs", "2", "--seconds-between-status-checks", "1")
    assert tables(tmp_path) == tables(tiny_build)
