"""Decks are built and cards are played by taps, on a phone. `./test bench firestorm_browser` plays a whole game."""

import pytest
from playwright.sync_api import expect

from tests.bot.firestorm.tapping import play_on, start_with
from tests.bot.web.browser.conftest import browser, room  # noqa: F401

LIST = "# A swarm\n1x Violet Den\n14x Foundry World\nErzmond x10\n\n49 Militia Dart // cheap"


@pytest.mark.long
def test_a_deck_is_built_on_the_page_and_then_played(room):  # noqa: F811
    room.begin(game="firestorm", players=2)
    window = room.open().enter()

    window.tap("button:has-text('Decks')")
    window("[name=name]").fill("Swarm")
    window("[name=add]").fill(LIST)
    window.tap("form.fields .onward")
    expect(window(".answer")).to_contain_text("It is legal with friendly decks only.")

    window.tap("[aria-label='One more: Militia Dart']")
    expect(window(".answer")).to_contain_text("Swarm: 25 planets, 50 other cards. It is legal.")
    expect(window("[aria-label='One less: Militia Dart']")).to_be_in_viewport()

    window.tap("#close-drawer")
    start_with(window, "swarm")
    play_on(
        window,
        until=lambda: (
            window("[data-region='play/militia_dart']").count() and "Main phase" in window.question.inner_text()
        ),
    )
    window.tap_map("play/militia_dart")
    window.press("Confirm up to here")

    expect(window(".latest")).to_contain_text("Alpha plays Militia Dart")
