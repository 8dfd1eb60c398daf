"""The code that a module runs, found by following its imports."""

import ast
import hashlib
import sys
from collections.abc import Iterator
from functools import cache
from importlib.util import resolve_name
from pathlib import Path

from oddsbook.core.paths import PACKAGE


@cache
def _file(module: str) -> Path | None:
    path = PACKAGE.parent.joinpath(*module.split("."))
    return next((p for p in (path.with_suffix(".py"), path / "__init__.py") if p.is_file()), None)


@cache
def _tree(file: Path) -> ast.Module:
    return ast.parse(file.read_bytes(), file)


def _statements(node: ast.AST) -> Iterator[ast.AST]:
    """Like `ast.walk`, but far quicker, because it does not look inside expressions."""
    yield node
    for block in ("body", "orelse", "finalbody", "handlers", "cases"):
        for each in getattr(node, block, ()):
            yield from _statements(each)


@cache
def _imports(file: Path) -> set[str]:
    """Every dotted name that `file` imports, be it a module or something in one."""
    package, names = ".".join(file.parent.relative_to(PACKAGE.parent).parts), set()
    for node in _statements(_tree(file)):
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            names |= {f"{module}.{alias.name}" for alias in node.names}
    return names


@cache
def _imported_files(file: Path) -> list[Path]:
    ours = (name for name in _imports(file) if name.startswith(f"{PACKAGE.name}."))
    # Where file names ignore case, a class such as Board would pass for its module.
    found = ((name.islower() and _file(name)) or _file(name.rpartition(".")[0]) for name in ours)
    return [each for each in found if each]


def sources(*modules: str) -> list[Path]:
    """The files of these modules and of every Oddsbook module that they import."""
    files: set[Path] = set()
    pending = [file for module in modules if (file := _file(module))]
    while pending:
        if (file := pending.pop()) not in files:
            files.add(file)
            pending += _imported_files(file)
    return sorted(files)


def libraries(files: list[Path]) -> list[str]:
    """The outside packages that these files import."""
    packages = {name.partition(".")[0] for file in files for name in _imports(file)}
    return sorted(packages - sys.stdlib_module_names - {PACKAGE.name})


@cache
def logic_digest(file: Path) -> str:
    """A hash of the file's syntax tree without docstrings, and so without comments or layout."""
    tree = _tree(file)
    for node in _statements(tree):
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef) and ast.get_docstring(
            node
        ):
            del node.body[0]
    return hashlib.sha256(ast.dump(tree, annotate_fields=False).encode()).hexdigest()
