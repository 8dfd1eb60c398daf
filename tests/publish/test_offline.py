"""The site without a network, and across an update."""

import json
import re
import struct
import time

import pytest
from host import hosted, part_of, with_higher_scores
from playwright.sync_api import expect

from on_page import ask, slot, visit, wait_for_answers

#: The published chance of 300 points, and that of 200, which the test's other edition gives.
OLD, NEW = "14.33%", "86.36%"
SCORES = "en/yahtzee/scores/?score=300&rules="
USUAL = f"{SCORES}forced-joker"
SETTLED = """async () => {
  const cacheName = (await caches.keys()).find((name) => name.startsWith("oddsbook notes"));
  const root = (await navigator.serviceWorker.ready).scope;
  return (await (await caches.match(root + "settled", { cacheName })).json()).id;
}"""


@pytest.fixture(scope="module")
def site(html):
    return part_of(html)


@pytest.fixture
def reader(browser, site, request):
    """A host, and a page in a browser that has never been there."""
    with (
        hosted(site, **getattr(request, "param", {})) as host,
        browser.new_context(base_url=host.address, reduced_motion="reduce") as context,
    ):
        page = context.new_page()
        page.set_default_timeout(20_000)
        yield host, page


def open_and_store(page, path):
    visit(page, path)
    page.wait_for_selector("body[data-stored]", state="attached")


def keep(page, subject):
    page.click(f"[data-keep={subject}] [data-action=keep]")
    page.wait_for_selector(f"[data-keep={subject}] [data-action=remove]")


def wait_until_settled(page, host):
    wanted, deadline = json.loads(host.files["offline/release.json"])["id"], time.monotonic() + 30
    while page.evaluate(SETTLED) != wanted:
        assert time.monotonic() < deadline
        time.sleep(0.1)


def edition_on(page):
    """Of the page, its script and its data."""
    script = page.evaluate("document.body.dataset.script ?? 'old'")
    return page.inner_text("h1"), script, slot(page, "found.atLeast").inner_text()


OLD_EDITION, NEW_EDITION = ("Yahtzee: how good is my score?", "old", OLD), ("New odds", "new", NEW)


@pytest.mark.parametrize("reader", [{"prefix": "/"}, {}], indirect=True, ids=["root", "deep"])
def test_the_very_first_page_works_again_offline(reader):
    host, page = reader
    open_and_store(page, "pl/dice/attack/")
    before = page.inner_text(".calculator .answer")
    host.go_offline()
    visit(page, "pl/dice/attack/")
    assert page.inner_text(".calculator .answer") == before
    assert "%" in before


def test_the_home_page_answers_a_roll_offline(reader):
    host, page = reader
    open_and_store(page, "en/")
    host.go_offline()
    page.goto("en/")
    expect(ask(page, "at least 10 on 3d6")).to_contain_text("62.5%")
    expect(page.locator(".ask .notice:visible")).to_have_count(0)


def test_a_chart_can_be_saved_and_a_term_explained_offline(reader):
    host, page = reader
    open_and_store(page, "en/war/")
    host.go_offline()
    visit(page, "en/war/?cards=24")
    expect(page.locator(".calculator .answer")).to_contain_text("Half of all games")
    with page.expect_download() as saved:
        page.click("[data-save=png]")
    assert saved.value.path().read_bytes().startswith(b"\x89PNG")
    page.locator(".term:visible").first.click()
    expect(page.locator(".explanation")).to_contain_text("one card from each player")


def test_a_page_that_was_never_opened_says_why_it_is_missing(reader):
    host, page = reader
    open_and_store(page, "pl/war/")
    host.go_offline()
    page.goto("pl/risk/")
    expect(page.locator("#missing")).to_be_in_viewport()
    expect(page.locator("#missing")).to_contain_text("Brak internetu")


def test_one_button_says_its_size_and_keeps_every_answer_of_a_subject(reader):
    host, page = reader
    open_and_store(page, "en/offline/")
    [size] = re.findall(r"([\d.]+)\sMB", page.inner_text("[data-keep=yahtzee] [data-action=keep]"))
    assert not any(path.startswith("data/yahtzee/") for path in host.asked)
    keep(page, "yahtzee")
    fetched = sum(len(host.files[path]) for path in set(host.asked) if path in host.files)
    assert float(size) * 1e6 == pytest.approx(fetched, rel=0.15)

    host.go_offline()
    visit(page, f"{SCORES}yatzy")
    expect(slot(page, "found.atLeast")).to_contain_text("9.946%")
    expect(page.locator("[data-keep=yahtzee]")).to_contain_text("Kept on this device")
    page.goto("")
    page.wait_for_url("**/en/")
    expect(ask(page, "how good is 300 in yahtzee")).to_contain_text(OLD)

    page.goto("en/offline/")
    page.click("[data-keep=yahtzee] [data-action=remove]")
    page.wait_for_selector("[data-keep=yahtzee] [data-action=keep]")
    page.goto("en/yahtzee/")
    expect(page.locator("#missing")).to_be_visible()


