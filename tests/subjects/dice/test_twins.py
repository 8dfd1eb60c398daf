"""The browser's engine against Python's: what it reads, what it refuses and every count."""

import json

import polars as pl
import pytest

import rolls
from helpers import ROOT, read_rules, table
from oddsbook.subjects.dice.engine.faults import MESSAGES, RollError
from oddsbook.subjects.dice.engine.modifiers import Dialect
from oddsbook.subjects.dice.engine.notation import read_question
from oddsbook.subjects.dice.engine.odds import answer, charted, planned, roll_odds
from oddsbook.subjects.dice.engine.separate_rolls import as_one_roll
from oddsbook.subjects.dice.rules import DiceFile

DICE = read_rules(ROOT / "data/rules/dice.yaml", DiceFile).dice
#: More than this is only planned, to keep the test quick.
MOST_WORK = 300_000

IN_BROWSER = """async ([cases, dice, mostWork]) => {
  const { read } = await from("dice/scripts/engine/notation");
  const { charted, planned, listed } = await from("dice/scripts/engine/odds");
  const { boundsOf } = await from("dice/scripts/engine/question");
  const { asOneRoll } = await from("dice/scripts/engine/separate-rolls");
  const hex = (counts) => counts.map((count) => count.toString(16)).join(" ");
  return cases.map(([text, dialect]) => {
    try {
      const { asked } = read(text, dialect);
      const { setting, size } = planned(asked, dice);
      const [chart, named] = [`${charted(asked, dice)}`, `${asOneRoll(asked)?.named ?? ""}`];
      const plan = { reads: `${asked}`, chart, named, length: setting.length };
      if (size.work > mostWork) return plan;
      const odds = asked.odds(setting);
      if (asked.asks) return { ...plan, counts: hex(Object.values(boundsOf(odds))) };
      const { lowest, ways, outOf } = listed(odds, size.even);
      return { ...plan, lowest, counts: hex([...ways, outOf]) };
    } catch (error) {
      return { fault: error.kind ?? error.stack, at: error.at ?? null };
    }
  });
}"""


def in_python(text, dialect):
    try:
        asked = read_question(text, Dialect(dialect))
        setting, size = planned(asked, DICE)
    except RollError as error:
        return {"fault": error.kind, "at": error.at}
    chart, named = str(charted(asked, DICE)), str((as_one_roll(asked) or ["", ""])[1])
    plan = {"reads": str(asked), "chart": chart, "named": named, "length": setting.length}
    if size.work > MOST_WORK:
        return plan
    if asked.asks:
        return plan | {"counts": " ".join(f"{n:x}" for n in answer(asked, DICE))}
    odds = roll_odds(asked, DICE).distribution
    counts = " ".join(f"{n:x}" for n in (*odds.ways, odds.out_of))
    return plan | {"lowest": odds.lowest, "counts": counts}


def compare(node, cases):
    dice = {
        name: {"faces": [(str(face), n) for face, n in die.ways().items()], "even": die.even}
        for name, die in DICE.items()
    }
    found = node(IN_BROWSER, [cases, dice, MOST_WORK])
    for case, theirs in zip(cases, found, strict=True):
        assert theirs == in_python(*case), case
    return found


@pytest.mark.parametrize("programs", [False, True])
@pytest.mark.parametrize("seed", [1, 2])
def test_generated_questions(node, seed, programs):
    found = compare(node, list(rolls.questions(1250, seed, programs=programs)))
    assert sum("counts" in each for each in found) > 500
    assert len({each.get("fault") for each in found}) > 20


def test_the_listed_cases(node):
    cases = json.loads((ROOT / "tests/subjects/dice/engine/notation_cases.json").read_text())
    compare(node, [(case["text"], case.get("dialect", "oddsbook")) for case in cases])


def test_the_limits_on_a_text(node):
    found = compare(node, [(text, "oddsbook") for text, _ in rolls.OVER_THE_LIMITS.values()])
    assert [each["fault"] for each in found] == [kind for _, kind in rolls.OVER_THE_LIMITS.values()]


def test_kept_chains(node):
    texts = ["5d2!kl4+1d8!", "4d6!kh3", "4d6ro1!kl3", "4dF!kh3", "4d6!(=5)kh3", "(1d5)d4!dl1"]
    found = compare(node, [(text, "oddsbook") for text in texts])
    assert all("counts" in each for each in found)


def test_the_site_has_words_for_every_fault(html):
    phrases = json.loads((html / "pl/search/answers/dice.json").read_text())
    assert phrases["faults"].keys() == MESSAGES.keys()


WRITTEN = """async (cases) => {
  const { WRITERS } = await from("dice/scripts/ready/writers");
  const { read } = await from("dice/scripts/engine/notation");
  const typed = (text) => text && read(text).asked;
  return cases.map(([lookup, state, label]) => {
    const rolls = { roll: typed(state.roll), damage: typed(state.damage) };
    const { figures, tables } = WRITERS[lookup](state, rolls);
    const { rows } = tables({ roll: { mean: 1, sd: 1 } });
    const question = rows?.find((row) => row.label === label)?.question ?? figures.question;
    return [figures.roll, question].map((text) => `${typed(text)}`);
  });
}"""
NO_RULES = {"rehit": "none", "rewound": "none", "sustained": "0", "ignore": "7", "wounds": "1"}


def form_for(lookup, setting, size, target):
    """The state of a form that asks about one cell of its table, and the row that answers."""
    copies, _, deck = setting.partition("-of-")
    fields = {
        "attack": {"d20": setting, "bonus": size, "armour": target, "roll": "1d8+3"}
        | {"critical": 20, "extra": "none"},
        "wild-die": {"modifier": setting, "trait": size, "target": target},
        "ten-again": {"again": setting, "dice": size, "successes": target},
        "best-die": {"dice": size},
        "hit-wound-save": {"save": setting, "hit": size, "wound": target, "roll": 10, "damage": 1}
        | NO_RULES,
        "cards": {"deck": deck, "copies": copies, "drawn": size, "wanted": target}
        | {"condition": "at-least"},
    }[lookup]
    state = {name: str(value) for name, value in fields.items()}
    return lookup, state, target if lookup == "best-die" else None


def test_the_forms_write_the_questions_of_the_lookup_tables(node, project):
    """The form for tries writes nothing: it has a formula."""
    rows = table(project, "dice_lookups").filter(pl.col("lookup") != "tries")
    cases = [form_for(*row) for row in rows["lookup", "setting", "size", "target"].rows()]
    assert node(WRITTEN, cases) == list(map(list, rows["roll", "question"].rows()))
