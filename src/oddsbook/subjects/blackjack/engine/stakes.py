"""What rides on a hand. The house may put up part of it, which wins and cannot be lost."""

from math import inf
from typing import NamedTuple

from oddsbook.subjects.blackjack.rules.house import MOST_REDOUBLES, Rules

#: By how many bets a win brings.
_SIZES = {1: "bet", 2: "doubled", 4: "redoubled", 8: "redoubled-twice", 16: "redoubled-thrice"}


class Stake(NamedTuple):
    """In initial bets."""

    win: int
    loss: int

    def doubled(self, free: bool = False) -> "Stake":
        return Stake(2 * self.win, self.loss + (0 if free else self.win))

    @property
    def is_doubled(self) -> bool:
        return self.win > 1

    @property
    def fewest_cards(self) -> int:
        return self.win.bit_length() + 1

    def may_redouble(self, redoubles: int) -> bool:
        return bool(1 < self.win <= 2**redoubles)

    @property
    def name(self) -> str:
        """Such as bet, free, doubled or doubled-1-free."""
        size, free = _SIZES[self.win], self.win - self.loss
        return size if not free else f"{size}-{free}-free" if self.is_doubled else "free"


def _stakes(free_splits: bool, free_doubles: bool, redoubles: int) -> tuple[Stake, ...]:
    undoubled = [Stake(1, 1), *[Stake(1, 0)] * free_splits]
    last = [stake.doubled(free) for stake in undoubled for free in (False, free_doubles)]
    found = [*undoubled, *last]
    for _ in range(redoubles):
        last = [stake.doubled() for stake in last]
        found += last
    return tuple(dict.fromkeys(found))


def stakes(rules: Rules) -> tuple[Stake, ...]:
    """Those that can arise, smallest first. An array's `stake` axis is in this order."""
    return _stakes(rules.free_splits, rules.free_doubles, rules.redoubles)


def deciding(rules: Rules) -> tuple[Stake, ...]:
    """The first of them: those on which the player has a choice left, or may have to hit."""
    any_doubled = rules.rescue or rules.draw_after_double or rules.stand_from
    return tuple(
        stake
        for stake in stakes(rules)
        if not stake.is_doubled or any_doubled or stake.may_redouble(rules.redoubles)
    )


def charlie_on(stake: Stake, rules: Rules) -> float:
    """How many cards make a Charlie on this stake. It is infinite where none do."""
    return (
        inf
        if not rules.charlie or (stake.is_doubled and rules.charlie_undoubled)
        else rules.charlie
    )


def place_of(name: str, rules: Rules) -> int:
    names = [stake.name for stake in deciding(rules)]
    if name not in names:
        raise ValueError(
            f"stake: these rules leave a choice on {', '.join(names)}, not on {name!r}"
        )
    return names.index(name)


EVERY_STAKE = _stakes(free_splits=True, free_doubles=True, redoubles=MOST_REDOUBLES)
#: Places on the `stake` axis. The second is there only where splits are free.
BET, FREE = 0, 1
