"""What a built site costs a reader, in Chromium."""

import gzip
import shutil
import threading
from contextlib import contextmanager
from itertools import product
from statistics import median
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

from oddsbook.serve import site_server

QUERIES = {
    "dice": "at least one six in four rolls",
    "blackjack": "do you split 8s against an ace",
    "a board": "how long does monopoly take with 3 players",
}
ANSWER_TIME = """(query) => new Promise((done) => {
  const [input, start] = [document.querySelector(".md-search__input"), performance.now()];
  const check = () => document.querySelector(".search-answer") && done(performance.now() - start);
  new MutationObserver(check)
    .observe(document.body, { childList: true, subtree: true });
  input.value = query;
  input.focus();
})"""
KEYSTROKE_TIMES = """async (query) => {
  const [box, times] = [document.querySelector(".md-search"), []];
  const input = box.querySelector("input");
  for (let typed = 1; typed <= query.length; typed++) {
    const start = performance.now();
    input.value = query.slice(0, typed);
    input.dispatchEvent(new Event("input"));
    await new Promise((done) => new MutationObserver(() => box.ariaBusy === "false" && done())
      .observe(box, { attributes: true }));
    times.push(performance.now() - start);
  }
  return times;
}"""
QUESTION_TIME = """([text, dialect]) => new Promise((done) => {
  const root = document.querySelector(".calculator");
  const [{ elements }, start] = [root.querySelector("form"), performance.now()];
  const check = () => root.ariaBusy === "false" && done(performance.now() - start);
  new MutationObserver(check).observe(root, { attributes: true });
  [elements.dialect.value, elements.q.value] = [dialect, text];
  elements.q.dispatchEvent(new Event("input", { bubbles: true }));
})"""


@contextmanager
def browsing(html):
    """Chromium, and the address of the English pages."""
    with site_server(html, 0) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        chromium = shutil.which("chromium") or shutil.which("chromium-headless-shell")
        chromium = chromium or playwright.chromium.executable_path
        browser = playwright.chromium.launch(executable_path=chromium)
        yield browser, f"http://127.0.0.1:{server.server_port}/en/"
        server.shutdown()


def calculator_seconds(html, rolls):
    """From the last keystroke to the answer, each on a page that has just loaded."""
    with browsing(html) as (browser, home):
        page = browser.new_page()
        for roll in rolls:
            page.goto(f"{home}dice/", wait_until="networkidle")
            yield page.evaluate(QUESTION_TIME, roll) / 1000


def browser_figures(html):
    with browsing(html) as (browser, home):

        def visit(path):
            page, responses = browser.new_page(service_workers="block"), []
            page.on("response", lambda response: responses.append(response))
            page.goto(home + path, wait_until="networkidle")
            # A long page can leave the network idle before its calculator has even started.
            page.wait_for_selector('.calculator:not([aria-busy="false"])', state="detached")
            return page, responses

        def kilobytes(responses):
            files = {response.url: response for response in responses}
            return sum(len(gzip.compress(each.body(), 6)) for each in files.values()) / 1e3

        def answer_time(path, query):
            with browser.new_page() as page:  # Recording its responses would slow it down.
                page.goto(home + path, wait_until="networkidle")
                return page.evaluate(ANSWER_TIME, query)

        for path in ("", "../pl/dice/12d100/", "blackjack/"):
            page, responses = visit(path)
            yield f"{urlsplit(page.url).path}, compressed", kilobytes(responses), "kB"
        responses.clear()
        page.check("[name=decks][value='1']")
        page.wait_for_timeout(500)
        yield "changing the decks in the explorer", kilobytes(responses), "kB"
        page, responses = visit("blackjack/bankroll/?decks=8&surrender=late&penetration=0.72")
        page.get_by_text("Change the table's rules").click()
        responses.clear()
        page.select_option("[name=decks]", "3")
        page.wait_for_timeout(500)
        yield "changing the decks in the planner", kilobytes(responses), "kB"
        for path, (subject, query) in product(("", "glossary/"), QUERIES.items()):
            time = median(answer_time(path, query) for _ in range(5))
            yield f"first answer about {subject} on en/{path}", time, "ms"
        page, _ = visit("glossary/")
        times = []
        for query in QUERIES.values():
            page.evaluate(KEYSTROKE_TIMES, query)  # The first time loads its scripts and data.
            times += page.evaluate(KEYSTROKE_TIMES, query)
        yield "a keystroke after that, median", median(times), "ms"
        yield "a keystroke after that, slowest", max(times), "ms"
