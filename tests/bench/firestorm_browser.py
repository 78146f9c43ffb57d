"""Plays a whole game of Firestorm against the computer by taps in Chromium, at the size of a phone."""

from pathlib import Path
from tempfile import TemporaryDirectory

from bot.games.registry import installed
from tests.bench import Figure
from tests.bot.firestorm.offered import OFFERED
from tests.bot.firestorm.tapping import play_on
from tests.bot.web.browser.window import chromium, room_in


def measure():
    with (
        TemporaryDirectory() as folder,
        installed(OFFERED),
        chromium() as browser,
        room_in(browser, Path(folder) / "practice.db") as room,
    ):
        room.begin(game="firestorm", players=2)
        window = room.open().enter()
        taps = play_on(window, until=lambda: window("body:has-text('has won'), body:has-text('have won')").count())

        host = room.table.host
        game = room.portal.call(host.loader.load, room.portal.call(host.loader.record, 1)).game

    yield Figure("games played to their end", game.result is not None, at_least=1)
    yield Figure("turns", game.turn)
    yield Figure("taps", taps)
