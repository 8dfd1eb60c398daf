"""The card-counting tables."""

from oddsbook.core.catalogue import Catalogue, Highlight, joins_to
from oddsbook.core.columns import NAMES
from oddsbook.core.verification import Twin
from oddsbook.subjects.blackjack.tables.exact import GAMES, VARIANT
from oddsbook.subjects.counting.tables.columns import STUDY
from oddsbook.subjects.counting.tables.exact import (
    CARDS,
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
    *(STEPS, ENTRIES, RUIN, TRIPS),
)

CATALOGUE = Catalogue(
    groups={
        "counting": (SYSTEMS, REMOVAL, PACE, *ANALYSED, *SIMULATED, LESSON_KELLY, LESSON_MARTINGALE)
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
        *joins_to(GAMES, *ANALYSED, *SIMULATED),
        *joins_to(SYSTEMS, *ANALYSED, *SIMULATED),
        *joins_to(LINES, EDGES, KELLY, GROWTH, BETTING, STEPS),
        *joins_to(BETTING, RAMPS, BANKROLLS, DIFFERENCES, SEATS, RUIN, TRIPS),
    ),
    highlights=(Highlight(BETTING, "score", "{game}, SCORE with {system}"),),
    noisy={
        **dict.fromkeys((EDGES, LINES, SEATS), ("rounds",)),
        RAMPS: ("from_count",),
        STEPS: ("frequency", "win", "square"),
        RUIN: ("bankroll", "goal", "players"),
        TRIPS: ("bankroll", "players"),
    },
    headline=(INDICES, BETTING, RAMPS, BANKROLLS, EDGES),
)
