from playwright.sync_api import expect

from helpers import table


def figure(page, name):
    return page.locator(f'[data-slot="{name}"]')


def test_a_swap_that_completes_england(page, project):
    landings = table(project, "board_landings").filter(ruleset="classic")["p_exact"]
    liverpool, glasgow, london = (landings[square - 1] for square in (17, 19, 20))
    page.goto("en/boards/eurobiznes/trade/?owner17=me&owner19=me&owner20=them&houses17=2")
    expect(figure(page, "me.before")).to_have_text(f"{30 * (liverpool + glasgow):.2f}")
    expect(page.locator('[data-when="unbuilt"]')).to_be_visible()
    page.check("[name=swap20]")
    page.reload()
    expect(figure(page, "me.after")).to_have_text(f"{60 * (liverpool + glasgow) + 70 * london:.2f}")
    expect(figure(page, "me.hotels")).to_have_text("169.69")
    expect(figure(page, "them.change")).to_have_text(f"−{35 * london:.2f}")
