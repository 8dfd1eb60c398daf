"""`oddsbook count`."""

import json
import re
from collections.abc import Iterator
from dataclasses import asdict
from inspect import signature
from itertools import pairwise
from math import isfinite
from typing import Any

from rich.console import Console
from rich.progress import Progress

from oddsbook import api
from oddsbook.cli.table import Table, read_table
from oddsbook.core.calls import rules_in
from oddsbook.core.estimates import Estimate
from oddsbook.core.vocabulary import Entry, entries, plain, vocabulary_file
from oddsbook.subjects.blackjack.rules import LEAST_DEALT, MOST_DEALT
from oddsbook.subjects.counting.rules import CountingFile

#: A per cent can be nothing but the share that is dealt. The vocabulary knows only whole numbers.
_DEALT = re.compile(
    r"(?:\b(?:pen|penetration) (?:of )?)?(?<![\d.,-])(\d+(?:[.,]\d+)?) ?%(?: ?(?:dealt|pen\w*))?",
    re.IGNORECASE,
)
_CHOICES = "penetration", "system", "strategy", "spread", "rounds", "seed"


def _vocabulary() -> Iterator[Entry]:
    for entry in entries(vocabulary_file("counting"), "counting"):
        if entry.meaning.partition("=")[0] in ("system", "spread"):
            yield entry
    for key, system in rules_in(None, "counting", CountingFile).systems.items():
        phrases = [plain(name).replace("-", " ") for name in (key, system.name)]
        yield Entry("counting", "concepts", f"system={key}", phrases)


def _read(text: str) -> tuple[Table, dict[str, Any]]:
    dealt = [float(each.replace(",", ".")) / 100 for each in _DEALT.findall(text)]
    if len(set(dealt)) > 1:
        raise ValueError("give one share of the cards that is dealt, such as '80% dealt'")
    if not all(LEAST_DEALT <= share <= MOST_DEALT for share in dealt):
        raise ValueError(f"from {LEAST_DEALT:.0%} to {MOST_DEALT:.0%} of the cards may be dealt")
    table = read_table(_DEALT.sub(" ", text), list(_vocabulary()))
    given: dict[str, Any] = {k: int(v) if k == "spread" else v for k, v in table.more.items()}
    return table, given | ({"penetration": round(dealt[0], 6)} if dealt else {})


def _simulated(rules: api.Rules, choices: dict[str, Any]) -> api.CountedGame:
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Dealing", total=1)
        return api.count_cards(rules, **choices, progress=lambda at: bar.update(task, completed=at))


def _told(figure: Estimate, form: str) -> str:
    value, error = figure
    return f"{value:{form}} ± {error:{form.lstrip('+')}}" if isfinite(error) else f"{value:{form}}"


def _lines(game: api.CountedGame) -> Iterator[str]:
    yield f"SCORE: {_told(game.score, '.1f')}"
    yield f"Win in 100 rounds: {_told(game.win_per_100, '+.3f')} units"
    yield f"SD of 100 rounds: {_told(game.sd_per_100, '.2f')} units"
    yield f"N0: {_told(game.n0, ',.0f')} rounds" if game.score.value else "These bets do not win."
    kind = "True" if game.balanced else "Running"
    steps = pairwise(game.ramp.items())
    raises = [f"{bet} from {at:+}" for (_, before), (at, bet) in steps if bet != before]
    yield f"Ramp: {', '.join(['1 unit', *raises])}\n"
    yield f"{kind} counts, rounded down. The running count starts at {game.start_count:g}."
    yield f"{'Count':>5}  {'Share of rounds':>18}  {'Your edge':>18}  {'SD':>14}  Bet"
    for at, (share, edge, sd) in game.by_count.items():
        figures = f"{_told(share, '.3%'):>18}  {_told(edge, '+.3%'):>18}  {_told(sd, '.3f'):>14}"
        yield f"{at:+5}  {figures}  {game.ramp[at]:3}"
    yield "The first and the last row take in the rare counts beyond them."
    if game.indices:
        yield "\nIndex plays, the most valuable first. They are worked out, not simulated."
        yield f"{'Hand':15}  Index  {'At or above':11}  {'Below':9}  Gain a round"
    for play in game.indices:
        hand = "insurance" if play.hand == "any" else f"{play.hand} v {play.upcard}"
        yield f"{hand:15}  {play.index:+5}  {play.at_or_above:11}  {play.below:9}  {play.gain:.6%}"


def _as_json(value: Any) -> Any:
    """JSON has no infinity, so a figure without a bound is null."""
    if hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, dict):
        return {key: _as_json(each) for key, each in value.items()}
    return None if isinstance(value, float) and not isfinite(value) else value


def print_count(text: str, flags: dict[str, Any], as_json: bool) -> None:
    table, typed = _read(text)
    usual = {name: signature(api.count_cards).parameters[name].default for name in _CHOICES}
    given = typed | {name: value for name, value in flags.items() if value is not None}
    choices = usual | given
    game = _simulated(table.rules, choices)
    if as_json:
        print(json.dumps({"variant": table.rules.variant, **choices, **_as_json(asdict(game))}))
        return
    print(
        "{variant}, {dealt:g}% dealt, {system}, strategy {strategy}, spread 1-{spread}".format(
            variant=table.rules.variant, dealt=100 * choices["penetration"], **choices
        )
    )
    assumed = [f"{name}={usual[name]}" for name in _CHOICES[:4] if name not in given]
    print(f"Assumed: {', '.join([*table.assumed, *assumed]) or 'nothing'}")
    print(
        f"Simulated: {game.rounds:,} rounds with seed {choices['seed']}. ± is one standard error.\n"
    )
    print("\n".join(_lines(game)))
