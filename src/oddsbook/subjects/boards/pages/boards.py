"""The board pages."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from oddsbook.core.table import Row
from oddsbook.publish.book import Book
from oddsbook.publish.claims import CLEAR
from oddsbook.publish.page import Page
from oddsbook.subjects.boards.pages.charts import convergence
from oddsbook.subjects.boards.pages.editions import with_editions
from oddsbook.subjects.boards.pages.investing import investing
from oddsbook.subjects.boards.pages.landings import landings
from oddsbook.subjects.boards.pages.lesson import lesson_page
from oddsbook.subjects.boards.pages.races import race_page
from oddsbook.subjects.boards.pages.reasons import reasons
from oddsbook.subjects.boards.pages.whole_games import whole_games, with_margins
from oddsbook.subjects.boards.tables import circuits, games

#: A page lists so many squares of a long board, and leaves the rest to the downloads.
_MOST_LISTED = 100


def _turns(book: Book, ruleset: Row, squares: list[Row]) -> Row:
    where = {"board": ruleset["board"], "ruleset": ruleset["ruleset"]}
    first = (
        book[circuits.FIRST_TURNS]
        .filter(**where)
        .group_by("square", maintain_order=True)
        .agg("p_stop")
    )
    following = book[circuits.NEXT_TURN].filter(**where).group_by("start", maintain_order=True)
    opening = book[circuits.FIRST_TURNS].filter(**where, turn=1).top_k(1, by=["p_end", "square"])
    return {
        "likeliest": squares[opening["square"].item() - 1] | opening.row(0, named=True),
        "first": list(zip(squares, first["p_stop"].to_list(), strict=True))[:_MOST_LISTED],
        "following": [
            (squares[start - 1], [squares[row["square"] - 1] | row for row in rows.to_dicts()])
            for (start,), rows in following
            if start <= _MOST_LISTED
        ],
    }


def _listed(holdings: list[Row]) -> list[tuple[Row, list[Row]]]:
    """The first sets, each with as many of its squares as there is still room for."""
    listed, room = [], _MOST_LISTED
    for holding in holdings[:_MOST_LISTED]:
        listed.append((holding, holding["members"][:room]))
        room = max(room - len(holding["members"]), 0)
    return listed


def _mid_game(houses: list[Row]) -> list[Row]:
    """The house rules that make a difference to a game that has begun."""
    usual, *others = houses
    rules = ("trading", "auctions", "pot", "double_salary", "rounds")
    return [each for each in others if any(each[rule] != usual[rule] for rule in rules)]


def _game_pages(book: Book, common: Row) -> Iterator[tuple[str, Row]]:
    """The pages about games with money: each one's name, and what it is given."""
    board = common["board"]["board"]
    played = whole_games(book, board, common["groups"])
    assumed = {name: played[name] for name in ("houses", "policies")}
    assumed |= {"game": book.row(games.GAME_RULES, board=board)}
    typical_cash = assumed["game"]["cash"] // 2
    yield "trade", assumed | {"cash": typical_cash, "options": _mid_game(played["houses"])}
    for name in ("whole-games", "house-rules", "strategies"):
        yield name, assumed | played
    if no_trading := with_margins(book[games.NO_TRADING].filter(board=board)):
        yield "games", assumed | {"no_trading": no_trading}


def _ruleset_pages(book: Book, ruleset: Row, common: Row) -> Iterator[Page]:
    context = common | landings(book, common["board"], ruleset)
    context |= investing(book, ruleset, context["groups"], context["squares"])

    def page(path: str, template: str, **more: Any) -> Page:
        return Page(path, f"boards/pages/{template}.md", context | more, search_text=False)

    own, home = ruleset["path"], common["home"]
    yield page(own, "landings", why=reasons(context) if context["hotels"] else None)
    yield page(f"{own}turns/", "turns", **_turns(book, ruleset, context["squares"]))
    if context["holdings"]:
        yield page(f"{own}rents/", "rents", listed=_listed(context["holdings"]))
    if own == home and context["holdings"]:
        for name, more in _game_pages(book, context):
            yield page(f"{home}{name}/", name, **more)


def _circuit(book: Book, board: Row) -> Iterator[Page]:
    home, rulesets = f"boards/{board['board']}/", book.rows(circuits.RULESETS, board=board["board"])
    for ruleset in rulesets:
        ruleset["path"] = home + (f"rules/{ruleset['ruleset']}/" if ruleset["position"] > 1 else "")
    common: Row = {"board": with_editions(book, board), "rulesets": rulesets, "home": home}
    common |= {"most": _MOST_LISTED, "clear": CLEAR}
    for ruleset in rulesets:
        yield from _ruleset_pages(book, ruleset, common)


def listed_boards(book: Book) -> list[Row]:
    """Each says whether it has land for sale, and so whole games."""
    played = set(book[games.GAME_RULES]["board"])
    return [row | {"has_land": row["board"] in played} for row in book.rows(circuits.BOARDS)]


def shown_board(book: Book) -> Row | None:
    """The landings of the first circuit, which stands for the subject."""
    rings = book.rows(circuits.BOARDS, kind="circuit")
    if not rings:
        return None
    board = with_editions(book, rings[0])
    ruleset = book.row(circuits.RULESETS, board=board["board"], position=1)
    return {"board": board} | landings(book, board, ruleset)


def board_pages(book: Book) -> Iterator[Page]:
    boards = listed_boards(book)
    yield Page("boards/", "boards/pages/index.md", {"boards": boards})
    shown = shown_board(book)
    runs = book.rows(circuits.CONVERGENCE, board=shown["board"]["board"]) if shown else []
    yield Page(
        "methods/boards/",
        "boards/pages/methods.md",
        {"shown": shown, "chart": partial(convergence, runs)},
    )
    yield lesson_page(book, shown)
    for board in boards:
        yield from _circuit(book, board) if board["kind"] == "circuit" else [race_page(book, board)]
