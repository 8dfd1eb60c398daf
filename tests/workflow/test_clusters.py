"""Jobs that run elsewhere, in their own time."""

import os
import re
import shutil
import signal
import time

import pytest

from helpers import edit, table


def test_a_cluster_gives_the_same_bytes(toy, toy_build):
    for folder in ("build/parts/toss", "data/tables"):
        shutil.rmtree(toy / folder)
    executor = "--executor", "cluster-generic", "--cluster-generic-submit-cmd", "sh"
    polling = "--jobs", "2", "--seconds-between-status-checks", "1"
    ran = toy.build("--", *executor, *polling, "coins_tables")
    assert ran == ["Tossing: penny", "Writing the coins tables"]
    assert toy.differences(toy_build) == ["data/tables/verification.parquet"]


def test_a_clusters_jobs_follow_the_rules_that_the_build_began_with(toy, tmp_path):
    """Each reads the Snakefile again. Here the rule file is edited as each is submitted."""
    edit(toy / "data/rules/coins.yaml", "0.5", "0.1")
    (submit := tmp_path / "submit").write_text('sed -i s/0.1/0.9/ data/rules/coins.yaml; sh "$1"')
    executor = "--executor", "cluster-generic", "--cluster-generic-submit-cmd", f"sh {submit}"
    toy.build(
        "--", *executor, "--jobs", "2", "--seconds-between-status-checks", "1", "coins_tables"
    )
    assert table(toy.folder, "coin_runs")["p"].item() == pytest.approx(0.01)


def test_a_part_that_was_made_under_other_rules_is_refused_and_made_again(toy, toy_build):
    """A job of an older build finishes late: here, just as the next job starts."""
    late = ["build/parts/toss/penny/coin_runs.parquet", "build/records/toss/penny.json"]
    copies = "".join(f"cp '{toy_build / path}' {path}; " for path in late)
    rules = toy.home / "workflow/rules/coins.smk"
    before = rules.read_text()
    rules.write_text(before.removesuffix("RUN\n") + f'"{copies}" + RUN\n')
    edit(toy / "data/rules/coins.yaml", "0.5", "0.1")
    toy.build("--", "coins_tables", status=1)
    assert "coin_runs.parquet is not what this build made" in toy.output
    rules.write_text(before)
    assert "Tossing: penny" in toy.build("--", "coins_tables")
    assert table(toy.folder, "coin_runs")["p"].item() == pytest.approx(0.01)


def test_a_job_whose_code_changes_under_it_leaves_nothing(toy):
    """The job's own engine makes the change, which is how it comes at the right moment."""
    engine = toy.home / "src/oddsbook/subjects/coins/engine.py"
    edit(engine, "    return heads", "    open(__file__, 'a').write('# More')\n    return heads")
    toy.build(status=1)
    assert "engine.py changed in mid-build" in toy.output
    assert not (toy / "build/parts/toss/penny/coin_runs.parquet").exists()


#: A cluster on which every job waits for ever. Each command notes its arguments.
SLURM = {
    "sbatch": "echo $$",
    "scancel": "",
    "sacct": "",
    "squeue": "",
    "sinfo": "echo 'main*'",
    "sacctmgr": "echo mine",
    "scontrol": "echo 'MinJobAge = 300'",
}


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGHUP])
def test_a_signal_cancels_the_jobs_on_slurm(toy, tmp_path, stop):
    mocks = tmp_path / "slurm"
    mocks.mkdir()
    for name, reply in SLURM.items():
        (mocks / name).write_text(f'#!/bin/sh\necho "$$ $*" >> "$0.log"\n{reply}\n')
        (mocks / name).chmod(0o755)
    edit(toy / "data/rules/coins.yaml", "0.5", "0.1")
    account = "--default-resources", "slurm_account=mine", "slurm_partition=main"
    path = f"{mocks}:{os.environ['PATH']}"
    with toy.building("", "--slurm", "--", *account, PATH=path) as live:
        while not (mocks / "sbatch.log").exists():
            assert live.poll() is None, live.stdout.read()
            time.sleep(0.1)
        time.sleep(0.5)
        os.killpg(live.pid, stop)
        assert live.wait(timeout=120) == 128 + stop
    submitted, cancelled = ((mocks / f"{name}.log").read_text() for name in ("sbatch", "scancel"))
    assert submitted.split()[0] in cancelled.split()
    assert f"--name={re.search(r'--job-name ([^ ]+)', submitted)[1]}" in cancelled
    assert int(re.search(r"--mem[ =](\d+)", submitted)[1]) >= 1000 + 2 * 160
