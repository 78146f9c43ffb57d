"""The lobby and the host, for a game without factions, colours or a board, and with a great many options."""

from dataclasses import replace

import pytest

from bot.games.registry import installed
from bot.store.games import Status
from engine.core.offering import Offering
from engine.core.result import Result
from engine.core.text import Text
from engine.core.variants import Number, Switch
from render.picture import Picture
from tests.bot.server import dot, private_reply
from tests.engine.test_offering import GAME, declared
from tests.tug.cards import DECK
from tests.tug.game import TugOfWar
from tests.tug.module import MODULE, TugSetup
from tests.tug.presenter import TugPresenter

HOUSE_RULES = [declared(Switch, f"house_{number}", f"House rule {number}") for number in range(24)]
STAKES = declared(Number, "stakes", "Stakes", default=1, least=1, most=60)


class Rules(TugOfWar):
    offering = Offering(GAME.sets, [*GAME.options, *HOUSE_RULES, STAKES], GAME.presets)

    def seat_counts(self, edition):
        return [2, 3]


class Listing(TugSetup):
    def describe(self, options):
        return Text("Tug {extras}", {"extras": Rules.offering.describe(self.edition(options))})


class Nosy(TugPresenter):
    """Its pictures tell all that it is shown."""

    def pictures(self, view, names, language):
        return [Picture("table.png", dot(), repr(view.hands))]

    def pictured_seats(self, view):
        return view.seats

    def own_pictures(self, view, names, language, *, seat):
        return [Picture("hand.png", dot(), repr(view.hands))]


TUG = replace(MODULE, rules=Rules(), setup=Listing(), presenter=Nosy())


@pytest.fixture(autouse=True)
def _tug():
    with installed(TUG):
        yield


@pytest.fixture
async def lobby(server):
    await server.slash(server.alice, "game create", game=" tug of WAR")
    await server.slash(server.bob, "game join")
    server.people = {"north": server.alice, "east": server.bob}
    return server


@pytest.fixture
async def playing(lobby):
    await lobby.slash(lobby.alice, "game start", seats=2)
    await lobby.settle()
    return lobby


async def edition_of(server):
    return TUG.setup.edition((await server.record()).options)


async def pick(person, panel, placeholder, *labels):
    [menu] = [each for row in panel.components for each in row["components"] if each.get("placeholder") == placeholder]
    values = [option["value"] for option in menu["options"] if option["label"] in labels]
    assert len(values) == len(labels)
    return private_reply(await person.select(panel, values, custom_id=menu["custom_id"]))


async def press(person, panel, label):
    return private_reply(await person.click(panel, label=label))


async def suggested(server, option, typed, **others):
    choices = await server.alice.autocomplete(server.channel, "game create", option, typed, **others)
    return [choice["value"] for choice in choices]


async def test_a_lobby_speaks_of_no_faction_colour_or_galaxy(lobby):
    assert lobby.notice().content.splitlines()[2:5] == ["Alice", "Bob", "1 seat is free."]
    assert "faction" not in lobby.notice().content
    assert "no factions" in (await lobby.slash(lobby.carol, "game join", faction="sol")).content
    assert "no colours" in (await lobby.slash(lobby.carol, "game join", colour="blue")).content


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ({"game": "chess"}, "chess"),
        ({"sets": "skies"}, "Skies cannot be played yet"),
        ({"sets": "isles"}, "Isles needs The High Seas"),
        ({"seats": 6}, "2 to 3 seats"),
        ({"points": 14}, "no option “points”"),
    ],
)
async def test_what_a_game_does_not_have_opens_no_lobby(server, typed, reason):
    assert reason in (await server.slash(server.alice, "game create", **{"game": "tug", **typed})).content
    assert not await server.host.games.in_channel(server.channel.id)


async def test_only_offered_games_and_sets_are_suggested_and_opened(server):
    assert await suggested(server, "game", "") == ["ti4", "tug"]
    assert await suggested(server, "sets", "", game="tug") == ["base", "seas", "isles"]
    assert await suggested(server, "sets", "The high seas, is", game="tug") == ["seas, isles"]

    unfinished = Rules()
    unfinished.offering = Offering([replace(GAME.sets[0], offered=False)])
    with installed(replace(TUG, rules=unfinished)):
        assert await suggested(server, "game", "") == ["ti4"]
        await server.slash(server.alice, "game create", game="tug")
        assert not await server.host.games.in_channel(server.channel.id)

    await server.slash(server.alice, "game create", game="tug", sets="Isles + seas")
    assert (await edition_of(server)).sets == ("base", "seas", "isles")


