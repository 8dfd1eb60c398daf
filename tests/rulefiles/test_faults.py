"""A fault names the file, the line and the key."""

import pytest

from helpers import ROOT, TINY, write_rules
from oddsbook.cli import main

BOARD = TINY["boards/mini.yaml"]


def check(folder, capsys, files):
    assert main(["check", str(write_rules(folder, TINY | files))]) == 2
    return capsys.readouterr().err.replace(f"{folder}/data/rules/", "").splitlines()


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("grid:\n  deks: 6", "2: grid.deks: unknown key; did you mean 'decks'?"),
        ("grid:\n  decks:\n  - 1\n  - 0", "4: grid.decks[2]: expected a whole number from 1 to"),
        ("grid:\n  decks: 2.5", "2: grid.decks: expected a whole number from 1 to"),
        ("grid:\n  decks: [6, 6]", "2: grid.decks[2]: this value is listed twice"),
        ("grid:\n  decks: []", "2: grid.decks: give at least one value"),
        (
            "grid:\n  decks: 1\n  Decks: 2",
            "3: grid.decks: this key is given twice, first on line 2",
        ),
        ("grid:\n  soft_17: hits", "2: grid.soft_17: 'hits' is not a choice; did you mean 'hit'?"),
        ("grid:\n  split_hands: 5", "2: grid.split_hands: should be less than or equal to 4"),
        ("grid:\n  split_hands:", "2: grid.split_hands: has no value"),
        (
            "grid:\n  resplit_aces: maybe",
            "2: grid.resplit_aces: expected true or false, not 'maybe'",
        ),
        ("grid:\n  payout: 3:0", "2: grid.payout: expected a payout such as 3:2"),
        ("grid:\n  payout: 1,5", "2: grid.payout: expected a payout such as 3:2, or 1.5 with a"),
        ("grid:\n  payout: [1,2]", "2: grid.payout: is this a decimal comma?"),
        ("grid:\n  decks: [1, 2,5]", "2: grid.decks: is 2,5 one number?"),
        (
            "grid: {}\ngames: {a: {name: A, rules: {decks: 13}, counting: 0.5}}",
            "2: games.a.counting: the limit for counting is 12 decks",
        ),
        ("grid:\n\tdecks: 1", "2: has a tab"),
        ("grid: {decks: [1}", "1: is not valid YAML"),
        ("games: {}", "1: grid: this key is required"),
        ("", "1: is empty"),
        ("- 1", "1: expected keys with values, not a list"),
        ("format: 2\nshiny: 1", "1: format: this file has format 2"),
        ("grid: {}\ngames:\n  ../x: {name: X, rules: {}}", "3: games.../x: '../x' goes into"),
        (
            "grid: {}\ngames:\n  a:\n    name: A\n    rules: {split_hands: 2, resplit_aces: yes}",
            "5: games.a.rules.resplit_aces: aces cannot be resplit",
        ),
    ],
)
def test_blackjack_faults(tmp_path, capsys, text, fault):
    [found] = check(tmp_path, capsys, {"blackjack.yaml": text})
    assert found.startswith(f"blackjack.yaml:{fault}")


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("to: 5", "to: 8", "15: decks.luck[1].to: square 8 is off the board, which has 7"),
        ("deck: luck", "deck: lucky", "8: squares[3].deck: no such deck as 'lucky'; did you mean"),
        ("card, deck: luck", "card", "8: squares[3].deck: a card square needs this key"),
        ("kind: plain", "kind: start", "11: squares[6].kind: tokens start on the first square"),
        ("[2, 10,", "[x, 10,", "7: squares[2].rents[1]: expected a whole number, not 'x'"),
        ("name: West", "name: West, colour: red", "4: groups.west.colour: expected a colour in"),
        ("groups:", "duels: {cash: [250, 1,500]}\ngroups:", "4: duels.cash: is 1,500 one number?"),
        ("groups:", "duels: {cash: [1,500]}\ngroups:", "4: duels.cash: is 1,500 one number?"),
        (
            "move-to, to: 5",
            "move-to-next, kind: street, rent_times: 2, throw_times: 3",
            "15: decks.luck[1].rent_times: give this or throw_times",
        ),
        ("kind: jail", "kind: plain", "5: squares: a board needs exactly one jail"),
        ("kind: plain", "kind: plain, price: 5", "11: squares[6].price: a plain square does not"),
    ],
)
def test_board_faults(tmp_path, capsys, old, new, fault):
    [found] = check(tmp_path, capsys, {"boards/mini.yaml": BOARD.replace(old, new)})
    assert found.startswith(f"boards/mini.yaml:{fault}")


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("rolls:\n- 2d6\n- 1d1!", "3: rolls[2]: '1d1!', at character 4: this die would explode"),
        ("rolls: 2d[lead]", "1: rolls: no die is named 'lead'"),
        ("rolls: 1d6-1d6!", "1: rolls: 1d6-1d6! subtracts an exploding die"),
        ("rolls: 200d1000", "1: rolls: 200d1000 is too large"),
        ("rolls: 1d[a]r1\ndice:\n  a: {faces: [1, 1]}", "1: rolls: 1d[a]r1 rerolls every face"),
        ("rolls: 1d[a]!\ndice:\n  a: {faces: [1, 1]}", "1: rolls: 1d[a]! cannot explode"),
        (
            "rolls: d6\ndice:\n  a: {faces: [1, 2], weights: [1, -1]}",
            "3: dice.a.weights[2]: a weight cannot be",
        ),
        ("families: {dice: 1-200, sides: 2-900}", "1: families: these make 179,800 rolls"),
        ("rolls: [4d6dl1, 4d6kh3]", "1: rolls[2]: this is 4d6kh3, which is listed already"),
        ("rolls: d6\ndice: {f: {faces: [1]}}", "2: dice.f: df is a die already"),
        ("dice: {}", "1: families: list at least one roll"),
    ],
)
def test_dice_faults(tmp_path, capsys, text, fault):
    [found] = check(tmp_path, capsys, {"dice.yaml": text})
    assert found.startswith(f"dice.yaml:{fault}")


