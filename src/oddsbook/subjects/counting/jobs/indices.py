"""The index plays of some games, and the chance of each rank by the count."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from oddsbook.core.jobs import Files, Frames, framed
from oddsbook.core.table import Row
from oddsbook.subjects.blackjack.engine.count import Count
from oddsbook.subjects.blackjack.engine.hands import RANK_NAMES, rank_of
from oddsbook.subjects.blackjack.jobs.deal import player_at
from oddsbook.subjects.blackjack.rules.house import Rules
from oddsbook.subjects.counting.engine.exact.average_shoes import AverageShoes
from oddsbook.subjects.counting.engine.exact.cards import Card
from oddsbook.subjects.counting.engine.exact.half_dealt import half_dealt
from oddsbook.subjects.counting.engine.exact.indices import (
    IndexPlay,
    Listed,
    best_few,
    best_indices,
    index_plays,
    listed_indices,
)
from oddsbook.subjects.counting.engine.tags import Tags
from oddsbook.subjects.counting.rules.index_sets import ALL_PLAYS, BEST_PLAYS, Play


@dataclass(frozen=True)
class Indexing:
    """One system, in games that have one shoe."""

    system: str
    tags: Tags
    leads: bool
    games: list[Rules]
    lists: dict[str, tuple[Play, ...]]


def _listed(play: Play) -> Listed:
    hand, upcard, action = play.decides
    return Listed(hand, rank_of(upcard), action, play.from_count, play.taken_above)


def _play_rows(plays: list[IndexPlay], count: Count) -> Iterator[Row]:
    for position, play in enumerate(plays, start=1):
        row = play._asdict() | {"upcard": RANK_NAMES[play.upcard], "position": position}
        row |= {"true_count": None, "running_count": None}
        row["true_count" if count.balanced else "running_count"] = row.pop("from_count")
        yield row


def _rows(work: Indexing) -> Iterator[tuple[str, Rules, Row]]:
    first = work.games[0]
    basic, count = player_at(first), Count.of(work.tags, first.decks, first.deck)
    shoes = AverageShoes(count, basic)
    ranks = [
        {"true_count": true_count, "rank": rank, "p": p}
        for true_count, (_, chances) in (half_dealt(count) if work.leads else {}).items()
        for rank, p in zip(RANK_NAMES, chances, strict=True)
    ]
    for game in work.games:
        choices, chart, counts = shoes.choices(game), basic.strategy(game), shoes.counts
        every = best_indices(choices, counts)
        sets = {ALL_PLAYS: every, BEST_PLAYS: best_few(every, choices, counts)}
        for key, own in work.lists.items():
            sets[key] = listed_indices(map(_listed, own), choices, counts)
        yield from (("counting_ranks", game, row) for row in ranks)
        for key, indices in sets.items():
            for row in _play_rows(index_plays(indices, choices, counts), count):
                yield "counting_index_sets", game, row | {"strategy": key}
                if key == ALL_PLAYS:
                    yield "counting_indices", game, row
            for hand, upcard, start, play, _ in Card.of(chart, indices).changes(game):
                cell = {"strategy": key, "hand": hand, "upcard": RANK_NAMES[upcard]}
                yield "counting_cards", game, cell | {"from_count": start, "play": play}


def work_out_indices(work: list[Indexing], files: Files) -> Frames:
    found: dict[str, list[Row]] = defaultdict(list)
    for each in work:
        for table, game, row in _rows(each):
            found[table].append({"variant": game.variant, "system": each.system} | row)
    return framed(found)
