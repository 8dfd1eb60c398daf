"""What each job asks of a cluster."""

import re

from helpers import ROOT, copy_default_rules, edit, run


def asked(folder):
    """For each job's log: the megabytes and the minutes that Snakemake would ask for."""
    said = run(folder, "snakemake", "--snakefile", str(ROOT / "Snakefile"), "-n", "--forceall")
    jobs = re.findall(r"(?s)    log: build/logs/(\S+)\.log.*?    resources: ([^\n]*)", said)
    return {
        name: {key: int(value) for key, value in re.findall(r"(\w+)=(\d+)", resources)}
        for name, resources in jobs
    }


def test_each_job_asks_for_more_memory_than_it_used(project):
    jobs = asked(project)
    assert len(jobs) > 100
    for name, resources in jobs.items():
        used = re.search(r"(\d+) MB", (project / f"build/logs/{name}.log").read_text())
        assert resources["mem_mb"] > int(used[1]) + 2 * 300, name  # Snakemake runs twice beside it.


def test_jobs_ask_for_more_as_the_rules_grow(project, tmp_path):
    rules = copy_default_rules(tmp_path)
    edit(rules / "blackjack.yaml", r"rounds: \S+", f"rounds: {10**13}")
    edit(rules / "blackjack.yaml", r"(?s)  six-decks-h17:.*", "")
    edit(rules / "blackjack.yaml", r"(?s)  checks:.*?\n\n", "")
    edit(rules / "boards/monopoly.yaml", r"moves: \S+", f"moves: {10**12}")
    edit(rules / "boards/eurobiznes.yaml", r"500, games: \d+", f"500, games: {10**6}")
    usual, large = asked(project), asked(tmp_path)
    counting = next(large[name] for name in large if name.startswith("counting_deal"))
    # Each of the 100 jobs deals 15 runs at 3 million rounds a second. A board moves at 50 million.
    assert counting["runtime"] > 15 * 10**13 / 100 / 3e6 / 60
    assert large["board/monopoly"]["runtime"] > 4 * 10**12 / 50e6 / 60
    shards = [large[name] for name in large if name.startswith("board_games/eurobiznes")]
    assert len(shards) > 30
    assert {each["mem_mb"] for each in shards} == {usual["board_games/eurobiznes.0"]["mem_mb"]}
    assert usual["blackjack_tables"]["mem_mb"] > usual["risk_tables"]["mem_mb"] + 500
