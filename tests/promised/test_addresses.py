"""Links that people have saved. `addresses.txt` and `parameters.txt` only ever gain lines."""

from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from on_page import visit

HERE = Path(__file__).parent


@pytest.mark.parametrize("language", ["en", "pl"])
def test_every_released_address_is_in_the_default_book(html, language):
    paths = (HERE / "addresses.txt").read_text().replace("LANGUAGE", language).split()
    files = [html / path / "index.html" if path.endswith("/") else html / path for path in paths]
    assert [file for file in files if not file.is_file()] == []


@pytest.mark.parametrize("path", (HERE / "parameters.txt").read_text().split())
def test_a_page_takes_each_of_its_parameters_and_answers(page, path):
    visit(page, f"en/{path}")
    expect(page.locator(".calculator .answer:visible")).to_be_visible()
    state = page.eval_on_selector(
        ".calculator form", "(form) => Object.fromEntries(new FormData(form))"
    )
    assert dict(parse_qsl(urlsplit(path).query)).items() <= state.items()