def test_a_download_that_is_cut_short_says_so_and_goes_on_from_there(reader):
    host, page = reader
    open_and_store(page, USUAL)
    host.reaches = lambda path: not path.endswith("scores/yatzy.jsonz")
    page.click("[data-action=keep]")
    page.get_by_text("The download stopped").wait_for()
    host.go_online()
    keep(page, "yahtzee")
    assert host.asked.count("data/yahtzee/matches/6.jsonz") == 1


@pytest.mark.parametrize("reader", [{"caching": "max-age=600"}], indirect=True, ids=["cached"])
def test_a_new_edition_shows_at_once_and_replaces_what_was_kept(reader, site):
    host, page = reader
    open_and_store(page, USUAL)
    keep(page, "yahtzee")
    assert edition_on(page) == OLD_EDITION
    host.publish(with_higher_scores(with_higher_scores(site, "forced-joker"), "free-joker"))
    # It comes slowly, so that the page and the update both want it at once.
    host.reaches = lambda path: not path.endswith("scores/forced-joker.jsonz") or not time.sleep(2)
    host.asked.clear()
    visit(page, USUAL)
    assert edition_on(page) == NEW_EDITION
    wait_until_settled(page, host)
    assert sorted(path for path in host.asked if path.startswith("data/")) == [
        f"data/yahtzee/scores/{card}.jsonz" for card in ("forced-joker", "free-joker")
    ]
    host.go_offline()
    visit(page, f"{SCORES}free-joker")
    assert edition_on(page) == NEW_EDITION


def test_an_update_that_is_cut_short_leaves_the_old_edition_whole(reader, site):
    host, page = reader
    open_and_store(page, USUAL)
    keep(page, "yahtzee")
    host.publish(with_higher_scores(with_higher_scores(site, "forced-joker"), "free-joker"))
    host.reaches = lambda path: not path.endswith("scores/free-joker.jsonz")
    visit(page, USUAL)
    assert edition_on(page) == NEW_EDITION
    host.go_offline()
    visit(page, USUAL)
    assert edition_on(page) == OLD_EDITION


def test_an_open_page_starts_again_sooner_than_mix_two_editions(reader, site):
    host, page = reader
    open_and_store(page, f"{SCORES}yatzy")
    host.publish(with_higher_scores(site, "forced-joker"))
    with page.expect_event("load"):
        page.select_option("[name=rules]", "forced-joker")
    wait_for_answers(page)
    assert edition_on(page) == NEW_EDITION


def test_a_half_uploaded_site_gives_no_figure_of_the_other_edition(reader, site):
    host, page = reader
    open_and_store(page, f"{SCORES}yatzy")
    name = "data/yahtzee/scores/forced-joker.jsonz"
    host.files[name] = with_higher_scores(site, "forced-joker")[name]
    page.select_option("[name=rules]", "forced-joker")
    expect(page.get_by_role("button", name="Try again")).to_be_visible()
    expect(slot(page, "found.atLeast")).to_be_hidden()


def test_a_network_that_never_answers_does_not_hold_up_a_stored_page(reader):
    host, page = reader
    open_and_store(page, USUAL)
    host.reaches = lambda path: time.sleep(60)
    visit(page, USUAL)
    assert edition_on(page) == OLD_EDITION


def test_a_host_that_rewrites_scripts_gets_no_worker_and_still_works(reader):
    host, page = reader
    host.files["en/assets/common/scripts/site.js"] += b"// Minified by the host."
    for _ in range(2):
        visit(page, "en/offline/")
        expect(page.locator("[data-without-worker]")).to_be_visible()
    visit(page, USUAL)
    assert edition_on(page) == OLD_EDITION


def test_another_site_at_the_same_address_is_left_alone(reader):
    host, page = reader
    open_and_store(page, "en/")
    host.files = {"en/index.html": b"<h1>Something else</h1>"}
    page.goto("en/")
    expect(page.locator("h1")).to_have_text("Something else")


@pytest.mark.parametrize("language", ["en", "pl"])
def test_the_manifest_has_what_a_phone_needs_to_install_the_site(html, language):
    manifest = json.loads((html / language / "app.webmanifest").read_text())
    assert (manifest["display"], manifest["lang"]) == ("standalone", language)
    sizes = {
        icon["sizes"]: struct.unpack(">II", (html / language / icon["src"]).read_bytes()[16:24])
        for icon in manifest["icons"]
    }
    assert sizes == {"192x192": (192, 192), "512x512": (512, 512)}
    assert (
        'rel="manifest" href="../app.webmanifest"'
        in (html / language / "war/index.html").read_text()
    )


def test_every_page_and_file_of_data_is_kept_with_some_subject(html):
    packs = json.loads((html / "offline/release.json").read_text())["packs"]
    lists = (html / f"offline/{pack['list']}.json" for pack in packs.values())
    kept = {path for file in lists for path in json.loads(file.read_text())}
    files = {
        f.relative_to(html).as_posix()
        for p in ("pl/**/*.html", "data/**/*.*")
        for f in html.glob(p)
    }
    for_analysts = ("pl/data/", "pl/sources/", "pl/verification/")
    assert {path for path in files - kept if not path.startswith(for_analysts)} == set()
