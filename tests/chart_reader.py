"""A player who has nothing but the printed chart and its key. Cards are their points."""

import re

from brute_force import total

ACTIONS = {"R": "surrender", "P": "split", "D": "double", "H": "hit", "S": "stand"}


def name_of(cards):
    return f"{'soft' if total(cards) != sum(cards) else 'hard'} {total(cards)}"


def rank_of(card):
    return "A" if card == 1 else str(card)


def column_of(cards, shown):
    if not shown:
        return f"{len(cards)} cards" if len(cards) < 5 else "5+ cards"
    return name_of(shown) if shown[1:] else rank_of(shown[0])


def chart_reader(charts, columns):
    def choose(cards, shown, chips, legal):
        if legal == {"stand"} or shown == (1, 10):
            return "stand"
        column = columns.index(column_of(cards, shown))
        chart = charts[sum(chips), chips[0]]
        play = chart[name_of(cards)][column]
        if cards == cards[:1] * 2:
            as_a_pair = charts[1, 1][f"pair {rank_of(cards[0])}"][column]
            is_split = "P" in as_a_pair.upper()
            # A pair that is split at all is played by its total once it may be split no more.
            if not is_split or "split" in legal:
                play = as_a_pair
        letters, hit_from = re.fullmatch(r"F?(\D+)(\d?)", play).groups()
        wishes = "H" if hit_from and len(cards) >= int(hit_from) else letters.upper()
        # An R gives up half, whenever the rules allow that.
        actions = ACTIONS if "surrender" in legal else ACTIONS | {"R": "rescue"}
        return next((actions[wish] for wish in wishes if actions[wish] in legal), "stand")

    return choose
