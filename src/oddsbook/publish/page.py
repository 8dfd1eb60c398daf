"""A page: what it is made from, and its template rendered in one language."""

import re
from dataclasses import dataclass, field
from gettext import NullTranslations
from itertools import count
from math import isfinite
from typing import Any, cast

from markupsafe import Markup, escape

from oddsbook.core.table import Row
from oddsbook.publish.edition import PLACEHOLDER
from oddsbook.publish.findings import Findings
from oddsbook.publish.formulas import math
from oddsbook.publish.live import Live, or_live, word
from oddsbook.publish.numbers import Numbers
from oddsbook.publish.plurals import agreeing
from oddsbook.publish.templates import UserText, environment


@dataclass(frozen=True)
class Page:
    """The template sets `title` and `description`, and may set `keywords` for the search."""

    path: str  # Below the language's root, such as "data/" or "".
    template: str  # Below `site/`.
    context: dict[str, Any] = field(default_factory=dict)
    search_text: bool = True  # Pages of one kind share their prose, so only their titles count.
    #: The subject's folder and heading, if the page is kept offline with that subject.
    subject: tuple[str, str] | None = None


@dataclass(frozen=True)
class Rendered:
    """Big tables and charts are slow through Markdown and drown the search, so they wait apart."""

    page: Page
    title: str
    description: str
    keywords: str
    #: Whether the theme leaves out its table of contents.
    hide_contents: bool
    markdown: str
    fragments: list[str]
    #: The questions that the page settles.
    findings: list[Row]

    def with_fragments(self, html: str) -> str:
        html, found = re.subn(_FRAGMENT.format(r"(\d+)"), lambda m: self.fragments[int(m[1])], html)
        if found != len(self.fragments) or "data-fragment" in html:
            raise ValueError(f"{self.page.path}: Markdown has altered a placeholder")
        return html


_FOOT = "common/parts/foot.html"
_FRAGMENT = '<div data-fragment="{}"></div>'
#: In bytes. With the theme around it, a page then stays under 2 MB.
_MOST_CONTENT = 1_600_000


def _plain(text: str) -> str:
    return " ".join(escape(text).unescape().split())


class Renderer:
    def __init__(self, language: str, translations: NullTranslations, address: str) -> None:
        self.language, self.address = language, address
        self.env = environment(translations)
        self._page = Page("", "")
        self._fragments: list[str] = []
        self._charts = count()
        self._findings = Findings("")
        self._numbers = numbers = Numbers(language)
        formats = ("fixed", "percent", "points", "whole", "number", "chance", "decimal", "one_in")
        self.env.filters |= {name: or_live(name, getattr(numbers, name)) for name in formats}
        self.env.filters |= {"size": numbers.size, "word": word, "math": math}
        self.env.tests["live"] = lambda value: isinstance(value, Live)
        self.env.tests["finite"] = isfinite
        self.env.tests["here"] = lambda path: path == self._page.path
        self.env.filters |= {"insert": self._insert, "name": self._name, "text": UserText}
        self.env.filters["menus"] = lambda given: [self.menu(*each) for each in given.items()]
        self.env.filters["fronts"] = lambda given: [self.front(*each) for each in given.items()]
        self.env.filters["pairs"] = lambda values: [(value, value) for value in values]
        self.env.filters["svg"] = self._svg
        self.env.filters["finding"] = lambda *given, **more: self._findings.finding(*given, **more)
        for name in ("gettext", "ngettext", "pgettext"):
            self.env.globals[name] = agreeing(cast(Any, self.env.globals[name]), language)
        self.env.globals |= {
            "url": self._url,
            "lead": lambda *given, **more: self._findings.lead(*given, **more),
            "language": language,
            "live": Live(),
            "address": address,
            "edition": Markup(PLACEHOLDER),
        }

    def _url(self, path: str) -> str:
        """A link from this page to `path`, below the language's root."""
        return "../" * self._page.path.count("/") + path or "./"

    def _name(self, row: Row) -> UserText:
        return UserText(row[f"name_{self.language}"])

    def _svg(self, chart: Any) -> Markup:
        from oddsbook.publish.charts import chart_svg  # Planning a build need not wait for Altair.

        return chart_svg(chart, self._numbers, next(self._charts))

    def _insert(self, html: str) -> Markup:
        self._fragments.append(html)
        return Markup(_FRAGMENT).format(len(self._fragments) - 1)

    def exports(self, template: str, context: Row) -> Row:
        """What a template sets."""
        return dict(vars(self.env.get_template(template).make_module(context)))

    def menu(self, folder: str, context: Row) -> Row:
        return self.exports(f"{folder}/menu.jinja", context)

    def front(self, folder: str, context: Row) -> Row:
        """What the folder's `menu.jinja` sets, and then its `front.jinja`, which can use that."""
        menu = self.menu(folder, context)
        return menu | self.exports(f"{folder}/front.jinja", context | menu)

    def _within_limit(self, markdown: str) -> list[str]:
        """A page summarises what it knows can grow. If it is still too heavy, its largest tables
        and charts give way to a pointer to the downloads."""
        fragments = list(self._fragments)
        sizes = [len(fragment.encode()) for fragment in fragments]
        excess = len(markdown.encode()) + sum(sizes) - _MOST_CONTENT
        for at in sorted(range(len(sizes)), key=lambda at: -sizes[at]):
            if excess <= 0:
                break
            fragments[at] = self.env.get_template("common/parts/too_large.html").render()
            excess -= sizes[at] - len(fragments[at].encode())
        return fragments

    def render(self, page: Page) -> Rendered:
        self._page, self._fragments, self._findings = page, [], Findings(page.path)
        self._charts = count()
        module = self.env.get_template(page.template).make_module(page.context)
        exported = vars(module)
        title, description, keywords = (
            _plain(text)
            for text in (exported["title"], exported["description"], exported.get("keywords", ""))
        )
        markdown = f"# {UserText(title).__html__()} {{#top}}\n\n{module}\n"
        if page.subject:
            markdown += f"\n{self.env.get_template(_FOOT).render(subject=page.subject)}\n"
        hide_contents = exported.get("hide_contents", False)
        fragments = self._within_limit(markdown)
        return Rendered(
            page,
            title,
            description,
            keywords,
            hide_contents,
            markdown,
            fragments,
            self._findings.found,
        )
