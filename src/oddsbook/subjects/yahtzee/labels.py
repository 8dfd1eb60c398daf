"""What the tables take from `yahtzee.yaml` as it is written."""

from oddsbook.core.catalogue import Labels
from oddsbook.core.rulefiles.folder import RuleFolder
from oddsbook.subjects.yahtzee.rules import YahtzeeFile
from oddsbook.subjects.yahtzee.tables import GOAL_RULES


def labels(rules: RuleFolder) -> Labels:
    rows = [
        {"goal": key, "position": position, **goal.names(), "run": goal.run}
        | {"also": "|".join(goal.also or ()) or None}
        | {"alike": "+".join(map(str, goal.groups)) or None}
        for position, (key, goal) in enumerate(rules.one(YahtzeeFile).goals.items(), start=1)
    ]
    return {GOAL_RULES: rows}
