"""What each set of land earns as it is gathered and built on: how players judge it."""

from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple

import numpy as np

from oddsbook.subjects.boards.engine.exact.chain import Chain
from oddsbook.subjects.boards.engine.exact.payback import levels_by_square
from oddsbook.subjects.boards.rules.parts import HOTEL, Kind

#: A part of a group promises this power of its share of the whole.
_STEEPNESS = 4
#: Rents are rounded, so that the last bits of a solver cannot change a player's choice.
_PLACES = 6
#: A trader values what land promises at so many turns of it.
_FORESIGHT = 30


class Prospect(NamedTuple):
    kind: Kind
    key: str
    #: In the order of building: the highest rent first.
    squares: list[int]
    #: [squares held - 1]: the rent a turn that they may come to earn.
    promise: list[float]


class Holding(NamedTuple):
    """What goes with holding so many deeds of a set."""

    #: A railway's rent, and a utility's for each pip.
    rent: int
    per_pip: int
    #: What a trader would give for them together, above their price.
    premium: int


class Prospects:
    """The sets, the most promising first.

    A complete group promises its mean rent over all the sums, up to the starting cash, that might
    be built on it. Railways and utilities, which never earn more, promise half their rent.
    """

    def __init__(self, chain: Chain) -> None:
        self.board, self.rules = chain.board, chain.rules
        #: [square]: the rent a turn, by the number owned and the houses.
        self.rents = {
            at: {level: round(rent, _PLACES) for level, (_, rent) in levels.items()}
            for at, levels in levels_by_square(chain).items()
        }
        sets = [
            self._streets(key, members) if kind is Kind.STREET else self._others(kind, members)
            for (kind, key), members in self.board.sets().items()
        ]
        self.sets = sorted(sets, key=lambda each: -each.promise[-1])

    def holdings(self, its_set: Prospect) -> Iterator[Holding]:
        """For one deed of the set, for two, and so on."""
        money, kind = self.board.money, its_set.kind
        for count, promise in enumerate(its_set.promise):
            rent = money.railway_rents[count] if kind is Kind.RAILWAY else 0
            per_pip = money.utility_multipliers[count] if kind is Kind.UTILITY else 0
            yield Holding(rent, per_pip, round(_FORESIGHT * promise))

    def _streets(self, key: str, members: list[int]) -> Prospect:
        squares, size = self.board.squares, len(members)
        order = sorted(members, key=lambda at: -(squares[at].rents or (0,))[-1])
        steps = [(at, houses) for houses in range(HOTEL) for at in order]
        costs = np.cumsum([0.0, *(squares[at].house_cost or 0 for at, _ in steps)])
        rises = [self.rents[at][size, n + 1] - self.rents[at][size, n] for at, n in steps]
        rents = np.cumsum([sum(self.rents[at][size, 0] for at in order), *rises])
        whole = np.interp(np.linspace(0, self.board.starting_cash, 21), costs, rents).mean()
        promise = [round(whole * (n / size) ** _STEEPNESS, _PLACES) for n in range(1, size + 1)]
        return Prospect(Kind.STREET, key, order, promise)

    def _others(self, kind: Kind, members: list[int]) -> Prospect:
        counts = range(1, len(members) + 1)
        promise = [n * fmean(self.rents[at][n, 0] for at in members) / 2 for n in counts]
        return Prospect(kind, kind.value, members, promise)
