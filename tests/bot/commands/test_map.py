"""Setting a galaxy up on the simulated Discord."""

from itertools import count
from types import SimpleNamespace

import pytest
from discord import AppCommandOptionType, app_commands
from simcord.components import walk_components

from bot.games.ti4.module import MODULE as TI4
from data.ti4 import BASE_BOX, TILES
from engine.ti4.notation.map_strings import read_map
from engine.ti4.preparation.table import Preparation
from engine.ti4.setup import galaxy_of
from tests.bot.admin.operator import gone_back
from tests.bot.panels.test_clicks import Open
from tests.bot.server import private_reply

SMALL = "19 20 21 22 23 24 0 83A1 -1 -1 0 -1 -1 -1 0"
SLICES = "19,20,21,22,23; 24,25,26,27,28; 29,30,31,32,33; 34,35,36,37,38"


@pytest.fixture
async def lobby(server, monkeypatch):
    seeds = map(str, count())
    monkeypatch.setattr("bot.host.lobby.secrets", SimpleNamespace(token_hex=lambda _length: next(seeds)))
    await server.slash(server.alice, "game create", seats=3, faction="sol", colour="blue")
    await server.slash(server.bob, "game join", faction="hacan", colour="green")
    return server


async def start(server):
    await server.slash(server.alice, "game start")
    await seat_people(server)


async def seat_people(server):
    people = {person.id: person for person in (server.alice, server.bob, server.carol)}
    seated = (await server.record()).seated
    server.people = {seat: people[player.user_id] for seat, player in seated.items() if player.user_id}


async def awaited(server):
    return server.people[(await server.game()).questions[0].seat]


async def finish_preparing(server):
    while isinstance(game := await server.game(), Preparation):
        await server.answer(game.questions[0].seat)
    await seat_people(server)


async def map_string(server):
    return (await server.slash(server.dave, "map string")).content


def pictures(server):
    return [picture for message in server.public() for picture in message.attachments]


@pytest.fixture
async def drafting(lobby):
    await lobby.slash(lobby.alice, "map milty", slices=SLICES, factions="sol, hacan, ghosts, Jol Nar")
    await start(lobby)
    return lobby


@pytest.fixture
async def building(lobby):
    await lobby.slash(lobby.alice, "map build")
    await start(lobby)
    return lobby


async def test_the_game_is_played_in_the_galaxy_that_was_shown_last(lobby):
    first = await map_string(lobby)
    assert len(pictures(lobby)) == 1

    await lobby.alice.click(lobby.notice(), label="Another galaxy")
    second = await map_string(lobby)
    assert len(pictures(lobby)) == 2

    await lobby.restart()
    await start(lobby)
    assert first != second == await map_string(lobby)


async def test_only_the_host_changes_the_galaxy_and_only_before_the_start(lobby):
    before = await map_string(lobby)

    assert (
        "Only the game's host" in private_reply(await lobby.bob.click(lobby.notice(), label="Another galaxy")).content
    )
    await start(lobby)
    assert "already started" in (await lobby.slash(lobby.alice, "map generate")).content
    assert await map_string(lobby) == before


async def test_a_generated_galaxy_follows_the_number_of_seats(lobby):
    await lobby.slash(lobby.alice, "map generate", seats=5)
    assert len(read_map(BASE_BOX, await map_string(lobby), 5).tiles) == 32

    await lobby.slash(lobby.alice, "game start", seats=4)
    assert galaxy_of(await lobby.game()).homes == ["305", "309", "314", "318"]


@pytest.mark.parametrize("module", [TI4])
async def test_a_pasted_map_is_shown_played_and_given_back(lobby):
    await lobby.slash(lobby.alice, "map paste", string=SMALL)
    assert "Nearest to the home at 205" in pictures(lobby)[-1].description
    assert "on a pasted map" in lobby.notice().content

    assert "has 3 homes" in (await lobby.slash(lobby.alice, "game start", seats=4)).content
    await start(lobby)
    assert (
        read_map(BASE_BOX, await map_string(lobby), 3) == galaxy_of(await lobby.game()) == read_map(BASE_BOX, SMALL, 3)
    )


