"""Each snippet on a table's page is run as it stands, and must give that table."""

import subprocess

import polars as pl
import pytest
from playwright.sync_api import expect
from polars.testing import assert_frame_equal

from helpers import table

#: Between them they have long counts, compression, booleans, gaps, infinity and Polish letters.
TABLES = ["dice_summary", "dice_outcomes", "blackjack_busts", "board_squares"]


def snippet(page, name, tool, kind):
    if not page.url.endswith(f"/data/{name}/"):
        page.goto(f"en/data/{name}/")
    code = page.locator(f".snippet[data-tool={tool}][data-kind={kind}]")
    expect(code).to_contain_text("/some/prefix/downloads/")
    return code.text_content()


@pytest.mark.parametrize("kind", ["Parquet", "CSV"])
@pytest.mark.parametrize("tool", ["polars", "pandas", "DuckDB"])
@pytest.mark.parametrize("name", TABLES)
def test_python(page, project, tmp_path, monkeypatch, name, tool, kind):
    monkeypatch.chdir(tmp_path)
    exec(snippet(page, name, tool, kind), found := {})
    as_polars = {"polars": pl.DataFrame, "pandas": pl.from_pandas, "DuckDB": lambda rows: rows.pl()}
    loaded, stored = as_polars[tool](found[name]), table(project, name)
    if kind == "CSV":  # As the page says, text such as "-1 0 1" is guarded there.
        loaded = loaded.with_columns(pl.col(pl.String).str.strip_prefix("'"))
    # In pandas, whole numbers from Parquet turn to floats where some are missing.
    typed = (tool, kind) != ("pandas", "Parquet")
    assert_frame_equal(loaded, stored, check_dtypes=typed, check_exact=True)


@pytest.mark.parametrize("name", TABLES)
def test_r(page, project, tmp_path, name):
    report = f"""
    writeLines(sapply({name}, class), "classes")
    writeLines(as.character(colSums(is.na({name}))), "gaps")
    texts <- unlist(Filter(is.character, tail({name}, 50)))
    writeLines(as.character(texts), "texts", useBytes = TRUE)
    """
    (tmp_path / "load.R").write_text(snippet(page, name, "R", "CSV") + report)
    subprocess.run(["Rscript", "load.R"], cwd=tmp_path, check=True, capture_output=True)
    classes, gaps, texts = (
        (tmp_path / file).read_text().splitlines() for file in ("classes", "gaps", "texts")
    )
    stored, in_r = table(project, name), {pl.String: "character", pl.Boolean: "logical"}
    assert classes == [in_r.get(kind.base_type(), "numeric") for kind in stored.dtypes]
    assert tuple(map(int, gaps)) == stored.null_count().row(0)
    last = stored.tail(50).select(pl.col(pl.String).fill_null("NA"))
    assert texts == [text for column in last for text in column]


def test_a_button_copies_a_snippet_or_else_selects_it(new_page):
    new_page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    code = snippet(new_page, "dice_summary", "polars", "Parquet")
    button = new_page.get_by_role("button", name="Copy", exact=True).first
    button.tap()
    expect(new_page.locator(".copyable").first).to_contain_text("Copied.")
    assert new_page.evaluate("navigator.clipboard.readText()") == code
    new_page.evaluate("delete Navigator.prototype.clipboard")  # As on plain HTTP.
    button.tap()
    expect(new_page.locator(".copyable").first).to_contain_text("copy it yourself")
    assert new_page.evaluate("String(getSelection())") == code
