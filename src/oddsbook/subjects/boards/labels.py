"""What the tables and the menu take from the boards' files as they are written."""

from collections import defaultdict
from collections.abc import Iterator
from operator import itemgetter

from oddsbook.core.catalogue import Labels
from oddsbook.core.columns import NAMES
from oddsbook.core.rulefiles.folder import RuleFolder
from oddsbook.core.table import Row
from oddsbook.subjects.boards.rules.board import Board
from oddsbook.subjects.boards.rules.editions import Language, first_edition
from oddsbook.subjects.boards.rules.games import Bail
from oddsbook.subjects.boards.rules.race import EFFECTS, Race, RaceRules
from oddsbook.subjects.boards.rules.race_roll import plain_dice, spelled
from oddsbook.subjects.boards.tables import circuits, editions, games, races


def _other_names(board: Board) -> list[str | None]:
    """Each square's `also`, or else its name in the second edition if that is not its own."""
    *_, second = list(board.all_editions.values())[:2]
    return [
        own.also or (other.name if other.name != own.name else None)
        for own, other in zip(board.squares, second.renaming(board.squares), strict=True)
    ]


def _edition_labels(board: Board) -> Labels:
    listed = board.all_editions
    return {
        editions.EDITIONS: [
            {"edition": key, "position": position, **each.names()}
            | {"currency": each.currency or board.currency}
            | {f"first_{code}": key == first_edition(listed, code) for code in Language}
            for position, (key, each) in enumerate(listed.items(), 1)
        ],
        editions.EDITION_SQUARES: [
            {"edition": key, "square": number, **square.names()}
            for key, each in listed.items()
            for number, square in enumerate(each.renaming(board.squares), 1)
        ],
    }


def _circuit_labels(board: Board) -> Labels:
    squares, facts = list(enumerate(board.squares, 1)), {"kind", "group", "deck", "price", "tax"}
    also = _other_names(board)
    return {
        circuits.BOARDS: [
            {**board.names(), "also": board.also, "squares": len(squares), "kind": "circuit"}
            | {"currency": board.currency, "rent_in_jail": board.money.rent_in_jail}
        ],
        circuits.CARDS: [
            {"deck": deck, "position": position, **card.model_dump(mode="json", exclude={"deck"})}
            | {"or_draw": card.deck, "deck_position": place}
            for place, (deck, cards) in enumerate(board.decks.items(), 1)
            for position, card in enumerate(cards, 1)
        ],
        circuits.RULESETS: [
            {"ruleset": key, **each.names()} for key, each in board.rulesets.items()
        ],
        circuits.SQUARES: [
            {"square": n, **each.model_dump(include=facts), **each.names(), "also": also[n - 1]}
            for n, each in squares
        ],
        circuits.LANDINGS: [{"square": n, "name": each.name} for n, each in squares],
        circuits.GROUPS: [
            {"group": key, **each.model_dump(), **each.names()}
            for key, each in board.groups.items()
        ],
    }


def _game_labels(board: Board) -> Labels:
    money = board.money
    return {
        games.GAME_RULES: [
            money.model_dump(include={"salary", "jail_fine", "trade_in_jail", "group_multiplier"})
            | {f"bail_{name}": getattr(money.bail, name, None) for name in Bail.model_fields}
            | {name: getattr(money, name) / 100 for name in ("mortgage", "interest", "opening_bid")}
            | board.buildings.model_dump()
            | {"cash": board.starting_cash, "round_limit": board.whole_games.round_limit}
            | {"quiet_rounds": board.verdicts.quiet_rounds}
        ],
        games.HOUSE_RULES: [
            {"house_rules": key, "position": position, **each.model_dump(), **each.names()}
            | {"cash": board.cash_under(each)}
            for position, (key, each) in enumerate(board.all_house_rules.items(), 1)
        ],
        games.POLICIES: [
            {"policy": key, "position": position, **each.model_dump(mode="json"), **each.names()}
            | {"reserve": board.reserve_of(each), "bid": each.bid / 100}
            for position, (key, each) in enumerate(board.all_policies.items(), 1)
        ],
    }


def _race_squares(race: Race, rules: RaceRules) -> Iterator[Row]:
    jumps = {start: end for start, end in (race.jumps | rules.jumps).items() if start != end}
    turns = race.miss | dict.fromkeys(race.hold or (), rules.longest_hold)
    effects = {"jump": jumps} | {key: getattr(race, key) or () for key in EFFECTS}
    for effect, squares in effects.items():
        for square in squares:
            named = race.square_names.get(square)
            yield (
                {"square": square, "effect": effect, "end": jumps.get(square)}
                | {"turns": turns.get(square)}
                | (named.names() if named else dict.fromkeys(NAMES))
            )


def _race_labels(race: Race) -> Labels:
    _, sides = plain_dice(race.thrown) or (None, None)
    return {
        circuits.BOARDS: [
            {**race.names(), "squares": race.length, "kind": "race"}
            | dict.fromkeys(["also", "currency", "rent_in_jail"])
        ],
        races.RACE_JUMPS: [{"start": start, "end": end} for start, end in race.jumps.items()],
        races.RACE_OPENINGS: [{"throw": throw, "end": end} for throw, end in race.openings.items()],
        races.RACES: [
            {"ruleset": key, "position": position, "roll": spelled(race.thrown), "sides": sides}
            | each.model_dump(mode="json", exclude={"jumps"})
            | each.names()
            for position, (key, each) in enumerate(race.rulesets.items(), 1)
        ],
        races.RACE_SQUARES: [
            {"ruleset": key, **row}
            for key, each in race.rulesets.items()
            for row in _race_squares(race, each)
        ],
    }


def labels(rules: RuleFolder) -> Labels:
    by_board = {
        key: _circuit_labels(board)
        | _edition_labels(board)
        | (_game_labels(board) if board.sets() else {})
        for key, board in rules.each(Board).items()
    }
    by_board |= {key: _race_labels(race) for key, race in rules.each(Race).items()}
    found: Labels = defaultdict(list)
    for key, own in by_board.items():
        for table, rows in own.items():
            found[table] += [{"board": key, **row} for row in rows]
    return found


def menu(rules: RuleFolder) -> Row:
    """The boards, and the dearest street, which serves as an example of a question."""
    rows = labels(rules)
    streets = [row for row in rows[circuits.SQUARES] if row["kind"] == "street"]
    chosen = {
        "boards": sorted(rows[circuits.BOARDS], key=itemgetter("board")),
        "examples": sorted(streets, key=itemgetter("price", "board", "square"))[-1:],
    }
    return {
        name: [{column: row[column] for column in ("board", "name_en", "name_pl")} for row in each]
        for name, each in chosen.items()
    }
