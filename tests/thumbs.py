"""A player of Blackjack Switch who has nothing but the printed points. Cards are their points."""

from brute_force import total


def points_for(points, hand, upcards, has_naturals):
    """`points` is by the list's upcards and the row's name."""
    held, kind = total(hand), "soft" if 1 in hand else "hard"
    names = ["natural"] if held == 21 and has_naturals else []
    names += [f"pair {'A' if hand[0] == 1 else hand[0]}"] if hand[0] == hand[1] else []
    names += [str(held), f"{kind} {held}"]
    names += [f"{kind} {low}-{high}" for low in range(held + 1) for high in range(held, 22)]
    return next(points[upcards, name] for name in names if (upcards, name) in points)
