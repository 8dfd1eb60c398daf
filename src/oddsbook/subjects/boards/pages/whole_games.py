"""What whole games say: their length, their winners, house rules and policies."""

from functools import partial

import polars as pl

from oddsbook.core.estimates import Estimate
from oddsbook.core.table import Row
from oddsbook.publish.book import Book
from oddsbook.publish.charts import INTERVAL, games_over
from oddsbook.publish.claims import (
    Difference,
    compared,
    compared_cautiously,
    extremes,
    figure,
    placed,
)
from oddsbook.subjects.boards.rules.games import BEGINNER
from oddsbook.subjects.boards.tables import games

#: Seconds a turn, until the reader sets another pace.
_PACE = 30
_USUAL_PLAYERS = 4
#: The chart has a line for so many of the house rules, and runs until this share of the games are
#: over under each that ever gets so far.
_DRAWN, _NEARLY_ALL = 4, 0.95
#: A game is nearly all luck if every policy wins its fair share, give or take this part of it.
_ALL_LUCK = 0.2
#: A game is only a little longer if its median is under so many times the usual.
_SLIGHTLY = 1.1
#: A game is hopelessly long if more than this share of games never end.
_HOPELESS = Estimate(0.5, 0)


def with_margins(frame: pl.DataFrame) -> list[Row]:
    """Half of each figure's 95% interval, and each length in hours."""
    errors = pl.col("^.*_se$").name.map(lambda name: name.removesuffix("se") + "margin")
    hours = pl.col("^.*_turns$").name.map(lambda name: name.removesuffix("turns") + "hours")
    return frame.with_columns(errors * INTERVAL, hours * _PACE / 3600).to_dicts()


def _house_rules(book: Book, house: Row, players: int, groups: dict[str, Row]) -> Row:
    where = {"board": house["board"], "house_rules": house["house_rules"], "players": players}
    [length], seats, firsts, contests = (
        with_margins(book[table].filter(**where))
        for table in (games.WHOLE_GAMES, games.SEATS, games.FIRST_GROUPS, games.CONTESTS)
    )
    for row in contests:
        row["verdict"] = compared(figure(row, "p_ahead"), Estimate(1 / players, 0))
    by_policy = {row["policy"]: row for row in contests}
    came_first = [groups[row["group"]] | row for row in firsts if row["p_win"] is not None]
    return (
        house
        | length
        | {
            "seats": seats,
            "first_seat": compared_cautiously(
                figure(seats[0], "p_win"), figure(seats[-1], "p_win")
            ),
            "firsts": {row["group"]: row for row in firsts},
            "came_first": came_first,
            "contests": by_policy,
            "beginner": by_policy.get(BEGINNER),
            "over": book.rows(games.LENGTHS, **where),
        }
    )


def _off_fair(contest: Row) -> Estimate:
    """How far a policy's wins are from those of luck alone."""
    return Estimate(abs(contest["p_ahead"] - 1 / contest["players"]), contest["p_ahead_se"])


def _effects(row: Row, base: Row) -> Row:
    """What house rules do, against the first. Rounds are whole, so one more says nothing."""
    endless = compared(figure(row, "p_unfinished"), figure(base, "p_unfinished"))
    luck = row["beginner"] and compared(_off_fair(base["beginner"]), _off_fair(row["beginner"]))
    mine, usual = figure(row, "median_rounds"), figure(base, "median_rounds")
    measured = mine.value is not None and usual.value is not None
    length: Difference = compared(mine, usual, least=1) if measured else endless
    slightly = measured and mine.value < _SLIGHTLY * usual.value
    return {"length": length, "slightly": slightly, "endless": endless, "luck": luck}


def _hopeless(row: Row) -> str:
    """Whether a game without trading is hopelessly long."""
    most = compared(figure(row, "p_unfinished"), _HOPELESS)
    longer = "more" in (row["length"], row["endless"])
    return {"more": "yes", "less": "partly" if longer else "no", "unclear": "unclear"}[most]


def _all_luck(row: Row) -> Row | None:
    """Whether a game without trading is nearly all luck, if there are policies to tell by."""
    if not (contests := row["contests"].values()):
        return None
    found = {compared(_off_fair(c), Estimate(_ALL_LUCK / row["players"], 0)) for c in contests}
    otherwise = "partly" if row["luck"] == "more" else "no" if "more" in found else "unclear"
    shares = [contest["p_ahead"] for contest in contests]
    holds = "yes" if found == {"less"} else otherwise
    return {"holds": holds, "least": min(shares), "most": max(shares)}


def _drawn(base: Row, others: list[Row]) -> list[Row]:
    """The first house rules, and then each time those whose line lies furthest from all so far."""

    def gap(row: Row, other: Row) -> float:
        pairs = zip(row["over"], other["over"], strict=True)
        return float(max(abs(mine["p_over"] - theirs["p_over"]) for mine, theirs in pairs))

    drawn, left = [base], list(others)
    while left and len(drawn) < _DRAWN:
        drawn.append(max(left, key=lambda row: min(gap(row, other) for other in drawn)))
        left.remove(drawn[-1])
    return drawn


def _lines(drawn: list[Row]) -> list[list[Row]]:
    ends = [
        [each["rounds"] for each in row["over"] if each["p_over"] >= _NEARLY_ALL] for row in drawn
    ]
    last = max((rounds[0] for rounds in ends if rounds), default=drawn[0]["over"][-1]["rounds"])
    return [[each for each in row["over"] if each["rounds"] <= last] for row in drawn]


def _size(book: Book, houses: list[Row], players: int, groups: dict[str, Row]) -> Row:
    rows = [_house_rules(book, house, players, groups) for house in houses]
    base, *others = rows
    for row in others:
        row |= _effects(row, base)
    untraded = next((row for row in others if base["trading"] and not row["trading"]), None)
    drawn = _drawn(base, others)
    return {
        "players": players,
        "fair": 1 / players,
        "base": base,
        "rows": rows,
        "first_groups": extremes(placed(base["came_first"], "p_win")),
        "pot": next((row for row in others if row["pot"] and not base["pot"]), None),
        "untraded": untraded
        and untraded | {"hopeless": _hopeless(untraded), "all_luck": _all_luck(untraded)},
        "drawn": drawn,
        "chart": partial(games_over, "rounds", _lines(drawn)),
    }


def whole_games(book: Book, board: str, groups: list[Row]) -> Row:
    houses, named = book.rows(games.HOUSE_RULES, board=board), {g["group"]: g for g in groups}
    counts = book.values(games.WHOLE_GAMES, "players", board=board)
    return {
        "sizes": [_size(book, houses, players, named) for players in counts],
        "usual_players": min(counts, key=lambda players: abs(players - _USUAL_PLAYERS)),
        "houses": houses,
        "policies": book.rows(games.POLICIES, board=board),
        "pace": _PACE,
    }
