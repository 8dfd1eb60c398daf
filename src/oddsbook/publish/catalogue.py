"""The site's messages and their translations. Run it to bring the catalogues up to date."""

import io
import re
from collections.abc import Iterator
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po
from jinja2.ext import extract_from_ast

from oddsbook.paths import LANGUAGES, SITE
from oddsbook.publish.templates import TEMPLATE_FOLDERS, environment
from oddsbook.tables.catalogue import ALL_TABLES

MessageId = str | tuple[str, ...]
_PLACEHOLDER = re.compile(r"%\(\w+\)s")


class TranslationError(ValueError):
    """A page would show English, or a broken sentence, in another language."""


def _used() -> Iterator[tuple[str | None, MessageId, str]]:
    """Each English message, with its context if it has one, and where it is."""
    env = environment(NullTranslations())
    for file in sorted(f for name in TEMPLATE_FOLDERS for f in (SITE / name).rglob("[!.]*.*")):
        name = file.relative_to(SITE).as_posix()
        for _, function, found in extract_from_ast(
            env.parse(file.read_text("utf-8"), name, str(file))
        ):
            texts = [found] if isinstance(found, str) else [text for text in found or () if text]
            context = texts.pop(0) if function == "pgettext" else None
            if texts:
                yield context, texts[0] if len(texts) == 1 else tuple(texts), name
    for table in ALL_TABLES.values():
        described = [text for column in table.columns for text in (column.meaning, column.unit)]
        for text in (table.row, table.method, *described):
            yield None, str(text), "tables"


def _file(language: str) -> Path:
    return SITE / "translations" / f"{language}.po"


def _current(language: str) -> Catalog:
    """The messages in use, with the translations that they have."""
    with _file(language).open("rb") as stream:
        stored = read_po(stream, locale=language, abort_invalid=True)
    current = Catalog(language, header_comment=stored.header_comment, fuzzy=False)
    current.mime_headers = stored.mime_headers
    for context, message, place in _used():
        known = stored.get(message, context)
        empty = "" if isinstance(message, str) else ("",) * current.num_plurals
        current.add(
            message,
            known.string if known and not known.fuzzy else empty,
            [(place, 0)],
            context=context,
        )
    return current


def _fault(message: Message, catalogue: Catalog) -> str | None:
    strings = [message.string] if isinstance(message.string, str) else message.string
    if not strings or not all(strings):
        return "no translation"
    english = message.id if isinstance(message.id, str) else message.id[-1]
    if any(
        set(_PLACEHOLDER.findall(english)) != set(_PLACEHOLDER.findall(s)) for s in strings[-1:]
    ):
        return "its placeholders differ"
    return next((str(error) for error in message.check(catalogue)), None)


def translations(language: str) -> NullTranslations:
    """The site's messages in `language`. Each one that is missing or broken is an error."""
    if language == LANGUAGES[0]:
        return NullTranslations()
    catalogue = _current(language)
    faults = [f"{fault}: {m.id!r}" for m in catalogue if m.id and (fault := _fault(m, catalogue))]
    if faults:
        advice = f"Run 'make messages' and complete {_file(language)}."
        raise TranslationError("\n".join([*faults, advice]))
    compiled = io.BytesIO()
    write_mo(compiled, catalogue)
    compiled.seek(0)
    return GNUTranslations(compiled)


def update(language: str) -> None:
    catalogue = _current(language)
    with _file(language).open("wb") as stream:
        write_po(stream, catalogue, width=100, include_lineno=False)


if __name__ == "__main__":
    for code in LANGUAGES[1:]:
        update(code)
