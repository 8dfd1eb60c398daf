"""Whole builds, from an empty folder."""

import shutil

from measure import build, job_megabytes, project, report

with project() as folder:
    report("cold --quick build", build(folder, "--quick"), "s")

with project() as folder:
    report("cold build", build(folder), "s")
    report("largest job", job_megabytes(folder), "MB")
    report("build with nothing changed", build(folder), "s")
    shutil.rmtree(folder / "build/parts")
    for subject in ("dice", "blackjack", "boards"):
        for table in (folder / "data/tables").glob(f"{subject[:5]}*"):
            table.unlink()
        report(f"{subject} tables, compiled", build(folder, "--", f"{subject}_tables"), "s")
    report("largest blackjack job", job_megabytes(folder, "blackjack*/*.tsv"), "MB")
