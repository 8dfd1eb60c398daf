"""The ready questions: their rolls against the games played plainly, and their pages."""

import random
import re
from collections import Counter
from fractions import Fraction
from itertools import product
from statistics import fmean

import pytest
from playwright.sync_api import expect

from oddsbook import api
from on_page import enter, follow, rows_in, slot, stay_on, visit

FIGURES = """async ([lookup, state]) => {
  const { WRITERS } = await from("dice/scripts/ready/writers");
  const { read } = await from("dice/scripts/engine/notation");
  const rolls = { roll: read(state.roll).asked, damage: read(state.damage ?? "0").asked };
  const { figures, tables, task } = WRITERS[lookup](state, rolls);
  const solved = { mean: 2, sd: 1 };
  return { ...figures, task, ...tables({ roll: solved, rounds: solved }) };
}"""
CASUALTIES = """async ({ of, wounds }) => {
  const { TASKS } = await from("dice/scripts/solving");
  return TASKS.casualties({ sources: of.map((text) => ({ text })), dice: {}, wounds });
}"""
ATTACK = {"kind": "attack", "d20": "advantage", "bonus": "4", "armour": "19", "critical": "19"}
ATTACK |= {"extra": "d4", "attacks": "2", "hp": "9", "roll": "1d4+1", "save": "1", "dc": "13"}


def chances(outcomes):
    counts = Counter(outcomes)
    return {outcome: Fraction(ways, counts.total()) for outcome, ways in counts.items()}


def faces(*sides):
    return product(*(range(1, each + 1) for each in sides))


def test_an_attack_by_throwing_every_die(node):
    def damage(first, second, bless, weapon, again):
        d20 = max(first, second)
        hits = d20 > 1 and d20 + 4 + bless >= 19
        return weapon + again + 1 if d20 >= 19 else (weapon + 1) * hits

    one = chances(damage(*thrown) for thrown in faces(20, 20, 4, 4, 4))
    written, total = node(FIGURES, ["attack", ATTACK]), {0: 1}
    assert {n: p for n, p in api.roll(written["roll"]).chances.items() if p} == one
    assert api.chance(written["question"]) == 1 - one[0]
    for rounds, row in enumerate(written["kills"], start=1):
        for _ in range(2):
            before, total = total, Counter()
            for (so_far, p), (more, q) in product(before.items(), one.items()):
                total[so_far + more] += p * q
        down = sum(p for dealt, p in total.items() if dealt >= 9)
        assert (row["label"], api.chance(row["question"])) == (rounds, down)
        assert api.chance(f"{written['rounds']} <= {rounds}") == down


