"""A German table on the simulated Discord. The `server` fixture holds every request against Discord's limits."""

from dataclasses import replace
from random import Random
from types import SimpleNamespace

import pytest
import simcord
from babel.dates import format_date
from discord import AppCommandOptionType, app_commands

from bot.games.ti4.setup import TI4Setup
from bot.timers.typed_times import days_ahead
from data.catalogues import catalogue
from engine.core.text import Wording, _
from engine.ti4.computer import command_for
from engine.ti4.glossary import DOMAIN
from render.picture import Picture
from tests.bot.languages.leftovers import Fallback, foreign
from tests.bot.person import Person
from tests.bot.server import SKETCHED, Sketched, dot

NAMES = ("Alice", "Bob", "Carol", "Dave", "the-game")
SEED = "deutsch"
MOST_DRAFTS = 800


class Unpreviewed(TI4Setup):
    def preview(self, options, language):
        return []


class Dotted(Sketched):
    """Its pictures are dots. The real ones are checked in `tests/render`."""

    def pictures(self, view, names, language):
        return [Picture("galaxy.png", dot(), Wording(language=language)(_("The galaxy")))]

    def exhibit(self, view, names, language, *, exhibit):
        return Picture("battle.png", dot(), "")


@pytest.fixture
def module():
    return replace(SKETCHED, setup=Unpreviewed(), presenter=Dotted())


@pytest.fixture
def fallen_back(monkeypatch):
    fallback = Fallback()
    for domain in (None, DOMAIN):
        catalogue("de", domain).add_fallback(fallback)

    yield fallback.messages
    catalogue.cache_clear()


@pytest.fixture
async def alice(server, locales, sent, monkeypatch):
    """She uses Discord in German, and has started a game against two computers without naming a language."""
    monkeypatch.setattr("bot.host.lobby.secrets", SimpleNamespace(token_hex=lambda size: SEED))
    locales[server.alice.id] = "de"
    server.people = {"saar": server.alice}
    await server.slash(server.alice, "game create", seats=3, faction="Zaar", colour="gruen")
    await server.slash(server.alice, "game start")
    return Person(server, "saar", Random(SEED), "de")


def test_english_is_noticed():
    assert foreign(["Sol wählt „Handel“ mit `/strategy`."], "de") == {}
    assert set(foreign(["Sol picks „Handel“", "tactical_action"], "de")) == {"picks", "tactical", "action"}


async def test_a_whole_game_shows_no_english(server, submitted, fallen_back, alice, sent, monkeypatch):
    monkeypatch.setitem(simcord.Env._settle_internal.__kwdefaults__, "idle", 0.02)
    met = set()

    for draft in range(MOST_DRAFTS):
        game = await server.game()
        if game.winner:
            break

        if draft % 40 == 0:
            await server.slash(server.alice, "hand")

        # Clicking and typing takes the time, so she does it only for the first answer of each kind.
        command = command_for(game, alice.seat)
        kind = game.question_for(alice.seat).topic, len(command.then)
        if kind not in met:
            met.add(kind)
            assert await alice.take_turn(game, submitted) == submitted[-1]
        else:
            sitting = await server.host.loader.sitting(server.channel.id, server.alice.id)
            await server.host.submit(sitting, command)
            await server.settle()

    for command in ("game status", "game stats", "log", "turn"):
        await server.slash(server.alice, command)

    assert game.winner
    assert any("gewinnt die Partie" in text for text in sent.public)
    assert {"button", "menu", "activate", "move", "produce", "strategy", "research"} <= set(alice.used)
    assert fallen_back == set()
    assert foreign(sent.public | sent.private, "de", NAMES) == {}


async def test_reminders_are_german(server, fallen_back, alice, sent):
    notice = server.notice().id

    await server.wait(hours=50)

    assert server.notice().id != notice
    assert fallen_back == set()
    assert foreign(sent.public | sent.private, "de", NAMES) == {}


async def test_every_reply_and_suggestion_is_german_even_at_an_english_table(server, fallen_back, alice, sent):
    await server.slash(server.alice, "game settings", language="en")
    await server.play_until("action")
    values = {
        AppCommandOptionType.integer: 1,
        AppCommandOptionType.boolean: True,
        AppCommandOptionType.user: server.alice,
    }
    commands = [each for each in server.env.bot.tree.walk_commands() if isinstance(each, app_commands.Command)]

    for command in commands:
        for parameter in command.parameters:
            if parameter.autocomplete and parameter.name != "time_zone":
                await server.alice.autocomplete(server.channel, command.qualified_name, parameter.display_name, "")

        required = [parameter for parameter in command.parameters if parameter.required]
        options = {
            each.display_name: each.choices[0].value if each.choices else values.get(each.type, "Jord")
            for each in required
        }
        await server.slash(server.alice, command.qualified_name, **options)

    calendar = [format_date(day, "EEEE MMMM", "de") for day in days_ahead(server.env.now().date())]
    assert fallen_back == set()
    assert foreign(sent.private, "de", [*NAMES, *calendar, "English"], with_rules=True) == {}


async def test_the_table_and_each_player_have_their_own_language(server, locales):
    locales[server.bob.id] = locales[server.carol.id] = "de"
    locales[server.dave.id] = "ja"
    await server.slash(server.alice, "game create", language="de")
    await server.slash(server.carol, "settings", language="en")

    replies = [await server.slash(person, "game join") for person in (server.bob, server.carol, server.dave)]

    assert "Plätze sind frei" in server.notice().content
    assert [reply.content.partition(":")[0] for reply in replies] == ["Du bist dabei", "You are in", "You are in"]
    assert "Deine Partien" in (await server.slash(server.bob, "game list")).content

    await server.slash(server.alice, "game settings", language="en")
    await server.slash(server.alice, "game start")

    assert any("begins" in message.content for message in server.public())
