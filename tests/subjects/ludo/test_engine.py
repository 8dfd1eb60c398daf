"""Ludo against a second implementation's figures, a referee, and the exact game of one."""

from math import hypot

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from helpers import ROOT, TINY, check, read_rules, reference
from ludo_referee import Referee
from oddsbook.core.estimates import mean_of, share_of
from oddsbook.core.streams import new_stream
from oddsbook.subjects.ludo.engine.exact import Alone
from oddsbook.subjects.ludo.engine.game import Aim, Pick, Policy, Rules
from oddsbook.subjects.ludo.engine.simulated import play_games
from oddsbook.subjects.ludo.rules import LudoFile

FILE = read_rules(ROOT / "data/rules/ludo.yaml", LudoFile)
RULE_SETS, POLICIES = FILE.rule_sets(), FILE.plain_policies()
OUR_NAMES = {
    "base": "usual",
    "one_try": "one-try",
    "no_home_jumping": "no-jumping",
    "compulsory_capture": "must-capture",
}
GAMES = [row for row in reference("ludo") if row["seat1_share"]]

any_rules = st.builds(
    Rules,
    track=st.sampled_from([8, 12, 16]),
    tokens=st.integers(1, 4),
    tries=st.integers(1, 3),
    safe=st.sampled_from([None, (0,), (0, 1)]),
    **{
        name: st.booleans()
        for name, field in Rules.model_fields.items()
        if field.annotation is bool
    },
)
any_policy = st.builds(
    Policy, first=st.lists(st.sampled_from(Aim), unique=True), then=st.sampled_from(Pick)
)


def recorded(rules, policies, seed):
    journal = np.full((200_000, 4), -9)
    wins = play_games(rules, policies, 1, new_stream(seed), journal)
    return journal[journal[:, 0] >= 0].tolist(), tuple(np.argwhere(wins)[0])


@pytest.mark.parametrize("row", reference("ludo")[:2], ids=lambda row: row["policies_by_seat"])
def test_one_player_alone_is_exact(row):
    exact = Alone(Rules()).mean_turns(POLICIES[row["policies_by_seat"]])
    assert exact == pytest.approx(float(row["mean_rounds"]), abs=1e-9)


@pytest.mark.parametrize("row", GAMES, ids=lambda row: f"{row['rules']} {row['policies_by_seat']}")
def test_a_second_implementation(row):
    rules = RULE_SETS[OUR_NAMES.get(row["rules"], row["rules"])]
    seats = [POLICIES[key] for key in row["policies_by_seat"].split()]
    wins = play_games(rules, seats, 10_000, new_stream(1))
    figures = [(mean_of(wins.sum(axis=0)), "mean_rounds", "se_rounds")]
    for seat, won in enumerate(wins.sum(axis=1), start=1):
        figures.append((share_of(won, 10_000), f"seat{seat}_share", f"seat{seat}_se"))
    for (value, error), theirs, their_error in figures:
        assert abs(value - float(row[theirs])) < 5 * hypot(error, float(row[their_error]))


@given(any_rules, any_policy)
def test_the_two_engines_agree_on_one_player_under_any_rules(rules, policy):
    mean, error = mean_of(play_games(rules, [policy], 20_000, new_stream(1))[0])
    assert mean == pytest.approx(Alone(rules).mean_turns(policy), abs=5 * error)


@given(any_rules, st.lists(any_policy, min_size=2, max_size=4), st.integers(0, 99))
def test_a_referee_accepts_any_game(rules, policies, seed):
    throws, end = recorded(rules, policies, seed)
    assert Referee(rules, policies).follow(throws) == end


@pytest.mark.parametrize("key", RULE_SETS)
def test_a_referee_accepts_the_books_games(key):
    policies = [POLICIES[name] for name in ("busy", "capture", "trailer", "random")]
    throws, end = recorded(RULE_SETS[key], policies, 1)
    referee = Referee(RULE_SETS[key], policies)
    assert (referee.follow(throws), referee.captures > 0) == (end, True)


@pytest.mark.parametrize("key", list(RULE_SETS)[1:])
def test_the_referee_notices_each_house_rule(key):
    policies = [POLICIES["random"]] * 4

    def referee_under_the_other_rules():
        for seed, (played, refereed) in enumerate([(key, "usual"), ("usual", key)] * 3):
            throws, _ = recorded(RULE_SETS[played], policies, seed)
            Referee(RULE_SETS[refereed], policies).follow(throws)

    with pytest.raises((AssertionError, StopIteration)):
        referee_under_the_other_rules()


def test_a_house_rule_changes_only_what_it_names(tmp_path):
    text = TINY["ludo.yaml"] + "house_rules: {once: {name: Once, changes: {tries: 1}}}"
    (tmp_path / "ludo.yaml").write_text(text)
    rule_sets = read_rules(tmp_path / "ludo.yaml", LudoFile).quick().rule_sets()
    assert rule_sets["once"] == Rules(track=8, tokens=2, tries=1)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("house_rules: {a: {name: A, changes: {safe: 2}}}", "the next start is only 2 steps on"),
        ("house_rules: {usual: {name: A, changes: {tries: 1}}}", "stands for the usual rules"),
        ("house_rules: {a: {name: A, changes: {blockade: yes}}}", "did you mean 'blockades'"),
        ("house_rules: {a: {name: A, changes: {track: 42}}}", "multiple of 4"),
    ],
)
def test_bad_rules_are_refused_by_their_cause(tmp_path, capsys, text, fault):
    [line] = check(tmp_path, capsys, {"ludo.yaml": TINY["ludo.yaml"] + text})
    assert fault in line
