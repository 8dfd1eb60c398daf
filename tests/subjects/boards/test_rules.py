"""A fault names the file, the line and the key."""

import pytest

from helpers import TINY, case, check, read_rules, write_rules
from oddsbook.cli import main
from oddsbook.subjects.boards.rules import BoardFile

BOARD = TINY["boards/mini.yaml"]


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("to: 5", "to: 8", "15: decks.luck[1].to: square 8 is off the board, which has 7"),
        ("deck: luck", "deck: lucky", "8: squares[3].deck: no such deck as 'lucky'; did you mean"),
        ("card, deck: luck", "card", "8: squares[3].deck: a card square needs this key"),
        ("kind: plain", "kind: start", "11: squares[6].kind: tokens start on the first square"),
        ("[2, 10,", "[x, 10,", "7: squares[2].rents[1]: expected a whole number, not 'x'"),
        ("name: West", "name: West, colour: red", "4: groups.west.colour: expected a colour in"),
        (
            "move-to, to: 5",
            "move-to-next, kind: street, rent_times: 2, throw_times: 3",
            "15: decks.luck[1].rent_times: give this or throw_times",
        ),
        (
            "groups:",
            "house_rules: {rich: {name: Rich, pot: 2}}\ngroups:",
            "4: house_rules.rich.pot: the pot lies on a plain square, and square 2 is not one",
        ),
        (
            "groups:",
            "house_rules: {long: {name: Long, rounds: 31}}\ngroups:",
            "4: house_rules.long.rounds: no game is played past round 30",
        ),
        ("groups:", "policies: {a: {name: A, jail: wait}}\ngroups:", "4: policies.a.jail: "),
        *(
            ("groups:", f"editions: {{{editions}}}\ngroups:", f"4: editions.{fault}")
            for editions, fault in {
                "a: {name: A, squares: [B, C]}": "a.squares: lists 2 names for 7 squares",
                "a: {name: A, squares: {8: B}}": "a.squares.8: square 8 is off the board",
                "a: {name: A, squares: {2: [B]}}": "a.squares.2: expected text, not a list",
                "a: {name: A, first_in: de}": "a.first_in: 'de' is not a choice",
                "a: {name: A, first_in: pl}, b: {name: B, first_in: pl}": "b.first_in: 'a' is",
            }.items()
        ),
        ("groups:", "verdicts: {fited: 20}\ngroups:", "4: verdicts.fited: unknown key"),
        ("price: 6", "price: 1.200.000", "7: squares[2].price: is 1.200.000 meant as 1200000?"),
        ("kind: jail", "kind: plain", "5: squares: a board needs exactly one jail"),
        ("kind: plain", "kind: plain, price: 5", "11: squares[6].price: a plain square does not"),
    ],
)
def test_board_faults(tmp_path, capsys, old, new, fault):
    [found] = check(tmp_path, capsys, {"boards/mini.yaml": BOARD.replace(old, new)})
    assert found.startswith(f"boards/mini.yaml:{fault}")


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
    assert found.startswith(
        "boards/pit.yaml:5: rulesets.a: under 'a' a token can never reach the end"
    )


def test_a_race_without_its_kind_is_told_just_that(tmp_path, capsys):
    text = "name: Pit\nlength: 5\nrulesets: {a: {name: A}}"
    [found] = check(tmp_path, capsys, {"boards/pit.yaml": text})
    assert found == "boards/pit.yaml:1: kind: this key is required"


def test_a_dot_between_thousands_is_never_read_as_a_decimal_point(tmp_path, capsys):
    found = check(tmp_path, capsys, {"boards/mini.yaml": case("dot-thousands")})
    assert [line.removeprefix("boards/mini.yaml:").split("?")[0] for line in found] == [
        "4: money.salary: is 4.000 meant as 4000",
        "5: duels.cash[1]: is 15.000 meant as 15000",
        "5: duels.cash[2]: is 30.000 meant as 30000",
        "9: squares[2].price: is 2.000 meant as 2000",
    ]


@pytest.mark.parametrize("cash", [(500, 1500, 3000), (2, 10, 30, 90), (1000, 500)])
def test_a_terse_list_that_is_in_no_doubt_is_read(tmp_path, cash):
    (tmp_path / "b.yaml").write_text(f"{BOARD}duels: {{cash: [{','.join(map(str, cash))}]}}")
    assert read_rules(tmp_path / "b.yaml", BoardFile).duels.cash == cash


@pytest.mark.parametrize("again", ["03", "3.0", "+3"])
def test_a_jump_is_not_lost_to_another_spelling_of_its_square(tmp_path, capsys, again):
    text = TINY["boards/dash.yaml"].replace("2: 7, 8: 1", f"3: 9, {again}: 6")
    [found] = check(tmp_path, capsys, {"boards/dash.yaml": text})
    assert found == f"boards/dash.yaml:4: jumps.{again}: this key is given twice, first as 3"
