"""A user's names stay text, wherever they go."""

import json
from html import unescape

import openpyxl

from helpers import TINY, build, write_rules

NAMES = ["<script>alert(1)</script>", "{{7*7}}", "a|b *zz* [d](e)", "../x $(id)", "=1+1", "Łódź"]


def test_awkward_names(tmp_path):
    board = TINY["boards/mini.yaml"]
    for old, name in zip(("Oak", "Luck", "Elm", "Park", "Start", "Arrest"), NAMES, strict=True):
        board = board.replace(f"name: {old}", f"name: {json.dumps(name)}")
    everything = json.dumps(" ".join(NAMES))
    for old in ("Mini", "West", "Plain"):
        board = board.replace(f"name: {old}", f"name: {everything}")
    files = {
        "boards/mini.yaml": board,
        "blackjack.yaml": TINY["blackjack.yaml"].replace("Pitch", everything),
        "counting.yaml": TINY["counting.yaml"].replace("Mine", everything),
        "dice.yaml": f"rolls: {{roll: 2d6, name: {everything}}}",
    }
    build(write_rules(tmp_path, TINY | files))
    html = tmp_path / "build/html"
    for page in html.rglob("*.html"):
        text = page.read_text()
        assert "<script>alert" not in text, page
        assert "<em>zz</em>" not in text, page
        assert "&amp;#" not in text, page
        assert "&amp;lt;" not in text, page
    for path in (
        "boards/mini",
        "boards/mini/rents",
        "blackjack/games/pitch",
        "blackjack/counting/pitch",
        "dice/2d6",
    ):
        heading = (html / "pl" / path / "index.html").read_text().split("<h1")[1].split("</h1>")[0]
        assert " ".join(NAMES) in unescape(heading)
    sheet = openpyxl.load_workbook(html / "downloads/oddsbook.xlsx")["board_landings"]
    assert {cell.value for cell in sheet["D"] if cell.data_type == "s"} >= set(NAMES)
