import hashlib
import json
import socket
import struct
import subprocess
import threading
from urllib.error import HTTPError
from urllib.request import urlopen

import duckdb
import openpyxl
import polars as pl
import pytest
from playwright.sync_api import expect

from helpers import ALL_TABLES, table
from oddsbook.serve import site_server
from on_page import follow


def test_the_data_package_describes_every_file(html):
    package = json.loads((html / "datapackage.json").read_text())
    assert len(package["resources"]) == 2 * len(ALL_TABLES)
    for resource in package["resources"]:
        content = (html / resource["path"]).read_bytes()
        assert resource["hash"] == f"sha256:{hashlib.sha256(content).hexdigest()}"
        assert (resource.get("profile") == "tabular-data-resource") == (resource["format"] == "csv")


def test_every_foreign_key_finds_its_row(html):
    package = json.loads((html / "datapackage.json").read_text())
    files = {each["name"]: html / each["path"] for each in package["resources"]}
    keys = [
        (each["name"], key["fields"], key["reference"])
        for each in package["resources"]
        for key in each["schema"].get("foreignKeys", [])
        if each["format"] == "parquet"
    ]
    assert len(keys) > 40
    for name, fields, to in keys:
        mine = pl.read_parquet(files[name], columns=fields).drop_nulls()
        theirs = pl.read_parquet(files[to["resource"]], columns=to["fields"])
        assert mine.join(theirs, left_on=fields, right_on=to["fields"], how="anti").is_empty(), name


def test_a_tables_page_gives_its_joins_its_values_and_a_names_other_meanings(page):
    page.goto("en/data/counting_betting/")
    strategy, penetration = (
        page.locator(f"dt:has(code:text-is('{name}')) + dd") for name in ("strategy", "penetration")
    )
    expect(strategy.locator(".categories code")).to_have_text(["basic", "best", "indices"])
    expect(strategy.locator(".notice")).to_have_count(0)
    expect(penetration.locator(".notice")).to_contain_text("0 for a shuffle after every round")
    follow(page, "Counted games", ".joins")
    expect(page.locator(".joins tr", has_text="What a counter wins")).to_contain_text("game")


def test_the_licences_travel_with_the_files(html):
    for name in ALL_TABLES:
        metadata = pl.read_parquet_metadata(html / f"downloads/{name}.parquet")
        assert metadata["license"] == "CC-BY-4.0"
    book = openpyxl.load_workbook(html / "downloads/oddsbook.xlsx", read_only=True)
    assert "CC-BY-4.0" in list(book["licence"].values)[1]
    notice = (html / "licences.txt").read_text()
    assert "Martin Donath" in notice
    assert "Permission is hereby granted" in notice


def test_the_workbook_has_the_named_games_charts_indices_and_betting(html, project):
    book = openpyxl.load_workbook(html / "downloads/oddsbook.xlsx", read_only=True)
    headings, *rows = book["blackjack_charts"].values
    plays = {(row[0], row[headings.index("hand")]): row[headings.index("A")] for row in rows}
    assert (plays["six-decks-s17", "hard 11"], plays["six-decks-h17", "hard 11"]) == ("H", "Dh")
    for name in ("counting_indices", "counting_betting"):
        assert book[name].max_row == 1 + table(project, name).height


def test_the_rule_files_are_downloads(html, project):
    name = "rules/boards/eurobiznes.yaml"
    assert (html / "downloads" / name).read_bytes() == (project / "data" / name).read_bytes()


def test_the_workbook_keeps_text_as_text(html):
    book = openpyxl.load_workbook(html / "downloads/oddsbook.xlsx", read_only=True)
    edges = {
        cell
        for row in book["blackjack_edges"].iter_rows(max_row=50, values_only=True)
        for cell in row
    }
    assert {"3:2", "10-11"} <= edges
    assert any(row[2] == "3939442933622449794100" for row in book["dice_outcomes"].values)


def test_the_server_shows_the_404_page(html):
    with site_server(html, port=0) as server:
        threading.Thread(target=server.handle_request).start()
        with pytest.raises(HTTPError) as raised:
            urlopen(f"http://127.0.0.1:{server.server_port}/en/nothing/")
        assert "Nie ma takiej strony" in raised.value.read().decode()


def test_the_server_says_nothing_when_a_reader_hangs_up(tmp_path, capsys):
    with site_server(tmp_path, port=0) as server:
        with socket.create_connection(server.server_address) as reader:
            reader.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            connection = server.get_request()
        server.process_request_thread(*connection)
    assert capsys.readouterr().err == ""


def test_the_edition_is_the_hash_of_the_tables_wherever_it_stands(html, new_page):
    command = "LC_ALL=C sha256sum $(LC_ALL=C ls *.parquet) | sha256sum | cut -c1-12"
    edition = subprocess.check_output(
        command, shell=True, cwd=html / "downloads", text=True
    ).strip()
    assert json.loads((html / "datapackage.json").read_text())["version"] == edition
    assert [f for f in html.glob("*/**/index.html") if f" {edition}</a>" not in f.read_text()] == []
    new_page.goto("pl/risk/")
    follow(new_page, f"Wydanie danych {edition}", "footer")
    expect(new_page.locator(".snippet")).to_be_in_viewport()
    expect(new_page.locator(".snippet")).to_contain_text(f"Oddsbook, wydanie danych {edition}.")


def test_one_sql_file_gives_duckdb_a_view_of_every_table(html, project):
    views = (html / "downloads/oddsbook.sql").read_text()
    assert "oddsbook_folder() AS 'http://127.0.0.1:8000/downloads';" in views
    with duckdb.connect() as database:
        database.execute(f"CREATE MACRO oddsbook_folder() AS '{html}/downloads'; {views}")
        assert {name for (name,) in database.sql("SHOW TABLES").fetchall()} == set(ALL_TABLES)
        assert database.sql("FROM risk_battles").pl().equals(table(project, "risk_battles"))
