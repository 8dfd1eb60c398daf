"""The Jinja environment of `site/`."""

import re
from gettext import NullTranslations
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.meta import find_referenced_templates
from markupsafe import Markup

from oddsbook.core.paths import SITE


def templates_in(folder: str, pages: bool = True) -> list[Path]:
    """A subject's templates, or the common ones. No other folder's can use its `pages`."""
    patterns = "*.jinja", "parts/**/[!.]*.*", *(["pages/**/[!.]*.*"] if pages else [])
    return sorted(file for pattern in patterns for file in (SITE / folder).glob(pattern))


def with_imports(template: str) -> list[Path]:
    """A template, and all those that it imports."""
    tree = environment(NullTranslations()).parse((SITE / template).read_text("utf-8"))
    imported = filter(None, find_referenced_templates(tree))
    return [SITE / template, *(file for name in imported for file in with_imports(name))]


class UserText(str):
    """Text from a rule file. It stays text in HTML and in Markdown."""

    def __html__(self) -> Markup:
        return Markup(
            re.sub(r"[!-&(-+<->@\[-`{-~]|^\W|'|(?<=^\d)\.", lambda c: f"&#{ord(c[0])};", self)
        )


class _KeysFirst(Environment):
    """Jinja would take `row.clear` or `row.values` for the dict's method, which is always true."""

    def getattr(self, obj: Any, attribute: str) -> Any:
        if isinstance(obj, dict) and attribute in obj:
            return obj[attribute]
        return super().getattr(obj, attribute)


def environment(translations: NullTranslations) -> Environment:
    env = _KeysFirst(
        loader=FileSystemLoader(SITE),
        autoescape=True,
        undefined=StrictUndefined,
        extensions=["jinja2.ext.i18n"],
    )
    env.policies["ext.i18n.trimmed"] = True
    env.policies["json.dumps_kwargs"] = {"sort_keys": True, "ensure_ascii": False}
    env.install_gettext_translations(translations, newstyle=True)  # type: ignore[attr-defined]
    return env
