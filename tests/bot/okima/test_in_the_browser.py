"""Three rounds of Gates of Okima in Chromium, on a phone."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.bot.web.browser.conftest import browser, room  # noqa: F401 - fixtures

ORDERS = "#question:has-text('Your orders')"
LIST = "#question:has-text('add')"


def go_on_to(player, question):
    """Takes what is suggested, and submits any other list empty."""
    while not player(question).count():
        player.tap("#answer .onward" if player("#answer .onward").count() else player.obvious_step())


@pytest.mark.long
def test_a_corvette_is_built_and_flown_to_the_core_in_three_rounds_and_fights_there(room):  # noqa: F811
    room.begin("core", game="okima", players=2)
    player = room.open().enter()
    for choice in ("Research", "Light Ships", "Standard Corvette"):
        player.choose(choice)

    is_red = "Corvette in 301" in player("body").inner_text()
    for origin, to in pairwise(["301", "201", "101", "000"] if is_red else ["310", "207", "104", "000"]):
        go_on_to(player, ORDERS)
        player.type(f"/move standard corvette where:{to} from:{origin}")
        if not player(LIST).count():
            player.type("/answer nothing more")

        player.type("/pass")
        player.play_until("#question:has-text('Your politics')")

    expect(player("body")).to_contain_text("attacks Neutrals in 000")
    expect(player("body")).to_contain_text("Replays")
