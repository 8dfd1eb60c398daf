"""Side bets as a dealer settles them, on real cards. It shares nothing with the engine.

A card is its rank and its suit, such as "Qh". Each function gives the outcomes that a deal makes,
best first.
"""

DECK = [rank + suit for rank in "A23456789TJQK" for suit in "hdcs"]
RUNS = {frozenset("A23456789TJQKA"[at : at + 3]) for at in range(12)}


def ranks(cards):
    return "".join(card[0] for card in cards)


def suited(cards):
    return len({card[1] for card in cards}) == 1


def hard(cards):
    return sum(min("A23456789TJQK".index(card[0]) + 1, 10) for card in cards)


def total(cards):
    points = hard(cards)
    return points + 10 if points <= 11 and "A" in ranks(cards) else points


def dealer_hand(cards, soft_17):
    hand = [next(cards), next(cards)]
    while total(hand) < 17 or (soft_17 == "hit" and total(hand) == 17 != hard(hand)):
        hand.append(next(cards))
    return hand


def made(outcomes):
    return [outcome for outcome, holds in outcomes.items() if holds]


def perfect_pairs(a, b):
    colours = (a[1] in "hd") == (b[1] in "hd")
    return made({"perfect": a == b, "coloured": colours, "mixed": True}) if a[0] == b[0] else []


def lucky_ladies(a, b, *dealer):
    natural, hearts, queens = total(dealer) == 21, a == b == "Qh", a[0] == b[0] == "Q"
    twenty = total([a, b]) == 20
    return made(
        {"qh_pair_dealer_natural": hearts and natural, "queens_dealer_natural": queens and natural}
        | {"qh_pair": hearts, "queens": queens, "matched_20": twenty and a == b}
        | {"ranked_20": twenty and a[0] == b[0], "suited_20": twenty and a[1] == b[1]}
        | {"any_20": twenty, "one_qh": "Qh" in (a, b), "one_queen": "Q" in ranks([a, b])}
    )


def royal_match(*cards):
    royal, natural = ranks(cards) in ("KQ", "QK"), total(cards) == 21
    return made({"royal": royal, "suited_natural": natural, "suited": True}) * suited(cards)


def poker(*cards):
    kinds, flush = frozenset(ranks(cards)), suited(cards)
    return made(
        {"suited_trips": flush and len(kinds) == 1, "straight_flush": flush and kinds in RUNS}
        | {"trips": len(kinds) == 1, "straight": kinds in RUNS}
        | {"flush": flush, "pair": len(kinds) < 3}
    )


def lucky_lucky(*cards):
    points, flush, held = total(cards), suited(cards), "".join(sorted(ranks(cards)))
    return made(
        {f"suited_{run}": flush and held == run for run in ("777", "678")}
        | {run: held == run for run in ("777", "678")}
        | {"suited_21": flush and points == 21}
        | {str(wanted): points == wanted for wanted in (21, 20, 19)}
    )


def super_sevens(*cards):
    run = 3 - len(ranks(cards).lstrip("7"))
    return made(
        {"suited_777": run == 3 and suited(cards), "777": run == 3}
        | {"suited_77": run >= 2 and suited(cards[:2]), "77": run >= 2, "7": run >= 1}
    )


def match_the_dealer(a, b, upcard):
    same, alike = [a, b].count(upcard), ranks([a, b]).count(upcard[0])
    return made(
        {"two_suited": same == 2, "suited_and_unsuited": same and alike == 2, "one_suited": same}
        | {"two_unsuited": alike == 2, "one_unsuited": alike}
    )


def super_match(*cards):
    shape = sorted(ranks(cards).count(rank) for rank in set(ranks(cards)))
    return {
        (4,): ["four_alike", "three_alike", "pair"],
        (2, 2): ["two_pairs", "pair"],
        (1, 3): ["three_alike", "pair"],
        (1, 1, 2): ["pair"],
        (1, 1, 1, 1): [],
    }[tuple(shape)]


def buster(*hand):
    sizes = range(min(len(hand), 8), 2, -1) if total(hand) > 21 else ()
    return ["cards_8+" if size == 8 else f"cards_{size}" for size in sizes]


def push_22(*hand):
    one_colour = len({card[1] in "hd" for card in hand}) == 1
    outcomes = {"suited_22": suited(hand), "coloured_22": one_colour, "any_22": True}
    return made(outcomes) if total(hand) == 22 else []


def bust_bonus(*hand):
    """The upcard comes first. Against a natural there is no bet."""
    if total(hand) <= 21:
        return None if (total(hand), len(hand)) == (21, 2) else []
    up, eights = hard(hand[:1]), ranks(hand) == "888"
    own = "ace" if up == 1 else "9-10" if up >= 9 else up
    group = "ace" if up == 1 else "7-10" if up >= 7 else "2-6"
    return made(
        {"suited_888": eights and suited(hand), "888": eights}
        | {f"suited_{own}": suited(hand), f"bust_{group}": True}
    )


ON_TWO_CARDS = {
    "perfect-pairs": perfect_pairs,
    "royal-match": royal_match,
    "pair-square": lambda a, b: made({"suited": a == b, "unsuited": a[0] == b[0]}),
    "over-13": lambda *cards: made({"win": hard(cards) > 13}),
    "under-13": lambda *cards: made({"win": hard(cards) < 13}),
}
ON_THREE_CARDS = {
    "21-plus-3": poker,
    "lucky-lucky": lucky_lucky,
    "hot-3": lambda *cards: [
        each for each in lucky_lucky(*cards) if each not in ("suited_777", "suited_678", "678")
    ],
    "super-sevens": super_sevens,
    "match-the-dealer": match_the_dealer,
}


def result(outcomes, pays):
    return next((pays[outcome] for outcome in outcomes if outcome in pays), -1)