async def test_a_preset_sets_and_switches_are_chosen_on_the_panel(lobby):
    panel = await pick(lobby.alice, await press(lobby.alice, lobby.notice(), "Options"), "Take a preset", "Voyage")
    panel = await pick(lobby.alice, panel, "Expansions", "The High Seas", "Isles")
    panel = await press(lobby.alice, panel, "Next page")
    await pick(lobby.alice, panel, "Switch options on or off", "House rule 7", "House rule 9")
    await lobby.settle()

    assert "Tug The High Seas, Isles, Fog, Reefs, House rule 7" in lobby.notice().content
    await lobby.slash(lobby.alice, "game start")
    switched_on = [name for name, value in (await lobby.game()).edition.options.items() if value is True]
    assert switched_on == ["thick_fog", "reefs", "house_7", "house_9"]


async def test_a_number_has_more_values_than_a_menu_holds(lobby):
    panel = await lobby.slash(lobby.alice, "game options")
    for _page in range(2):
        panel = await press(lobby.alice, panel, "Next page")

    panel = await press(lobby.alice, await pick(lobby.alice, panel, "Change another option", "Stakes"), "Next page")
    panel = await pick(lobby.alice, panel, "Stakes", "42")

    assert "**Stakes**: 42" in panel.embeds[0].description
    assert (await edition_of(lobby)).options["stakes"] == 42


async def test_the_panel_says_why_it_refuses_and_changes_nothing(lobby):
    before, switches = await edition_of(lobby), "Switch options on or off"
    panel = await pick(lobby.alice, await lobby.slash(lobby.alice, "game options"), switches, "Fog", "Sunshine")
    assert "Sunshine cannot be combined with Fog" in panel.content

    panel = await pick(
        lobby.alice, await pick(lobby.alice, panel, "Change another option", "Teams"), "Teams", "Two pairs"
    )
    assert "Two pairs is for 4 players" in panel.content

    panel = await pick(lobby.bob, await lobby.slash(lobby.bob, "game options"), switches, "Fog")
    assert "Only the game's host" in panel.content
    assert await edition_of(lobby) == before


async def test_an_old_panel_does_not_take_back_a_later_change(lobby):
    old = await lobby.slash(lobby.alice, "game options")
    await lobby.slash(lobby.alice, "game options", change=" FOG; stakes = 7")

    assert "out of date" in (await pick(lobby.alice, old, "Switch options on or off", "House rule 1")).content
    options = (await edition_of(lobby)).options
    assert (options["thick_fog"], options["stakes"], options["house_1"]) == (True, 7, False)


async def test_the_options_are_settled_once_the_game_has_started(playing):
    assert "already started" in (await playing.slash(playing.alice, "game options", change="fog")).content
    assert "**Fog**: switched off" in (await playing.slash(playing.bob, "game options")).embeds[0].description


@pytest.mark.parametrize(
    ("winners", "announcement"), [(("north", "east"), "🏆 **North and East have won.**"), ((), "ends in a draw")]
)
async def test_a_team_or_a_draw_is_announced(playing, winners, announcement):
    game = await playing.game()
    game.result = Result(winners)
    game.run()
    await playing.put(game)

    assert announcement in playing.notice().content
    assert announcement in (await playing.slash(playing.bob, "game status")).content
    assert playing.pinged(playing.notice()) == {playing.alice.id, playing.bob.id}
    assert (await playing.record()).status is Status.WON


def pictures_in(messages):
    return " ".join(picture.description for message in messages for picture in message.attachments)


async def test_a_seat_alone_sees_its_own_picture(playing):
    hands = (await playing.game()).hands
    own, others = (f"'{seat}': {hands[seat]}" for seat in ("north", "east"))
    sent = pictures_in(playing.alice.user.dm_channel.history())
    asked_for = pictures_in([await playing.slash(playing.alice, "board")])
    open_to_all = pictures_in([*playing.public(), await playing.slash(playing.dave, "board")])

    assert all(own in seen and others not in seen for seen in (sent, asked_for))
    assert "north" in open_to_all
    assert not any(card in open_to_all for card in DECK)


async def test_whoever_takes_no_direct_messages_is_sent_no_picture(lobby):
    await lobby.slash(lobby.bob, "settings", direct_messages=False)
    await lobby.slash(lobby.alice, "game start")
    await lobby.settle()

    assert pictures_in(lobby.alice.user.dm_channel.history())
    assert not pictures_in(lobby.bob.user.dm_channel.history())
    assert not await lobby.host.database.rows("SELECT 1 FROM outbox WHERE item = '\"pictures\"'")
