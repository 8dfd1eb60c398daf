"""Every kind of page, as a phone shows it."""

import gzip

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from helpers import ALL_TABLES
from on_page import visit

KINDS = [
    *("", "glossary/", "sources/", "verification/", "data/", "data/blackjack_edges/"),
    *("dice/?q=5d10>7&vs=1d12", "dice/?q=Nd10cs>=8", "dice/attack/", "dice/4d6kh3/"),
    *("dice/hit-wound-save/?lethal=yes&damage=2", "dice/cards/", "dice/tries/?q=d6=1 or d6=2"),
    *("offline/", "lessons/", "lessons/seven/", "lessons/monte-carlo/", "lessons/markov-chains/"),
    *("lessons/expected-value/", "lessons/counting-cards/", "lessons/kelly/"),
    *("methods/dice/", "methods/blackjack/", "methods/boards/"),
    *("blackjack/?compare=true&vs_decks=1&cell=hard-16-10", "blackjack/hand/", "blackjack/rules/"),
    *("blackjack/games/", "blackjack/games/european/", "blackjack/simulation/"),
    *("blackjack/counting/", "blackjack/counting/european/", "blackjack/bankroll/"),
    *("blackjack/counting/european/ko/indices/", "blackjack/bankroll/?system=ko&enter=-4&leave=-8"),
    *(f"blackjack/side-bets/{bet}" for bet in ("", "lucky-ladies/", "buster/?pays_cards_3=5:2")),
    *("boards/", "boards/monopoly/", "boards/chutes-and-ladders/"),
    *(f"boards/eurobiznes/{page}/" for page in ("rents", "trade", "games", "turns")),
    *(f"boards/eurobiznes/{page}/" for page in ("whole-games", "house-rules", "strategies")),
    "boards/monopoly/trade/?rule_timed=true&token_me=5&edition=german",
    *("yahtzee/", "dice/matching/?dice=10&tries=5", "risk/", "war/?return_order=player-one-first"),
    "boards/monopoly/trade/?players=6&owner38=me&owner40=them&owner6=p6&swap40=true",
]

#: Each piece of text in sight: its words, its size on the screen, and whether it is marked as code.
TEXTS = """() => {
  const texts = [];
  const walker = document.createTreeWalker(document.querySelector("article"), NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const [text, holder] = [walker.currentNode.data.trim(), walker.currentNode.parentElement];
    if (!text || !holder.checkVisibility() || holder.closest("math")) continue;
    const { a = 1, b = 0 } = holder.getScreenCTM?.() ?? {};
    const size = parseFloat(getComputedStyle(holder).fontSize) * Math.hypot(a, b);
    texts.push({ text, size, code: !!holder.closest("code") });
  }
  return texts;
}"""
#: axe is slow, above all at contrast. So the first element of each look is marked for that rule,
#: and a table keeps only the rows that have one. axe does not judge a single letter.
ONE_OF_EACH_LOOK = """() => {
  const firsts = new Map();
  function mark(each, around) {
    const { color, background, opacity, font, display } = getComputedStyle(each);
    const own = [each.tagName, color, background, opacity, font, display];
    const look = around + own + each.getAttributeNames();
    const worded = [...each.childNodes].some((node) => /\\w.|.\\w/.test(node.data?.trim() ?? ""));
    if (!firsts.has(look + worded)) firsts.set(look + worded, each);
    for (const child of each.children) mark(child, look);
  }
  mark(document.body, "");
  for (const each of firsts.values()) each.toggleAttribute("data-first");
  const repeated = document.querySelectorAll("tbody tr + tr:not(:has([data-first]))");
  for (const row of repeated) row.remove();
}"""
#: What axe finds that is serious or critical. Its lesser rules are not run.
GRAVE = """async () => {
  axe.configure({ rules: [{ id: "color-contrast", selector: "[data-first]" }] });
  const lesser = axe._audit.rules.filter(({ impact }) => ["minor", "moderate"].includes(impact));
  const rules = Object.fromEntries(lesser.map(({ id }) => [id, { enabled: false }]));
  return (await axe.run({ rules, resultTypes: ["violations"] })).violations;
}"""
NAMES = {column.name for table in ALL_TABLES.values() for column in table.columns} | {*ALL_TABLES}
KEYS = {name for name in NAMES if "_" in name}


def grave_faults(page):
    page.evaluate(ONE_OF_EACH_LOOK)
    page.evaluate(Axe().axe_script)
    return {each["id"]: each["nodes"][0]["html"][:150] for each in page.evaluate(GRAVE)}


def check_legible(page, path):
    texts = page.evaluate(TEXTS)
    assert [each for each in texts if each["size"] < 11.5] == []
    if not path.startswith("data/"):
        words = {word for each in texts if not each["code"] for word in each["text"].split()}
        assert {word for word in words if word in KEYS or "-3to2" in word} == set()


@pytest.mark.parametrize("path", KINDS)
@pytest.mark.parametrize(("language", "scheme"), [("en", "light"), ("pl", "dark")])
def test_a_page_fits_a_phone_is_legible_and_passes_axe(page, path, language, scheme):
    page.emulate_media(color_scheme=scheme)
    visit(page, f"{language}/{path}")
    shown = {"light": "default", "dark": "slate"}[scheme]
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", shown)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    check_legible(page, path)
    expect(page.locator("meta[name=description]")).to_have_count(1)
    expect(page.locator("link[rel=alternate][hreflang]")).to_have_count(2)
    assert grave_faults(page) == {}


def test_one_faint_cell_far_down_a_table_is_found(page):
    visit(page, "en/blackjack/")
    cell = '[data-hand="soft 17"] [data-play="Dh"] *'
    page.add_style_tag(content=cell + "{ color: #bbb !important }")
    assert list(grave_faults(page)) == ["color-contrast"]


@pytest.mark.parametrize(
    ("path", "row"),
    [
        ("boards/monopoly/", "#square-2"),
        ("blackjack/rules/", "tbody tr:last-child"),
        ("blackjack/games/", "tbody tr:last-child"),
        ("blackjack/", "tr:has-text('Hard 16')"),
        ("dice/12d6/", ".long tbody tr:last-child"),
    ],
)
def test_headings_stay_in_sight_of_the_last_rows(page, path, row):
    visit(page, f"en/{path}")
    last = page.locator(row).first
    last.evaluate("(row) => row.scrollIntoView({ block: 'center' })")
    heading = last.locator("xpath=ancestor::table").locator("thead th").first
    expect(heading).to_be_in_viewport()
    heading.tap(trial=True)  # Nothing covers it.


@pytest.mark.parametrize("path", ["", "dice/12d100/", "blackjack/", "boards/monopoly/turns/"])
def test_the_heaviest_pages_transfer_under_350_kb(new_page, path):
    responses = []
    new_page.on("response", lambda response: responses.append(response))
    visit(new_page, f"pl/{path}")
    files = {response.url: response for response in responses}  # A worker's are in the cache.
    assert sum(len(gzip.compress(each.body(), 6)) for each in files.values()) <= 350_000


def test_the_site_fits_a_free_host(html):
    sizes = [file.stat().st_size for file in html.rglob("*") if file.is_file()]
    assert sum(sizes) <= 600e6
    assert max(sizes) <= 25e6


def test_the_sitemap_lists_every_page(html):
    assert "pl/sitemap.xml" in (html / "sitemap.xml").read_text()
    assert (html / "pl/sitemap.xml").read_text().count("<loc>") == len(
        list(html.glob("pl/**/index.html"))
    )
