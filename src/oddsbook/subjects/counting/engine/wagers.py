"""Two ways to size a run of bets that each pay even money. Both are exact."""

from dataclasses import dataclass
from math import comb, inf, log


@dataclass(frozen=True)
class FixedShare:
    """Each bet is the same `share` of the bankroll, which starts at one."""

    p_win: float
    share: float

    def bankroll(self, wins: int, losses: int) -> float:
        """The order of the results does not matter, because each multiplies the bankroll."""
        return (1 + self.share) ** wins * (1 - self.share) ** losses

    @property
    def growth(self) -> float:
        """The mean logarithm of what one bet multiplies the bankroll by."""
        if self.share == 1:
            return -inf
        return self.p_win * log(1 + self.share) + (1 - self.p_win) * log(1 - self.share)

    def p_behind(self, bets: int) -> float:
        chance = sum(
            comb(bets, wins) * self.p_win**wins * (1 - self.p_win) ** (bets - wins)
            for wins in range(bets + 1)
            if self.bankroll(wins, bets - wins) < 1
        )
        return min(chance, 1.0)


@dataclass(frozen=True)
class Martingale:
    """Bet one, double after each loss, and stop at the first win or after so many `bets`."""

    p_win: float
    bets: int

    @property
    def p_fail(self) -> float:
        return (1 - self.p_win) ** self.bets

    @property
    def loss(self) -> int:
        """What it costs when every bet loses. Any other run wins one."""
        return int(2**self.bets - 1)

    @property
    def mean_result(self) -> float:
        return (1 - self.p_fail) - self.p_fail * self.loss

    @property
    def mean_staked(self) -> float:
        return sum((2 * (1 - self.p_win)) ** losses for losses in range(self.bets))
