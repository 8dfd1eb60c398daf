"""The trade calculator: against play-outs in Python, and under a thumb."""

import re

import pytest
from playwright.sync_api import expect

from books import Book
from browser import phone, served
from helpers import TINY, reference, table, write_rules
from oddsbook import api
from on_page import enter, follow, slot, travel, visit

TRADE = "en/boards/eurobiznes/trade/"
#: I hold the rest of England, and Vienna. They hold London, and the rest of Austria.
VIENNA_FOR_LONDON = (
    "owner17=me&owner19=me&owner40=me&owner20=them&owner38=them&swap20=true&swap40=true"
)
ENGLAND = "owner17=me&owner19=me&owner20=me"
#: In milliseconds, for all of a verdict's games on a slow and busy machine.
PATIENCE = 90_000


def settled(page):
    """The verdict, once every game is played."""
    expect(page.locator('.answer[aria-busy="false"]')).to_be_visible(timeout=PATIENCE)
    return " ".join(page.locator(".answer").inner_text().split())


def chances(page):
    """The table's figures in percent, once its own games are played."""
    expect(page.locator(".answer")).to_contain_text(
        "Games played: 10,000", use_inner_text=True, timeout=PATIENCE
    )
    rows = page.locator(".verdict tbody tr:visible").all_inner_texts()
    return [[float(each) for each in re.findall(r"([\d.]+)%", row)] for row in rows]


def in_percent(played):
    return pytest.approx([100 * chance for chance in played.p_win], abs=0.0501)


@pytest.mark.parametrize("case", reference("trades"), ids=lambda case: case["played_before_pct"])
def test_a_verdict_agrees_with_games_on_other_dice(page, case):
    visit(page, f"en/{case['address']}")
    played = [float(case[f"played_{moment}_pct"]) for moment in ("before", "after")]
    assert chances(page)[0] == pytest.approx(played, abs=3.5)
    change = played[1] - played[0]  # It is good to about three points either way.
    verdict = "Too close" if abs(change) < 5 else "Good for you" if change > 0 else "Bad for you"
    expect(page.locator(".answer b:visible").first).to_contain_text(verdict)


def test_the_page_plays_the_same_games_as_the_api(page):
    visit(page, f"{TRADE}?{VIENNA_FOR_LONDON}&top_up=100")
    before = [api.Seat(cash=1500, land=land) for land in ([17, 19, 40], [20, 38])]
    after = [api.Seat(cash=1400, land="england"), api.Seat(cash=1600, land="austria")]
    for shown, seats in zip(zip(*chances(page), strict=True), (before, after), strict=True):
        assert list(shown) == in_percent(api.play_out("eurobiznes", seats))


def test_house_rules_the_turn_and_the_tokens_are_played_as_chosen(page):
    options = "rule_parking-pot=true&ruleset=long-jail&turn=p3&token_me=jail&token_p3=14"
    visit(page, f"en/boards/monopoly/trade/?players=3&{ENGLAND}&owner40=them&{options}")
    expect(page.locator("[name=turn]")).to_be_visible()
    expect(page.locator(".board li").nth(13)).to_have_attribute("data-tokens", "Player 3")
    seats = [
        api.Seat(cash=750, land="orange", square="jail"),
        api.Seat(cash=750, land=[40]),
        api.Seat(cash=750, square=14),
    ]
    played = api.play_out(
        "monopoly", seats, house_rules="parking-pot", ruleset="long-jail", first=3
    )
    assert [mine for [mine] in chances(page)] == in_percent(played)
    assert settled(page).startswith("You are winning.")


def test_a_timed_game_ends_when_the_reader_says_and_its_pot_can_be_won(page):
    """From square 14 one throw in six reaches the pot, and a double may lead there too."""
    rules = "rule_timed=true&rule_parking-pot=true&rounds_left=1&cash_them=2000"
    visit(page, f"en/boards/monopoly/trade/?{rules}&token_me=14&token_them=jail&turn=me")
    assert settled(page).startswith("They are winning.")
    assert chances(page)[0] == [0]
    enter(page, "pot", "$5,000")
    assert 100 / 6 - 1.5 < chances(page)[0][0] < 100 / 6 + 3


def test_with_level_players_nobody_is_winning(page):
    visit(page, f"{TRADE}?players=4")
    assert settled(page).startswith("Nobody is clearly ahead.")


def test_the_fair_top_up_takes_account_of_the_one_entered(page):
    visit(page, f"{TRADE}?{VIENNA_FOR_LONDON}")
    [text] = re.findall(r"^Good for you.* fair if you add about \$([\d,]+)", settled(page))
    fair = int(text.replace(",", ""))
    enter(page, "top_up", str(fair))
    assert re.match(r"Too close to call\..* fair as it stands", settled(page))
    enter(page, "top_up", str(fair + 300))
    assert f"fair if you pay about $300 less, ${fair:,} in all" in settled(page)
    enter(page, "top_up", "10")
    assert f"fair if you pay about ${fair - 10:,} more, ${fair:,} in all" in settled(page)
    page.select_option("[name=payer]", "them")
    expect(page.locator(".answer")).to_contain_text(
        f"they pay nothing, and you pay about ${fair:,}", use_inner_text=True, timeout=PATIENCE
    )
    seats = [api.Seat(cash=1500 - fair, land="england"), api.Seat(cash=1500 + fair, land="austria")]
    other_dice = api.play_out("eurobiznes", seats, seed=2)
    assert 100 * other_dice.p_win[0] == pytest.approx(chances(page)[0][0], abs=2.5)


