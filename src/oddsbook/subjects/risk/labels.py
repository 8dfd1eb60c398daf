"""What the tables take from `risk.yaml` as it is written."""

from oddsbook.core.catalogue import Labels
from oddsbook.core.rulefiles.folder import RuleFolder
from oddsbook.subjects.risk.engine import Rules
from oddsbook.subjects.risk.rules import RiskFile
from oddsbook.subjects.risk.tables import RULES


def labels(rules: RuleFolder) -> Labels:
    return {RULES: [rules.one(RiskFile).model_dump(mode="json", include=set(Rules.model_fields))]}
