import re

from playwright.sync_api import expect

from helpers import reference
from oddsbook.blackjack.rules import RULE_NAMES


def slot(page, name):
    return page.locator(f'.calculator [data-slot="{name}"]').first


def test_the_address_gives_the_reference_edge(page):
    rows = reference("blackjack_edges_other_rules")
    for row in [row for row in rows if row["decks"] in ("1", "inf") and row["charlie"] == "0"][::4]:
        page.goto("en/blackjack/?" + "&".join(f"{name}={row[name]}" for name in RULE_NAMES))
        edge = f"{float(row['edge_composition']):.3%}".replace("-", "−")
        expect(slot(page, "edge_composition")).to_have_text(edge)


def test_a_changed_rule_goes_into_the_address(page):
    page.goto("pl/blackjack/")
    expect(slot(page, "edge_composition")).to_have_text("0,403%")
    page.select_option("[name=soft_17]", "hit")
    expect(slot(page, "edge_composition")).to_have_text("0,615%")
    expect(page).to_have_url(re.compile("soft_17=hit"))


def test_two_hands_leave_no_resplit(page):
    page.goto("en/blackjack/?resplit_aces=true")
    expect(slot(page, "variant")).to_contain_text("sp4-rsa")
    page.select_option("[name=split_hands]", "2")
    expect(slot(page, "variant")).to_have_text("6d-s17-doa-das-sp2-peek-3to2")
