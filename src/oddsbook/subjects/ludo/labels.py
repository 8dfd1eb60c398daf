"""What the tables take from `ludo.yaml` as it is written."""

from oddsbook.core.catalogue import Labels
from oddsbook.core.model import Aliased
from oddsbook.core.rulefiles.folder import RuleFolder
from oddsbook.core.table import Row
from oddsbook.subjects.ludo.rules import LudoFile
from oddsbook.subjects.ludo.tables import POLICIES, RULES

_USUAL = Aliased(name="The usual rules", name_pl="Zwykłe zasady")


def _named(position: int, named: Aliased) -> Row:
    return {"position": position, **named.names(), "also": named.other_names()}


def labels(rules: RuleFolder) -> Labels:
    file = rules.one(LudoFile)
    return {
        RULES: [
            {"rules": key, **_named(position, file.house_rules.get(key, _USUAL)), **dict(each)}
            | {"safe": " ".join(map(str, each.safe or ())) or None}
            for position, (key, each) in enumerate(file.rule_sets().items(), start=1)
        ],
        POLICIES: [
            {"policy": key, **_named(position, each), "then": each.then.value}
            | {"first": " ".join(each.first or ()) or None}
            for position, (key, each) in enumerate(file.policies.items(), start=1)
        ],
    }
