"""What the table takes from `coins.yaml` as it is written."""

from oddsbook.core.catalogue import Labels
from oddsbook.core.rulefiles.folder import RuleFolder
from oddsbook.subjects.coins.rules import CoinsFile
from oddsbook.subjects.coins.tables import RUNS


def labels(rules: RuleFolder) -> Labels:
    coins = rules.one(CoinsFile).coins
    return {RUNS: [{"coin": key, **coin.names()} for key, coin in coins.items()]}