def test_a_street_that_is_given_away_is_no_gain_and_may_be_past_paying_for(page):
    visit(page, f"{TRADE}?owner17=them&owner19=them&owner20=me&swap20=true&cash_them=0")
    assert re.match(r"Bad for you\..* All their cash would not make it fair", settled(page))


def test_a_gift_is_never_called_good_even_where_the_games_favour_it(page):
    owners = {
        "me": [4, 10, 14, 15, 17, 19, 25, 26, 30, 33, 36],
        "them": [6, 9, 13, 16, 20, 29, 32, 35],
        "p3": [2, 7, 12, 22, 24, 27, 28, 40],
    }
    land = "&".join(f"owner{square}={seat}" for seat in owners for square in owners[seat])
    cash = "players=3&cash_me=243&cash_them=112&cash_p3=743"
    visit(page, f"en/boards/monopoly/trade/?{cash}&{land}&swap25=true")
    [before, after], *_ = chances(page)
    assert after > before + 5
    assert settled(page).startswith("Do not count on this.")
    assert "fair" not in settled(page)


def test_an_edit_cancels_the_run_and_leaves_no_trace_of_it(page):
    endless = "players=6&rule_no-trading=true&owner20=me&swap20=true"
    visit(page, f"{TRADE}?{endless}")
    expect(page.locator('.answer[aria-busy="true"]')).to_be_visible()
    enter(page, "cash_me", "lots")
    page.wait_for_timeout(1000)
    expect(page.locator(".answer")).to_be_hidden()
    page.select_option("[name=players]", "2")
    enter(page, "cash_me", "1500")
    assert len(chances(page)) == 2
    expect(page.locator("article")).to_contain_text("Games that never ended", use_inner_text=True)


@pytest.mark.built
def test_the_page_stays_alive_where_no_game_ever_ends(browser, tmp_path):
    """Each game runs to round 100,000 here, so a verdict would take hours."""
    rich = TINY["boards/mini.yaml"].replace("cash: 300", "cash: 300, salary: 10000")
    rules = rich.replace("round_limit: 30", "round_limit: 100000") + "house_rules: {a: {name: A}}\n"
    Book(write_rules(tmp_path, {"boards/mini.yaml": rules})).build()
    with served(tmp_path / "build/html") as address, phone(browser, address) as (page, _):
        visit(page, "en/boards/mini/trade/")
        expect(page.locator(".answer")).to_contain_text("Games played so far", use_inner_text=True)
        tap(page, "me", 2)
        expect(page).to_have_url(re.compile("owner2=me"))
        expect(page.locator("article")).to_contain_text("went to the richest: 100%")


def test_workers_that_cannot_be_loaded_say_so(new_page):
    new_page.add_init_script(
        "Worker = class { postMessage() { setTimeout(() => this.onerror({})) } terminate() {} }"
    )
    visit(new_page, TRADE)
    expect(new_page.locator(".notice:visible")).to_contain_text("could not be loaded")


def tap(page, tool, *squares):
    page.locator(f"[name=tool][value={tool}]").tap()
    for square in squares:
        page.locator(f'[data-square="{square}"]').tap()


@pytest.mark.parametrize(
    ("language", "card", "verdict"),
    [
        ("en", "Eurobiznes: is this trade", "Good for you."),
        ("pl", "Eurobiznes: czy", "Opłaca ci się."),
    ],
)
def test_from_the_home_page_to_a_verdict_by_tapping(page, language, card, verdict):
    page.goto(f"{language}/")
    follow(page, card)
    tap(page, "me", 17, 19, 40)
    tap(page, "them", 20, 38)
    tap(page, "swap", 20, 40)
    expect(page.locator(".answer")).to_contain_text(verdict, use_inner_text=True)
    expect(page.locator(".answer")).to_be_in_viewport()
    expect(page).to_have_url(re.compile("swap40=true"))
    said = settled(page)
    page.reload()
    assert settled(page) == said


@pytest.mark.parametrize("nothing", ["$0", "0 zł", "0,00"])
def test_nothing_is_an_amount(page, nothing):
    travel(page, f"{TRADE}?{ENGLAND}&cash_them={nothing}&top_up={nothing}")
    expect(page.locator(".answer")).to_contain_text("You are winning.", use_inner_text=True)


def test_the_position_can_be_cleared_and_brought_back(page):
    visit(page, f"{TRADE}?{VIENNA_FOR_LONDON}&players=3&cash_me=5&turn=them&rule_timed=true")
    enter(page, "top_up", "2")
    entered = page.url
    page.get_by_role("button", name="Clear the position").tap()
    expect(page.locator('[data-square]:not([data-owner=""])')).to_have_count(0)
    expect(page).to_have_url(re.compile(r"^(?!.*(owner|swap|turn=|cash_me=5)).*players=3.*timed"))
    page.get_by_role("button", name="Bring the position back").tap()
    assert sorted(page.url.split("?")[1].split("&")) == sorted(entered.split("?")[1].split("&"))