async def test_real_home_tiles_seat_the_factions(lobby):
    await lobby.slash(lobby.alice, "map paste", string="19 20 21 22 23 24 16 0 0 0 17 0 0 0 1")
    await start(lobby)

    assert [player.name for player in (await lobby.record()).players] == ["Bob", "", "Alice"]
    assert list((await lobby.game()).players) == ["hacan", "creuss", "sol"]


@pytest.mark.parametrize(
    ("command", "options", "reason"),
    [
        ("map paste", {"string": "19 @everyone"}, "`@everyone` at 102"),
        ("map paste", {"string": SMALL, "seats": 6}, "marks 3 homes"),
        ("map milty", {"slices": SLICES, "seats": 5}, "5 players need as many slices"),
        ("map milty", {"factions": "sol, hacan, sol"}, "3 players need as many factions"),
        ("map milty", {"factions": "sol, hacan, klingons"}, "klingons"),
    ],
)
async def test_a_refused_choice_changes_nothing(lobby, command, options, reason):
    before = await lobby.record(), len(lobby.public())

    assert reason in (await lobby.slash(lobby.alice, command, **options)).content
    assert (await lobby.record(), len(lobby.public())) == before


async def test_a_generated_draft_offers_the_slices_shown_and_the_factions_wished_for(lobby):
    await lobby.slash(lobby.alice, "map milty")
    first = await map_string(lobby)
    await lobby.alice.click(lobby.notice(), label="Other slices")
    second = await map_string(lobby)
    await start(lobby)

    draft = await lobby.game()
    assert first != second == "|".join(",".join(map(str, tiles)) for tiles in draft.slices)
    assert (len(draft.slices), len(draft.factions)) == (4, 6)
    assert {"sol", "hacan"} <= set(draft.factions)


async def test_picks_are_clicked_or_typed_and_can_be_undone(lobby):
    await lobby.slash(lobby.carol, "game join")
    await lobby.slash(lobby.alice, "map milty", slices=SLICES, factions="sol, hacan, jol")
    await start(lobby)
    person, seat = await awaited(lobby), (await lobby.game()).questions[0].seat
    assert lobby.pinged(lobby.notice()) == {person.id}

    panel = await Open.by(lobby, person)
    await panel.pick("Jol-Nar")
    await panel.press("Confirm")
    assert (await lobby.game()).lots["jolnar"].owner == seat

    await lobby.restart()
    await lobby.slash(person, "undo")
    await person.click(await lobby.slash(person, "answer", answer="b"), label="Confirm")

    lots = (await lobby.game()).lots
    assert {name: lot.owner for name, lot in lots.items() if lot.owner} == {"b": seat}


async def test_a_draft_ends_in_a_game_in_which_everyone_has_what_they_took(drafting):
    await finish_preparing(drafting)

    record, game = await drafting.record(), await drafting.game()
    assert {seat: player.colour for seat, player in record.seated.items()} == {
        seat: player.colour for seat, player in game.players.items()
    }
    assert record.player(drafting.bob.id).colour == "green"
    assert {question.seat for question in game.questions} == set(drafting.people)
    assert drafting.pinged(drafting.notice()) == {drafting.alice.id, drafting.bob.id}
    assert read_map(BASE_BOX, await map_string(drafting), 3) == galaxy_of(game)

    await drafting.play_until("strategy_card")


async def test_an_admin_can_go_back_into_the_draft(drafting):
    await finish_preparing(drafting)

    await gone_back(drafting, to="1")
    await seat_people(drafting)
    assert drafting.people == {"blue": drafting.alice, "green": drafting.bob}

    await finish_preparing(drafting)
    await drafting.play_until("strategy_card")


async def test_ranked_picks_play_a_whole_draft(drafting):
    wishes = "ghosts, sol, hacan, jol, slice a, slice b, slice c, speaker, 2nd, 3rd"
    reply = await drafting.slash(drafting.alice, "map rank", picks=wishes)
    assert "Creuss" in reply.content

    await drafting.slash(drafting.bob, "map rank", picks=wishes)
    assert not isinstance(await drafting.game(), Preparation)


