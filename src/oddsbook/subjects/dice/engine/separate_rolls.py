"""Finds dice that one decision asks about twice, where the reader may have meant one roll."""

from collections.abc import Iterator

from oddsbook.subjects.dice.engine.functions import Repeat
from oddsbook.subjects.dice.engine.inside import Draw
from oddsbook.subjects.dice.engine.logic import If, Joined
from oddsbook.subjects.dice.engine.naming import Let, Name, names_in, unused_name
from oddsbook.subjects.dice.engine.pools import LikeDice
from oddsbook.subjects.dice.engine.question import Question
from oddsbook.subjects.dice.engine.roll import Roll
from oddsbook.subjects.dice.engine.until import Until


def _asker(node: Roll, outer: Roll | None) -> Roll | None:
    """The comparison that this node's parts are in. What an `if` gives is in none."""
    return node if isinstance(node, Question) else None if isinstance(node, If) else outer


def _asked_about(node: Roll, asker: Roll | None = None) -> Iterator[tuple[Roll, int]]:
    """Each pool in a comparison, with the identity of that comparison."""
    if isinstance(node, LikeDice | Draw):
        yield from [(node, id(asker))] if asker and not node.has_names else []
    elif not isinstance(node, Repeat | Until):
        for part in node.parts:
            yield from _asked_about(part, _asker(node, asker))


def _renamed(node: Roll, pool: Roll, name: Name, asker: Roll | None = None) -> Roll:
    if asker and node == pool:
        return name
    if isinstance(node, LikeDice | Draw | Repeat | Until):
        return node
    return node.rebuilt(*(_renamed(part, pool, name, _asker(node, asker)) for part in node.parts))


def _named_within(node: Roll, name: Name) -> tuple[Roll, Roll] | None:
    asked = list(_asked_about(node)) if isinstance(node, If | Joined) else []
    for pool, _ in asked:
        askers = [asker for each, asker in asked if each == pool]
        if len(askers) == len(set(askers)) > 1:
            return pool, Let(name.use, pool, _renamed(node, pool, name))
    for at, part in enumerate(node.parts):
        if found := _named_within(part, name):
            return found[0], node.rebuilt(*node.parts[:at], found[1], *node.parts[at + 1 :])
    return None


def as_one_roll(roll: Roll) -> tuple[Roll, Roll] | None:
    """The first such pool, and the whole roll with that pool named."""
    return _named_within(roll, Name(unused_name(names_in(roll))))
