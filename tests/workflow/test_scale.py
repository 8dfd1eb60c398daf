from helpers import ROOT, copy_default_rules, edit
from oddsbook.rulefiles.folder import read_folder
from oddsbook.workflow.scale import scale_of


def test_jobs_ask_for_more_as_the_rules_grow(tmp_path):
    assert set(scale_of(read_folder(ROOT))) == {1}
    rules = copy_default_rules(tmp_path)
    edit(rules / "blackjack.yaml", r"rounds: \S+", f"rounds: {10**13}")
    edit(rules / "blackjack.yaml", r"charlie: \[0\]", "charlie: [0, 5, 6, 7, 8]")
    edit(rules / "boards/monopoly.yaml", r"moves: \S+", f"moves: {10**12}")
    scale = scale_of(read_folder(tmp_path))
    # Each of the 200 jobs counts at 6 million rounds a second, and a board moves at 50 million.
    assert 60 * scale.rounds > 10**13 / 200 / 6e6 / 60
    assert 30 * scale.moves > 4 * 10**12 / 50e6 / 60
    assert scale.grid == 3
