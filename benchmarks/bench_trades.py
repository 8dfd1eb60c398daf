"""The trade calculator in Chromium, with four players. It needs the site from `make site`."""

import signal
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median

import psutil
from measure import report

from browser import browsing

HTML = Path(__file__).parents[1] / "build/html"
#: All the land is dealt out in turn, and so no group is complete.
LAND = [2, 4, 6, 7, 9, 10, 12, 13, 14, 15, 16, 17, 19, 20, 22, 24, 25, 26, 27, 28, 29, 30, 32, 33]
OWNERS = dict(zip(LAND, ["me", "them", "p3", "p4"] * 6, strict=True))
POSITION = "&".join(f"owner{square}={owner}" for square, owner in OWNERS.items())
#: I get the second street of the first group, and they get a street and a railway.
TRADE = f"players=4&{POSITION}&swap4=true&swap14=true&swap9=true"
ENDLESS = f"players=4&{POSITION}&swap9=true&rule_no-trading=true"

#: In seconds from the moment that the page is asked for, with the longest pause of its own thread.
WATCH = """
window.times = { pause: 0 };
new MutationObserver(() => {
  const answer = document.querySelector(".answer:not([hidden])"), now = performance.now() / 1000;
  if (!answer) return;
  times.first ??= now;
  if (answer.querySelector('[data-slot$="error"]').textContent <= 0.7) times.precise ??= now;
  if (answer.ariaBusy === "false") times.settled ??= now;
}).observe(document, { subtree: true, childList: true, attributes: true });
new PerformanceObserver((list) => {
  for (const { startTime, duration } of list.getEntries()) {
    if (startTime > 1000 * times.first) times.pause = Math.max(times.pause, duration / 1000);
  }
}).observe({ type: "longtask" });
"""
#: The same from an edit, which changes every game.
EDIT = """() => {
  times = { pause: 0, edited: performance.now() / 1000 };
  const field = document.querySelector("[name=cash_p3]");
  document.querySelector(".answer").hidden = true;
  field.value = 1000;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}"""
#: A slowed browser runs for one such slice of time in every few.
SLICE = 0.004


@contextmanager
def slowed(times):
    """Chromium's own throttling leaves workers at full speed, so its processes are paused."""
    done = threading.Event()
    chromium = [each for each in psutil.Process().children(True) if "chrom" in each.name()]

    def pulse():
        while times > 1 and not done.is_set():
            for order, slices in ((signal.SIGSTOP, times - 1), (signal.SIGCONT, 1)):
                for process in chromium:
                    with suppress(psutil.NoSuchProcess):
                        process.send_signal(order)
                time.sleep(slices * SLICE)

    pulsing = threading.Thread(target=pulse)
    pulsing.start()
    try:
        yield
    finally:
        done.set()
        pulsing.join()


def timed(browser, address, slowness):
    """The times on opening the address with nothing in the cache, and then after an edit."""
    with browser.new_page(viewport={"width": 360, "height": 740}) as page:
        page.add_init_script(WATCH)
        with slowed(slowness):
            page.goto(address)
            page.wait_for_function("times.settled", timeout=0, polling=200)
            opened = page.evaluate("times")
            page.evaluate(EDIT)
            page.wait_for_function("times.settled", timeout=0, polling=200)
            edited = page.evaluate("times")
    since = {name: edited[name] - edited["edited"] for name in ("first", "precise", "settled")}
    return {"opening": opened, "an edit": since | {"pause": edited["pause"]}}


with browsing(HTML) as (browser, home):
    for board, choices in [("monopoly", TRADE), ("eurobiznes", TRADE), ("monopoly", ENDLESS)]:
        for slowness in (1, 4):
            print(f" {board}{', without trading' * (choices == ENDLESS)}, slowed {slowness} times")
            address = f"{home}boards/{board}/trade/?{choices}"
            runs = [timed(browser, address, slowness) for _ in range(3)]
            for start in runs[0]:
                for name, what in {
                    "first": "the first verdict",
                    "precise": "an error of 0.7 points",
                    "settled": "the fair top-up and all",
                    "pause": "the page's longest pause",
                }.items():
                    report(f"after {start}, {what}", median(r[start][name] for r in runs), "s")
