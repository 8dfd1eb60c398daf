"""Why the best group is the best."""

from oddsbook.core.table import Row


def _cards_to(street: Row, squares: list[Row], cards: list[Row]) -> Row | None:
    """A card that names the street, or else the square from which a card's steps lead to it."""
    if any(card["to"] == street["square"] for card in cards):
        return {"street": street, "start": None}
    for card in (card for card in cards if card["steps"]):
        start = squares[(street["square"] - 1 - card["steps"]) % len(squares)]
        if start["deck"] == card["deck"]:
            return {"street": street, "start": start, "steps": card["steps"]}
    return None


def reasons(context: Row) -> Row:
    """From a rule set's landings and rents. A reason that does not hold is left empty."""
    best, ruleset, squares = context["hotels"][0], context["ruleset"], context["squares"]
    streets = [square for square in squares if square["group"] == best["group"]]
    even = len(streets) / len(squares)
    busy, jail = best["p_exact"] > even * (1 + 1e-9), context["jail"]
    steps = [(each["square"] - jail["square"]) % len(squares) for each in streets] if jail else []
    one_throw = range(ruleset["dice"], ruleset["dice"] * ruleset["sides"] + 1)
    past_jail = (
        busy
        and jail
        and context["busiest"]["squares"] == [jail]
        and all(step in one_throw for step in steps)
    )
    cards = context["cards"] if busy and ruleset["special_squares"] else []
    dearest = max(context["hotels"], key=lambda group: group["invested"])
    return {
        "busy": busy,
        "even": even,
        "past_jail": steps if past_jail else [],
        "by_cards": list(filter(None, (_cards_to(street, squares, cards) for street in streets))),
        "dearest": dearest if dearest["invested"] > best["invested"] else None,
    }
