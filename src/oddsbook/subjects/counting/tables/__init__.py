"""The card-counting tables."""

from oddsbook.core.catalogue import Catalogue, joins_to
from oddsbook.core.table import Table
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
from oddsbook.subjects.counting.tables.simulated import (
    BANKROLLS,
    BETTING,
    DIFFERENCES,
    EDGES,
    GROWTH,
    KELLY,
    LINES,
    RAMPS,
    SEATS,
)
from oddsbook.subjects.counting.tables.trips import ENTRIES, RUIN, STEPS, TRIPS

_ANALYSED = (RANK_CHANCES, INDICES, INDEX_SETS, CARDS)
_SIMULATED = (
    *(EDGES, LINES, KELLY, GROWTH, RAMPS, BETTING, BANKROLLS, DIFFERENCES, SEATS),
    *(STEPS, ENTRIES, RUIN, TRIPS),
)

#: The tables about a game, as its jobs write them: they do not know what the game is called.
BY_VARIANT: dict[Table, Table] = {t: t.unlabelled("game", by=(VARIANT,)) for t in _ANALYSED}
BY_STUDY: dict[Table, Table] = {t: t.unlabelled("game", by=(STUDY,)) for t in _SIMULATED}

CATALOGUE = Catalogue(
    groups={"counting": (SYSTEMS, REMOVAL, PACE, *_ANALYSED, *_SIMULATED)},
    twins=(Twin(BY_STUDY[LINES], "luck", 0.0),),
    joins=(
        *joins_to(GAMES, *_ANALYSED, *_SIMULATED),
        *joins_to(SYSTEMS, *_ANALYSED, *_SIMULATED),
        *joins_to(LINES, EDGES, KELLY, GROWTH, BETTING, STEPS),
        *joins_to(BETTING, RAMPS, BANKROLLS, DIFFERENCES, SEATS, RUIN, TRIPS),
    ),
    headline=(INDICES, BETTING, RAMPS, BANKROLLS, EDGES),
)