def test_a_built_street_can_be_traded_once_its_buildings_are_sold(page):
    visit(page, f"{TRADE}?{ENGLAND}&houses17=1&houses19=1&houses20=1")
    tap(page, "swap", 20)
    notice = "England: sell the buildings to the bank before you trade. The verdict counts the $300"
    expect(page.locator(".notice:visible")).to_contain_text(notice)
    after = [api.Seat(cash=1800, land=[17, 19]), api.Seat(cash=1500, land=[20])]
    assert [row[1] for row in chances(page)] == in_percent(api.play_out("eurobiznes", after))


def test_a_built_group_can_be_given_to_another_player_street_by_street(page):
    visit(page, f"{TRADE}?{ENGLAND}&houses17=1&houses19=1&houses20=1")
    tap(page, "them", 17)
    expect(page.locator(".notice:visible")).to_contain_text("Give the whole group to one player")
    tap(page, "build", 19)
    tap(page, "them", 19, 20)
    expect(page.locator(".notice:visible")).to_have_count(0)
    expect(page.locator('[data-owner="them"][data-houses="1"]')).to_have_count(3)


def test_a_mortgage_that_changes_hands_is_lifted_at_once_for_its_loan(page):
    """Park Place's loan is 175, and its interest 18."""
    land = "owner40=me&owner38=them&mortgaged38=true&swap38=true"
    visit(page, f"en/boards/monopoly/trade/?{land}")
    after = [api.Seat(cash=750 - 18 - 175, land="dark-blue"), api.Seat(cash=750)]
    assert [row[1] for row in chances(page)] == in_percent(api.play_out("monopoly", after))


def test_uneven_building_is_refused_from_a_tap_and_from_an_address(page):
    england = f"{TRADE}?{ENGLAND}"
    visit(page, england)
    tap(page, "build", 20, 20)
    expect(page.locator(".notice:visible")).to_contain_text("England: building must be even")
    expect(page.locator("[name=houses20]")).to_have_value("1")
    visit(page, f"{england}&houses20=2")
    expect(page.locator(".notice:visible")).to_contain_text("England: building must be even")
    expect(page.locator(".answer")).to_be_hidden()


@pytest.mark.parametrize(
    ("more", "notice"),
    [
        ("top_up=1501", "You do not have the cash"),
        ("cash_them=lots", "“lots” is not clear as an amount"),
        ("rule_timed=true&rounds_left=2.5", "a whole number from 1 to 500"),
        ("owner6=p3", "belongs to a player who is not in the game"),
    ],
)
def test_an_impossible_position_gets_no_verdict(page, more, notice):
    travel(page, f"{TRADE}?{VIENNA_FOR_LONDON}&{more}")
    expect(page.locator(".notice:visible")).to_contain_text(notice)
    expect(page.locator(".answer")).to_be_hidden()


def test_it_says_to_mortgage_and_build_where_play_outs_do(page):
    railways, england = [6, 16, 26], [17, 19, 20]
    mine = "&".join(f"owner{square}=me" for square in [*england, 2, 7, 12, 22, 32])
    theirs = "&".join(f"owner{square}=them" for square in [*railways, 38, 40])
    houses = "&".join(f"houses{square}=2" for square in england)
    visit(page, f"{TRADE}?{mine}&{theirs}&{houses}&cash_me=200")
    settled(page)
    advice = page.locator("h2:has-text('Should you mortgage') ~ p:visible").first
    expect(advice).to_contain_text(
        re.compile(r"Yes\.\s+Mortgaging .* from 0 to 3"), use_inner_text=True
    )
    them = api.Seat(cash=1500, land=[*railways, 38, 40])
    land, built = [*england, 2, 7, 12, 22, 32], dict.fromkeys(england, 2)
    plain, bold = (
        api.play_out("eurobiznes", [api.Seat(cash=200, land=land, houses=built, policy=p), them])
        for p in ("usual", "mortgage-to-build")
    )
    assert bold.p_win[0] > plain.p_win[0] + 0.02


def test_a_released_address_still_gives_its_rents(page, project):
    landings = table(project, "board_landings").filter(ruleset="classic")["p_exact"]
    liverpool, glasgow, london = (landings[square - 1] for square in (17, 19, 20))
    visit(page, f"{TRADE}?owner17=me&owner19=me&owner20=them&houses17=2&swap20=true")
    expect(slot(page, "me.before")).to_have_text(f"{30 * (liverpool + glasgow):.2f}")
    expect(page.locator(".notice:visible")).to_contain_text("only on a complete group")
    expect(slot(page, "me.after")).to_have_text(f"{60 * (liverpool + glasgow) + 70 * london:.2f}")
    expect(slot(page, "me.hotels")).to_have_text("169.69")
    expect(slot(page, "them.change")).to_have_text(f"−{35 * london:.2f}")
    expect(page.locator(".answer")).to_contain_text("Good for you.")
