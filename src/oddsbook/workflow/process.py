"""How Python is set up in each process of a build, before the rest of Oddsbook is imported."""

import atexit
import gc
import os
import py_compile
from contextlib import suppress
from importlib.util import cache_from_source
from pathlib import Path

_BY_CONTENT = py_compile.PycInvalidationMode.CHECKED_HASH


def _check_bytecode_by_content() -> None:
    """Python trusts a `.pyc` by its source's time and size, which an edit can leave as they were.

    A job would then run old code under a new fingerprint. A checked-hash `.pyc` (PEP 552) goes by
    content, and Python keeps it so from then on.
    """
    for source in map(str, Path(__file__).parents[1].rglob("*.py")):
        with suppress(OSError), Path(cache_from_source(source)).open("rb") as cached:
            if cached.read(8)[4:] != b"\3\0\0\0" and os.access(source, os.W_OK):
                py_compile.compile(source, invalidation_mode=_BY_CONTENT, quiet=2)


def prepare() -> None:
    _check_bytecode_by_content()
    # These processes are short and make little garbage, so looking for it only slows them.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
