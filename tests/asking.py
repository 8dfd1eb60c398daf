"""Scores the question box against a set of questions whose answers were worked out beforehand.

The sets in `questions/` are model-written, without sight of the box. A row's `kind` says what its
`expect` holds:

- `figure`: the number, with a % for a chance. The answer may round it. Fair readings stand between
  bars.
- `words`: a play, such as "Hit".
- `pattern`: a regular expression for the answer's text.
- `page`: nothing. One of the first three links must match the regular expression in `page`.
- `none`: nothing. The book does not cover the game, and must say so.

For the other kinds, `page` tells a miss that is `linked` from one that is `lost`.
A row that the box cannot answer yet says in `gets` whether it is `linked` or `lost`.
"""

import csv
import re
from pathlib import Path

SETS = sorted(Path(__file__).with_name("questions").glob("*.csv"))

_ASK = """async (questions) => {
  const box = document.querySelector(".ask");
  const [input, replies] = [box.querySelector("input"), []];
  const shown = (selector) => [...box.querySelectorAll(selector)].filter((it) => it.offsetParent);
  for (const question of questions) {
    input.value = question;
    input.dispatchEvent(new Event("input"));
    while (box.ariaBusy !== "false") await new Promise((done) => setTimeout(done));
    replies.push({
      answers: shown(".search-answer").map((each) => each.innerText),
      bold: shown(".search-answer strong").map((each) => each.innerText).filter(Boolean),
      links: shown(".search-results a").map(({ href }) => href.split(/\\/(?:en|pl)\\//)[1]),
      notice: shown(".search-results .notice").map((each) => each.innerText).join(" "),
      saysNone: shown("[data-when=none]").length > 0,
    });
  }
  return replies;
}"""
_NUMBER = re.compile(r"[-\N{MINUS SIGN}]?\d+(?:[.,]\d+)?%?")
_THOUSANDS = {"en": ",", "pl": "\N{NO-BREAK SPACE}"}


def rows_of(file):
    with file.open(encoding="utf-8", newline="") as text:
        return list(csv.DictReader(text))


def replies_to(page, language, questions):
    page.goto(f"{language}/")
    page.wait_for_selector('.ask[aria-busy="false"]', state="attached")
    return page.evaluate(_ASK, questions)


def _shows(text, expected, language):
    """Whether the text has this number, as it would be rounded there."""
    wanted = float(expected.removesuffix("%"))
    for shown in _NUMBER.findall(text.replace(_THOUSANDS[language], "")):
        digits = shown.removesuffix("%").replace(",", ".").replace("\N{MINUS SIGN}", "-")
        places = len(digits.partition(".")[2])
        # A short number stands for its trailing zeros too, so that 5% is no rounding of 5.4%.
        allowed = 0.51 * 10**-places if places else 0.005 * abs(wanted)
        if shown.endswith("%") == expected.endswith("%") and abs(float(digits) - wanted) <= allowed:
            return True
    return False


def _has_the_answer(row, texts):
    if row["kind"] == "figure":
        fair = row["expect"].split("|")
        return any(_shows(text, each, row["lang"]) for text in texts for each in fair)
    if row["kind"] == "words":
        return any(text.startswith(tuple(row["expect"].split("|"))) for text in texts)
    return any(re.search(row["expect"], text) for text in texts)


def verdict(row, reply):
    """`right`; `wrong`, for a bold answer to another question; `linked` to its page; or `lost`.

    Only the first answer counts.
    """
    is_linked = any(re.search(row["page"], link) for link in reply["links"][:3])
    if row["kind"] == "none":
        return "wrong" if reply["bold"] else "right" if reply["saysNone"] else "lost"
    if row["kind"] == "page":
        return "right" if is_linked else "wrong" if reply["bold"] else "lost"
    if _has_the_answer(row, reply["bold" if row["kind"] == "words" else "answers"][:1]):
        return "right"
    return "wrong" if reply["bold"] else "linked" if is_linked else "lost"
