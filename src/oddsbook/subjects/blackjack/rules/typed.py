"""House rules as people type them, read with the question box's own vocabulary."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from oddsbook.core.tokens import Token, tokens
from oddsbook.core.vocabulary import SHARED, SHARED_WORDS, Entry, entries, vocabulary_file
from oddsbook.subjects.blackjack.rules.house import RULE_NAMES, Rules, spelled

#: What the book has in place of a payout for some other hand than a natural.
_INSTEAD = {
    "21": "a 21 pays even money",
    "suited": "a suited natural pays 2:1",
}
#: In the name of a rule set. The list may be a rule file's own, which no vocabulary has.
_BONUSES = re.compile(r"\bbonus-([a-z0-9]+(?:[-_][a-z0-9]+)*)")


@dataclass(frozen=True)
class Typed:
    #: Each rule's value, and perhaps a `game` or one of the caller's own concepts.
    rules: dict[str, str]
    #: The plain words that the vocabulary lacks.
    unused: list[str]


def off_values() -> dict[str, str]:
    """For each rule that has one, the value that adds nothing to a rule set's name."""
    defaults = Rules().model_dump()
    off = Rules(**{rule: False for rule, value in defaults.items() if value is True})
    return {rule: spelled(getattr(off, rule)) for rule in RULE_NAMES if not off.slug([rule])}


def _vocabulary(games: Collection[str]) -> Iterator[Entry]:
    yield from entries(SHARED_WORDS, SHARED)
    yield from entries(vocabulary_file("blackjack"), "blackjack")
    for game in games:
        yield Entry("blackjack", "anchors", f"game={game}", [game.replace("-", " ")])


def _rules_in(token: Token, wanted: Collection[str]) -> dict[str, str]:
    meanings = dict(entry.meaning.partition("=")[::2] for entry in token.entries)
    if "paying_charlie" in meanings:
        cards, won, staked = token.numbers
        return {"charlie": str(cards), "charlie_pays": f"{won}:{staked}"}
    for rule, value in meanings.items():
        if rule in wanted:
            return {rule: value or ":".join(map(str, token.numbers))}
    if other := meanings.get("other_payout"):
        raise ValueError(f"{token.text!r} is not a rule that Oddsbook has: here {_INSTEAD[other]}")
    return {}


def _is_harmless(token: Token) -> bool:
    return any(entry.role in ("names", "hints") for entry in token.entries)


def _matters(token: Token, text: str) -> bool:
    """Unknown letters beside a digit, or in the name of a rule set, are no plain word."""
    word = re.escape(token.text)
    return bool(token.entries or token.numbers or re.search(rf"(?i)[\d-]{word}|{word}[\d-]", text))


def read_rules(text: str, games: Collection[str] = (), more: Collection[Entry] = ()) -> Typed:
    """The rules that a text names, and as `game` any one of these `games` that it does.

    In the whole name of a rule set, a rule that is left out is off. Raises if a number, or a word
    that could change the answer, is left over, or if the text has words and no rule.
    """
    given = {"bonuses": found[1]} if (found := _BONUSES.search(text.lower())) else {}
    left, vocabulary = [], [*_vocabulary(games), *more]
    wanted = {*RULE_NAMES, "game", *(entry.meaning.partition("=")[0] for entry in more)}
    for token in tokens(_BONUSES.sub(" ", text.lower()), vocabulary):
        said = _rules_in(token, wanted)
        for rule, value in said.items():
            if given.setdefault(rule, value) != value:
                raise ValueError(f"{rule} is given as both {given[rule]} and {value}")
        if not said and not _is_harmless(token) and re.search(r"\w", token.text):
            left.append(token)
    unused = [token.text for token in left]
    if any(_matters(token, text) for token in left) or (left and not given):
        raise ValueError(f"{' '.join(unused)!r} is no rule: write such as '6 decks h17 das 6:5'")
    is_name = re.search(r"\dto\d", text) and {*given, *off_values()} >= set(RULE_NAMES)
    return Typed((off_values() if is_name else {}) | given, unused)
