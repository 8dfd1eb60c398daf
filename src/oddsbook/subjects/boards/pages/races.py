"""A race's page: how long it lasts, whether it is fair, and what each square adds."""

from functools import partial
from operator import itemgetter

from oddsbook.core.table import Row
from oddsbook.publish.book import Book
from oddsbook.publish.claims import compared, figure
from oddsbook.publish.page import Page
from oddsbook.subjects.boards.pages.charts import race_board, race_lengths
from oddsbook.subjects.boards.tables import circuits, races

_MOST_DRAWN, _MOST_LISTED, _MOST_NAMED = 200, 100, 3
#: A square that adds fewer rounds than this is not said to add any.
_LEAST_ADDED = 0.005
#: What a rule set can change, and a question can name.
_RULES = ("overshoot", "meeting", "longest_hold")


def _best_known(row: Row, **columns: tuple[str, str]) -> Row:
    """The row with each figure under one name: the exact one, or else the simulated one."""
    is_exact = all(row[exact] is not None for exact, _ in columns.values())
    known = {name: row[exact if is_exact else other] for name, (exact, other) in columns.items()}
    errors = {f"{name}_se": row[f"{other}_se"] for name, (_, other) in columns.items()}
    return row | known | {"is_exact": is_exact} | ({} if is_exact else errors)


def _games(book: Book, where: Row) -> list[Row]:
    """One for each number of players from two, with its seats."""
    games = []
    for row in book.rows(races.RACE_GAMES, **where)[1:]:
        seats = book.rows(races.RACE_SEATS, **where, players=row["players"])
        seats = [_best_known(seat, p=("p_exact", "p_simulated")) for seat in seats]
        first = compared(figure(seats[0], "p"), figure(seats[-1], "p"))
        game = _best_known(
            row,
            rounds=("mean", "mean_simulated"),
            typical=("median", "median_simulated"),
            deadlock=("p_deadlock", "p_deadlock_simulated"),
        )
        games.append(game | {"seats": seats, "first": first})
    return games


def _squares(squares: list[Row]) -> Row:
    known = [row for row in squares if row["rounds_added"] is not None]
    ranked = sorted(known, key=itemgetter("rounds_added"), reverse=True)
    weighty = sorted(ranked, key=lambda row: -abs(row["rounds_added"]))[:_MOST_LISTED]
    traps = [row for row in squares if row["effect"] == "hold" and not row["turns"]]
    # A trap shortens a game only by ending it with no winner.
    helpful = [row for row in ranked if row["rounds_added"] < -_LEAST_ADDED and row not in traps]
    return {
        "squares": squares,
        "ranked": [row for row in ranked if row in weighty],
        "needed": [row for row in squares if row["rounds_added"] is None],
        "slowest": [row for row in ranked[:_MOST_NAMED] if row["rounds_added"] > _LEAST_ADDED],
        "quickest": helpful[-1:],
        "can_hold": bool(traps),
    }


def _jumps(ruleset: Row) -> dict[int, int]:
    return {row["square"]: row["end"] for row in ruleset["squares"] if row["effect"] == "jump"}


def _changes(ruleset: Row, main: Row) -> Row:
    """How it differs from the main rule set: the one `rule`, if that is all, and its `jumps`."""
    own, usual = _jumps(ruleset), _jumps(main)
    moved = [square for square in sorted(own | usual) if own.get(square) != usual.get(square)]
    rules = [rule for rule in _RULES if ruleset[rule] != main[rule]]
    return {
        "rule": rules[0] if len(rules) == 1 and not moved else None,
        "jumps": [{"start": square, "end": own.get(square, square)} for square in moved],
    }


def race_page(book: Book, board: Row) -> Page:
    main, *_ = rulesets = book.rows(races.RACES, board=board["board"])
    for ruleset in rulesets:
        where = {"board": board["board"], "ruleset": ruleset["ruleset"]}
        ruleset |= _squares(book.rows(races.RACE_SQUARES, **where))
        ruleset |= _changes(ruleset, main) | {"sizes": _games(book, where)}
        ruleset["chart"] = partial(race_lengths, book.rows(races.RACE_LENGTHS, **where, players=1))
    jumps = [{"start": start, "end": end} for start, end in _jumps(main).items()]
    others = [row for row in main["squares"] if row["effect"] != "jump"]
    drawn = board["squares"] <= _MOST_DRAWN
    context = {
        "board": board,
        "rulesets": rulesets,
        "ladders": [jump for jump in jumps if jump["end"] > jump["start"]],
        "chutes": [jump for jump in jumps if jump["end"] < jump["start"]],
        "others": others,
        "openings": book.rows(races.RACE_OPENINGS, board=board["board"]),
        "longest": max(jumps, key=lambda jump: abs(jump["end"] - jump["start"]), default=None),
        "drawing": partial(race_board, board["squares"], jumps, others) if drawn else None,
        "races": book.rows(circuits.BOARDS, kind="race"),
    }
    return Page(f"boards/{board['board']}/", "boards/pages/race.md", context, search_text=False)
