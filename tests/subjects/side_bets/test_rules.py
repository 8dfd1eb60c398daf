"""`side_bets.yaml` as analysts write it."""

import json
import re
from itertools import permutations
from pathlib import Path

import pytest

import real_cards as real
from helpers import ROOT, check, read_rules, write_rules
from oddsbook import api
from oddsbook.cli import main
from oddsbook.subjects.side_bets.engine.pays import read_pay
from oddsbook.subjects.side_bets.rules import SideBetsFile

PAYS = json.loads(Path(__file__).with_name("pay_cases.json").read_text())
MINE = """\
bets:
  mine:
    name: Mine
    cards: player
    outcomes:
      twins: {name: Twins, when: {same: [rank, suit]}}
      pair: {name: Pair, when: {same: rank}}
    pay_tables:
      a: {twins: 25, pair: 10}
"""


@pytest.mark.parametrize(("typed", "pay"), PAYS["read"])
def test_a_pay_is_read_as_the_felt_means_it(typed, pay):
    assert read_pay(typed) == pay


@pytest.mark.parametrize("typed", PAYS["refused"])
def test_an_unclear_pay_is_refused(typed):
    with pytest.raises(ValueError, match=r"not a pay|not clear|way round|limit"):
        read_pay(typed)


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        (
            "pair: 10",
            "pairs: 10",
            "9: bets.mine.pay_tables.a.pairs: no such outcome as 'pairs'; did",
        ),
        ("pair: 10", "pair: 2,5", "9: bets.mine.pay_tables.a: inside [ ] and { } a comma ends"),
        ("twins: 25", "twins: 1,000", "so '1,000' is read as two"),
        ("twins: 25", "twins: ", "a.twins: has no pay"),
        ("twins: 25", "twins: 1.000", "a.twins: '1.000' is not clear as a number"),
        ("twins: 25", "twins: 1:25", "is '1:25' the right way round?"),
        ("{twins: 25, pair: 10}", "{}", "9: bets.mine.pay_tables.a: should have at least 1"),
        ("cards: player", "cards: players", "4: bets.mine.cards: 'players' is not a choice"),
        ("same: rank", "same: color", "did you mean 'colour'?"),
        ("same: rank", "smae: rank", "7: bets.mine.outcomes.pair.when.smae: unknown key"),
        ("same: rank", "first: 1", "give something to test"),
        ("same: rank", "holds: [A, 10]", "is 10 the 'ten-spot' alone, or any 'ten-value'?"),
        ("same: rank", "holds: Qh", "'qh' is no rank, suit or colour"),
        ("same: rank", "holds: red 7 red 7", "'red 7 red 7' is not one card"),
        ("same: rank", "holds: 7 7 of hearts", "'7 7 of hearts' is not one card"),
        ("same: rank}", "same: rank}, sum_of: [twins, twin]", "no such outcome as 'twin'"),
        ("same: rank}", "same: rank}, sum_of: [twins, pair]", "cannot be a sum itself"),
        ("same: rank", "total: [19, 20]", "expected a total such as 20"),
        ("same: rank", "total: 20-19", "the lower one first"),
        ("same: rank", "total: 22", "7: bets.mine.outcomes.pair: no cards that this bet sees"),
        ("same: rank", "holds: [7, 7, 7]", "no cards that this bet sees can make this"),
        ("same: rank", "matches: 1", "when.matches: this needs 'cards: player-and-upcard'"),
        ("same: rank", "least_cards: 3", "when.least_cards: this needs 'cards: dealer'"),
        ("same: [rank, suit]", "of_a_kind: 2", "also make twins, so it is never the best"),
        (
            "cards: player",
            "cards: dealer",
            "6: bets.mine.outcomes.twins.when.same: a dealer's cards may share a suit",
        ),
        ("twins: {name", "a b: {name", "'a b' goes into addresses"),
        ("cards:", "featured: {2: b}\n    cards:", "4: bets.mine.featured.2: no such pay table"),
        ("cards:", "featured: {9: a}\n    cards:", "a shoe has 1 to 8 decks"),
        ("bets:", "decks: [6, 9]\nbets:", "1: decks[2]: should be less than or equal to 8"),
    ],
)
def test_a_fault_names_its_place_and_its_cause(tmp_path, capsys, old, new, fault):
    assert fault in check(tmp_path, capsys, {"side_bets.yaml": MINE.replace(old, new)})[0]


