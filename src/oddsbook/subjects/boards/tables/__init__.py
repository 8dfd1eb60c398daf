"""The board tables."""

from oddsbook.core.catalogue import Catalogue, Highlight, Join, joins_to
from oddsbook.core.columns import NAMES
from oddsbook.core.verification import Twin
from oddsbook.subjects.boards.tables.chains import LESSON_MOVES, LESSON_TRANSITIONS, TRANSITIONS
from oddsbook.subjects.boards.tables.circuits import (
    BOARDS,
    CARDS,
    CONVERGENCE,
    FIRST_TURNS,
    GROUP_RENTS,
    GROUPS,
    LANDINGS,
    NEXT_TURN,
    PROPERTY_RENTS,
    RENTS,
    RULESETS,
    SIMULATED_RENTS,
    SQUARES,
)
from oddsbook.subjects.boards.tables.editions import EDITION_SQUARES, EDITIONS
from oddsbook.subjects.boards.tables.games import (
    CONTESTS,
    DUELS,
    FIRST_GROUPS,
    GAME_RULES,
    HOUSE_RULES,
    LENGTHS,
    NO_TRADING,
    POLICIES,
    SEATS,
    TALLIES,
    WHOLE_GAMES,
)
from oddsbook.subjects.boards.tables.land import DEEDS, HOLDINGS
from oddsbook.subjects.boards.tables.races import (
    RACE_GAMES,
    RACE_JUMPS,
    RACE_LENGTHS,
    RACE_OPENINGS,
    RACE_SEATS,
    RACE_SQUARES,
    RACES,
)

_BY_SQUARE = (LANDINGS, FIRST_TURNS, NEXT_TURN, PROPERTY_RENTS, TRANSITIONS)

CATALOGUE = Catalogue(
    groups={
        "boards": (
            *(BOARDS, RULESETS, SQUARES, CARDS, LANDINGS, GROUPS, FIRST_TURNS, NEXT_TURN),
            *(PROPERTY_RENTS, SIMULATED_RENTS, GROUP_RENTS, DUELS, NO_TRADING, CONVERGENCE),
            *(GAME_RULES, HOUSE_RULES, POLICIES, WHOLE_GAMES, LENGTHS, SEATS, FIRST_GROUPS),
            *(CONTESTS, DEEDS, HOLDINGS, EDITIONS, EDITION_SQUARES),
            *(RACES, RACE_JUMPS, RACE_GAMES, RACE_LENGTHS, RACE_SEATS, RACE_SQUARES, RACE_OPENINGS),
            *(TRANSITIONS, LESSON_TRANSITIONS, LESSON_MOVES),
        )
    },
    parts=(
        *(table.unlabelled(*NAMES) for table in (RULESETS, LANDINGS)),
        RACES.unlabelled(
            *NAMES, "position", "roll", "sides", "overshoot", "meeting", "longest_hold"
        ),
        RACE_SQUARES.unlabelled(*NAMES, "effect", "end", "turns"),
        GROUPS.unlabelled(*NAMES, "colour", "reputation"),
        TALLIES,
    ),
    twins=(
        Twin(LANDINGS, "p_simulated", "p_exact"),
        Twin(GROUPS, "p_simulated", "p_exact"),
        *(Twin(SIMULATED_RENTS, f"{rent.name}_simulated", rent.name) for rent in RENTS),
        Twin(RACES, "mean_simulated", "mean"),
        Twin(RACE_GAMES, "mean_simulated", "mean"),
        Twin(RACE_GAMES, "p_deadlock_simulated", "p_deadlock"),
        Twin(RACE_LENGTHS, "p_simulated", "p_exact"),
        Twin(RACE_SEATS, "p_simulated", "p_exact"),
    ),
    joins=(
        *joins_to(BOARDS, RULESETS, SQUARES, CARDS, DUELS, NO_TRADING, CONVERGENCE),
        *joins_to(BOARDS, RACES, RACE_JUMPS, RACE_OPENINGS),
        *joins_to(BOARDS, GAME_RULES, HOUSE_RULES, POLICIES),
        *joins_to(BOARDS, EDITIONS),
        *joins_to(EDITIONS, EDITION_SQUARES),
        *joins_to(HOUSE_RULES, WHOLE_GAMES),
        *joins_to(WHOLE_GAMES, LENGTHS, SEATS, FIRST_GROUPS, CONTESTS),
        *joins_to(POLICIES, CONTESTS),
        *joins_to(RULESETS, *_BY_SQUARE, GROUPS, GROUP_RENTS, HOLDINGS),
        *joins_to(SQUARES, *_BY_SQUARE, DEEDS, EDITION_SQUARES),
        *joins_to(PROPERTY_RENTS, SIMULATED_RENTS),
        *joins_to(RACES, RACE_GAMES, RACE_SQUARES),
        *joins_to(RACE_GAMES, RACE_LENGTHS, RACE_SEATS),
        *(Join(table, ("board", "start"), SQUARES) for table in (NEXT_TURN, TRANSITIONS)),
    ),
    highlights=(
        Highlight(LANDINGS, "p_exact", "{board}, {square}"),
        Highlight(PROPERTY_RENTS, "rent_per_turn", "{board}, {square}, rent a turn"),
        Highlight(WHOLE_GAMES, "median_rounds", "{board}, rounds in a typical game of {players}"),
        Highlight(RACES, "mean", "{board}, mean moves to finish"),
    ),
    noisy={CONVERGENCE: ("error", "p_top")},
    headline=(LANDINGS, GROUP_RENTS),
)
