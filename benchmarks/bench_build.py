"""Whole builds, from an empty folder."""

from measure import build, job_megabytes, job_seconds, project, report

from browser import browser_figures

#: The logs of each kind of job.
JOBS = {
    "classic exact blackjack": ["blackjack_shoe/*"],
    "its variants": ["blackjack_variants/*"],
    "simulation and counting": [
        *("blackjack_deal/*", "blackjack_runs/*", "counting_systems.log", "counting_*/*"),
    ],
    "War, Risk and Yahtzee": ["war.log", "risk.log", "yahtzee.log"],
    "pages, downloads and the workbook": ["pages/*", "subject_files/*", "workbook.log"],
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
    board = folder / "data/rules/boards/monopoly.yaml"
    board.write_text(board.read_text().replace("Boardwalk", "Promenade"))
    report("build after renaming a square", build(folder), "s")
    files = [file.stat().st_size for file in (folder / "build/html").rglob("*") if file.is_file()]
    report("the site", sum(files) / 1e6, "MB")
    report("its largest file", max(files) / 1e6, "MB")
    for line in browser_figures(folder / "build/html"):
        report(*line)
