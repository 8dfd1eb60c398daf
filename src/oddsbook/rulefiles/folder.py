"""The whole of `data/rules`."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, HttpUrl, TypeAdapter, ValidationError

from oddsbook.blackjack.counting.rulefile import CountingFile
from oddsbook.blackjack.rulefile import BlackjackFile
from oddsbook.boards.race import Race
from oddsbook.boards.rulefile import BoardFile
from oddsbook.dice.rulefile import DiceFile
from oddsbook.model import RuleFile, Slug, suggestion
from oddsbook.paths import RULES
from oddsbook.rulefiles.document import Document, read_document
from oddsbook.rulefiles.faults import Fault, RuleFileError
from oddsbook.rulefiles.reader import validated


def _folder_address(text: str) -> str:
    try:
        address = HttpUrl(text)
    except ValidationError:
        raise ValueError("expected an address such as https://example.org/odds/") from None
    if address.query or address.fragment:
        raise ValueError("the site's address takes no ? or #")
    return str(address).rstrip("/") + "/"


class SiteFile(RuleFile):
    address: Annotated[str, AfterValidator(_folder_address)] = "http://127.0.0.1:8000/"


MODELS: dict[str, type[RuleFile]] = {
    "dice": DiceFile,
    "blackjack": BlackjackFile,
    "counting": CountingFile,
    "site": SiteFile,
}
_OPTIONAL = {"site": SiteFile()}


@dataclass(frozen=True)
class RuleFolder:
    dice: DiceFile
    blackjack: BlackjackFile
    counting: CountingFile
    site: SiteFile
    boards: dict[str, BoardFile | Race]
    warnings: list[Fault]
    files: list[Path]  # Within the folder.

    def quick(self) -> "RuleFolder":
        boards = {key: board.quick() for key, board in self.boards.items()}
        games = {name: getattr(self, name).quick() for name in MODELS}
        return replace(self, **games, boards=boards)


def board_model(document: Document) -> type[BoardFile | Race]:
    keys = set(document.data) if isinstance(document.data, dict) else set()
    return Race if keys & {"kind", "length", "jumps"} and "squares" not in keys else BoardFile


def _yaml_files(folder: Path, faults: list[Fault]) -> dict[str, Path]:
    files: dict[str, Path] = {}
    for file in sorted(folder.glob("[!.]*")):
        if file.suffix.lower() not in (".yaml", ".yml"):
            continue
        if (first := files.setdefault(file.stem.lower(), file)) != file:
            faults.append(Fault(file, f"has the same name as {first.name}: keep one of them"))
    return files


def read_folder(project: Path) -> RuleFolder:
    """Validate every rule file of a project. A `RuleFileError` lists the faults of them all."""
    folder = project / RULES
    if not folder.is_dir():
        raise RuleFileError([Fault(folder, "no such folder: 'oddsbook init' makes one")])
    faults: list[Fault] = []
    warnings: list[Fault] = []
    files: list[Path] = []

    def read(file: Path, model: type[RuleFile] | None = None) -> Any:
        files.append(file.relative_to(folder))
        try:
            document = read_document(file)
            rules = validated(document, model or board_model(document))
        except RuleFileError as error:
            faults.extend(error.faults)
            return None
        warnings.extend(document.fault(each.path, f"warning: {each}") for each in rules.warnings())
        return rules

    found: dict[str, Any] = dict(_OPTIONAL)
    for name, file in _yaml_files(folder, faults).items():
        if name in MODELS:
            found[name] = read(file, MODELS[name])
        else:
            hint = suggestion(name, list(MODELS))
            faults.append(Fault(file, f"unknown rule file; {hint} (boards go in boards/)"))
    for name in MODELS.keys() - found.keys():
        faults.append(Fault(folder / f"{name}.yaml", "is missing: 'oddsbook init' restores it"))

    boards = {}
    for name, file in _yaml_files(folder / "boards", faults).items():
        boards[name] = read(file)
        try:
            TypeAdapter(Slug).validate_python(name)
        except ValidationError as error:
            faults.append(Fault(file, f"the file name {error.errors()[0]['ctx']['error']}"))
    if faults:
        raise RuleFileError(faults)
    return RuleFolder(**found, boards=boards, warnings=warnings, files=files)
