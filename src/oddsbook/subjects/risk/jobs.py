"""One job works out every battle."""

from collections.abc import Iterable, Iterator
from itertools import product

from oddsbook.core.jobs import Files, Frames, framed
from oddsbook.core.table import Row
from oddsbook.subjects.risk.engine import Rules, battles, likely_left, needed, throw
from oddsbook.subjects.risk.rules import RiskFile

_PERCENTS = {percent / 100: percent for percent in range(1, 100)}
#: The calculator offers up to so many dice in defence, even if the rule file has fewer.
_OFFERED = 3


def _throws(rules: Rules, defences: Iterable[int]) -> Iterator[Row]:
    for attack, defence in product(range(1, rules.attack_dice + 1), defences):
        out_of = rules.sides ** (attack + defence)
        for (lost, won), ways in throw(rules, attack, defence).items():
            dice = {"attack_dice": attack, "defence_dice": defence}
            losses = {"attacker_loses": lost, "defender_loses": won}
            yield dice | losses | {"ways": ways, "out_of": out_of, "p": ways / out_of}


def fight(work: RiskFile, files: Files) -> Frames:
    armies = range(1, work.most_armies + 1)
    rows: dict[str, list[Row]] = {
        "risk_throws": list(_throws(work, range(1, work.defence_dice + 1))),
        "risk_other_throws": list(_throws(work, range(work.defence_dice + 1, _OFFERED + 1))),
        "risk_battles": [],
        "risk_endings": [],
    }
    for attackers, defenders, battle in battles(work, work.most_armies):
        key: Row = {"attackers": attackers, "defenders": defenders}
        rows["risk_battles"].append(summary := key | {"p_conquer": battle.p_conquer})
        wiped_out = key | {"attackers_left": 0, "defenders_left": 0}
        for side in ("attackers_left", "defenders_left"):
            chances = getattr(battle, side)
            summary |= {f"{side}_{name}": value for name, value in likely_left(chances).items()}
            rows["risk_endings"] += [
                wiped_out | {side: left, "p": p} for left, p in chances.items()
            ]
    rows["risk_needed"] = [
        {"defenders": against, "percent": _PERCENTS[target], "attackers": fewest, "p_conquer": p}
        for against, target, fewest, p in needed(work, armies, list(_PERCENTS))
    ]
    return framed(rows)
