"""One job plays every set of rules, so that the simulator is compiled once."""

from collections import defaultdict
from collections.abc import Iterator

from oddsbook.core.estimates import allowing_for_rare, estimate, estimates, mean_of
from oddsbook.core.jobs import Files, Frames, framed
from oddsbook.core.table import Row
from oddsbook.subjects.war.engine.exact import solve
from oddsbook.subjects.war.engine.game import Rules
from oddsbook.subjects.war.engine.simulated import DRAW, LOOP, ONE, play_games
from oddsbook.subjects.war.rules import WarFile

_MINUTES = 1, 2, 3, 5, 10, 15, 20, 30, 45, 60, 90, 120
_TINY_DECKS = {"cards": 8, "jokers": 0}, {"cards": 4, "jokers": 2}


def _played(rules: Rules, work: WarFile) -> Iterator[tuple[str, Row]]:
    tally = play_games(rules, work.seconds, work.games, work.seed)
    run = {"usual": dict(rules) == dict(work.usual), "games": work.games, "seed": work.seed}
    pace = {"trick_seconds": work.seconds.trick, "war_seconds": work.seconds.war}
    yield "war_games", run | pace | estimates(tally.figures())
    for minutes in _MINUTES:
        yield "war_lengths", {"minutes": minutes, **estimate("p_over", tally.over_within(minutes))}
    for aces, chances in tally.by_aces().items():
        yield "war_aces", {"aces": aces, "games": tally.outcomes[aces].sum(), **estimates(chances)}


def _solved(rules: Rules, work: WarFile) -> Row:
    exact, tally = solve(rules), play_games(rules, work.seconds, work.games, work.seed)
    longest = len(tally.by_tricks) / tally.by_tricks.sum()
    simulated = {
        "mean_tricks_simulated": allowing_for_rare(
            mean_of(tally.by_tricks), exact.mean_tricks, longest
        ),
        "p_win_simulated": tally.share(ONE, exact.p_win),
        "p_draw_simulated": tally.share(DRAW, exact.p_draw),
        "p_unfinished_simulated": tally.share(LOOP, exact.p_unfinished),
    }
    return {"games": work.games, "seed": work.seed} | exact._asdict() | estimates(simulated)


def play_war(work: WarFile, files: Files) -> Frames:
    rows = defaultdict(list)
    for rules in work.rule_sets():
        for table, row in _played(rules, work):
            rows[table].append(rules.model_dump(mode="json") | row)
    for rules in {each.but(**deck) for each in work.rule_sets() for deck in _TINY_DECKS}:
        rows["war_tiny_decks"].append(rules.model_dump(mode="json") | _solved(rules, work))
    return framed(rows)
