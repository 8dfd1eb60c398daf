"""What a subject's `pages.py` gives the site."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from oddsbook.core.table import Row
from oddsbook.publish.book import Book
from oddsbook.publish.page import Page
from oddsbook.publish.vocabulary import Name


@dataclass(frozen=True)
class Section:
    pages: Callable[[Book], Iterable[Page]]
    #: What its `front.jinja` is given: that has its cards and its part of the glossary.
    front: Callable[[Book], Row] = field(default=lambda _: {})
    #: The files that its scripts load, each by its name below `data/`.
    data: Callable[[Book], Iterable[tuple[str, Any]]] = field(default=lambda _: ())
    #: Jinja filters of its own.
    filters: Mapping[str, Callable[..., Any]] = field(default_factory=dict)
    #: What its rule files name, for the question box's vocabulary.
    names: Callable[[Book], Iterable[Name]] = field(default=lambda _: ())
