"""What the tables and the menu take from `blackjack.yaml` as it is written."""

from oddsbook.core.catalogue import Labels
from oddsbook.core.model import Named
from oddsbook.core.rulefiles.folder import RuleFolder
from oddsbook.core.table import Row
from oddsbook.subjects.blackjack.rules import BlackjackFile
from oddsbook.subjects.blackjack.rules.bonuses import SHIPPED
from oddsbook.subjects.blackjack.tables.exact import GAMES
from oddsbook.subjects.blackjack.tables.variants import BONUSES, FAMILIES
from oddsbook.subjects.blackjack.tables.variants import GAMES as VARIANT_GAMES


def game_labels(file: BlackjackFile) -> dict[str, Row]:
    return {
        key: {"game": key, "position": position, **game.names()}
        | {"variant": game.rules.variant, "penetration": game.penetration}
        | {"edge_quoted": game.quoted_percent and game.quoted_percent / 100}
        for position, (key, game) in enumerate(file.games.items(), start=1)
    }


def labels(rules: RuleFolder) -> Labels:
    file = rules.one(BlackjackFile)
    found: Labels = {GAMES: [], VARIANT_GAMES: []}
    families: dict[str, Named] = dict(file.families)
    for key, row in game_labels(file).items():
        if family := file.family_of(key):
            families.setdefault(family, file.games[key])
        found[VARIANT_GAMES if family else GAMES].append(row)
    found[FAMILIES] = [
        {"family": key, "position": position, **family.names()}
        for position, (key, family) in enumerate(families.items(), start=1)
    ]
    found[BONUSES] = [
        {"bonuses": name, "position": position, **bonus.model_dump(mode="json")}
        for name, listed in {**SHIPPED, **file.bonuses}.items()
        for position, bonus in enumerate(listed, start=1)
    ]
    return found


def menu(rules: RuleFolder) -> Row:
    return {"has_variants": bool(labels(rules)[FAMILIES])}
