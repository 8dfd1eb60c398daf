"""What the tables take from `dice.yaml` as it is written."""

from oddsbook.core.catalogue import Labels
from oddsbook.core.rulefiles.folder import RuleFolder
from oddsbook.subjects.dice.rules import DiceFile
from oddsbook.subjects.dice.tables import SUMMARY


def labels(rules: RuleFolder) -> Labels:
    rows = [
        {
            "roll": str(roll),
            "page": page,
            "name_en": single and (single.name_en or single.name),
            "name_pl": single and (single.name_pl or single.name),
        }
        for roll, (page, single) in rules.one(DiceFile).entries().items()
    ]
    return {SUMMARY: rows}
