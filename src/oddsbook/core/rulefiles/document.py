"""YAML to plain lists, dicts and strings, with the line of each.

Every value stays a string until a rule model asks for a type, so YAML never guesses that `3:2`
is a number or that a square called No is false.
"""

import re
from dataclasses import dataclass, field
from itertools import pairwise
from json import detect_encoding
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.events import CollectionEndEvent, CollectionStartEvent
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode
from ruamel.yaml.reader import ReaderError

from oddsbook.core.model import Unspaced
from oddsbook.core.rulefiles.faults import Fault, KeyPath, RuleFileError

MOST_BYTES = 500_000
MOST_DEPTH = 20
MOST_VALUES = 100_000
_PASTED_MINUS = re.compile(r"^[−–](?=\d[\d.]*$)")
_BARE_COMMA = re.compile(r"\d,\d")
_NO_COLON = re.compile(r"\s*[,}]")


@dataclass
class Document:
    file: Path
    content: bytes
    text: str
    data: Any = None
    lines: dict[KeyPath, int] = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)
    #: For each list that is `Unspaced`, the fault that explains any other in it.
    commas: dict[KeyPath, Fault] = field(default_factory=dict)
    values: int = 0

    def fault(self, key: KeyPath, message: str) -> Fault:
        """A fault at `key`, on its own line or on that of the nearest thing that holds it."""
        path: KeyPath = ()
        line = 1
        for part in key:
            step = (*path, part.lower() if isinstance(part, str) else part)
            if step in self.lines or isinstance(part, str):  # A lone value has no list index.
                path, line = step, self.lines.get(step, line)
        comma = (fault for held, fault in self.commas.items() if path[: len(held)] == held)
        return next(comma, Fault(self.file, message, line, path))


def _refuse(file: Path, message: str, line: int = 0) -> RuleFileError:
    return RuleFileError([Fault(file, message, line)])


def _content(file: Path) -> bytes:
    try:
        with file.open("rb") as stream:
            raw = stream.read(MOST_BYTES + 1)
    except OSError as error:
        raise _refuse(file, f"cannot be read: {error.strerror}") from None
    if len(raw) > MOST_BYTES:
        raise _refuse(file, f"is larger than the limit of {MOST_BYTES:,} bytes")
    return raw


def text_of(file: Path, raw: bytes) -> str:
    """The same however the file was saved."""
    try:
        text = raw.decode(detect_encoding(raw))  # YAML takes the same encodings as JSON.
    except UnicodeDecodeError as error:
        message = "is not UTF-8 text (is it Windows-1250 or ANSI?): save it as UTF-8"
        raise _refuse(file, message, raw.count(b"\n", 0, error.start) + 1) from None
    text = text.replace("\r\n", "\n").replace("\N{NO-BREAK SPACE}", " ")
    return "\n".join(line.rstrip() for line in text.split("\n"))


def _tree(file: Path, text: str) -> Node | None:
    if version := re.search(r"^%YAML +(?!1\.[12]\b)(\S+)", text, re.MULTILINE):
        line = text.count("\n", 0, version.start()) + 1
        raise _refuse(file, f"is YAML {version[1]}, and rule files are YAML 1.2: drop this", line)
    try:
        depth = 0
        for event in YAML(typ="safe", pure=True).parse(text):
            depth += isinstance(event, CollectionStartEvent) - isinstance(event, CollectionEndEvent)
            if tag := getattr(event, "tag", None):
                shown = tag.replace("tag:yaml.org,2002:", "!!")
                message = f"YAML reads {shown} as a tag, and rule files have none: put it in quotes"
                raise _refuse(file, message, event.start_mark.line + 1)
            if depth > MOST_DEPTH:
                message = f"is nested deeper than the limit of {MOST_DEPTH} levels"
                raise _refuse(file, message, event.start_mark.line + 1)
        tree: Node | None = YAML(typ="safe", pure=True).compose(text)
    except ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise _refuse(file, "has a control character: is it a text file?", line) from None
    except MarkedYAMLError as error:
        line = error.problem_mark.line
        message = "is not valid YAML: " + ", ".join(filter(None, [error.context, error.problem]))
        lines = text.split("\n")
        if re.search(r"[:,\[] *(#[0-9a-fA-F]{6}|!)", "\n".join(lines[max(line - 1, 0) : line + 1])):
            message += " (put quotes around a value that starts with # or !)"
        if "\t" in lines[line]:
            message = "has a tab, which YAML does not allow here: use spaces"
        raise _refuse(file, message, line + 1) from None
    except RuleFileError:
        raise
    except (ValueError, OverflowError) as error:  # Such as an escape for no character.
        raise _refuse(file, f"is not valid YAML: {error}") from None
    return tree


