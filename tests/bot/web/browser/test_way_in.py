"""From a panel on Discord to a seat on a phone, and out again."""

import pytest
from anyio.from_thread import start_blocking_portal
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from bot.games.ti4.module import MODULE
from tests.bot.admin.operator import channel_text
from tests.bot.server import SKETCHED, simulated_server
from tests.bot.web import positions
from tests.bot.web.browser.window import PHONE, Room
from tests.bot.web.guest import link_in, press, stage, with_a_web_table
from tests.bot.web.test_safety import AWKWARD_NAME


class Porch(Room):
    """Its `table` is the simulated Discord."""

    def follow(self, link):
        """By a tap on another site's page, as in Discord's web client, in a browser that has never been here."""
        window = self.open(PHONE)
        window.page.clock.install()
        window.page.goto(f"data:text/html,<a href='{link.replace('#', '%23')}'>Open</a>")
        window("a").tap()
        return window


@pytest.fixture
def porch(browser, tmp_path, monkeypatch, scene, no_logged_errors):
    monkeypatch.setattr(type(MODULE.presenter), "pictures", type(SKETCHED.presenter).pictures)
    with (
        start_blocking_portal() as portal,
        portal.wrap_async_context_manager(simulated_server(tmp_path / "games.db", MODULE, monkeypatch)) as server,
        portal.wrap_async_context_manager(with_a_web_table(server)) as foyer,
    ):
        server.bob, server.address = portal.call(server.member, AWKWARD_NAME[:32]), f"{foyer.site.origin}/"
        portal.call(stage, server, positions.expansion(scene))
        room = Porch(browser, portal, server)
        try:
            yield room
        finally:
            room.close()

    assert not room.faults


def test_from_the_panel_to_a_turn_on_the_map_and_out_again(porch):
    server, call = porch.table, porch.portal.call
    panel = call(server.slash, server.alice, "turn")
    link = link_in(server, call(press, server, server.alice, panel, "Web table"))

    preview, phone = porch.follow(link), porch.follow(link)
    expect(preview("#take-seat")).to_be_visible()
    assert not Axe().run(preview.page).violations_count

    phone("#take-seat").tap()
    phone.settle()
    assert phone.page.url == f"{server.address}table/1/"
    assert "mecatol_key" not in phone.page.evaluate("document.cookie")

    preview("#take-seat").tap()
    expect(preview("#spent")).to_be_visible()

    onlooker = preview
    onlooker.page.goto(link_in(server, call(server.slash, server.dave, "web")))
    expect(onlooker("#waits")).to_have_text("Waiting for Sol")

    phone.tap_map("201")
    phone.tap("#answer .confirm")
    call(server.settle)
    assert "Abyz" in call(channel_text, server)
    expect(onlooker("#waits")).to_have_text("Waiting for Hacan")

    onlooker.tap(".badge:has-text('Hacan')")
    expect(onlooker("#drawer-title")).to_contain_text(AWKWARD_NAME[:32])

    phone.page.goto(link)
    expect(phone("#waits")).to_have_text("Waiting for Hacan")

    call(press, server, server.dave, call(server.slash, server.dave, "web"), "End all my links")
    expect(onlooker("#connection")).to_contain_text("type /web")

    phone.tap("#menu")
    phone("button:text-is('Sign out of this browser')").tap()
    expect(phone("#advice")).to_be_visible()
    assert phone.page.request.get(f"{server.address}table/1/state").status == 404
