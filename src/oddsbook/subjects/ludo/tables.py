"""The tables of Chińczyk."""

from oddsbook.core.catalogue import Catalogue, Highlight, joins_to
from oddsbook.core.columns import (
    ALSO,
    COPIED,
    GAMES,
    PLAYERS,
    POSITION,
    SEAT,
    SEED,
    name_columns,
    with_error,
)
from oddsbook.core.table import Column, Table, Unit
from oddsbook.core.verification import Twin

_RULES = Column("rules", Unit.LABEL, "The house rule's key in the rule file, or usual.")
_POLICY = Column("policy", Unit.LABEL, "The policy's key in the rule file.")
_PLAYED = (
    "Simulated, with all players choosing alike: each house rule with the first policy, and the "
    "usual rules with each policy."
)

RULES = Table(
    "ludo_rules",
    title="The rules of Ludo",
    row="The usual rules, or those with one house rule.",
    method=COPIED,
    key=(_RULES,),
    values=(
        POSITION,
        *name_columns("The rule set's name."),
        ALSO,
        Column("track", Unit.COUNT, "The squares of the track."),
        Column("tokens", Unit.COUNT, "The tokens that each player has."),
        Column("one_out", Unit.YES_NO, "Whether one token begins on the start square."),
        Column("tries", Unit.COUNT, "The throws of a player who has nothing to move."),
        Column("one_enters", Unit.YES_NO, "Whether a 1 enters a token too."),
        Column(
            "must_enter", Unit.YES_NO, "Whether entering and clearing the start are compulsory."
        ),
        Column("must_capture", Unit.YES_NO, "Whether capturing is compulsory."),
        Column("blockades", Unit.YES_NO, "Whether two tokens on one square stop all others."),
        Column("safe", Unit.LABEL, "The safe squares, in steps after each start.", nullable=True),
        Column("exact_home", Unit.YES_NO, "Whether too high a throw cannot take a token home."),
        Column("jump_at_home", Unit.YES_NO, "Whether a token may pass another in the home row."),
    ),
)

POLICIES = Table(
    "ludo_policies",
    title="Ways to choose a move in Ludo",
    row="One policy.",
    method=COPIED,
    key=(_POLICY,),
    values=(
        POSITION,
        *name_columns("The policy's name."),
        ALSO,
        Column("first", Unit.LABEL, "The moves that it prefers, in order.", nullable=True),
        Column("then", Unit.LABEL, "The token that it then moves: random, front or back."),
    ),
)

LUDO_GAMES = Table(
    "ludo_games",
    title="Games of Ludo",
    row="One set of rules, a policy and a number of players.",
    method=_PLAYED,
    key=(_RULES, _POLICY, PLAYERS),
    values=(
        GAMES,
        SEED,
        *with_error("mean_rounds", Unit.NUMBER, "The mean number of rounds."),
        *with_error("median_rounds", Unit.NUMBER, "The median number of rounds."),
        *with_error("long_rounds", Unit.NUMBER, "Nine games in ten are over by this round."),
        Column("turn_seconds", Unit.COUNT, "The seconds allowed for a turn."),
        *with_error("mean_minutes", Unit.NUMBER, "The minutes of that many whole rounds."),
    ),
)

SEATS = Table(
    "ludo_seats",
    title="Each seat's chance in Ludo",
    row="A win for one seat.",
    method=_PLAYED,
    key=(*LUDO_GAMES.key, SEAT),
    values=with_error("p_win", Unit.CHANCE, "Its share of the simulated games."),
)

LENGTHS = Table(
    "ludo_lengths",
    title="How soon Ludo is over",
    row="One round in which some game ended.",
    method=_PLAYED,
    key=(*LUDO_GAMES.key, Column("rounds", Unit.COUNT, "The round, from 1.")),
    values=with_error("p_over", Unit.CHANCE, "The share of all games that are over by then."),
)

CONTESTS = Table(
    "ludo_contests",
    title="What choosing well is worth in Ludo",
    row="One player with this policy, against others who all have the first.",
    method="Simulated under the usual rules. That player takes each seat equally often.",
    key=(_POLICY, PLAYERS),
    values=(
        Column("against", Unit.LABEL, "The policy of the others."),
        GAMES,
        *with_error("p_win", Unit.CHANCE, "The share of games that the one player wins."),
    ),
)

ALONE = Table(
    "ludo_alone",
    title="Ludo for one player",
    row="One set of rules and a policy, with no opponent.",
    method="Exact, as a Markov chain over every position; and simulated as whole games are.",
    key=(_RULES, _POLICY),
    values=(
        GAMES,
        SEED,
        Column("p_enter", Unit.CHANCE, "The chance of entering a token in a turn, with none out."),
        Column("mean_turns", Unit.NUMBER, "The mean turns to bring every token home."),
        *with_error("mean_turns_simulated", Unit.NUMBER, "The same in the simulated games."),
    ),
)

CATALOGUE = Catalogue(
    {"ludo": (LUDO_GAMES, SEATS, LENGTHS, CONTESTS, ALONE, RULES, POLICIES)},
    twins=(Twin(ALONE, "mean_turns_simulated", "mean_turns"),),
    joins=(
        *joins_to(RULES, LUDO_GAMES, ALONE),
        *joins_to(POLICIES, LUDO_GAMES, ALONE, CONTESTS),
        *joins_to(LUDO_GAMES, SEATS, LENGTHS),
    ),
    highlights=(
        Highlight(LUDO_GAMES, "mean_rounds", "Ludo, {rules}, rounds in a game of {players}"),
    ),
    headline=(LUDO_GAMES,),
)
