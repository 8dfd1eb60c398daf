"""The lessons on counting cards, and on risk and the Kelly bet."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial
from itertools import accumulate
from math import floor, isfinite
from operator import itemgetter

import altair as alt

from oddsbook.core.table import Row
from oddsbook.publish.book import Book
from oddsbook.publish.charts import Drawing, level, lines
from oddsbook.publish.page import Page
from oddsbook.subjects.blackjack.pages.choices import rules_of
from oddsbook.subjects.blackjack.tables.exact import RANK_NAMES, UPCARDS
from oddsbook.subjects.counting.pages.charts import removal_bars
from oddsbook.subjects.counting.pages.studies import edge_by_count
from oddsbook.subjects.counting.rules.index_sets import BASIC
from oddsbook.subjects.counting.tables.exact import REMOVAL
from oddsbook.subjects.counting.tables.lesson import LESSON_KELLY, LESSON_MARTINGALE
from oddsbook.subjects.counting.tables.simulated import KELLY

#: The cards that are counted by hand, in the example and in an exercise, and the decks then left.
_EXAMPLE, _EXERCISE = ("5", "10", "3", "6", "8", "2", "4", "5"), ("10", "A", "7", "4", "10", "10")
_DECKS_LEFT = 2
#: The curve of growth is drawn so far. Beyond, it only plunges.
_MOST_DRAWN = 0.6
#: The example's bankroll, and the bets that a doubling player can afford.
_BANKROLL, _DOUBLINGS = 100, 6
#: Multiples of the Kelly bet that the lesson compares.
_MULTIPLES = (0.25, 0.5, 1, 2, 3)


def _counted(cards: Sequence[str], tags: dict[str, float]) -> Row:
    running = list(accumulate(tags[card] for card in cards))
    return {
        "steps": [(card, tags[card], count) for card, count in zip(cards, running, strict=True)],
        "running": running[-1],
        "quotient": running[-1] / _DECKS_LEFT,
        "true": floor(running[-1] / _DECKS_LEFT),
    }


def _counting(book: Book, game: Row) -> Row:
    edges = edge_by_count(book, game)
    tags = dict(zip(RANK_NAMES, map(float, edges["system"]["tags"].split()), strict=True))
    removal = book.rows(REMOVAL, position=1)
    effects = {
        card: row["ev_change"] for card in UPCARDS for row in removal if row["removed"] == card
    }
    ahead = edges["line"]["ahead_from"]
    good = [row for row in edges["rows"] if ahead is not None and row["true_count"] >= ahead]
    counts = [(row["true_count"], row["ev"]) for row in edges["counts"]]
    return {
        "edges": edges,
        "tags": tags,
        "best": max(effects, key=effects.__getitem__),
        "removal_rules": rules_of(removal[0]),
        "removal_chart": partial(removal_bars, effects),
        "example": _counted(_EXAMPLE, tags),
        "exercise": _counted(_EXERCISE, tags),
        "decks_left": _DECKS_LEFT,
        "share_ahead": sum(row["frequency"] for row in good),
        "given": {"tags": tags, "decks": game["decks"], "dealt": game["usual"], "edges": counts},
    }


def _growth_curve(rows: list[Row], x_title: str, y_title: str) -> Drawing:
    points = [(row["share"], row["growth"], y_title) for row in rows if row["share"] <= _MOST_DRAWN]
    percent = alt.Axis(format="%")
    drawn = lines(points, alt.X(title=x_title, axis=percent), alt.Y(title=y_title, axis=percent))
    return Drawing(drawn.chart + level(0), drawn.figures)


def _at_blackjack(book: Book, game: Row) -> Row | None:
    """The Kelly bet at a middling one of the counts that favour the player."""
    where = {"game": game["game"], "penetration": game["usual"], "strategy": BASIC}
    rows = book.rows(KELLY, **where, system=game["ways"][0]["system"])
    good = [row for row in rows if row["kelly_exact"] > 0 and row["count"] > 0]
    return good[len(good) // 3] if good else None


def _typical_run(row: Row) -> Row:
    wins = round(row["p_win"] * row["bets"])
    factors = {"up": 1 + row["share"], "down": 1 - row["share"]}
    return factors | {"p_loss": 1 - row["p_win"], "wins": wins, "losses": row["bets"] - wins}


def _kelly(book: Book, games: list[Row]) -> Row:
    rows = [row | {"typical": _BANKROLL * row["median"]} for row in book.rows(LESSON_KELLY)]
    best = max(rows, key=itemgetter("growth"))

    def nearest(share: float) -> Row:
        return min(rows, key=lambda row: abs(row["share"] - share))

    def win_and_loss(row: Row) -> Row:
        won = _BANKROLL * (1 + row["share"])
        return row | {"won": won, "then_lost": won * (1 - row["share"])}

    runs = book.rows(LESSON_MARTINGALE)
    for run in runs:
        run |= {"edge": -run["mean_result"] / run["mean_staked"], "p_gain": 1 - run["p_fail"]}
        run["red"] = Fraction(run["p_win"]).limit_denominator(100)
    return {
        "bankroll": _BANKROLL,
        "coin": best | _typical_run(best),
        "worked": [win_and_loss(nearest(share)) for share in (best["share"], 0.5)],
        "level": next(row for row in rows if row["share"] > best["share"] and row["growth"] < 0),
        "compared": [nearest(times * best["share"]) for times in _MULTIPLES] + rows[-1:],
        "half": nearest(best["share"] / 2),
        "curve": partial(_growth_curve, rows),
        "runs": runs[::3],
        "doubling": runs[_DOUBLINGS - 1],
        "blackjack": _at_blackjack(book, games[0]) if games and not games[0]["family"] else None,
    }


def lesson_pages(book: Book, games: list[Row]) -> Iterator[Page]:
    dealt = [game for game in games if isfinite(game["decks"])]
    counting = _counting(book, dealt[0]) if dealt else {"edges": None}
    yield Page("lessons/counting-cards/", "counting/pages/lessons/counting.md", counting)
    yield Page("lessons/kelly/", "counting/pages/lessons/kelly.md", _kelly(book, games))
