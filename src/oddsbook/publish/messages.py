"""The site's messages and their translations. Each folder of `site/` has its own."""

import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po
from jinja2.ext import extract_from_ast

from oddsbook.core.paths import COMMON, LANGUAGES, SITE
from oddsbook.core.table import Table, Unit
from oddsbook.core.verification import VERIFICATION
from oddsbook.publish.plurals import FORMS, categories
from oddsbook.publish.templates import environment, templates_in

MessageId = str | tuple[str, ...]
#: Each subject's tables, whose descriptions are messages too.
Subjects = Mapping[str, Sequence[Table]]
_PLACEHOLDER = re.compile(r"%\(\w+\)s")
_ADVICE = "Run 'make messages' and complete the file."


class TranslationError(ValueError):
    """A page would show English, or a broken sentence, in another language."""


def _used(folder: str, tables: Sequence[Table]) -> Iterator[tuple[str | None, MessageId, str]]:
    """Each English message, with its context if it has one, and where it is."""
    env = environment(NullTranslations())
    for file in templates_in(folder):
        name = file.relative_to(SITE / folder).as_posix()
        for _, function, found in extract_from_ast(
            env.parse(file.read_text("utf-8"), name, str(file))
        ):
            texts = [found] if isinstance(found, str) else [text for text in found or () if text]
            context = texts.pop(0) if function == "pgettext" else None
            if texts:
                yield context, texts[0] if len(texts) == 1 else tuple(texts), name
    for table in tables:
        meanings = (column.meaning for column in table.columns)
        for text in (table.title, table.row, table.method, *meanings):
            yield None, text, "tables"
    yield from ((None, unit.value, "tables") for unit in Unit if folder == COMMON)


def catalogue_file(folder: str, language: str) -> Path:
    return SITE / folder / f"{language}.po"


def _stored(folder: str, language: str) -> Catalog:
    with catalogue_file(folder, language).open("rb") as stream:
        return read_po(stream, locale=language, abort_invalid=True)


def _current(language: str, subjects: Subjects) -> dict[str, Catalog]:
    """Each folder's messages, with the translations that they have. A subject leaves out those
    that the common folder has, and takes a new one's translation from any other subject."""
    folders = {COMMON: [VERIFICATION], **subjects}
    stored = {f: _stored(f, language) for f in folders if catalogue_file(f, language).exists()}
    model, current = stored[COMMON], dict[str, Catalog]()
    for folder, tables in folders.items():
        current[folder] = own = Catalog(language, header_comment=model.header_comment, fuzzy=False)
        own.mime_headers = model.mime_headers
        places = [stored.get(folder, model), *stored.values()]
        for context, message, place in _used(folder, tables):
            if folder != COMMON and current[COMMON].get(message, context):
                continue
            known = (each.get(message, context) for each in places)
            empty = "" if isinstance(message, str) else ("",) * own.num_plurals
            string = next((each.string for each in known if each and not each.fuzzy), empty)
            own.add(message, string, [(place, 0)], context=context)
    return current


def _fault(message: Message, catalogue: Catalog) -> str | None:
    strings = [message.string] if isinstance(message.string, str) else message.string
    if message.fuzzy or not strings or not all(strings):
        return "no translation"
    english = message.id if isinstance(message.id, str) else message.id[-1]
    if any(
        set(_PLACEHOLDER.findall(english)) != set(_PLACEHOLDER.findall(s)) for s in strings[-1:]
    ):
        return "its placeholders differ"
    for name, forms in (found for string in strings for found in FORMS.findall(string)):
        wanted = len(categories(str(catalogue.locale)))
        is_named = f"%({name})s" in english or f"{{{name}}}" in english
        if not is_named or len(forms.split("|")) != wanted:
            return f"[{name}: ...] must name a placeholder, and list {wanted} forms"
    return next((str(error) for error in message.check(catalogue)), None)


def compiled(language: str, folders: Iterable[str]) -> bytes:
    """These folders' translations as one `.mo` file. Each that is empty or broken is an error."""
    merged, faults = Catalog(language, fuzzy=False, creation_date=datetime(2000, 1, 1)), []
    for folder in () if language == LANGUAGES[0] else folders:
        catalogue = _stored(folder, language)
        for message in (each for each in catalogue if each.id):
            first = merged.get(message.id, message.context) or merged.add(
                message.id, message.string, context=message.context
            )
            differs = first.string != message.string and "another subject has it otherwise"
            if fault := _fault(message, catalogue) or differs:
                faults.append(f"{catalogue_file(folder, language)}: {fault}: {message.id!r}")
    if faults:
        raise TranslationError("\n".join([*faults, _ADVICE]))
    write_mo(stream := io.BytesIO(), merged)
    return stream.getvalue()


class _Missing(NullTranslations):
    """Where a message ends up if no catalogue has it."""

    def gettext(self, message: str) -> str:
        raise TranslationError(f"no translation: {message!r}. {_ADVICE}")

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return self.gettext(msgid1)

    def pgettext(self, context: str, message: str) -> str:
        return self.gettext(message)


def translations(language: str, catalogue: bytes) -> NullTranslations:
    """From what has been `compiled`. A page that needs a message which is not there fails."""
    if language == LANGUAGES[0]:
        return NullTranslations()
    found = GNUTranslations(io.BytesIO(catalogue))
    found.add_fallback(_Missing())
    return found


def update(language: str, subjects: Subjects) -> None:
    for folder, catalogue in _current(language, subjects).items():
        with catalogue_file(folder, language).open("wb") as stream:
            write_po(stream, catalogue, width=100, include_lineno=False)
