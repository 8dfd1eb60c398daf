"""Where tokens land on one board, under one rule set."""

from functools import partial

from oddsbook.core.table import Row
from oddsbook.publish.book import Book
from oddsbook.publish.claims import clear_among, compared, figure
from oddsbook.subjects.boards.pages.charts import landing_bars
from oddsbook.subjects.boards.pages.editions import printed_names
from oddsbook.subjects.boards.pages.layout import heat_map, picture
from oddsbook.subjects.boards.pages.sets import squares_with_sets
from oddsbook.subjects.boards.tables.circuits import CARDS, GROUPS, LANDINGS


def _ranked(rows: list[Row]) -> list[Row]:
    """Most likely first. Rows that are level share a rank."""
    chances = sorted((round(row["p_exact"], 12) for row in rows), reverse=True)
    for row in rows:
        row["rank"] = chances.index(round(row["p_exact"], 12)) + 1
        error = row["p_simulated_se"]
        row["deviation"] = (row["p_simulated"] - row["p_exact"]) / error if error else 0.0
    return sorted(rows, key=lambda row: row["rank"])


def _leading(ranked: list[Row]) -> list[Row]:
    return [row for row in ranked if row["rank"] == ranked[0]["rank"]]


def _shuffled(squares: list[Row]) -> Row:
    """The square that real decks change most: of those that they clearly change, if any."""
    bar = clear_among(len(squares))
    changed = [
        row
        for row in squares
        if compared(figure(row, "p_shuffled"), figure(row, "p_exact"), bar=bar) != "unclear"
    ]
    most = max(changed or squares, key=lambda row: abs(row["p_shuffled"] - row["p_exact"]))
    return most | {"clear": bool(changed)}


def landings(book: Book, board: Row, ruleset: Row) -> Row:
    where = {"board": ruleset["board"], "ruleset": ruleset["ruleset"]}
    groups = _ranked(book.rows(GROUPS, **where))
    colours = {group["group"]: group["colour"] for group in groups}
    squares: list[Row] = [
        square | odds | names | {"colour": colours.get(square["group"])}
        for square, odds, names in zip(
            squares_with_sets(book).filter(board=ruleset["board"]).to_dicts(),
            book.rows(LANDINGS, **where),
            printed_names(book, board),
            strict=True,
        )
    ]
    for square in squares:
        square["p_visitor"] = square["p_exact"] - square["p_prisoner"]
    ranking = _ranked(squares)
    draws = ruleset["special_squares"] and any(square["deck"] for square in squares)
    return {
        "ruleset": ruleset,
        "groups": groups,
        "ranking": ranking,
        "even": 1 / len(squares),
        "level": ranking[-1]["rank"] == 1,
        "busiest": {
            "squares": _leading(ranking),
            "streets": _leading([row for row in ranking if row["group"] and row["p_exact"]]),
            "groups": _leading(groups),
        },
        "largest_deviation": max(abs(square["deviation"]) for square in squares),
        "jail": next((square for square in squares if square["p_prisoner"]), None),
        "shuffled": draws and _shuffled(squares),
        "squares": squares,
        "cards": book.rows(CARDS, board=ruleset["board"]),
        "heat_map": heat_map(squares),
        "picture": picture(squares, ranking if ranking[-1]["rank"] > 1 else []),
        "bars": partial(landing_bars, squares),
    }
