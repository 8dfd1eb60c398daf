"""The card-counting tables."""

from oddsbook.core.catalogue import Catalogue, Highlight, Join, joins_to
from oddsbook.core.columns import NAMES
from oddsbook.core.verification import Twin
from oddsbook.subjects.blackjack.tables.exact import EDGES as EXACT_EDGES
from oddsbook.subjects.blackjack.tables.exact import VARIANT
from oddsbook.subjects.counting.tables.any_table import (
    ANCHOR_ENTRIES,
    ANCHOR_STEPS,
    ANCHORS,
    CARD_KEYS,
    PREDICTIONS,
    RULE_CARDS,
    RULE_SETS,
)
from oddsbook.subjects.counting.tables.columns import STUDY
from oddsbook.subjects.counting.tables.exact import (
    CARDS,
    COUNTED_GAMES,
    INDEX_SETS,
    INDICES,
    PACE,
    RANK_CHANCES,
    REMOVAL,
    SYSTEMS,
)
from oddsbook.subjects.counting.tables.lesson import LESSON_KELLY, LESSON_MARTINGALE
from oddsbook.subjects.counting.tables.simulated import (
    BANKROLLS,
    BETTING,
    COUNT_BATCHES,
    COUNT_RESULTS,
    DIFFERENCES,
    EDGES,
    GROWTH,
    KELLY,
    LINES,
    RAMPS,
    SEATS,
)
from oddsbook.subjects.counting.tables.trips import ENTRIES, RUIN, STEPS, TRIPS

ANALYSED = (RANK_CHANCES, INDICES, INDEX_SETS, CARDS)
SIMULATED = (
    *(EDGES, LINES, KELLY, GROWTH, RAMPS, BETTING, BANKROLLS, DIFFERENCES, SEATS),
    *(STEPS, ENTRIES, RUIN, TRIPS, PREDICTIONS),
)
_ANY_TABLE = (RULE_SETS, RULE_CARDS, ANCHORS, ANCHOR_STEPS, ANCHOR_ENTRIES)

CATALOGUE = Catalogue(
    groups={
        "counting": (
            *(COUNTED_GAMES, SYSTEMS, REMOVAL, PACE),
            *(*ANALYSED, *SIMULATED, *_ANY_TABLE),
            *(LESSON_KELLY, LESSON_MARTINGALE),
        )
    },
    # The jobs do not know what a game is called.
    parts=(
        SYSTEMS.unlabelled("position", *NAMES, "indexed"),
        *(table.unlabelled("game", by=(VARIANT,)) for table in ANALYSED),
        *(table.unlabelled("game", by=(STUDY,)) for table in SIMULATED),
        *(COUNT_BATCHES, COUNT_RESULTS),
    ),
    twins=(Twin(LINES, "luck", 0.0),),
    joins=(
        *joins_to(COUNTED_GAMES, *ANALYSED, *SIMULATED),
        *joins_to(SYSTEMS, *ANALYSED, *SIMULATED, RULE_SETS, ANCHORS, ANCHOR_ENTRIES),
        *joins_to(EXACT_EDGES, RULE_SETS),
        *joins_to(ANCHORS, ANCHOR_STEPS),
        *(Join(RULE_SETS, (part,), RULE_CARDS) for part in CARD_KEYS),
        Join(RULE_SETS, ("decks", "system", "strategy"), ANCHOR_STEPS),
        *joins_to(LINES, EDGES, KELLY, GROWTH, BETTING, STEPS),
        *joins_to(BETTING, RAMPS, BANKROLLS, DIFFERENCES, SEATS, RUIN, TRIPS, PREDICTIONS),
    ),
    highlights=(Highlight(BETTING, "score", "{game}, SCORE with {system}"),),
    noisy={
        **dict.fromkeys((EDGES, LINES, SEATS), ("rounds",)),
        RAMPS: ("from_count",),
        **dict.fromkeys((STEPS, ANCHOR_STEPS), ("frequency", "win", "square")),
        ANCHORS: ("rounds", "rounds_per_shoe"),
        PREDICTIONS: ("score_predicted", "score_simulated", "edge_miss"),
        RUIN: ("bankroll", "goal", "players"),
        TRIPS: ("bankroll", "players"),
    },
    headline=(INDICES, BETTING, RAMPS, BANKROLLS, EDGES),
)
