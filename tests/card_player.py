"""A Hi-Lo counter who has nothing but a printed card and ramp. It shares nothing with the engine.

The table peeks, pays 3:2, allows late surrender and any double, and splits to four hands, but aces
only once. Cards are their points.
"""

import re

import numba
import numpy as np

REACH = 30
LETTERS = "SHDPR"
STAND, HIT, DOUBLE, SPLIT, SURRENDER = range(5)
TAGS = np.array([0, -1, 1, 1, 1, 1, 1, 0, 0, 0, -1])
KINDS = ("hard", "soft", "pair")


def read_card(rows):
    """[kind, total or pair, upcard, count + REACH, place]: each box's letters, in order.

    Two aces and two twos that cannot be split are not on a card, and are hit.
    """
    card = np.zeros((3, 22, 11, 2 * REACH + 1, 3), np.int8)
    card[0, 4], card[1, 12] = HIT, HIT
    for hand, boxes in rows.items():
        kind, label = hand.replace("pair A", "pair 1").split()
        for upcard, box in zip([*range(2, 11), 1], boxes, strict=True):
            text = re.sub(r"\s", "", box).replace("−", "-")
            first, *changes = re.findall(r"([A-Z][a-z]*)(?:([<≥])(-?\d+))?", text)
            for count in range(-REACH, REACH + 1):
                met = [p for p, sign, index in changes if (count >= int(index)) == (sign == "≥")]
                letters = [LETTERS.index(each) for each in [first[0], *met][-1].upper()]
                card[KINDS.index(kind), int(label), upcard, count + REACH, : len(letters)] = letters
    return card


@numba.njit(inline="always")
def total(points, has_ace):
    return points + 10 if has_ace and points <= 11 else points


@numba.njit(inline="always")
def true_count(shoe, running, place):
    """`running` is [place], and last what the hole cards of earlier rounds add."""
    count = (running[place] + running[-1]) * 52 / (len(shoe) - place)
    return min(max(int(np.floor(count)), -REACH), REACH)


@numba.njit
def play_round(card, insure_from, hits_soft_17, shoe, running, at, totals, stakes):
    """Gives the result, and the place of the next card."""
    first, up, second, at = shoe[at], shoe[at + 1], shoe[at + 2], at + 3
    is_insured = up == 1 and true_count(shoe, running, at) >= insure_from
    # The hole card is the shoe's last, so that it is never counted before it is seen.
    is_natural = first + second == 11 and first * second == 10
    if up + shoe[-1] == 11 and up * shoe[-1] == 10:
        return 1.0 * is_insured - (not is_natural), at
    won = -0.5 * is_insured
    if is_natural:
        return won + 1.5, at
    hands, played = 1, 0
    while played < hands:
        if hands > 1:
            second, at = shoe[at], at + 1
        points, has_ace, cards, stake, action = first + second, first == 1 or second == 1, 2, 1, HIT
        may_split = first == second and hands < (2 if first == 1 else 4)
        while points <= 21 and action == HIT and not (first == 1 and hands > 1):
            held, count = total(points, has_ace), true_count(shoe, running, at) + REACH
            box = card[2, first] if may_split and cards == 2 else card[int(held > points), held]
            for action in box[up, count]:
                if (cards == 2 and (action != SURRENDER or hands == 1)) or action <= HIT:
                    break
            if action in (HIT, DOUBLE):
                points, has_ace, cards = points + shoe[at], has_ace or shoe[at] == 1, cards + 1
                at, stake = at + 1, 2 if action == DOUBLE else 1
        if action == SURRENDER:
            return won - 0.5, at
        if action == SPLIT:
            hands += 1
        else:
            totals[played], stakes[played], played = total(points, has_ace), stake, played + 1
    points, has_ace = up + shoe[-1], up == 1 or shoe[-1] == 1
    while totals[:hands].min() <= 21 and (
        total(points, has_ace) < 17 or (hits_soft_17 and has_ace and points == 7)
    ):
        points, has_ace, at = points + shoe[at], has_ace or shoe[at] == 1, at + 1
    dealer = total(points, has_ace) * (points <= 21)
    for hand in range(hands):
        won += stakes[hand] * (np.sign(totals[hand] - dealer) if totals[hand] <= 21 else -1)
    return won, at


@numba.njit
def play_shoes(card, insure_from, ramp, decks, hits_soft_17, penetration, shoes):
    """[shoe]: what it won, the sum of the squares of its rounds' results, and its rounds."""
    np.random.seed(1)
    cards = np.minimum(np.arange(52 * decks) % 13 + 1, 10)
    running, found = np.zeros(len(cards) + 1, np.int64), np.zeros((shoes, 3))
    totals, stakes = np.zeros(4, np.int64), np.zeros(4, np.int64)
    for sums in found:
        for place in range(len(cards) - 1):
            other = place + int(np.random.random() * (len(cards) - place))
            cards[place], cards[other] = cards[other], cards[place]
            running[place + 1] = running[place] + TAGS[cards[place]]
        at, holes, running[-1] = 0, 0, 0
        while at + holes < round(penetration * len(cards)):
            shoe = cards[: len(cards) - holes]
            bet = ramp[true_count(shoe, running, at) + REACH]
            won, at = play_round(card, insure_from, hits_soft_17, shoe, running, at, totals, stakes)
            holes, running[-1] = holes + 1, running[-1] + TAGS[shoe[-1]]
            sums[0], sums[1], sums[2] = sums[0] + bet * won, sums[1] + (bet * won) ** 2, sums[2] + 1
    return found
