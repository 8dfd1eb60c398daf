"""Blackjack dealt card by card as at a table, hole card first. Cards are their points, 1 to 10."""

from collections import Counter
from functools import cache


def total(cards):
    hard = sum(cards)
    return hard + 10 if 1 in cards and hard <= 11 else hard


def draws(shoe):
    for rank, count in enumerate(shoe):
        if count:
            yield rank + 1, count / sum(shoe), (*shoe[:rank], count - 1, *shoe[rank + 1 :])


def plus(cards, card):
    return tuple(sorted((*cards, card)))


@cache
def dealer_totals(shoe, cards, soft_17):
    soft = total(cards) != sum(cards)
    if total(cards) > 17 or (total(cards) == 17 and not (soft and soft_17 == "hit")):
        return {total(cards) if total(cards) <= 21 else 0: 1.0}
    totals = Counter()
    for card, p, rest in draws(shoe):
        for final, q in dealer_totals(rest, plus(cards, card), soft_17).items():
            totals[final] += p * q
    return totals


def legal(rules, cards, pair, hands):
    """The actions of a hand that has not bust; `pair` is the card that was split, if any."""
    actions = {"stand"}
    if len(cards) == 2 and cards[0] == cards[1]:
        limit = 2 if cards[0] == 1 and not rules.resplit_aces else rules.split_hands
        actions |= {"split"} if hands < limit else set()
    if len(cards) == rules.charlie or (pair == 1 and not rules.hit_split_aces):
        return actions
    totals = {"any": range(22), "9-11": (9, 10, 11), "10-11": (10, 11)}[rules.double_on]
    after_split = pair is None or (rules.double_after_split and pair != 1)
    if (len(cards) == 2 or rules.double_any_cards) and total(cards) in totals and after_split:
        actions.add("double")
    return actions | {"hit"}


def finished_hands(rules, shoe, cards, up, choose):
    """The chance of each (shoe, finished hands), a finished hand being (score, stake)."""
    states, ends = Counter({(shoe, (), cards, 0, None): 1.0}), Counter()
    while states:
        (shoe, done, cards, waiting, pair), p = states.popitem()
        action = "hit"
        if sum(cards) > 21:
            action = "stand"
        elif len(cards) > 1:
            action = choose(cards, up, legal(rules, cards, pair, len(done) + 1 + waiting))
        if action == "split":
            states[shoe, done, cards[:1], waiting + 1, cards[0]] += p
            continue
        for card, q, rest in [(None, 1, shoe)] if action == "stand" else draws(shoe):
            held = plus(cards, card) if card else cards
            if action == "hit":
                states[rest, done, held, waiting, pair] += p * q
                continue
            score = -1 if sum(held) > 21 else 22 if len(held) == rules.charlie else total(held)
            now_done = plus(done, (score, 2 if action == "double" else 1))
            if waiting:
                states[rest, now_done, (pair,), waiting - 1, pair] += p * q
            else:
                ends[rest, now_done] += p * q
    return ends


def round_results(rules, shoe, cards, up, hole, choose):
    natural = {up, hole} == {1, 10}
    if cards == (1, 10):
        return {0 if natural else rules.natural_pays: 1.0}
    offered = rules.surrender != "none" and not (rules.surrender == "early-vs-ten" and up == 1)
    if offered and choose(cards, up, legal(rules, cards, None, 1) | {"surrender"}) == "surrender":
        return {-1 if natural and rules.surrender == "late" else -0.5: 1.0}
    if natural and rules.hole_card == "peek":
        return {-1: 1.0}
    results = Counter()
    for (rest, hands), p in finished_hands(rules, shoe, cards, up, choose).items():
        finals = {23: 1.0} if natural else dealer_totals(rest, plus((up,), hole), rules.soft_17)
        for final, q in finals.items():
            results[sum(((s > final) - (s < final)) * stake for s, stake in hands)] += p * q
    return results


def results(rules, shoe, choose):
    """The chance of each result of a round, for a player who calls `choose(cards, up, legal)`."""
    deals = Counter()
    for first, p1, shoe1 in draws(shoe):
        for up, p2, shoe2 in draws(shoe1):
            for second, p3, shoe3 in draws(shoe2):
                for hole, p4, rest in draws(shoe3):
                    deals[rest, plus((first,), second), up, hole] += p1 * p2 * p3 * p4
    chances = Counter()
    for deal, p in deals.items():
        for result, q in round_results(rules, *deal, choose).items():
            chances[result] += p * q
    return chances


@cache
def best_values(rules, shoe, cards, up):
    """Standing and the best of hitting, where the upcard cannot make a natural."""
    if sum(cards) > 21:
        return -1.0, -1.0
    finals = dealer_totals(shoe, (up,), rules.soft_17).items()
    stand = sum(q * ((total(cards) > final) - (total(cards) < final)) for final, q in finals)
    hit = sum(p * max(best_values(rules, rest, plus(cards, c), up)) for c, p, rest in draws(shoe))
    return stand, hit
