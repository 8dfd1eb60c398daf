"""Oczko by brute force over the single cards of a small pack. It shares nothing with the engine."""

from fractions import Fraction
from functools import cache


class Table:
    """`points` gives each rank's, and a card is its rank and which copy it is."""

    def __init__(self, points, copies, rules):
        self.points, self.rules = points, rules
        self.pack = frozenset((rank, copy) for rank in points for copy in range(copies))
        self.banker, self.gain = cache(self._banker), cache(self._gain)

    def worth(self, hand):
        """A total, "bust" or "special"."""
        ranks = [rank for rank, _ in hand]
        total = sum(self.points[rank] for rank in ranks)
        if ranks == ["A", "A"]:
            return {"win": "special", "21": 21, "bust": "bust"}[self.rules["two_aces"]]
        if total > 21:
            return "bust"
        pictures = len(ranks) == 5 and set(ranks) <= set("JQK")
        return "special" if pictures and self.rules["five_pictures"] == "yes" else total

    def _average(self, seen, then):
        left = self.pack - seen
        return sum(then(frozenset([card])) for card in left) / Fraction(len(left))

    def _banker(self, mine, theirs):
        me, them = self.worth(mine), self.worth(theirs)
        if them in ("bust", "special"):
            return 1 if them == "bust" else -1
        if len(theirs) < 2 or them < self.rules["banker_stands"]:
            return self._average(mine | theirs, lambda card: self.banker(mine, theirs | card))
        if me == them:
            return {"banker": -1, "push": 0, "player": 1}[self.rules["ties"]]
        return 1 if me > them else -1

    def stand(self, hand):
        worth = self.worth(hand)
        if worth == "special" or (worth == 21 and self.rules["player_21"] == "wins"):
            return 1
        return -1 if worth == "bust" else self.banker(hand, frozenset())

    def draw(self, hand, draws_on=None):
        return self._average(hand, lambda card: self.gain(hand | card, draws_on))

    def _gain(self, hand=frozenset(), draws_on=None):
        """By drawing on the totals in `draws_on`, or else with the best play."""
        if len(hand) < 2:
            return self.draw(hand, draws_on)
        if self.worth(hand) in ("bust", "special", 21):
            return self.stand(hand)
        if draws_on is None:
            return max(self.stand(hand), self.draw(hand))
        return self.draw(hand, draws_on) if self.worth(hand) in draws_on else self.stand(hand)
