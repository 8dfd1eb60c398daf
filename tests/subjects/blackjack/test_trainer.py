"""The trainer's drill for the chart: what it deals, what it says, and what it remembers."""

import re

import pytest
from chart_reader import name_of, rank_of
from playwright.sync_api import expect

from browser import phone
from oddsbook import api
from on_page import cards_on, follow, slot, visit, wait_for_answers

TRAINER = "en/blackjack/trainer/"
ACTIONS = {"R": "surrender", "P": "split", "D": "double", "H": "hit", "S": "stand"}


def offered(page):
    return page.locator(".choices button:enabled").evaluate_all("(all) => all.map((b) => b.value)")


def best_play(page, chart):
    shown, cards = cards_on(page)
    row = f"pair {rank_of(cards[0])}" if cards == cards[:1] * 2 else name_of(cards)
    play = chart[row][name_of(shown) if shown[1:] else rank_of(shown[0])]
    return next(ACTIONS[each] for each in play.upper() if ACTIONS.get(each) in offered(page))


def choose(page, action):
    page.tap(f".choices [value={action}]")
    wait_for_answers(page)


@pytest.mark.parametrize(
    ("choices", "rules"),
    [
        ("decks=2&soft_17=hit&surrender=late", {"decks": 2, "surrender": "late"}),
        (
            "game=free-bet",
            {"resplit_aces": True, "dealer_22": "push", "free_doubles": True, "free_splits": True},
        ),
    ],
)
def test_the_charts_play_is_always_right(page, choices, rules):
    chart = api.strategy_chart(api.Rules(soft_17="hit", **rules))
    visit(page, f"en/blackjack/?{choices}")
    follow(page, "Trainer")
    for _ in range(30):
        choose(page, best_play(page, chart))
        expect(page.locator(".said")).to_contain_text("Right.", use_inner_text=True)
    expect(page.get_by_text("Right answers so far")).to_contain_text("30 of 30")


def test_a_mistake_is_priced_and_waits_for_the_best_play(page):
    rules = api.Rules(decks="infinite")
    chart = api.strategy_chart(rules)
    visit(page, f"{TRAINER}?decks=inf")
    for _ in range(6):
        ([upcard], cards), best = cards_on(page), best_play(page, chart)
        # A split is worth the better of resplitting and of splitting only once.
        again, once = (
            api.hand_values(map(rank_of, cards), rank_of(upcard), rules.but(split_hands=hands))
            for hands in (4, 2)
        )
        values = {action: max(value, once[action]) for action, value in again.items()}
        worst = min(offered(page), key=values.get)
        choose(page, worst)
        unpeeked = 1 - {1: 4 / 13, 10: 1 / 13}.get(upcard, 0)
        cost = float(slot(page, "verdict.cost").inner_text().rstrip("%")) / 100
        assert cost == pytest.approx((values[best] - values[worst]) / unpeeked, abs=0.006)
        choose(page, worst)
        assert cards_on(page) == [(upcard,), cards]
        choose(page, best)
    expect(page.get_by_text("Right answers so far")).to_contain_text("0 of 6")
    expect(page.get_by_role("region", name="Hands to work on")).to_be_visible()


def test_the_keys_play_and_do_not_open_the_search(page):
    chart = api.strategy_chart(api.Rules())
    visit(page, TRAINER)
    for _ in range(15):
        best = best_play(page, chart)
        page.keyboard.press(next(key for key in ACTIONS if ACTIONS[key] == best).lower())
        wait_for_answers(page)
    expect(page.get_by_text("Right answers so far")).to_contain_text("15 of 15")
    expect(page).to_have_url(re.compile("/trainer/"))
    assert not page.is_checked("#__search")


def test_missed_and_costly_hands_come_most_often(node):
    script = """async () => {
      const { answered, pick, weightOf } = await from("blackjack/scripts/trainer/picking");
      const { picker } = await from("common/scripts/random");
      const items = Array.from({ length: 300 }, (_, key) => ({ key, often: 0.003, cost: 0.05 }));
      const entries = [answered(items[0], undefined, 0.4), answered(items[1], undefined, 0.02)];
      entries.push(answered(items[2], answered(items[2], undefined)));
      const [below, dealt] = [picker(1), items.map(() => 0)];
      const weigh = (item) => weightOf(item, entries[item.key]);
      for (let deal = 0; deal < 20000; deal++)
        dealt[pick(items, weigh, () => below(1e9) / 1e9).key]++;
      return dealt.slice(0, 4);
    }"""
    costly, cheap, known, untried = node(script, None)
    assert costly > 3 * cheap > 30 * untried > 90 * known


def test_damage_to_one_entry_loses_no_other(new_page):
    chart = api.strategy_chart(api.Rules())
    visit(new_page, TRAINER)
    for _ in range(5):
        choose(new_page, best_play(new_page, chart))
    new_page.evaluate("""() => {
      const damaged = ["{", "null", '{"right": -4}', '{"right":"9","wrong":0,"doubt":0,"cost":0}'];
      damaged.forEach((text, at) =>
        (localStorage[`oddsbook-trainer/chart/hard-1${at}-2-2-hit`] ??= text));
      localStorage.other = "kept";
    }""")
    visit(new_page, TRAINER)
    expect(new_page.get_by_text("Right answers so far")).to_contain_text("5 of 5")
    new_page.on("dialog", lambda dialog: dialog.accept())
    new_page.get_by_role("button", name="Forget my progress").tap()
    expect(new_page.get_by_text("Right answers so far")).to_be_hidden()
    assert new_page.evaluate("localStorage.other") == "kept"


def test_a_full_storage_stops_nothing(new_page):
    chart = api.strategy_chart(api.Rules())
    visit(new_page, TRAINER)
    new_page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    for _ in range(3):
        choose(new_page, best_play(new_page, chart))
    expect(new_page.get_by_text("Right answers so far")).to_contain_text("3 of 3")
    expect(new_page.get_by_text("not storing your progress")).to_be_visible()


@pytest.mark.parametrize("drill", ["", "count/", "indices/"])
def test_a_drill_that_was_opened_works_without_a_network(browser, address, drill):
    with phone(browser, address, service_workers="allow") as (page, troubles):
        visit(page, TRAINER + drill)
        page.wait_for_selector("body[data-stored]", state="attached", timeout=60_000)
        page.context.set_offline(True)
        visit(page, TRAINER + drill)
        for key in {"": "hs", "count/": ("1", "Enter"), "indices/": "hsdpin"}[drill]:
            page.keyboard.press(key)
        expect(page.get_by_text("Right answers so far")).to_be_visible()
        troubles.clear()
