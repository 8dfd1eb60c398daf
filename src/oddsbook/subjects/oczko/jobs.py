"""One job solves every set of rules, because those with one pack share most of their work."""

from collections import defaultdict
from collections.abc import Iterator

from oddsbook.core.estimates import Estimate, estimates, mean_of, share_of
from oddsbook.core.jobs import Files, Frames, framed
from oddsbook.core.table import Row
from oddsbook.subjects.oczko.engine.exact import Choice, Game, Results
from oddsbook.subjects.oczko.engine.game import Rules
from oddsbook.subjects.oczko.engine.simulated import WIN, play_rounds
from oddsbook.subjects.oczko.rules import OczkoFile


def _choice_row(choice: Choice) -> Row:
    figures = {"stand": choice.stand, "draw": choice.draw, "p_bust": choice.p_bust}
    return {"total": choice.total, "play": choice.play, **figures}


def _checked(game: Game, exact: Results, rules: Rules, work: OczkoFile) -> Row:
    draws_on = [line.total for line in game.chart if line.draws]
    counts = play_rounds(work.pack(rules.deck), rules, draws_on, work.rounds, work.seed)
    returned = mean_of(counts)  # A loss returns no stake, a push one and a win two.
    simulated = {
        "gain_simulated": Estimate(returned.value - 1, returned.error),
        "p_win_simulated": share_of(counts[WIN], work.rounds, exact.p_win),
    }
    run = {"rounds": work.rounds, "seed": work.seed}
    return run | {"gain": exact.gain, "p_win": exact.p_win} | estimates(simulated)


def _solved(rules: Rules, work: OczkoFile) -> Iterator[tuple[str, Row]]:
    game = Game(work.pack(rules.deck), rules)
    by_chart = game.results(game.by_chart(game.chart))
    changes = {rule for rule, value in rules if value != getattr(work.usual, rule)}
    figures = {"usual": not changes, "p_two_aces": game.p_two_aces, "gain_chart": by_chart.gain}
    yield "oczko_games", game.results(game.best)._asdict() | figures
    for line in game.chart:
        yield "oczko_charts", _choice_row(line)
    if not changes - {"deck"}:
        for hand in game.open_hands:
            cards = " ".join(game.hands.cards_of(hand))
            yield "oczko_hands", {"cards": cards} | _choice_row(game.choice(hand))
    if len(changes - {"deck"}) <= 1:
        yield "oczko_checks", _checked(game, by_chart, rules, work)


def solve_oczko(work: OczkoFile, files: Files) -> Frames:
    rows = defaultdict(list)
    for rules in work.rule_sets():
        key = rules.model_dump(mode="json")
        for table, row in _solved(rules, work):
            rows[table].append(key | row)
    for pack in map(work.pack, work.decks):
        for at, (card, points) in enumerate(zip(pack.cards, pack.points, strict=True), start=1):
            about = {"card": card, "points": points, "copies": pack.copies, "position": at}
            rows["oczko_packs"].append({"deck": pack.size} | about)
    return framed(rows)
