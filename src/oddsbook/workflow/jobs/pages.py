"""The pages, and the frame that they share."""

import logging
import resource
from dataclasses import dataclass, replace
from pathlib import Path

from pydantic import TypeAdapter

from oddsbook.core.jobs import Files
from oddsbook.core.paths import COMMON, HOME, SITE
from oddsbook.core.table import Row
from oddsbook.core.verification import VERIFICATION
from oddsbook.publish.app import write_app_files
from oddsbook.publish.book import Book
from oddsbook.publish.data_pages import data_index, table_pages
from oddsbook.publish.files import write_json
from oddsbook.publish.frame import Frame, frame_of
from oddsbook.publish.general import general_pages, term_names
from oddsbook.publish.messages import compiled, translations
from oddsbook.publish.page import Page, Renderer
from oddsbook.publish.pages import PageCache, with_links, write_pages
from oddsbook.publish.release import FAVICON
from oddsbook.publish.templates import templates_in, with_imports
from oddsbook.publish.vocabulary import vocabulary
from oddsbook.workflow.contents import Contents
from oddsbook.workflow.registry import load

#: vl-convert reserves 64, and the rest of the job needs some too.
_ADDRESS_GIGABYTES = 72
_FRAME = TypeAdapter(Frame)


@dataclass(frozen=True)
class Framing:
    language: str
    #: What each subject's `menu.jinja` is given.
    menus: dict[str, Row]
    verified: bool
    address: str
    quick: bool


def frame_sources(language: str, subjects: list[str]) -> list[Path]:
    return [
        file
        for folder in (COMMON, *subjects)
        for file in (*with_imports(f"{folder}/menu.jinja"), *SITE.glob(f"{folder}/{language}.po"))
    ]


def stage_frame(work: Framing, files: Files) -> None:
    frame, messages = files.outputs
    messages.write_bytes(catalogue := compiled(work.language, [COMMON, *work.menus]))
    renderer = Renderer(work.language, translations(work.language, catalogue), work.address)
    frame.write_bytes(_FRAME.dump_json(frame_of(renderer, work.menus, work.verified, work.quick)))


def page_sources(own: str, others: list[str]) -> list[Path]:
    """What the pages in one folder of `site/` read, if they use parts of these others."""
    return [
        HOME / "mkdocs.yml",
        *sorted((SITE / COMMON).glob("overrides/**/[!.]*.*")),
        FAVICON,
        *templates_in(COMMON),
        *templates_in(own),
        *(file for folder in others for file in templates_in(folder, pages=False)),
    ]


def _require_address_space() -> None:
    limit, _ = resource.getrlimit(resource.RLIMIT_AS)
    if limit != resource.RLIM_INFINITY and limit < _ADDRESS_GIGABYTES * 2**30:
        raise OSError(
            f"pages cannot be built under 'ulimit -v' of {limit / 2**30:.3g} GB: vl-convert, which "
            f"draws the charts, needs {_ADDRESS_GIGABYTES} GB of addresses, though not of "
            "memory. Run 'ulimit -v unlimited', or build where that is allowed."
        )


class _Stage:
    """What a job needs to write pages. Its first two inputs are those that `stage_frame` wrote."""

    def __init__(self, subjects: list[str], files: Files) -> None:
        _require_address_space()
        logging.basicConfig(level=logging.WARNING)
        frame, messages = (file.read_bytes() for file in files.inputs[:2])
        self._frame, self._shared, self._files = (
            _FRAME.validate_json(frame),
            frame + messages,
            files,
        )
        self.book, self.contents = Book(files.inputs), Contents(subjects)
        language = self._frame.language
        self.target = files.outputs[0] / language
        self.renderer = Renderer(language, translations(language, messages), self._frame.address)
        self.renderer.env.globals["table_titles"] = {t.name: t.title for t in self.contents.tables}

    def table_pages(self, group: str) -> list[Page]:
        tables = self.contents.groups.get(group, ())
        return list(table_pages(self.book, tables, self.contents.tables, self.contents.joins))

    def write(self, folder: str, front: Row, pages: list[Page]) -> None:
        pages = [with_links(page, self._frame) for page in pages]
        cache = None if folder == COMMON else PageCache(self._files.cache, self._shared, pages)
        rendered, findings = write_pages(pages, self.renderer, self._frame, cache, self.target)
        if "answers" in front:
            answers = front["answers"] | {"findings": findings}
            write_json(self.target / f"search/answers/{folder}.json", answers)
        print(f"Rendered {rendered} of {len(pages)} pages.")


@dataclass(frozen=True)
class Subject:
    name: str
    menu: Row
    #: All those in the book. A table's page names tables of any.
    subjects: list[str]


def stage_subject(work: Subject, files: Files) -> None:
    stage, section = _Stage(work.subjects, files), load(work.name, "pages").SECTION
    stage.renderer.env.filters |= section.filters
    front = stage.renderer.front(work.name, work.menu | section.front(stage.book))
    subject = work.name, front["heading"]
    pages = [replace(page, subject=subject) for page in section.pages(stage.book)]
    for group in stage.contents.catalogues[work.name].groups:
        pages += stage.table_pages(group)
    stage.write(work.name, front, pages)


@dataclass(frozen=True)
class General:
    menus: dict[str, Row]
    rule_files: list[str]


def stage_general(work: General, files: Files) -> None:
    stage, fronts, names = _Stage(list(work.menus), files), {}, {}
    for subject, menu in work.menus.items():
        section = load(subject, "pages").SECTION
        stage.renderer.env.filters |= section.filters
        fronts[subject] = menu | section.front(stage.book)
        names[subject] = section.names(stage.book)
    pages = [
        *general_pages(stage.book, fronts),
        data_index(stage.book, stage.contents.groups, fronts, work.rule_files),
        *stage.table_pages(VERIFICATION.name),
    ]
    front = stage.renderer.exports(f"{COMMON}/front.jinja", {"subjects": fronts})
    stage.write(COMMON, front, pages)
    names[COMMON] = term_names(front["answers"]["glossary"])
    write_json(stage.target / "terms.json", front["terms"])
    write_app_files(stage.target, stage.renderer.language, front["app"])
    write_json(stage.target / "search/vocabulary.json", vocabulary(names, stage.renderer.language))
