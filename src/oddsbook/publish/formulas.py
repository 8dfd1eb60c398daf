"""Formulas as MathML, which needs no script and no font from elsewhere."""

from latex2mathml.converter import convert
from markupsafe import Markup


def math(latex: str, display: str = "block") -> Markup:
    mathml = convert(latex, display=display)
    if "\\" in mathml:  # The converter passes a macro that it does not know straight through.
        raise ValueError(f"unknown macro in {latex!r}")
    return Markup(mathml)
