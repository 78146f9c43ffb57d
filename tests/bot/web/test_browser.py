"""`mecatol table` in a real browser."""

import asyncio

import pytest
from playwright.sync_api import expect

from bot.cli.table import practice_file
from bot.host.host import Change
from bot.store import games
from bot.store.games import Player
from bot.store.history import Kind
from bot.web.table import Seating
from engine.core.command import Outcome
from tests.bot.web.browser import PHONE, browsing, needs_chromium
from tests.bot.web.visitor import visiting

pytestmark = needs_chromium

FIRST_TURN = ".title:text('Take an action')"
THREE_PLAYERS = "22 44 19 42 24 45 0 -1 -1 -1 0 -1 -1 -1 0"
THREE_SLICES = "19,26,46,35,40; 20,27,47,36,39; 21,28,48,37,49"


def test_a_newcomer_takes_a_turn_with_the_map_in_sight(tmp_path):
    with browsing(tmp_path) as browser:
        page = browser.page
        page.set_viewport_size({"width": 1280, "height": 800})
        browser.play_until(FIRST_TURN)
        frame, panel = page.locator("#frame").bounding_box(), page.locator(".panel").bounding_box()
        assert frame["x"] + frame["width"] <= panel["x"]
        galaxy = page.locator("#picture").get_attribute("src")

        page.set_viewport_size(PHONE)
        browser.click(".panel summary")
        browser.click(".panel .item")
        expect(page.locator("#picture")).to_be_in_viewport()
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]

        browser.play_until("#log :text('Sol activates')")
        browser.play_until(f"#picture:not([src='{galaxy}'])")

        browser.type("/hand")
        expect(page.locator("#private")).to_contain_text("Secret objectives")


def has_a_picture(browser):
    picture = browser.page.locator("#picture")
    expect(picture).to_be_in_viewport()
    expect(picture).not_to_have_js_property("naturalWidth", 0)
    return picture.is_visible()


def plays_to_the_first_turn_across_a_restart(browser, first_question):
    assert first_question in browser.page.inner_text(".panel .title")
    assert has_a_picture(browser)
    browser.take_the_obvious_step()
    panel = browser.page.inner_text(".panel > .title + div")

    browser.restart()
    assert browser.page.inner_text(".panel > .title + div") == panel
    assert has_a_picture(browser)

    browser.play_until(FIRST_TURN)
    assert has_a_picture(browser)
    assert "time is up" not in browser.page.inner_text("#log")


@pytest.mark.parametrize(
    ("galaxy", "first_question"),
    [("Generated", "secret objective"), ("Tile by tile", "tile"), ("Milty draft", "draft pick")],
)
def test_a_new_game_reaches_its_first_turn(tmp_path, galaxy, first_question):
    with browsing(tmp_path) as browser:
        browser.click("#new")
        browser.page.select_option("[name=players]", "3")
        browser.page.select_option("[name=faction]", "sol")
        browser.page.select_option("[name=way]", label=galaxy)
        browser.click("[value=start]")

        plays_to_the_first_turn_across_a_restart(browser, first_question)


@pytest.mark.parametrize(
    ("command", "first_question"),
    [
        ("/map generate", "secret objective"),
        (f"/map paste {THREE_PLAYERS}", "secret objective"),
        ("/map build", "tile"),
        ("/map milty", "draft pick"),
        (f"/map milty slices: {THREE_SLICES} factions: sol, hacan, xxcha", "draft pick"),
    ],
    ids=["generated", "pasted", "built", "drafted", "drafted from pasted slices"],
)
def test_a_game_from_a_lobby_reaches_its_first_turn(tmp_path, command, first_question):
    with browsing(tmp_path) as browser:
        browser.type("/game end")
        browser.click("#private .style-4")
        browser.type("/game create seats: 3 faction: sol")
        browser.type(command)
        assert not browser.shows(".panel")

        browser.restart()
        browser.click("#log button:text('Start with 2 computer players')")
        plays_to_the_first_turn_across_a_restart(browser, first_question)


async def store_for_sol(game, folder):
    async with visiting(practice_file(folder / "real.db")) as visitor:
        table = visitor.site.table
        await table.begin(Seating(players=3, faction="sol"))
        players = [
            Player(table.person.id, table.person.name, seat, sheet.colour)
            if seat == "sol"
            else Player(None, "", seat, sheet.colour)
            for seat, sheet in game.players.items()
        ]
        await table.host.database.commit(*games.seat_players((await table.record()).id, players))
        async with table.host.changing((await table.record()).id) as record:
            await table.host.store(record, None, Change(Kind.START, game, Outcome([], True, True)))


def test_the_green_button_pays_with_the_planets_that_are_ticked(tmp_path, scene):
    scene.tiles({"201": "Zohbat", "202": "Tequ'ran"})
    scene.seat("sol", units={"Jord": "space dock"}, planets=["Zohbat", "Tequ'ran"])
    asyncio.run(store_for_sol(scene.game, tmp_path))

    with browsing(tmp_path) as browser:
        browser.type("/produce dn")
        assert "Suggested: Jord" in browser.page.inner_text(".panel summary")

        browser.click(".panel summary")
        for planet in ("Jord", "Zohbat", "Tequ", "Jord"):
            browser.click(f'.panel label:has-text("{planet}")')
        assert browser.page.locator(".panel :checked").count() == 2

        browser.click(".panel .style-3")
        [payment] = [line for line in browser.page.inner_text("#log").splitlines() if "Zohbat" in line]
        assert "Tequ" in payment
        assert "Jord" not in payment