def test_cards_that_never_let_a_token_rest(tmp_path, capsys):
    text = BOARD.replace("to: 5", "to: 3").replace("pay, amount: 10", "move-by, steps: 7")
    text = text.replace("{name: Plain}", "{name: Plain, card_chaining: true}")
    [found] = check(tmp_path, capsys, {"boards/mini.yaml": text})
    assert "square 3 send a token round for ever" in found


def test_a_rent_that_falls_is_a_warning_that_names_the_square(tmp_path, capsys):
    write_rules(tmp_path, TINY | {"boards/mini.yaml": BOARD.replace("60, 80, 99", "60, 8, 99")})
    assert main(["check", str(tmp_path)]) == 0
    assert (
        "mini.yaml:7: squares[2].rents: warning: the rent of Oak falls" in capsys.readouterr().err
    )


def test_a_race_that_cannot_be_finished(tmp_path, capsys):
    text = (
        "kind: race\nname: Pit\nlength: 5\nsides: 2\nrulesets: {a: {name: A}}\njumps: {3: 1, 4: 1}"
    )
    [found] = check(tmp_path, capsys, {"boards/pit.yaml": text})
    assert found.startswith("boards/pit.yaml:6: jumps: under 'a' a token can be kept from the end")


def test_a_race_without_its_kind_is_told_just_that(tmp_path, capsys):
    text = "name: Pit\nlength: 5\nrulesets: {a: {name: A}}"
    [found] = check(tmp_path, capsys, {"boards/pit.yaml": text})
    assert found == "boards/pit.yaml:1: kind: this key is required"


def test_a_colour_without_quotes_is_named_as_the_cause(tmp_path, capsys):
    text = BOARD.replace("name: West", "name: West, colour: #123456")
    [found] = check(tmp_path, capsys, {"boards/mini.yaml": text})
    assert "put quotes around a value that starts with #" in found


def test_all_the_faults_come_at_once(tmp_path, capsys):
    files = {
        "dice.yaml": "families:\n- dice: 0\n  sides: []",
        "blakjack.yaml": "",
        "site.yml": "a: 1",
    }
    places = [line.split(": ")[0] for line in check(tmp_path, capsys, files)]
    assert places == ["blakjack.yaml", "dice.yaml:2", "dice.yaml:3", "site.yml:1"]


def test_a_fault_in_a_value_hides_no_broken_link_or_roll(tmp_path, capsys):
    board = BOARD.replace("price: 6", "price: six").replace("west, price: 8", "wets, price: 8")
    files = {
        "boards/mini.yaml": board.replace("to: 5", "to: 50"),
        "dice.yaml": "colour: red\ndice: {a: {faces: x}}\nrolls:\n- 1d1!\n- 1d[a]\n- 200d1000",
    }
    places = [line.split(": ")[0] for line in check(tmp_path, capsys, files)]
    assert places == [
        *(f"boards/mini.yaml:{line}" for line in (7, 10, 15)),
        *(f"dice.yaml:{line}" for line in (1, 2, 4, 6)),
    ]


def test_the_default_rules_are_valid():
    assert main(["check", str(ROOT)]) == 0


def test_init_keeps_what_a_user_has_written(tmp_path):
    write_rules(tmp_path, {"dice.yaml": TINY["dice.yaml"], "blackjack.yml": "grid: {}"})
    assert main(["init", str(tmp_path)]) == 0
    assert (tmp_path / "data/rules/dice.yaml").read_text() == TINY["dice.yaml"]
    assert (tmp_path / "data/rules/boards/eurobiznes.yaml").exists()
    assert main(["check", str(tmp_path)]) == 0
