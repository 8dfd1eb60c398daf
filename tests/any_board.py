"""Generated boards, house rules and policies, for property-based tests."""

from hypothesis import strategies as st

from oddsbook.subjects.boards.rules import BoardFile
from oddsbook.subjects.boards.rules.games import Buildings, Buys, HouseRules, InJail, Policy

AMOUNTS = st.integers(1, 300)
LIMITS = st.none() | st.integers(0, 9)
POLICIES = st.builds(
    Policy,
    name=st.just("P"),
    buys=st.sampled_from([Buys.EVERYTHING, *Buys]),
    reserve=st.integers(0, 100),
    fears_rent=st.booleans(),
    mortgages_to_buy=st.booleans(),
    mortgages_to_build=st.booleans(),
    build_to=st.sampled_from([5, 4, 2, 0]),
    bid=st.sampled_from([100, 0, 250]),
    jail=st.sampled_from(InJail),
    trades=st.sampled_from([True, True, False]),
    haggling=st.integers(1, 20),
)
HOUSE_RULES = st.builds(
    HouseRules,
    name=st.just("H"),
    trading=st.booleans(),
    auctions=st.booleans(),
    pot=st.sampled_from([None, 3]),
    double_salary=st.booleans(),
    cash=st.sampled_from([None, 0, 300, 3000]),
    rounds=st.sampled_from([None, None, 25]),
)


@st.composite
def boards(draw):
    sizes = draw(st.lists(st.integers(1, 4), min_size=1, max_size=5))
    squares = [
        {"kind": "street", "group": f"g{group}", "price": draw(AMOUNTS)}
        | {
            "house_cost": draw(AMOUNTS),
            "rents": [draw(st.integers(0, 9)) + 7 * n**3 for n in range(6)],
        }
        for group, size in enumerate(sizes)
        for _ in range(size)
    ]
    squares += [
        {"kind": kind, "price": draw(AMOUNTS)} for kind in ("railway", "railway", "utility")
    ]
    squares += [{"kind": "card", "deck": deck} for deck in ("one", "one", "two")]
    squares += [{"kind": "tax", "tax": draw(AMOUNTS)}, {"kind": "go-to-jail"}]
    squares = [{"kind": kind} for kind in ("start", "jail", "plain")] + draw(
        st.permutations(squares)
    )
    paying = ("pay", "collect", "pay-each", "collect-from-each")
    cards = [
        *({"effect": effect, "amount": draw(AMOUNTS)} for effect in paying),
        {
            "effect": "move-to",
            "to": draw(st.integers(1, len(squares))),
            "salary": draw(st.booleans()),
        },
        {"effect": "move-by", "steps": draw(st.sampled_from([-3, -1, 2]))},
        {"effect": "move-to-next", "kind": "railway", "rent_times": 2},
        {"effect": "move-to-next", "kind": "utility", "throw_times": 10},
        {"effect": "repairs", "per_house": 25, "per_hotel": 100},
        {"effect": "go-to-jail"},
        {"effect": "get-out-of-jail"},
    ]
    choice = {"effect": "pay-or-draw", "amount": 20, "deck": "one"}
    rules = {
        "doubles": st.sampled_from(["move-each-throw", "sum-then-move"]),
        "jail_policy": st.sampled_from(["pay", "throw"]),
        "jail_throws": st.integers(1, 3),
        "turns_missed": st.sampled_from([0, 0, 2]),
        "card_chaining": st.booleans(),
        "pay_or_draw": st.sampled_from(["pay", "draw"]),
    }
    money = {
        "salary": st.integers(0, 200),
        "jail_fine": st.sampled_from([50, 0, 400]),
        "bail": st.sampled_from([None, {"double": 10, "otherwise": 40}]),
        "rent_in_jail": st.booleans(),
        "trade_in_jail": st.booleans(),
        "mortgage": st.integers(0, 100),
        "interest": st.integers(0, 100),
        "opening_bid": st.sampled_from([0, 50]),
    }
    supply = dict.fromkeys(["houses", "hotels", "houses_a_turn", "hotels_a_lap"], LIMITS)
    return BoardFile(
        name="B",
        rulesets={"a": {"name": "A", **draw(st.fixed_dictionaries(rules))}},
        money=draw(st.fixed_dictionaries(money))
        | {"railway_rents": [25, 50], "utility_multipliers": [4]},
        buildings=draw(
            st.builds(Buildings, one_at_a_time=st.booleans(), auctioned=st.booleans(), **supply)
        ),
        groups={f"g{group}": {"name": "G"} for group in range(len(sizes))},
        squares=[{"name": "S", **square} for square in squares],
        decks={"one": cards, "two": [choice, *draw(st.permutations(cards))[:3]]},
    )
