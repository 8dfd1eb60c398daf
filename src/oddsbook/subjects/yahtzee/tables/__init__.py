"""The tables of matching dice and of whole score cards."""

from oddsbook.core.catalogue import Catalogue, Highlight, joins_to
from oddsbook.subjects.yahtzee.tables.cards import BOXES, CARDS, LABELS, POINTS, SCORES, VALUES
from oddsbook.subjects.yahtzee.tables.goals import GOAL_RULES, GOALS, HOLDS, MATCHES

CATALOGUE = Catalogue(
    {"yahtzee": (GOALS, HOLDS, MATCHES, GOAL_RULES, CARDS, SCORES, BOXES, POINTS, VALUES)},
    parts=tuple(table.unlabelled(*(c.name for c in columns)) for table, columns in LABELS.items()),
    joins=(
        *joins_to(GOAL_RULES, GOALS, HOLDS, MATCHES),
        *joins_to(CARDS, SCORES, BOXES, VALUES),
        *joins_to(BOXES, POINTS),
    ),
    highlights=(
        Highlight(GOALS, "p", "Yahtzee, chance of {goal}"),
        Highlight(CARDS, "mean", "{card}, mean score"),
    ),
    headline=(GOALS, CARDS),
)
