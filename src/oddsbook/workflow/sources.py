"""A job's source files. Snakemake does not see imports, so they are declared as inputs."""

import ast
from functools import cache
from pathlib import Path

from oddsbook.paths import PACKAGE


def _file(module: str) -> Path | None:
    path = PACKAGE.parent.joinpath(*module.split("."))
    return next((p for p in (path.with_suffix(".py"), path / "__init__.py") if p.is_file()), None)


@cache
def _imports(file: Path) -> set[str]:
    names = set()
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and node.module:
            names |= {node.module, *(f"{node.module}.{alias.name}" for alias in node.names)}
    return {name for name in names if name.startswith("oddsbook.")}


def sources(*modules: str) -> list[Path]:
    """The files of these modules and of every Oddsbook module that they import."""
    files: set[Path] = set()
    pending = list(modules)
    while pending:
        file = _file(pending.pop())
        if file and file not in files:
            files.add(file)
            pending += _imports(file)
    return sorted(files)
