"""One build at a time in a folder."""

import fcntl
import os
import shutil

from oddsbook.paths import BUILD


def hold_folder() -> None:
    """Keep other builds out until this process ends, however it ends.

    The system drops this lock when its holder dies. Snakemake's own lock outlives a killed build,
    so whoever holds this one may clear that.
    """
    BUILD.mkdir(exist_ok=True)
    try:
        fcntl.flock(
            os.open(BUILD / "lock", os.O_CREAT | os.O_WRONLY, 0o666), fcntl.LOCK_EX | fcntl.LOCK_NB
        )
    except BlockingIOError:
        raise OSError("another build is running in this folder") from None
    shutil.rmtree(".snakemake/locks", ignore_errors=True)
