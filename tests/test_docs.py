"""The manual's examples work."""

import doctest
import re

import pytest

from helpers import ROOT
from oddsbook import api
from oddsbook.boards.rulefile import BoardFile
from oddsbook.rulefiles.reader import read_rules


def test_the_api_examples(monkeypatch):
    monkeypatch.chdir(ROOT)
    failed, tried = doctest.testfile(
        str(ROOT / "docs/api.md"), module_relative=False, encoding="utf-8"
    )
    assert (failed, tried > 10) == (0, True)


def test_the_api_refuses_what_it_cannot_answer():
    with pytest.raises(ValueError, match="listed only up to"):
        api.roll("1d6!").at_least(1000)
    with pytest.raises(ValueError, match="cannot be dealt"):
        api.hand_values("22222", 5, api.Rules(decks=1))


def test_the_worked_board(tmp_path):
    [text] = re.findall(
        r"(?s)```yaml\n(name: Village.*?)```", (ROOT / "docs/boards.md").read_text()
    )
    (tmp_path / "village.yaml").write_text(text)
    assert list(read_rules(tmp_path / "village.yaml", BoardFile).warnings()) == []
    odds = api.landing_odds(tmp_path / "village.yaml")
    assert (odds[8], sum(odds.values())) == pytest.approx((0, 1))
