import pytest

from helpers import case, check, read_rules
from oddsbook.subjects.dice.engine.die import Die
from oddsbook.subjects.dice.engine.listing import table_size
from oddsbook.subjects.dice.engine.notation import read_roll
from oddsbook.subjects.dice.engine.odds import roll_odds
from oddsbook.subjects.dice.rules import DiceFile, Family


def test_a_list_may_be_terse_or_hold_ranges(tmp_path):
    (tmp_path / "dice.yaml").write_text("families: {dice: [1-3, 10], sides: [4,6,100]}")
    [family] = read_rules(tmp_path / "dice.yaml", DiceFile).families
    assert (family.dice, family.sides) == ((1, 2, 3, 10), ("4", "6", "100"))


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("rolls:\n- 2d6\n- 1d1!", "3: rolls[2]: '1d1!', at character 4: this die would explode"),
        ("rolls: 2d[lead]", "1: rolls: '2d[lead]': no die has this name"),
        ("rolls: 1d6-1d6!", "1: rolls: 1d6-1d6! has no exact table"),
        ("rolls: 1d1000*1d1000", "1: rolls: '1d1000*1d1000': this is too large"),
        ("rolls: {roll: 5d6!p, dialect: roll20}", "1: rolls: '5d6!p', at character 5: penetrating"),
        ("rolls: 1d[a]r1\ndice:\n  a: {faces: [1, 1]}", "1: rolls: '1d[a]r1': this rerolls every"),
        (
            "rolls: 1d[a]!\ndice:\n  a: {faces: [1, 1]}",
            "1: rolls: '1d[a]!': this die would explode",
        ),
        (
            "rolls: d6\ndice:\n  a: {faces: [1, 2], weights: [1, -1]}",
            "3: dice.a.weights[2]: a weight cannot be",
        ),
        ("families: {dice: 1-200, sides: 2-900}", "1: families: these make 179,800 rolls"),
        ("rolls: [4d6dl1, 4d6kh3]", "1: rolls[2]: this is 4d6kh3, which is listed already"),
        ("rolls: d6\ndice: {f: {faces: [1]}}", "2: dice.f: df is a die already"),
        ("rolls: 2d6 3", "1: rolls: '2d6 3', at character 5: a space never joins two numbers"),
        (case("dice-modifier-zero"), "1: families.modifiers[1]: 0 would run into the number of"),
        (case("dice-bare-bang"), "4: YAML reads ! as a tag, and rule files have none: put it in"),
        (case("dice-family-memory"), "1: families: by 5d21 the table is over the limit"),
        (f"rolls: {[f'200d100+{n}' for n in range(60)]}", "1: rolls: by 200d100+50 the table is"),
        (
            "rolls: d6\ndice: {a: {faces: [1, 2], weights: [500, 1.500]}}",
            "2: dice.a.weights: is 1.",
        ),
        (
            "rolls:\n- let x = 1d6; x*x\n- let e = 1d6; e*e",
            "3: rolls[2]: this is let e=1d6; e*e, which has",
        ),
        ("rolls: d6\ndice: {a: {faces: [hit, big hit]}}", "2: dice.a.faces[2]: expected a whole"),
        (
            "rolls: 2d[a]\ndice: {a: {faces: [hit, miss]}}",
            "1: rolls: '2d[a]': symbols have no total",
        ),
        ("dice: {}", "1: families: list at least one roll"),
    ],
)
def test_dice_faults(tmp_path, capsys, text, fault):
    [found] = check(tmp_path, capsys, {"dice.yaml": text})
    assert found.startswith(f"dice.yaml:{fault}")


@pytest.mark.parametrize(
    ("modifier", "roll"),
    [
        ("+1", "2d6kh1+1"),
        ("r1 - 2d4", "2d6r1kh1-2d4"),
        ("ro<=-1", "2d6ro<=-1kh1"),
        ("!", "2d6!kh1"),
    ],
)
def test_a_familys_keep_belongs_to_its_own_dice(modifier, roll):
    [text] = Family(dice=2, sides="6", modifiers=modifier, keep="highest").spellings()
    assert str(read_roll(text)) == roll


def test_a_rule_file_takes_the_whole_language_in_any_dialect(tmp_path):
    (tmp_path / "dice.yaml").write_text("""
        families: {dice: 2, sides: "{1,1,2}", modifiers: [min2, /2]}
        rolls: [{roll: 5d10>7, dialect: Roll20}, "max(d8!, d6!)"]""")
    entries = read_rules(tmp_path / "dice.yaml", DiceFile).entries()
    assert list(map(str, entries)) == [
        "2d{1,1,2}min2",
        "2d{1,1,2}/2",
        "5d10cs>=7",
        "max(1d8!,1d6!)",
    ]


@pytest.mark.parametrize("weights", [["0.750", "1"], ["1.500", "2.000"], ["1.125", "1.5"]])
def test_weights_whose_dot_is_in_no_doubt_are_read(weights):
    first, second = Die(faces=[1, 2], weights=weights).whole_weights()
    assert first / second == 3 / 4


@pytest.mark.parametrize("text", ["3d6", "9d20kh4", "30d10cs>=8", "1d6!", "10d20!", "3d6!kh2+1d8"])
def test_the_size_of_a_table_is_known_beforehand(text):
    listed = roll_odds(read_roll(text), {}).distribution
    rows = len(listed.ways) * (1 + len(str(listed.out_of)) // 100)
    assert rows <= table_size(read_roll(text), {}) <= 4 * rows
