"""Words that agree with a number in the same message. `scripts/plurals.js` follows the same rules.

In "%(turns)s [turns: tura|tury|tur|tury]", the brackets name a placeholder and list the forms for
the language's categories: one, few, many and fractions in Polish, or one and other in English.
gettext's own plurals cannot do this for a fraction, for two numbers in one sentence, or for a
number that the browser fills in.
"""

import re
from collections.abc import Callable, Mapping
from decimal import Decimal
from typing import Any

from babel import Locale
from jinja2 import pass_context
from jinja2.runtime import Context
from markupsafe import Markup, escape

FORMS = re.compile(r"\[(\w+): ([^][|]*(?:\|[^][|]*)+)\]")
_CATEGORIES = ("one", "few", "many", "other")


def categories(language: str) -> list[str]:
    """In the order in which a message lists its forms."""
    return [each for each in _CATEGORIES if each in {*Locale(language).plural_form.tags, "other"}]


def form_for(written: str, forms: list[str], language: str) -> str:
    """The one that goes with the first number in a text, as this language writes numbers."""
    locale = Locale(language)
    symbols = locale.number_symbols["latn"]
    plain = written.replace(symbols["group"], "").replace(symbols["decimal"], ".")
    found = re.search(r"\d+(\.\d+)?", plain)
    category = locale.plural_form(Decimal(found[0])) if found else "other"
    return forms[categories(language).index(category)]


def _agreed(text: str, values: Mapping[str, Any], language: str) -> Markup:
    def choose(found: re.Match[str]) -> str:
        value = str(escape(values.get(found[1], f"{{{found[1]}}}")))
        if slot := re.search(r"<span data-slot[^>]*", value):
            return f'{slot[0]} data-forms="{found[2]}"></span>'
        if re.fullmatch(r"\{\w+\}", value):  # A script fills this in.
            return f"[{value[1:-1]}: {found[2]}]"
        return form_for(
            Markup(value).striptags().replace(" ", "\xa0"), found[2].split("|"), language
        )

    return Markup(FORMS.sub(choose, text))


def agreeing(gettext: Callable[..., str], language: str) -> Callable[..., str]:
    """One of Jinja's gettext functions, with the forms in its messages chosen."""

    @pass_context
    def translate(context: Context, /, *message: Any, **values: Any) -> str:
        return _agreed(gettext(context, *message, **values), values, language)

    return translate
