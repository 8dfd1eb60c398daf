"""Every chart states its finding, and can be saved."""

import csv
import io
import re
from itertools import product
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from helpers import table
from on_page import visit

WITH_CHARTS = [
    *("", "dice/?vs=1d12", "dice/3d6/", "blackjack/", "blackjack/games/european/"),
    *("blackjack/rules/", "blackjack/simulation/", "blackjack/counting/european/"),
    *("blackjack/bankroll/", "boards/monopoly/", "boards/chutes-and-ladders/", "war/"),
    *("boards/monopoly/house-rules/", "methods/boards/", "lessons/seven/", "lessons/kelly/"),
    *(f"lessons/{name}/" for name in ("monte-carlo", "markov-chains", "expected-value")),
    *("lessons/counting-cards/", "blackjack/counting/european/ko/indices/"),
]
#: The files that the buttons of each figure in sight would give, without a download for each.
SAVED = """async () => {
  const { src } = document.querySelector("script[src$='site.js']");
  const { save } = await import(new URL("saving/save.js", src));
  const blobs = [];
  URL.createObjectURL = (blob) => blobs.push(blob);
  HTMLAnchorElement.prototype.click = () => {};
  const found = [];
  for (const figure of document.querySelectorAll("figure")) {
    if (!figure.checkVisibility()) continue;
    for (const format of ["svg", "csv"]) await save(figure.querySelector(`[data-save=${format}]`));
    const [svg, csv] = await Promise.all(blobs.splice(0).map((blob) => blob.text()));
    found.push({ svg, csv, title: figure.querySelector("figcaption b").innerText });
  }
  return found;
}"""
#: The colour of a picture's corner, its size, and the share of it that is dark.
PIXELS = """async (bytes) => {
  const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
  const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
  pen.drawImage(image, 0, 0);
  const { data } = pen.getImageData(0, 0, image.width, image.height);
  const dark = data.filter((red, at) => at % 4 === 0 && red < 100).length / (data.length / 4);
  return { corner: [...data.slice(0, 4)], width: image.width, dark };
}"""


def words_of(svg):
    texts = ElementTree.fromstring(svg).iter("{http://www.w3.org/2000/svg}text")
    return "".join("".join("".join(text.itertext()) for text in texts).split())


def saved(page, kind, figure=0):
    with page.expect_download() as download:
        page.locator(f"[data-save={kind}]").nth(figure).tap()
    assert download.value.suggested_filename.endswith(f".{kind}")
    return download.value.path().read_bytes()


def rows_of(content):
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig"))))


def test_no_chart_stands_outside_a_figure_with_a_title_and_a_source(html):
    framed = 0
    for file in html.glob("en/**/index.html"):
        text = file.read_text()
        for figure in re.findall(r'(?s)<figure class="figure".*?</figure>', text):
            assert re.search(r"(?s)<figcaption><b>\s*\S.*?</b> <span>\s*\S", figure), file
            assert 'class="source"' in figure, file
            text, framed = text.replace(figure, ""), framed + 1
        assert not re.search(r'class="(chart|strategy)[" ]', text), file
    assert framed > 200


@pytest.mark.parametrize("path", WITH_CHARTS)
def test_every_chart_is_saved_whole_and_light_from_a_dark_page(page, path):
    page.emulate_media(color_scheme="dark")
    visit(page, f"pl/{path}")
    figures = page.evaluate(SAVED)
    assert figures
    for figure in figures:
        svg, words = figure["svg"], words_of(figure["svg"])
        assert "".join(figure["title"].split()) in words
        assert re.search("Dane:|Obliczone", words)
        assert "Oddsbook·Wydanie" in words
        assert not re.search(r"var\(|currentColor|NaN|undefined|SVGPNG", svg + words)
        assert ElementTree.fromstring(svg)[0].get("fill") == "rgb(255,255,255)"
        greens = re.findall(r'<text [^>]*fill="rgb\(\d+,(\d+),', svg)
        assert max(map(int, greens)) < 140, "Some text is too light for white paper."
        _, *rows = csv.reader(io.StringIO(figure["csv"]))
        assert len(rows) >= 3
        assert not re.search("NaN|undefined|None", figure["csv"])
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
    expect(page.locator(".paper")).to_have_count(0)


def test_a_png_is_sharp_and_has_dark_marks_on_white(page):
    page.emulate_media(color_scheme="dark")
    visit(page, "en/dice/3d6/")
    found = page.evaluate(PIXELS, list(saved(page, "png")))
    assert (found["corner"], found["width"] > 1200) == ([255] * 4, True)
    assert 0.1 < found["dark"] < 0.5


@pytest.mark.parametrize(("path", "columns"), [("dice/3d6/", (0, 1)), ("dice/?q=3d6", (1, 3))])
def test_the_csv_has_the_chances_that_are_drawn(page, path, columns):
    visit(page, f"pl/{path}")
    _, *rows = rows_of(saved(page, "csv"))
    totals = [sum(throw) for throw in product(range(1, 7), repeat=3)]
    expected = {total: totals.count(total) / len(totals) for total in totals}
    assert {int(row[columns[0]]): float(row[columns[1]]) for row in rows} == pytest.approx(expected)


def test_a_strategy_chart_is_saved_with_its_rules_and_its_plays(page):
    visit(page, "en/blackjack/?decks=6&soft_17=hit")
    assert "hits(H17)" in words_of(saved(page, "svg"))
    assert ["11", *["Dh"] * 10] in rows_of(saved(page, "csv"))


def test_a_boards_figures_are_saved_in_the_edition_that_is_shown(page, project):
    visit(page, "en/boards/monopoly/?edition=uk")
    assert "TrafalgarSquare" in words_of(saved(page, "svg"))
    rows = {name: float(p) for _, name, p in rows_of(saved(page, "csv"))[1:]}
    odds = table(project, "board_landings").filter(board="monopoly", ruleset="short-jail")
    assert rows["Trafalgar Square"] == odds["p_exact"][24]


def test_a_name_stays_text_in_a_spreadsheet(node):
    script = "async (rows) => (await from('common/scripts/saving/csv')).csvOf(rows)"
    text = node(script, [["=1+1", 'a "b", c', -0.5, None]])
    assert rows_of(text.encode()) == [["'=1+1", 'a "b", c', "-0.5", ""]]
