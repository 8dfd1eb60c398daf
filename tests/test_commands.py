"""The commands that answer one question."""

import csv
import json

import pytest

from helpers import reference
from oddsbook.cli import main
from oddsbook.subjects.blackjack.rules.house import Rules
from oddsbook.subjects.blackjack.rules.typed import Typed, read_rules
from players import rules_in


def output(capsys, *arguments):
    assert main(arguments) == 0
    return capsys.readouterr().out


def test_roll_prints_the_answer_and_a_histogram(capsys):
    verdict, summary, _, *bars = output(capsys, "roll", "4d6dl1 >= 15").splitlines()
    assert verdict == "4d6kh3>=15: 23.15% (25/108)"
    assert summary == "4d6kh3 has mean 12.2446 and standard deviation 2.847."
    assert (len(bars), bars[10].split()) == (16, ["13", "13.27%", "#" * 40])


def test_a_wide_roll_has_a_small_histogram_and_a_tail_its_bounds(capsys):
    assert len(output(capsys, "roll", "100d100").splitlines()) < 30
    bars = output(capsys, "roll", "1d6!").splitlines()[2:]
    assert [bar.split()[0] for bar in bars[4:6]] == ["5", "7"]
    assert "42.86%, which the roll's tail could raise by" in output(capsys, "roll", "1d6! > 1d6!")


def test_roll_answers_every_reference_program(capsys):
    for row in reference("dice_programs"):
        assert (
            json.loads(output(capsys, "roll", row["question"], "--json"))["p_exact"]
            == row["p_exact"]
        )


def test_roll_says_when_the_same_dice_are_separate_rolls(capsys):
    said = output(capsys, "roll", "2d6 = 7 or 2d6 = 11")
    assert "Each 2d6 is a separate roll. For one roll, write let a=2d6; a=7 or a=11: 22.22%" in said


def test_roll_prints_csv_and_json(capsys):
    rows = list(csv.DictReader(output(capsys, "roll", "2d[loaded]", "--csv").splitlines()))
    assert (len(rows), rows[-1]["ways"], rows[-1]["out_of"]) == (11, "9", "64")
    found = json.loads(output(capsys, "roll", "5d10>7 >= 2", "--dialect", "roll20", "--json"))
    assert (found["question"], found["p"], found["mean"]) == ("5d10cs>=7>=2", 0.66304, 2)


def test_edge_reads_rules_as_the_search_box_does(capsys):
    lines = output(capsys, "edge", "6 decks", "H17", "with late surrender").splitlines()
    assert lines[0].endswith("0.530%")
    assert lines[2] == "Rule set: 6d-h17-doa-das-sp4-peek-ls-3to2"
    assert "double_after_split=true" in lines[3]


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        ("8 talii, krupier dobiera na miękkim 17", {"decks": "8", "soft_17": "hit"}),
        ("split once, stands on all 17s", {"split_hands": "2", "soft_17": "stand"}),
        ("what is the edge with six decks and surender?", {"decks": "6", "surrender": "late"}),
        ("dwutaliowy bez podwajania po splicie", {"decks": "2", "double_after_split": "false"}),
    ],
)
def test_edge_reads_a_players_words(text, rules):
    assert read_rules(text) == Typed(rules, unused=[])


def test_edge_names_the_words_that_it_did_not_use(capsys):
    assert main(["edge", "6 decks h17 in Reno"]) == 0
    out, err = capsys.readouterr()
    assert ("0.618%" in out, err) == (True, "Not used: reno\n")


@pytest.mark.parametrize(
    "text", ["6 decks suited blackjack pays 2 to 1", "6 talii blackjack w kolorze 2:1"]
)
def test_a_suited_naturals_payout_is_not_every_naturals(capsys, text):
    assert output(capsys, "edge", text).splitlines()[0].endswith("-0.161%")


def test_edge_says_which_doubles_it_took_to_be_free(capsys):
    said = output(capsys, "edge", "free bet double any number of cards")
    assert "only a double on two cards is free" in said


def test_a_question_that_could_be_an_explosion_offers_that_too(capsys):
    assert "6d10!(>=9), with mean 41.25" in output(capsys, "roll", "6d10!>=9")


def test_edge_starts_from_a_named_variant(capsys):
    found = json.loads(output(capsys, "edge", "Spanish 21 s17", "--json"))
    assert found["edge_composition"] == pytest.approx(0.003645862, abs=1e-9)
    assert "-sp2-peek-3to2-push22-" in output(capsys, "edge", "free bet, no resplits")


def test_edge_reads_the_name_of_a_rule_set(capsys):
    rows = reference("blackjack_edges_other_rules")
    for rules in map(rules_in, rows):
        assert Rules(**read_rules(rules.variant).rules) == rules
    found = json.loads(output(capsys, "edge", rules_in(rows[0]).variant, "--json"))
    assert found["edge_composition"] == pytest.approx(float(rows[0]["edge_composition"]), abs=2e-5)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["roll", "2d6 3"], "'2d6 3', at character 5: a space never joins"),
        (["roll", "(((9d9)d9)d9)d9"], "too large"),
        (["roll", "2d[lodaed]"], "did you mean 'loaded'"),
        (["edge", "6 decks s17 h17"], "soft_17 is given as both"),
        (["roll", "5d10r"], "--dialect roll20 reads it as 5d10r1, with mean 30."),
        (["edge", "6 decks 5 card charlie pays 7:1"], "charlie_pays: expected one of 1:1, 3:2"),
        (["edge", "suited blackjack pays 3 to 1"], "a suited natural pays 2:1"),
        (["edge", "21 always wins paying 3:2"], "a 21 pays even money"),
        (["edge", "roulette with 6 decks"], "'roulette' is no rule"),
        (["edge", "6d-h17-dsz-3to2"], "'dsz' is no rule"),
        (["edge", "6 dcks"], "'6 dcks' is no rule"),
        (["edge", "sp2 rsa"], "resplit_aces: cannot be true when split_hands is 2"),
    ],
)
def test_a_fault_is_named_and_nothing_is_answered(capsys, arguments, cause):
    assert main(arguments) == 2
    out, err = capsys.readouterr()
    assert (out, cause in err) == ("", True)
