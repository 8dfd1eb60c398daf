"""Checks over every file of the built site."""

import gzip
import re
from functools import cache
from html import unescape
from urllib.parse import unquote, urldefrag, urljoin, urlsplit

import polars as pl

from helpers import table
from oddsbook.tables.catalogue import ALL_TABLES


def pages(html, language="*"):
    return sorted(html.glob(f"{language}/**/index.html"))


@cache
def anchors(file):
    return set(re.findall(r'\bid="([^"]+)"', file.read_text()))


def test_every_link_is_relative_and_leads_somewhere(html):
    checked = 0
    for page in [html / "index.html", *pages(html)]:
        text = re.sub(
            r'<link rel="(canonical|alternate|icon" href="data:,)"[^>]*>', "", page.read_text()
        )
        for link in set(map(unescape, re.findall(r' (?:href|src)="([^"]*)"', text))):
            assert not re.match(r"/|\w+:", link), (page, link)
            target, anchor = urldefrag(urljoin(page.as_uri(), link))
            file = html / unquote(urlsplit(target).path)
            file = file / "index.html" if file.is_dir() else file
            assert file.is_file(), (page, link)
            assert file.is_relative_to(html), (page, link)
            assert not anchor or anchor in anchors(file), (page, link)
            checked += 1
    assert checked > 1000


def test_both_languages_have_the_same_pages(html):
    english, polish = ({p.relative_to(html / c) for p in pages(html, c)} for c in ("en", "pl"))
    assert english == polish


def test_nothing_is_left_unrendered(html):
    for page in pages(html):
        text = re.sub(r"<script.*?</script>", "", page.read_text(), flags=re.DOTALL)
        assert not re.search(
            r"data-fragment|\{\{|\{%|\{: |%\(\w+\)s|\*\*|\bNone\b|\bnan\b|\\[a-z]{3}", text
        ), page


def test_every_table_downloads_whole_in_both_formats(project, html):
    for name in ALL_TABLES:
        stored = table(project, name)
        assert pl.read_parquet(html / f"downloads/{name}.parquet").equals(stored)
        [file] = html.glob(f"downloads/{name}.csv*")
        text = gzip.decompress(file.read_bytes()) if file.suffix == ".gz" else file.read_bytes()
        assert pl.read_csv(text, schema=stored.schema).equals(stored)
        assert f"downloads/{file.name}" in (html / f"en/data/{name}/index.html").read_text()


def test_the_root_leads_to_the_readers_language(browser, address):
    with browser.new_context(locale="pl-PL") as context:
        page = context.new_page()
        page.goto(address)
        page.wait_for_url(f"{address}pl/")
        assert page.locator("html").get_attribute("lang") == "pl"


def test_the_board_page_gives_its_answer_first(page):
    page.goto("pl/boards/eurobiznes/")
    first = page.locator("article p").first.inner_text()
    assert all(figure in first for figure in ("Anglia", "169,69", "24,28", "RFN", "39,37"))
    assert "Londyn (3,16%)" in page.locator("#odds + p").inner_text()
    assert page.locator(".board .chances_marks text").count() == 40
