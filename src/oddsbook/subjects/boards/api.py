"""Board games in `oddsbook.api`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import Field

from oddsbook.core.calls import checked, chosen
from oddsbook.core.estimates import mean_of, share_of
from oddsbook.core.model import RuleFile, Seed, Whole
from oddsbook.core.paths import HOME, RULES
from oddsbook.core.rulefiles.document import read_document
from oddsbook.core.rulefiles.loading import read_as
from oddsbook.core.rulefiles.reader import plain_faults
from oddsbook.core.streams import new_stream
from oddsbook.subjects.boards import rules as boards
from oddsbook.subjects.boards.engine import seats
from oddsbook.subjects.boards.engine.exact.chain import Chain
from oddsbook.subjects.boards.engine.exact.prospects import Prospects
from oddsbook.subjects.boards.engine.exact.races import RaceSolver
from oddsbook.subjects.boards.engine.simulated import play_outs
from oddsbook.subjects.boards.engine.simulated.game.table import GameTable, Setting
from oddsbook.subjects.boards.engine.simulated.races import simulate_races
from oddsbook.subjects.boards.rules import race
from oddsbook.subjects.boards.rules.board import Board
from oddsbook.subjects.boards.rules.games import MOST_PLAYERS

_T = TypeVar("_T")


def _chosen_or_first(what: str, key: str | None, known: Mapping[str, _T]) -> _T:
    return chosen(what, key or next(iter(known)), known)


def _read(board: str | Path) -> RuleFile:
    shipped = {file.stem: file for file in (HOME / RULES / "boards").glob("*.yaml")}
    file = shipped.get(board.lower()) if isinstance(board, str) else None
    return read_as(boards.RULES, read_document(file or Path(board)))


def _circuit(board: str | Path) -> Board:
    read = _read(board)
    if not isinstance(read, Board):
        raise ValueError(f"{board} is a race, which ends, and so has no long run")
    return read


@checked
def landing_odds(board: str | Path, ruleset: str | None = None) -> dict[int, float]:
    """The long-run share of moves that end on each square, counting from 1.

    `board` is a rule file, or the name of one that comes with Oddsbook, such as `monopoly`.
    """
    read = _circuit(board)
    chain = Chain(read, _chosen_or_first("rule set", ruleset, read.rulesets))
    return dict(enumerate(chain.landings.tolist(), start=1))


class Seat(seats.Seat):
    """One player in a position: `Seat(cash=900, land=["england", 40], houses={20: 1})`."""

    def __init__(self, **holdings: Any) -> None:
        with plain_faults():
            super().__init__(**holdings)


@dataclass(frozen=True)
class PlayOut:
    #: For each seat. The richest wins a game that reaches the round limit, so they add up to one.
    p_win: tuple[float, ...]
    p_win_se: tuple[float, ...]
    p_unfinished: float
    games: int


@checked
def play_out(
    board: str | Path,
    players: Annotated[Sequence[Seat], Field(min_length=2, max_length=MOST_PLAYERS)],
    *,
    house_rules: str | None = None,
    ruleset: str | None = None,
    first: Annotated[int, Field(ge=1)] | None = None,
    quiet_rounds: Annotated[int, Field(ge=0, le=100_000)] | None = None,
    games: Annotated[int, Field(ge=1, le=10**6)] = 10_000,
    seed: int = 1,
) -> PlayOut:
    """Each player's chance of winning from a position, by simulation.

    Seat number `first` moves next, or else each seat does in its share of the games. Two
    positions with the same seed are played on the same dice.
    """
    read = _circuit(board)
    if not read.sets():
        raise ValueError(f"{board} has no land for sale")
    if first and first > len(players):
        raise ValueError(f"first: there is no seat {first} among {len(players)} players")
    setting = Setting(
        house=_chosen_or_first("house rules", house_rules, read.all_house_rules),
        policies=tuple(
            _chosen_or_first("policy", each.policy, read.all_policies) for each in players
        ),
        last_round=read.whole_games.round_limit,
        quiet_rounds=read.verdicts.quiet_rounds if quiet_rounds is None else quiet_rounds,
    )
    chain = Chain(read, _chosen_or_first("rule set", ruleset, read.rulesets))
    table, start = GameTable(Prospects(chain)), seats.position_of(read, players)
    wins, unfinished = play_outs.play_out(table, setting, start, games, seed, first and first - 1)
    shares, errors = zip(*(share_of(int(won), games) for won in wins), strict=True)
    return PlayOut(shares, errors, unfinished / games, games)


@dataclass(frozen=True)
class RaceOdds:
    """Its standard errors are 0 where it is exact."""

    #: For each seat. With the deadlock, they add up to one.
    p_win: tuple[float, ...]
    p_win_se: tuple[float, ...]
    p_deadlock: float
    p_deadlock_se: float
    mean_rounds: float
    mean_rounds_se: float


@checked
def race_odds(
    board: str | Path,
    players: Annotated[Whole, Field(ge=1, le=race.MOST_PLAYERS)] = 2,
    *,
    ruleset: str | None = None,
    games: race.Games = 100_000,
    seed: Seed = 1,
) -> RaceOdds:
    """Who wins a race, and how soon. It is simulated only if the positions are too many."""
    read = _read(board)
    if not isinstance(read, race.Race):
        raise ValueError(f"{board} is a circuit, and not a race")
    course = read.course(_chosen_or_first("rule set", ruleset, read.rulesets))
    if exact := RaceSolver(course).endings(players):
        wins, deadlock = tuple(exact.wins.sum(axis=1).tolist()), float(exact.deadlocks.sum())
        return RaceOdds(wins, (0.0,) * players, deadlock, 0.0, exact.mean, 0.0)
    counts = simulate_races(course, players, games, new_stream(seed))
    *won, stuck = (share_of(count, games) for count in counts.sum(axis=1).tolist())
    shares, errors = zip(*won, strict=True)
    return RaceOdds(shares, errors, *stuck, *mean_of(counts.sum(axis=0)))
