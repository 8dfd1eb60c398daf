"""The family games, on one core. PEER_YAHTZEE and PEER_YATZY may print another solver's seconds."""

from pathlib import Path

from measure import peer_figure, report, seconds

from browser import browsing
from oddsbook import api
from oddsbook.subjects.yahtzee.engine.solution import Solution
from oddsbook.subjects.yahtzee.rules import YahtzeeFile
from oddsbook.workflow.registry import read_project

ROOT = Path(__file__).parents[1]
#: From a keystroke in a field to the answer, in milliseconds.
ANSWER_TIME = """([name, value]) => new Promise((done) => {
  const root = document.querySelector(".calculator");
  const [field, start] = [root.querySelector("form").elements[name], performance.now()];
  const check = () => root.ariaBusy === "false" && done(performance.now() - start);
  new MutationObserver(check).observe(root, { attributes: true });
  field.value = value;
  field.dispatchEvent(new Event("input", { bubbles: true }));
})"""
EDITS = {
    "Risk, 1,000 against 1,000": ("risk/?armies=1000", "defenders", "1000"),
    "the same with three dice in defence": (
        "risk/?armies=1000&defence_dice=3",
        "defenders",
        "1000",
    ),
    "against 100 territories of 10": ("risk/?armies=1000", "defenders", "10 " * 100),
    "Yahtzee's advice": ("yahtzee/card/?faces=", "faces", "11666"),
}

cards = read_project(ROOT).one(YahtzeeFile).cards
Solution(cards["no-joker"], 5, 3)
for key, variable in (("free-joker", "PEER_YAHTZEE"), ("yatzy", "PEER_YATZY")):
    ours = seconds(lambda key=key: Solution(cards[key], 5, 3), 3)
    report(f"one solve of {key}, best of three", ours, "s")
    if theirs := peer_figure(variable):
        theirs = min(theirs, peer_figure(variable), peer_figure(variable))
        report("the peer, best of three", theirs, "s")
        report("ratio", theirs / ours, "times")

report("the Goose for three, exactly", seconds(lambda: api.race_odds("goose", 3)), "s")
report("risk_campaign(1000, [1000])", seconds(lambda: api.risk_campaign(1000, [1000])), "s")

with browsing(ROOT / "build/html") as (browser, home):
    for what, (path, *edit) in EDITS.items():
        page = browser.new_page()
        page.goto(home + path, wait_until="networkidle")
        report(f"in Chromium, {what}", page.evaluate(ANSWER_TIME, edit), "ms")
