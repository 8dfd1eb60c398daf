"""Reading each of a project's rule files as its kind."""

from collections.abc import Mapping
from pathlib import Path

from oddsbook.core.model import ExtendingFile, RuleFile
from oddsbook.core.rulefiles.document import Document, read_document
from oddsbook.core.rulefiles.extending import NAMES, extended_file, merged
from oddsbook.core.rulefiles.faults import Fault, RuleFileError
from oddsbook.core.rulefiles.folder import RuleFiles, RuleFolder
from oddsbook.core.rulefiles.listing import list_rule_files
from oddsbook.core.rulefiles.reader import validated
from oddsbook.core.rulefiles.site import SiteFile

#: The rule files that belong to no subject.
SETTINGS = {"site": RuleFiles(SiteFile)}


def read_as(kind: RuleFiles, document: Document, heirs: tuple[Path, ...] = ()) -> RuleFile:
    """If it extends another file, the document's data becomes that of both together.

    `heirs` are the files that are waiting for this one, because they extend it.
    """
    own = document.data
    if kind.each and isinstance(own, dict) and own.get("extends") is not None:
        file, line = extended_file(document, f"{kind.each}s"), (*heirs, document.file)
        if file in line:
            circle = " extends ".join(each.name for each in (*line[line.index(file) :], file))
            message = f"these files go round in a circle: {circle}"
            raise RuleFileError([document.fault(("extends",), message)])
        base = read_document(file)
        extended = read_as(kind, base, line)
        withheld = NAMES | (
            extended.withheld(own) if isinstance(extended, ExtendingFile) else set()
        )
        taken = {key: value for key, value in base.data.items() if key not in withheld}
        document.data = merged(taken, own, (), document)
    *_, model = (model for model in kind.models if model.claims(document.data))
    return validated(document, model)


def _place(name: str, kind: RuleFiles) -> str:
    return f"{name}/" if kind.each else f"{name}.yaml"


def read_folder(folder: Path, subjects: Mapping[str, RuleFiles]) -> RuleFolder:
    """Validate every rule file in a folder. A `RuleFileError` lists the faults of them all."""
    kinds = {**subjects, **SETTINGS}
    if not folder.is_dir():
        raise RuleFileError([Fault(folder, "no such folder: 'oddsbook init' makes one")])
    listing = list_rule_files(folder, kinds)
    faults, present = listing.faults, {each.kind for each in listing.files}
    found = RuleFolder([name for name in subjects if name in present], {}, {}, [*listing.warnings])
    if not found.subjects:
        places = ", ".join(_place(name, kind) for name, kind in subjects.items())
        message = f"has no subject to build: add any of {places} ('oddsbook init' writes them all)"
        faults.append(Fault(folder, message))
    for file, name, path in listing.files:
        for needed in (each for each in kinds[name].needs if each not in found.subjects):
            place = _place(needed, kinds[needed])
            message = f"needs {place} beside it: add that ('oddsbook init' does), or remove this"
            faults.append(Fault(file, message))
        try:
            document = read_document(file)
            found.rules[path] = rules = read_as(kinds[name], document)
        except RuleFileError as error:
            faults += error.faults
            continue
        found.contents[path] = document.content
        found.warnings.extend(document.fault(w.path, f"warning: {w}") for w in rules.warnings())
    if faults:
        raise RuleFileError([*faults, *listing.warnings])
    return found