def _comma_fault(document: Document, key: KeyPath, before: Node, after: Node) -> Fault:
    written = document.text[before.start_mark.index : after.end_mark.index]
    message = (
        f"inside [ ] and {{ }} a comma ends a value, so {written!r:.60} is read as two. Write a "
        "number with no comma (1200, 2.5), put text in quotes, or put a space after the comma in "
        "a list"
    )
    return Fault(document.file, message, after.start_mark.line + 1, key)


def _list(node: SequenceNode, key: KeyPath, document: Document) -> list[Any]:
    items = [_plain(item, (*key, index), document) for index, item in enumerate(node.value)]
    unspaced = [
        (before, after)
        for before, after in pairwise(node.value)
        if _BARE_COMMA.fullmatch(
            document.text, before.end_mark.index - 1, after.start_mark.index + 1
        )
    ]
    if not unspaced:
        return items
    likeliest = max(unspaced, key=lambda pair: len(pair[1].value) == 3)
    document.commas[key] = _comma_fault(document, key, *likeliest)
    return Unspaced(items)


def _merged(value: Node, key: KeyPath, document: Document, merges: int) -> dict[str, Any]:
    """What `<<` brings in: one mapping, or a list of them in which the earlier wins."""
    found: dict[str, Any] = {}
    for each in value.value if isinstance(value, SequenceNode) else [value]:
        if isinstance(each, MappingNode):
            for name, held in _plain(each, key, document, merges + 1).items():
                found.setdefault(name, held)
        else:
            message = "<< takes keys with values, or a list of such: <<: [*first, *second]"
            document.faults.append(Fault(document.file, message, each.start_mark.line + 1, key))
    return found


def _plain(node: Node, key: KeyPath, document: Document, merges: int = 0) -> Any:
    document.values += 1
    line = node.start_mark.line + 1
    if document.values > MOST_VALUES or len(key) + merges > MOST_DEPTH:
        message = (
            f"passes the limit of {MOST_VALUES:,} values or {MOST_DEPTH} levels "
            "once its aliases are expanded"
        )
        raise _refuse(document.file, message, line)
    document.lines.setdefault(key, line)
    if isinstance(node, SequenceNode):
        return _list(node, key, document)
    if not isinstance(node, MappingNode):
        is_null = node.tag == "tag:yaml.org,2002:null"
        return None if is_null else _PASTED_MINUS.sub("-", node.value)
    merged: dict[str, Any] = {}
    mapping: dict[str, Any] = {}
    for at, (name_node, value) in enumerate(node.value):
        line, end = name_node.start_mark.line + 1, name_node.end_mark.index
        if not isinstance(name_node, ScalarNode):
            message = "a key must be a word: put quotes around text that starts with { or ["
            document.faults.append(Fault(document.file, message, line, key))
        elif at and node.flow_style and _NO_COLON.match(document.text, end):
            document.faults.append(_comma_fault(document, key, node.value[at - 1][1], name_node))
        elif name_node.value == "<<":
            more = _merged(value, key, document, merges)
            if any(merged.get(name, held) != held for name, held in more.items()):
                message = "two << give one key two values: write <<: [*first, *second]"
                document.faults.append(Fault(document.file, message, line, key))
            merged |= more
        elif (name := name_node.value.strip().lower()) in mapping:
            message = f"this key is given twice, first on line {document.lines[*key, name]}"
            document.faults.append(Fault(document.file, message, line, (*key, name)))
        else:
            document.lines[*key, name] = line
            mapping[name] = _plain(value, (*key, name), document)
    return merged | mapping


def read_document(file: Path) -> Document:
    content = _content(file)
    text = text_of(file, content)
    tree = _tree(file, text)
    if tree is None:
        raise _refuse(file, "is empty", 1)
    document = Document(file, content, text)
    document.data = _plain(tree, (), document)
    return document
