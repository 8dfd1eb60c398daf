"""A counted game's page, and its index cards."""

import re

import polars as pl
import pytest
from playwright.sync_api import expect

from helpers import table
from oddsbook.subjects.blackjack.tables.exact import UPCARDS
from on_page import follow, visit


def cell(page, hand, upcard):
    return page.locator(f'.index-card [data-hand="{hand}"] td').nth(UPCARDS.index(upcard))


def index(project, column="true_count", **where):
    found = table(project, "counting_indices").filter(**where)[column].item()
    return str(found).replace("-", "−")


def test_the_card_says_that_surrender_comes_first(page, project):
    game = "six-decks-s17-surrender"
    visit(page, f"en/blackjack/counting/{game}/hi-lo/indices/")
    stand, keep = (
        index(project, game=game, system="hi-lo", hand="hard 16", upcard="10", action=action)
        for action in ("hit", "surrender")
    )
    expect(cell(page, "hard 16", "10")).to_have_text(f"Rh Rs≥{stand} H<{keep}")
    expect(page.locator(".index-card .legend")).to_contain_text(
        "Surrender, else stand", use_inner_text=True
    )
    expect(page.locator(".index-card")).to_contain_text("Take insurance from +3.")


def test_kos_card_is_in_running_counts(page, project):
    visit(page, "pl/blackjack/counting/six-decks-s17/")
    follow(page, "KO, najlepsze indeksy")
    expect(page.locator(".index-card")).to_contain_text("Każdy sabot zaczynaj od −20.")
    where = {"game": "six-decks-s17", "system": "ko", "hand": "hard 16", "upcard": "10"}
    expect(cell(page, "hard 16", "10")).to_have_text(
        f"H S≥{index(project, 'running_count', **where)}"
    )


@pytest.mark.parametrize(
    "path", ["six-decks-s17/", "european-early-surrender/hi-lo/indices/", "european/ko/indices/"]
)
@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_a_card_prints_on_one_page(page, path, paper):
    visit(page, f"pl/blackjack/counting/{path}")
    expect(page.locator(".index-card td")).to_have_count(360)
    pdf = page.pdf(format=paper, margin=dict.fromkeys(["top", "bottom"], "1cm"))
    assert len(re.findall(rb"/Type /Page\b", pdf)) == 1


def test_no_headline_says_ahead_at_a_count_within_noise_of_zero(html, project):
    edges = table(project, "counting_edges").filter(system="hi-lo", strategy="basic")
    for game, penetration in table(project, "blackjack_games")["game", "penetration"].rows():
        text = (html / f"en/blackjack/counting/{game}/index.html").read_text()
        count = int(re.search(r"ahead from a count of <b>(.*?)</b>", text)[1].replace("−", "-"))
        rows = edges.filter(game=game, penetration=penetration)
        clear = rows.filter(pl.col("ev") > 3 * pl.col("ev_se"))["true_count"]
        assert count in clear
        assert count - 1 not in clear


def test_a_system_is_called_best_only_where_the_error_of_its_lead_allows(html):
    pages = " ".join(file.read_text() for file in html.glob("en/blackjack/counting/*/index.html"))
    figure = r'([\d.]+)<small class="error"> ± ([\d.]+)'
    best, close = (re.findall(words + figure, pages) for words in ("Its SCORE is ", "differ by "))
    assert best
    assert close
    assert all(float(lead) + 0.005 > 3 * (float(error) - 0.005) for lead, error in best)
    assert all(float(lead) - 0.005 < 3 * (float(error) + 0.005) for lead, error in close)


def test_every_simulated_figure_in_a_table_has_its_error(page):
    visit(page, "en/blackjack/counting/six-decks-s17/")
    bare = page.evaluate("""() => [...document.querySelectorAll(".figures td")]
      .filter((td) => /\\d/.test(td.textContent) && !td.textContent.includes("±"))
      .filter((td) => td.closest("table").rows[0].cells[td.cellIndex]?.textContent !== "Ahead from")
      .map((td) => td.closest(".scroll").ariaLabel)""")
    assert set(bare) == {"Index plays", "The best ramp", "The next card at each count"}