async def test_a_ranking_leaves_out_what_is_gone_and_is_shown_and_taken_back(drafting):
    seat = (await drafting.game()).questions[0].seat
    await drafting.answer(seat, {"sol": 1})
    waiting = drafting.bob if await awaited(drafting) is drafting.alice else drafting.alice

    assert "None of them" in (await drafting.slash(waiting, "map rank", picks="sol")).content

    await drafting.slash(waiting, "map rank", picks="sol; A")
    assert "can of Slice A." in (await drafting.slash(waiting, "map rank")).content

    await drafting.slash(waiting, "map rank", picks="none")
    assert not (await drafting.game()).orders


async def test_picks_are_ranked_on_the_panel_of_orders(drafting):
    waiting = drafting.bob if await awaited(drafting) is drafting.alice else drafting.alice

    panel = Open(drafting, waiting, await drafting.slash(waiting, "orders"))
    await panel.pick("Slice A")
    await panel.pick("Creuss")
    labels = [each.get("label") or "" for each in walk_components(panel.stored.components)]
    await panel.press(next(label for label in labels if "That is all" in label))
    await panel.press("Confirm")

    assert "can of Slice A and Creuss." in (await drafting.slash(waiting, "map rank")).content


async def test_tiles_are_dealt_in_secret_and_placed_from_the_panel(building):
    person = await awaited(building)
    table = await building.game()
    tile = table.questions[0].options[0]
    assert "You are dealt" in building.dms(person)[0]
    assert f"Tile {tile.value}" in (await building.slash(person, "hand")).content

    panel = await Open.by(building, person)
    await panel.pick(tile.label.message)
    await panel.press("Confirm")

    assert tile.value in [system.number for system in (await building.game()).systems.values()]


@pytest.mark.parametrize("form", ["{}", "Tile {}"])
async def test_a_tile_is_typed_by_its_number(building, form):
    person, table = await awaited(building), await building.game()
    number = table.hands[table.questions[0].seat][-1]

    assert "Your choices" in (await building.slash(person, "answer", answer=form.format(18))).content
    await building.slash(person, "answer", answer=form.format(number))
    await person.click(await building.slash(person, "answer", answer="104"), label="Confirm")

    assert (await building.game()).systems["104"].tile.name == TILES[number].name


async def test_a_built_galaxy_is_played_in(building):
    assert "not complete" in await map_string(building)

    await finish_preparing(building)

    assert len(read_map(BASE_BOX, await map_string(building), 3).tiles) == 25
    await building.play_until("strategy_card")


async def test_reminders_come_in_a_draft_and_in_the_game_after_it(drafting):
    for _table in ("the draft", "the game"):
        person, before = await awaited(drafting), drafting.notice().id
        await drafting.wait(hours=48)

        assert any(person.id in drafting.pinged(message) for message in drafting.public() if message.id > before)
        await finish_preparing(drafting)


def every_command(tree):
    """Each with something plausible for what it requires."""
    for command in tree.walk_commands():
        if isinstance(command, app_commands.Command):
            required = [parameter for parameter in command.parameters if parameter.required]
            yield command, required


@pytest.mark.parametrize("method", ["map milty", "map build"])
async def test_no_command_fails_while_the_galaxy_is_prepared(lobby, method):
    await lobby.slash(lobby.alice, method)
    await start(lobby)
    person = await awaited(lobby)
    values = {
        AppCommandOptionType.integer: 1,
        AppCommandOptionType.boolean: True,
        AppCommandOptionType.user: lobby.dave,
    }

    for command, required in every_command(lobby.env.bot.tree):
        name = command.qualified_name
        for parameter in command.parameters:
            if parameter.autocomplete:
                await person.autocomplete(lobby.channel, name, parameter.display_name, "")

        options = {
            each.display_name: each.choices[0].value if each.choices else values.get(each.type, "000")
            for each in required
            if each.type is not AppCommandOptionType.attachment
        }
        if len(options) == len(required):
            reply = await lobby.slash(person, name, **options)
            assert "a fault in the bot" not in reply.content, name
