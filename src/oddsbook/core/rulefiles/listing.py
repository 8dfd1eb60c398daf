"""Which files of a rule folder are read, and as what. Every other file gets a warning."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError

from oddsbook.core.model import Slug, suggestion
from oddsbook.core.rulefiles.faults import Fault
from oddsbook.core.rulefiles.folder import RuleFiles

_YAML = (".yaml", ".yml")


class Found(NamedTuple):
    file: Path
    kind: str
    #: Its usual place within the rule folder: `Boards/a.yaml.txt` has `boards/a.yaml`.
    path: Path


class Listing(NamedTuple):
    files: list[Found]
    faults: list[Fault]
    warnings: list[Fault]

    def find(self, path: Path) -> Path | None:
        """The file that is read in place of this one, whatever its letter case and its ending."""
        return next((each.file for each in self.files if _key(each.path) == _key(path)), None)


def _key(path: Path) -> str:
    return path.with_suffix("").as_posix().lower()


def _visible(folder: Path) -> Iterator[Path]:
    """Its files, and whatever lies in its folders."""
    for entry in sorted(folder.glob("[!.]*")):
        yield from sorted(entry.glob("[!.]*")) if entry.is_dir() else [entry]


def _usual_path(given: Path) -> Path:
    """Notepad adds .txt to a name."""
    name = given.stem if given.suffix.lower() == ".txt" else given.name
    return Path(str(given.parent).lower(), name)


def by_name(folder: Path) -> dict[str, Path]:
    """The rule files of one folder, by their names in lower case and without an ending."""
    usual = {file: _usual_path(Path(file.name)) for file in sorted(folder.glob("[!.]*"))}
    copies_first = sorted(usual, key=lambda file: file.name == usual[file].name)
    return {_key(usual[f]): f for f in copies_first if usual[f].suffix.lower() in _YAML}


def _bad_name(path: Path, folders: list[str], singles: list[str]) -> str | None:
    if path.parent.name:
        try:
            TypeAdapter(Slug).validate_python(path.stem)
        except ValidationError as error:
            return f"the file name {error.errors()[0]['ctx']['error']}"
    elif path.stem.lower() not in singles:
        others = "".join(f" ({each} go in {each}/)" for each in folders)
        return f"unknown rule file; {suggestion(path.stem, singles)}{others}"
    return None


def list_rule_files(folder: Path, kinds: Mapping[str, RuleFiles]) -> Listing:
    """A file that is named and placed as a rule file is, and yet cannot be one, is a fault."""
    folders = [name for name, kind in kinds.items() if kind.each]
    singles = [name for name in kinds if name not in folders]
    listing, names = Listing([], [], []), [file.relative_to(folder) for file in _visible(folder)]
    # A file with the usual name comes before a copy of it that Notepad has saved.
    for given in sorted(names, key=lambda given: given != _usual_path(given)):
        file, path = folder / given, _usual_path(given)
        is_yaml = path.suffix.lower() in _YAML and path.parent.name in ("", *folders)
        objection: str | None
        if not is_yaml:
            places = " or ".join(f"{each}/" for each in (folder.name, *folders))
            objection = f"a rule file ends in .yaml, and lies in {places}"
        elif first := listing.find(path):
            objection = f"has the same name as {first.relative_to(folder)}: keep one of them"
        else:
            objection = _bad_name(path, folders, singles)

        if not objection:
            listing.files.append(Found(file, path.parent.name or path.stem.lower(), path))
            if given != path:
                listing.warnings.append(Fault(file, f"warning: is read as {path}"))
        elif is_yaml and given == path:
            listing.faults.append(Fault(file, objection))
        else:
            listing.warnings.append(Fault(file, f"warning: is not read: {objection}"))
    return listing
