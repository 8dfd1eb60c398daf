"""Whole builds, from an empty folder."""

from measure import build, job_megabytes, job_seconds, project, report

from browser import browser_figures

#: The logs of each kind of job.
JOBS = {
    "classic exact blackjack": ["blackjack_shoe/*"],
    "its variants": ["blackjack_variants/*"],
    "simulation and counting": [
        *("blackjack_deal/*", "blackjack_runs.log", "counting_*/*"),
        *("counting_systems.log", "counting_anchors.log", "counting_predictions.log"),
    ],
    "side bets": ["side_bets.log", "side_bet_counts.log"],
    "Switch and oczko": ["switch.log", "oczko.log"],
    "boards": ["board*/*", "race/*"],
    "Ludo, Yahtzee, Risk and War": [
        "ludo.log",
        "yahtzee.log",
        "yahtzee_card/*",
        "risk.log",
        "war.log",
    ],
    "pages, downloads and the workbook": ["*pages/*", "downloads/*", "sheets/*", "workbook.log"],
}
#: In each rule file, some text and what replaces it.
EDITS = {
    "one more roll": ("dice.yaml", "  - 1d6-1d6", "  - 1d6-1d6\n  - 5d6+2"),
    "a rule of Risk": ("risk.yaml", "ties: defender", "ties: attacker"),
    "renaming a square": ("boards/monopoly.yaml", "Boardwalk", "Promenade"),
}

with project() as folder:
    report("cold --quick build", build(folder, "--quick"), "s")

with project() as folder:
    report("the board tables, cold", build(folder, "--", "boards_tables"), "s")

with project() as folder:
    report("cold build", build(folder), "s")
    for kind, files in JOBS.items():
        report(kind, job_seconds(folder, files) / 2, "s on two cores")
        report("its largest job", job_megabytes(folder, files), "MB")
    report("build with nothing changed", build(folder), "s")
    for what, (file, old, new) in EDITS.items():
        rules = folder / "data/rules" / file
        assert old in rules.read_text()
        rules.write_text(rules.read_text().replace(old, new))
        report(f"build after {what}", build(folder), "s")
    files = [file.stat().st_size for file in (folder / "build/html").rglob("*") if file.is_file()]
    report("the site", sum(files) / 1e6, "MB")
    report("its largest file", max(files) / 1e6, "MB")
    for line in browser_figures(folder / "build/html"):
        report(*line)
