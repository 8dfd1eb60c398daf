"""A reader's choices survive every link between the pages that they belong to.

Each walk starts on a page with some choices, and comes to every link of every page that it reaches.
"""

import re
from urllib.parse import parse_qsl, urlencode, urlsplit

import pytest
from playwright.sync_api import expect

from on_page import follow, visit

#: Where each link leads once the reader has come to it.
LINKS = """() => [...document.querySelectorAll("a[href]:not([href^='#'])")]
  .filter((link) => !link.closest("article [hidden], .md-search"))
  .map((link) => {
    const own = link.href;
    link.dispatchEvent(new Event("pointerover", { bubbles: true }));
    return [own, link.href];
  })"""

PLAN = {"penetration": "0.85", "spread": "8", "unit": "25", "bankroll": "9000", "leave": "0"}
RULES = {"decks": "2", "soft_17": "hit", "surrender": "late", "bet": "25", "cards": "A 7"}
SHOE = {"decks": "8", "deck": "spanish", "side_bet": "3", "bet": "25"}
TABLE = {"players": "3", "pace": "45", "cash": "750", "owner2": "me", "ruleset": "long-jail"}
TABLE |= {"edition": "uk"}
#: Where a walk starts, the pages that it goes through, and the choices that they must keep.
WALKS = {
    "counting": (
        "blackjack/bankroll/",
        r"blackjack/(bankroll/|counting/|(games|counting)/six-decks-h17/(hi-lo/\w+/)?)",
        PLAN | {"game": "six-decks-h17"},
    ),
    "rules": ("blackjack/", r"blackjack/(hand/)?", RULES),
    "money": ("blackjack/", r"blackjack/([\w-]+/)?", {"bet": "25", "pace": "60", "hours": "3"}),
    "side bets": ("blackjack/side-bets/buster/", r"blackjack/side-bets/.*", SHOE),
    "board": (
        "boards/monopoly/whole-games/",
        r"boards/monopoly/(rules/long-jail/.*|(?!rules|rents|turns).+)",
        TABLE,
    ),
    "dice": ("dice/2d6/", r"dice/([23]d6/)?", {"view": "at-most", "vs": "1d12"}),
    "data": ("data/war_games/", r"data/(war_\w+/)?", {"tool": "duckdb"}),
}


def choices_in(address):
    return dict(parse_qsl(urlsplit(address).query))


def place_of(address):
    return urlsplit(address).path.partition("/en/")[2]


@pytest.mark.parametrize("walk", WALKS)
def test_every_link_keeps_the_choices(page, walk):
    start, pages, choices = WALKS[walk]
    waiting, seen = [f"en/{start}?{urlencode(choices)}"], {start}
    while waiting:
        visit(page, waiting.pop())
        expect(page.locator('[data-when="badAddress"]:visible')).to_have_count(0)
        for own, made in page.evaluate(LINKS):
            if "/en/" not in made or not re.fullmatch(pages, place := place_of(made)):
                continue
            in_its_path = {name: value for name, value in choices.items() if f"/{value}/" in place}
            kept = choices_in(made) | in_its_path
            assert kept.items() >= (choices | choices_in(own)).items(), (page.url, made)
            if place not in seen:
                seen.add(place)
                waiting.append(made)
    assert len(seen) > 1


@pytest.mark.parametrize(
    ("start", "elsewhere"),
    [
        ("boards/monopoly/trade/?owner2=me", "boards/eurobiznes/"),
        ("blackjack/?game=spanish-21&decks=8", "blackjack/(side-bets|variants)/"),
        ("blackjack/side-bets/buster/?pays_cards_3=2", "blackjack/side-bets/(?!buster).+"),
    ],
)
def test_choices_stay_off_pages_where_they_would_mean_something_else(page, start, elsewhere):
    visit(page, f"en/{start}")
    links = [made for _, made in page.evaluate(LINKS) if re.fullmatch(elsewhere, place_of(made))]
    assert links
    assert [choices_in(link) for link in links] == [{}] * len(links)


def test_a_jail_policy_comes_back_from_the_whole_games(page):
    visit(page, "en/boards/monopoly/rules/long-jail/")
    follow(page, "Length and winners")
    expect(page.locator(".notice:visible")).to_contain_text("simulated only under")
    follow(page, "Rent and payback")
    assert place_of(page.url) == "boards/monopoly/rules/long-jail/rents/"
    page.locator(".rulesets a").first.tap()
    page.wait_for_url("**/monopoly/rents/")
    follow(page, "Length and winners")
    assert choices_in(page.url) == {}


@pytest.mark.parametrize("hand", ["decks=2&cards=10+6", "game=spanish-21&decks=8&cards=9+9"])
def test_the_chart_for_a_hands_rules_opens_at_its_cell(page, hand):
    visit(page, f"en/blackjack/hand/?{hand}&upcard=10")
    follow(page, "The chart for these rules")
    assert choices_in(page.url).items() >= choices_in(f"?{hand}").items()
    cell = page.locator('.strategy [aria-pressed="true"]')
    expect(cell).to_be_in_viewport()
    assert cell.evaluate(
        """(cell) => {
          const { x, y, width, height } = cell.getBoundingClientRect();
          return document.elementFromPoint(x + width / 2, y + height / 2) === cell;
        }"""
    ), "Something covers it."
