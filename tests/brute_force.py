"""Blackjack dealt card by card as at a table, hole card first. Cards are their points, 1 to 10."""

from collections import Counter, OrderedDict, defaultdict
from functools import cache
from itertools import permutations, product
from math import prod


@cache
def total(cards):
    hard = sum(cards)
    return hard + 10 if 1 in cards and hard <= 11 else hard


@cache
def draws(shoe):
    return [
        (rank + 1, count / sum(shoe), (*shoe[:rank], count - 1, *shoe[rank + 1 :]))
        for rank, count in enumerate(shoe)
        if count
    ]


@cache
def plus(cards, card):
    return tuple(sorted((*cards, card)))


@cache
def dealer_totals(shoe, cards, soft_17, highest=21, trick=0):
    """Any total above the `highest` is 0. So many cards as the `trick`, unbust, are "trick"."""
    soft = total(cards) != sum(cards)
    if len(cards) == trick and total(cards) <= 21:
        return {"trick": 1.0}
    if total(cards) > 17 or (total(cards) == 17 and not (soft and soft_17 == "hit")):
        return {total(cards) if total(cards) <= highest else 0: 1.0}
    totals = defaultdict(float)
    for card, p, rest in draws(shoe):
        for final, q in dealer_totals(rest, plus(cards, card), soft_17, highest, trick).items():
            totals[final] += p * q
    return totals


DOUBLES = {"any": range(22), "8-11": range(8, 12), "9-11": range(9, 12), "10-11": (10, 11)}
DOUBLES |= {"11": (11,), "none": (), "9-11-soft": (9, 10, 11, "soft 19", "soft 20")}
#: The chips on a hand: the player's own, and the house's.
OWN, FREE = (1, 0), (0, 1)


def is_charlie(rules, cards, chips):
    return len(cards) == rules.charlie and not (rules.charlie_undoubled and sum(chips) > 1)


def is_paid_at_once(rules, cards, chips):
    is_long = rules.bonuses == "super-fun" and len(cards) >= 5 and sum(chips) == 1
    is_natural = rules.split_naturals and cards == (1, 10)
    return total(cards) == 21 and (rules.any_21_wins or is_long or is_natural)


def is_free(rules, cards):
    few_enough = len(cards) == 2 or rules.free_any_cards
    return rules.free_doubles and few_enough and total(cards) in (9, 10, 11)


def legal(rules, cards, pair, hands, chips=OWN):
    """The actions of a hand that has not bust; `pair` is the card that was split, if any."""
    if is_charlie(rules, cards, chips) or is_paid_at_once(rules, cards, chips):
        return {"stand"}
    actions = (
        _after_a_double(rules, cards, chips) if sum(chips) > 1 else _undoubled(rules, cards, pair)
    )
    if len(cards) == 2 and cards[0] == cards[1]:
        once = cards[0] == 1 and not rules.resplit_aces
        actions |= {"split"} if hands < rules.split_hands and not (once and pair) else set()
    must_hit = "hit" in actions and total(cards) < rules.stand_from
    return actions if must_hit else actions | {"stand"}


def _after_a_double(rules, cards, chips):
    allowed = {
        "rescue": rules.rescue,
        "hit": rules.draw_after_double or total(cards) < rules.stand_from,
    }
    allowed["double"] = sum(chips) < 2 * 2**rules.redoubles
    return {action for action in allowed if allowed[action]}


def _undoubled(rules, cards, pair):
    actions = {"rescue"} if rules.surrender_any_time else set()
    if pair == 1 and not rules.hit_split_aces:
        return actions
    after_split = {None: True, 1: rules.double_split_aces}.get(pair, rules.double_after_split)
    names = {total(cards), total(cards) != sum(cards) and f"soft {total(cards)}"} - {False}
    may_double = after_split and names & {*DOUBLES[rules.double_on]}
    if may_double and (len(cards) == 2 or rules.double_any_cards or is_free(rules, cards)):
        actions.add("double")
    return actions | {"hit"}


def doubled(rules, cards, chips):
    own, free = chips
    if sum(chips) == 1 and is_free(rules, cards):
        return own, free + sum(chips)
    return own + sum(chips), free