@pytest.mark.parametrize(("saved", "share"), [("half", 1), ("none", 0)])
def test_a_saving_throw_by_throwing_every_die(node, saved, share):
    state = ATTACK | {
        "kind": "save",
        "d20": "normal",
        "extra": "-d4",
        "saved": saved,
        "roll": "2d6",
    }
    expected = chances(
        share * ((a + b) // 2) if d20 + 1 - bane >= 13 else a + b
        for d20, bane, a, b in faces(20, 4, 6, 6)
    )
    found = api.roll(node(FIGURES, ["attack", state])["roll"]).chances
    assert {total: p for total, p in found.items() if p} == expected


def shoot(rng, state):
    """One volley, die by die: the wounds that get through, and the models that they kill."""

    def rolled(text):
        return rng.randint(1, int(text[2:])) if "d" in text else int(text)

    def attempt(needed, reroll):
        face = rolled("1d6")
        again = {"none": False, "ones": face == 1, "failed": face < int(needed)}[reroll]
        return rolled("1d6") if again else face

    hits = saves = through = killed = lost = 0
    for face in (attempt(state["hit"], state["rehit"]) for _ in range(rolled(state["roll"]))):
        lethal = face == 6 and state["lethal"] == "yes"
        hits += (face >= int(state["hit"])) - lethal + (face == 6) * rolled(state["sustained"])
        saves += lethal
    for face in (attempt(state["wound"], state["rewound"]) for _ in range(hits)):
        devastating = face == 6 and state["devastating"] == "yes"
        through += devastating
        saves += face >= int(state["wound"]) and not devastating
    through += sum(rolled("1d6") < int(state["save"]) for _ in range(saves))
    for _ in range(through):
        lost += sum(rolled("1d6") < int(state["ignore"]) for _ in range(rolled(state["damage"])))
        if lost >= int(state["wounds"]):
            killed, lost = killed + 1, 0
    return through, killed


@pytest.mark.parametrize(
    "row",
    [
        "8   3 4 3 failed ones yes 1   yes 1d3 3 5",
        "1d6 4 5 7 ones failed no  1d3 no  2   3 7",
        "12  2 3 2 none none   yes 0   yes 1   2 4",
    ],
)
def test_hit_wound_and_save_against_volleys_that_are_played_out(node, row):
    names = "roll hit wound save rehit rewound lethal sustained devastating damage wounds ignore"
    state, rng = dict(zip(names.split(), row.split(), strict=True)), random.Random(1)
    written, volleys = node(FIGURES, ["hit-wound-save", state]), 20_000
    through, killed = zip(*(shoot(rng, state) for _ in range(volleys)), strict=True)
    exact = api.roll(written["roll"])
    assert fmean(through) == pytest.approx(exact.mean, abs=4 * exact.sd / volleys**0.5)
    found = node(CASUALTIES, written["task"])["killed"]
    played = [killed.count(models) / volleys for models in range(len(found))]
    assert found == pytest.approx(played, abs=2 / volleys**0.5)
    # The first model to need more wounds than get through is the one that lives.
    needs = f"until({written['dealt']}, {state['wounds']})"
    in_notation = api.roll(f"until({needs}, {written['roll']} + 1) - 1").chances
    assert found == pytest.approx([in_notation.get(n, 0) for n in range(len(found))], abs=1e-12)


TRIES_FOR = """async (cases) => {
  const { triesFor } = await from("dice/scripts/ready/tries");
  return cases.map(([ways, outOf, percent]) =>
    triesFor({ fewest: BigInt(ways), outOf: BigInt(outOf) }, percent));
}"""


def test_the_tries_needed_are_the_fewest_that_are_enough(node):
    cases = [
        (*p, percent)
        for p in [(1, 2), (9, 10), (4, 5), (1, 36), (1, 1000), (1, 1)]
        for percent in (50, 75, 80, 90, 99, 99.9)
    ]
    for (ways, out_of, percent), tries in zip(cases, node(TRIES_FOR, cases), strict=True):
        failing, allowed = 1 - Fraction(ways, out_of), 1 - Fraction(str(percent)) / 100
        assert failing**tries <= allowed < failing ** (tries - 1)


@pytest.mark.parametrize(
    ("card", "choices", "verdict"),
    [
        ("Attack and damage", {"d20": "advantage", "critical": "19"}, "79.75% .* 6.836 damage"),
        ("Trait with a wild die", {"trait": "10"}, "85% of the time"),
        ("Ten-again pool", {"successes": "5"}, "7.53% .* 2.333"),
        ("Best die of a pool", {"dice": "0"}, "25% of the time"),
        ("Hit, wound and save", {"save": "7"}, "3.333 wounds"),
        ("Drawing cards", {"condition": "exactly"}, "exactly 1 .* 29.95%"),
    ],
)
def test_a_ready_question_writes_a_roll_that_the_calculator_answers(page, card, choices, verdict):
    visit(page, "en/dice/")
    follow(page, card)
    page.locator(".calculator details").evaluate_all(
        "(all) => all.forEach((each) => (each.open = true))"
    )
    for name, value in choices.items():
        page.select_option(f"[name={name}]", value)
    expect(page.locator(".verdict")).to_contain_text(re.compile(verdict))
    written = slot(page, "roll.asked").inner_text()
    slot(page, "roll.asked").tap()
    expect(slot(page, "summary.roll")).to_have_text(written)


@pytest.mark.parametrize(
    ("damage", "hit", "critical"),
    [("(2d6+3)/2", 4.75, 8.25), ("(1d8+3)*2", 15, 24), ("max(1d2-1, 0)+1", 1.5, 3)],
)
def test_a_critical_hit_doubles_the_dice_and_not_the_numbers(page, damage, hit, critical):
    stay_on(page, "en/dice/attack/")
    enter(page, "roll", damage)
    expect(page.locator(".verdict")).to_contain_text(f" {(10 * hit + critical) / 20:.4g} damage")


def test_the_rows_for_many_attacks_lie_around_their_mean(page):
    visit(page, "en/dice/hit-wound-save/?roll=120")
    expect(page.locator(".verdict")).to_contain_text("average 20 wounds")
    assert [int(row[0]) for row in rows_in(page, ".calculator table")] == list(range(10, 30, 2))


@pytest.mark.parametrize(
    ("path", "verdict"),
    [
        ("en/dice/attack/?attacks=2&hp=1", "8.7 damage a round.* 1.25 rounds"),
        ("en/dice/attack/?kind=save&roll=8d6", "fails its save 60% .* 22.3 damage"),
        ("en/dice/hit-wound-save/?roll=1&damage=2&wounds=2", "0.3333 damage .* kill 0.1667 models"),
        ("en/dice/hit-wound-save/?roll=100&damage=d3&ignore=5&sustained=2", "20.99 models"),
        ("pl/dice/cards/?deck=60&copies=4&drawn=7", "39,95%"),
        ("en/dice/tries/", "24 tries is 49.14%.* need 25 tries"),
        ("en/dice/tries/?q=1d6=6&tries=4&chance=99", "51.77%.* need 26"),
        ("pl/dice/tries/?q=0,5 %25&tries=1 000", "99,33%.* 139 prób"),
        ("en/dice/tries/?q=1 in 8,192&tries=8192", "63.21%.* need 5,678"),
        ("en/dice/tries/?q=1/13983816&tries=1", "need 9,692,843"),
        ("en/dice/tries/?q=0.05&tries=2", "9.75%"),
        ("en/dice/tries/?q=2d6=13", "never happen"),
    ],
)
def test_the_verdict(page, path, verdict):
    visit(page, path)
    said = " ".join(page.locator(".verdict").inner_text().split())
    assert re.search(verdict, said), said


@pytest.mark.parametrize(
    ("path", "notice"),
    [
        ("attack/?hp=lots", "hit points: enter a whole number from 1 to 1,000"),
        ("attack/?roll=1d8>3", "Expected a roll, not a question"),
        ("attack/?roll=0", "Some figures are left out. This roll may never reach its total"),
        ("cards/?deck=3", "cannot have more of the cards"),
        ("cards/?drawn=53", "cannot draw more cards"),
        ("tries/?q=150%25", "no more than certain"),
        ("tries/?q=5", "as a percentage"),
        ("tries/?q=2d6", "Expected a comparison"),
    ],
)
def test_what_cannot_be_answered_says_why(page, path, notice):
    visit(page, f"en/dice/{path}")
    expect(page.locator(".calculator .notice:visible")).to_contain_text(notice)


def test_the_form_shows_the_fields_that_are_in_use(page):
    visit(page, "en/dice/attack/?kind=save&extra=d4")
    shown = page.locator(".calculator [name]:visible").evaluate_all(
        "(all) => all.map((f) => f.name)"
    )
    assert shown == ["kind", "roll", "save", "dc", "d20", "hp", "attacks", "saved", "extra"]