def test_side_bets_need_blackjack(tmp_path, capsys):
    assert main(["check", str(write_rules(tmp_path, {"side_bets.yaml": MINE}))]) == 2
    assert "needs blackjack.yaml beside it" in capsys.readouterr().err


def read(folder, text):
    (folder / "side_bets.yaml").write_text(text)
    return read_rules(folder / "side_bets.yaml", SideBetsFile)


@pytest.mark.parametrize(
    ("typed", "ways"),
    [
        *((sevens, 4 * 3) for sevens in ("7 7", "[7 7]", "[7, 7]", '"7, 7"')),
        ("K Q", 2 * 4 * 4),
        ("hearts hearts", 13 * 12),
        ("red 7", 52 * 51 - 50 * 49),
    ],
)
def test_cards_with_spaces_between_are_each_held(tmp_path, typed, ways):
    read(tmp_path, MINE.replace("same: [rank, suit]", f"holds: {typed}"))
    odds = api.side_bet_odds("mine", {"twins": 100}, decks=1, file=tmp_path / "side_bets.yaml")
    assert odds.p_win == pytest.approx(ways / (52 * 51))


def test_a_better_outcome_that_pays_less_is_warned_of(tmp_path):
    [warning] = read(tmp_path, MINE.replace("twins: 25", "twins: 5")).warnings()
    assert warning.path == ("bets", "mine", "pay_tables", "a", "twins")
    assert "also make pair get this smaller pay" in str(warning)
    assert list(read_rules(ROOT / "data/rules/side_bets.yaml", SideBetsFile).warnings()) == []


@pytest.mark.parametrize(("given", "kept"), [("", 6), ("decks: [1, 2]\n", 2)])
def test_a_quick_build_has_one_deck_count(tmp_path, given, kept):
    assert read(tmp_path, given + MINE).quick().decks == (kept,)


def test_a_featured_pay_table_holds_from_its_deck_count_on(tmp_path):
    bet = read(tmp_path, MINE + "      b: {pair: 11}\n    featured: {3: b, 6: a}").bets["mine"]
    assert "".join(map(bet.featured_at, range(1, 9))) == "aabbbaaa"


def test_the_manuals_new_bet_against_real_cards(tmp_path):
    [text] = re.findall(r"(?s)```yaml\n(.*?)```", (ROOT / "docs/side-bets.md").read_text())
    assert list(read(tmp_path, text).warnings()) == []
    results = []
    for cards in permutations(real.DECK, 3):
        ranks = real.ranks(cards)
        results.append(25 if ranks[:2] == "77" else 1 if "7" in ranks or len({*ranks}) < 3 else -1)
    file = tmp_path / "side_bets.yaml"
    odds = api.side_bet_odds("red-sevens", "house", decks=1, file=file)
    assert odds.edge == pytest.approx(-sum(results) / len(results))
    three = api.side_bet_odds("red-sevens", "house", decks=2, file=file).chances["three"]
    assert three == pytest.approx(4 * 3 * 2 / (104 * 103 * 102))


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        (("perfect-pair", "a"), "no such side bet; did you mean 'perfect-pairs'"),
        (("perfect-pairs", "z"), "no such pay table; choose from: a, b, c, d"),
        (("perfect-pairs", {"colored": 12}), "did you mean 'coloured'"),
        (("perfect-pairs", {"mixed": "6x"}), "^mixed: '6x' is not a pay"),
        (("perfect-pairs", {"mixed": float("nan")}), "^mixed: 'nan' is not a pay"),
        (("perfect-pairs", {}), "at least one outcome"),
        (("perfect-pairs", "a", 9), "^decks: "),
        (("buster", "v1-12", 6, "h17"), "^soft_17: "),
        (("buster", "v1-12", 6, "hit", "nowhere.yaml"), "nowhere.yaml: cannot be read"),
    ],
)
def test_the_api_refuses_what_it_cannot_answer(asked, cause):
    with pytest.raises(ValueError, match=cause):
        api.side_bet_odds(*asked)
