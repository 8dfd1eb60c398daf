"""A job's fingerprint: a hash of everything that its outputs depend on."""

import sys
from collections.abc import Iterable
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

from oddsbook.core.paths import HOME, PACKAGE
from oddsbook.core.sources import libraries, logic_digest, sources
from oddsbook.workflow.checksums import Checksums, checksum, digest

#: What shapes the work of an imported package, where that is not just a library of its name.
_LIBRARIES = {
    "mkdocs": ("mkdocs", "mkdocs-material", "markdown", "pymdown-extensions"),
    "ruamel": ("ruamel.yaml",),
    "vl_convert": ("vl-convert-python",),
}

_version, _checksum = cache(version), cache(checksum)


@cache
def code_of(modules: tuple[str, ...], files: tuple[Path, ...]) -> tuple[Checksums, Checksums]:
    """All that these modules run, and the other files that they read, as `Job` keeps them.

    The first is the same wherever Oddsbook is installed.
    """
    imported = sources(*modules)
    code = {
        **{file.relative_to(PACKAGE.parent).as_posix(): logic_digest(file) for file in imported},
        **{file.relative_to(HOME).as_posix(): _checksum(file) for file in files},
        **{
            library: _version(library)
            for package in libraries(imported)
            for library in _LIBRARIES.get(package, [package])
        },
        "Python": f"{sys.version_info.major}.{sys.version_info.minor}",
    }
    return code, {str(file): _checksum(file) for file in (*imported, *files)}


def fingerprint(work: Any, code: Any, earlier: Iterable[str]) -> str:
    """In three parts, so that `snakemake -n` shows which of them has changed."""
    return f"rules:{digest(work)} code:{digest(code)} inputs:{digest(list(earlier))}"