@cache
def suitings(fresh, cards):
    """The chances of "spades", "suited" and "mixed", over a shoe's real cards."""
    by_rank = [
        permutations("shdc" * (fresh[card - 1] // 4), held) for card, held in Counter(cards).items()
    ]
    suits = Counter("".join({*sum(each, ())}) for each in product(*by_rank))
    found = Counter()
    for shown, ways in suits.items():
        found["spades" if shown == "s" else "mixed" if shown[1:] else "suited"] += (
            ways / suits.total()
        )
    return found


def bonuses(rules, fresh, cards):
    """The chance of each pay for a win on one chip."""
    if rules.bonuses == "spanish" and cards in ((6, 7, 8), (7, 7, 7)):
        pays = {"mixed": 1.5, "suited": 2, "spades": 3}
        return tuple((pays[suits], p) for suits, p in suitings(fresh, cards).items())
    if rules.bonuses in ("long", "spanish") and total(cards) == 21 and len(cards) >= 5:
        return (({5: 1.5, 6: 2}.get(len(cards), 3), 1.0),)
    if rules.bonuses == "super-fun" and total(cards) == 21 and len(cards) >= 5:
        return ((2, 1.0),)
    return ((rules.natural_pays if cards == (1, 10) and rules.split_naturals else 1, 1.0),)


@cache
def finish(rules, fresh, cards, chips, rescued):
    """How the hand stands, what it loses, and the chance of each sum that it may win."""
    own, wins = chips[0], bonuses(rules, fresh, cards) if sum(chips) == 1 else ((sum(chips), 1.0),)
    if rescued and sum(chips) == 1:
        return "surrendered", 0, own, ()
    if sum(cards) > 21 or rescued:
        return "lost", 0, own / 2 if rescued else own, ()
    if is_charlie(rules, cards, chips):
        won, staked = map(int, rules.charlie_pays.split(":"))
        wins = tuple((max(pays, sum(chips) * won / staked), p) for pays, p in wins)
    if is_paid_at_once(rules, cards, chips):
        return "won", 0, 0, wins
    if is_charlie(rules, cards, chips):
        return "charlie", 0, own, wins
    return "live", total(cards), own, wins


def finished_hands(rules, fresh, shoe, cards, choose):
    """The chance of each (shoe, finished hands)."""
    states, ends = OrderedDict({(shoe, (), cards, OWN, 0, None): 1.0}), defaultdict(float)

    def reach(p, *state):
        states[state] = states.get(state, 0.0) + p

    while states:  # Oldest first, so that the ways to one state are added up before it is left.
        (shoe, done, cards, chips, waiting, pair), p = states.popitem(last=False)
        action = "hit"
        if sum(cards) > 21:
            action = "stand"
        elif len(cards) > 1:
            action = choose(cards, chips, pair, len(done) + 1 + waiting)
        if action == "split":
            reach(p, shoe, done, cards[:1], chips, waiting + 1, cards[0])
        elif action in ("hit", "double"):
            staked = doubled(rules, cards, chips) if action == "double" else chips
            for card, q, rest in draws(shoe):
                reach(p * q, rest, done, plus(cards, card), staked, waiting, pair)
        else:
            now_done = plus(done, finish(rules, fresh, cards, chips, action == "rescue"))
            if waiting:
                added = FREE if rules.free_splits and pair != 10 else OWN
                reach(p, shoe, now_done, (pair,), added, waiting - 1, pair)
            else:
                ends[shoe, now_done] += p
    return ends


def settled(rules, hand, dealer):
    """The chance of each result, against a total, 0 for a bust, "trick" or "natural"."""
    state, score, own, wins = hand
    if state == "surrendered":
        return ((-own if dealer == "natural" else -own / 2, 1.0),)
    if state == "won" or (state == "charlie" and rules.charlie_beats_natural):
        return wins
    if dealer == "trick" and state == "charlie" and rules.ties == "push":
        return ((0, 1.0),)
    if state == "lost" or dealer in ("natural", "trick"):
        return ((-own, 1.0),)
    if state != "live":
        return wins
    if dealer == 22 or (score == dealer and rules.ties == "push"):
        return ((0, 1.0),)
    return wins if score > dealer else ((-own, 1.0),)


def natural_results(rules, fresh, tied):
    if tied and rules.tied_naturals != "win":
        return {0 if rules.tied_naturals == "push" else -1: 1.0}
    if rules.bonuses == "super-fun":  # Diamonds are as likely as spades.
        diamonds = suitings(fresh, (1, 10))["spades"]
        return {rules.natural_pays: 1 - diamonds, 2: diamonds}
    if rules.bonuses != "suited-natural":
        return {rules.natural_pays: 1.0}
    mixed = suitings(fresh, (1, 10))["mixed"]
    return {rules.natural_pays: mixed, 2: 1 - mixed}


def round_results(rules, fresh, shoe, cards, up, hole, player):
    natural = {up, hole} == {1, 10}
    shown = {"exposed": plus((up,), hole), "hidden": ()}.get(rules.hole_card, (up,))

    @cache
    def choose(cards, chips, pair, hands, *more):
        return player(cards, shown, chips, legal(rules, cards, pair, hands, chips) | {*more})

    if cards == (1, 10):
        return natural_results(rules, fresh, natural)
    offered = rules.surrender != "none" and not (rules.surrender == "early-vs-ten" and up == 1)
    if offered and choose(cards, OWN, None, 1, "surrender") == "surrender":
        return {-1 if natural and rules.surrender == "late" else -0.5: 1.0}
    if natural and (
        rules.hole_card in ("peek", "exposed", "hidden") or (rules.hole_card, up) == ("peek-ace", 1)
    ):
        return {-1: 1.0}
    trick = rules.charlie if rules.dealer_charlie else 0
    showdowns, highest = defaultdict(float), 22 if rules.dealer_22 == "push" else 21
    for (rest, hands), p in finished_hands(rules, fresh, shoe, cards, choose).items():
        finals = {"natural": 1.0}
        if not natural:
            finals = dealer_totals(rest, plus((up,), hole), rules.soft_17, highest, trick)
        for final, q in finals.items():
            showdowns[hands, final] += p * q
    results = defaultdict(float)
    for (hands, final), p in showdowns.items():
        for each in product(*(settled(rules, hand, final) for hand in hands)):
            results[sum(won for won, _ in each)] += p * prod(q for _, q in each)
    return results


def results(rules, shoe, player):
    """The chance of each result of a round, for a `player(cards, shown, chips, legal actions)`."""
    deals = Counter()
    for first, p1, shoe1 in draws(shoe):
        for up, p2, shoe2 in draws(shoe1):
            for second, p3, shoe3 in draws(shoe2):
                for hole, p4, rest in draws(shoe3):
                    deals[rest, plus((first,), second), up, hole] += p1 * p2 * p3 * p4
    chances = Counter()
    for deal, p in deals.items():
        for result, q in round_results(rules, shoe, *deal, player).items():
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
