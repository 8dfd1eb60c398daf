"""What the tables take from `yahtzee.yaml` as it is written."""

from oddsbook.core.catalogue import Labels
from oddsbook.core.rulefiles.folder import RuleFolder
from oddsbook.core.table import Row
from oddsbook.subjects.yahtzee.engine.card import Card
from oddsbook.subjects.yahtzee.engine.goal import Pattern
from oddsbook.subjects.yahtzee.rules import YahtzeeFile
from oddsbook.subjects.yahtzee.tables.cards import BOXES, CARDS
from oddsbook.subjects.yahtzee.tables.goals import GOAL_RULES


def _pattern(position: int, pattern: Pattern) -> Row:
    alike = "+".join(map(str, pattern.groups)) or None
    shape = {"alike": alike, "run": pattern.run, "face": pattern.face}
    return {"position": position, **pattern.names(), **shape}


def _card(card: Card, dice: int) -> Row:
    bonus, box = card.upper_bonus, card.yahtzee_box(dice)
    return (
        card.names()
        | {"upper_bonus_at": bonus.at if bonus.points else 0, "upper_bonus": bonus.points}
        | {"yahtzee_bonus": card.yahtzee_bonus, "joker": card.joker.value}
        | {"yahtzee_box": None if box is None else list(card.boxes)[box]}
    )


def menu(rules: RuleFolder) -> Row:
    return {"has_cards": bool(rules.one(YahtzeeFile).cards)}


def labels(rules: RuleFolder) -> Labels:
    file = rules.one(YahtzeeFile)
    return {
        GOAL_RULES: [
            {"goal": key, **_pattern(position, goal), "also": goal.other_names()}
            for position, (key, goal) in enumerate(file.goals.items(), start=1)
        ],
        CARDS: [
            {"card": key, "position": position, **_card(card, file.dice)}
            for position, (key, card) in enumerate(file.cards.items(), start=1)
        ],
        BOXES: [
            {"card": key, "box": name, **_pattern(position, box)}
            for key, card in file.cards.items()
            for position, (name, box) in enumerate(card.boxes.items(), start=1)
        ],
    }
