"""One rule file to its validated model."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from oddsbook.model import ManyRulesError, RuleError, RuleFile, suggestion
from oddsbook.rulefiles.document import Document, read_document
from oddsbook.rulefiles.faults import Fault, RuleFileError

File = TypeVar("File", bound=RuleFile)

_EXPECTED = {
    "bool": "true or false",
    "dict": "keys with values",
    "float": "a number",
    "int": "a whole number",
    "model": "keys with values",
    "string": "text",
    "tuple": "a list",
}


def _message(error: ErrorDetails) -> str:
    kind, given = error["type"], error["input"]
    if kind == "extra_forbidden":
        return f"unknown key; {given}"
    if kind == "missing":
        return "this key is required"
    if given is None:
        return "has no value"
    if kind == "enum":
        known = re.findall(r"'(.*?)'", error["ctx"]["expected"])
        return f"{given!r} is not a choice; {suggestion(str(given), known)}"
    if kind == "value_error":
        return str(error["ctx"]["error"])
    if kind.endswith(("_type", "_parsing")) and (wanted := _EXPECTED.get(kind.split("_")[0])):
        found = {"list": "a list", "dict": "keys"}.get(type(given).__name__, f"{given!r:.40}")
        comma = " (write numbers without a comma)" if re.search(r"\d,\d", found) else ""
        return f"expected {wanted}, not {found}{comma}"
    return re.sub(r"^(Input|String|Tuple|Dictionary) | after validation", "", error["msg"])


def _faults(document: Document, error: ErrorDetails) -> Iterator[Fault]:
    key = tuple(part for part in error["loc"] if part != "[key]")
    cause = error.get("ctx", {}).get("error")
    if isinstance(cause, RuleError | ManyRulesError):
        for each in cause.errors if isinstance(cause, ManyRulesError) else [cause]:
            yield document.fault((*key, *each.path), str(each))
    else:
        yield document.fault(key, _message(error))


def read_rules(file: Path, model: type[File]) -> File:
    """Read and validate `file`. A `RuleFileError` lists all its faults."""
    return validated(read_document(file), model)


def validated(document: Document, model: type[File]) -> File:
    try:
        rules = model.model_validate(document.data)
    except ValidationError as invalid:
        faults = [fault for error in invalid.errors() for fault in _faults(document, error)]
        # A newer format explains the other faults, so it stands alone.
        newer = [fault for fault in faults if fault.key == ("format",)]
        raise RuleFileError(newer or [*document.faults, *faults]) from None
    if document.faults:
        raise RuleFileError(document.faults)
    return rules
