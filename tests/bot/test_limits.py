"""The bot's own limits, and that the harness notices when Discord's are broken."""

from io import BytesIO

import discord
import pytest

from bot.discord.messenger import files_of
from bot.discord.permissions import PERMISSIONS
from bot.host.host import Host
from bot.host.rate_limit import Allowance
from render.picture import Picture
from tests.bot.limits import MEBIBYTE, breaches
from tests.bot.loopback.stock import Course, Nobody, stock


def test_an_allowance_gives_a_burst_and_then_a_steady_rate_to_each():
    now = 0
    allowance = Allowance(burst=3, per_second=2, clock=lambda: now)

    for _use in range(3):
        assert allowance.wait("flooder") == 0
        allowance.spend("flooder")

    assert (allowance.wait("flooder"), allowance.wait("other")) == (0.5, 0)
    now = 0.5
    assert allowance.wait("flooder") == 0


def test_a_picture_is_let_go_of_as_soon_as_it_is_sent():
    with files_of([Picture("a.png", b"png", "")]) as [file]:
        assert file.fp.read() == b"png"

    assert file.fp.closed


@pytest.mark.parametrize(
    "message",
    [
        {"files": [discord.File(BytesIO(), "a.png") for _file in range(2)], "nonce": "n" * 26},
        {"files": [discord.File(BytesIO(bytes(10 * MEBIBYTE + 1)), "a.png")]},
        {"content": "@everyone", "allowed_mentions": discord.AllowedMentions.all()},
    ],
)
async def test_the_simulated_server_refuses_what_discord_would(server, message):
    with pytest.raises(discord.HTTPException):
        await server.env.bot.get_channel(server.channel.id).send(**message)

    assert len(server.strict.breaches) == 1
    server.strict.breaches.clear()


@pytest.mark.parametrize(
    "control",
    [
        {"custom_id": "a"},
        {"options": [{"value": "a"}], "max_values": 2},
        {"options": [{"value": "a"}], "min_values": 0, "required": True},
        {"options": [{"value": "a"}, {"value": "b"}], "min_values": 2},
        {"options": [{"value": "a", "default": True}, {"value": "b", "default": True}]},
    ],
)
def test_a_control_that_cannot_be_used_is_a_breach(control):
    assert len(breaches("POST", "/channels/1/messages", {"components": [{"components": [control]}]})) == 1


async def test_the_bot_has_only_the_permissions_that_it_asks_for(server):
    backend, channel = server.env.backend, server.env.bot.get_channel(server.channel.id)
    granted = discord.Permissions(backend.compute_permissions(server.guild.id, backend.bot_user.id, channel.id))
    assert granted == PERMISSIONS

    await channel.send(embed=discord.Embed(title="A panel"))
    assert "Embed Links" in server.strict.breaches.pop()


def test_choices_and_translations_count():
    choices = [{"name": "a", "value": "a"}] * 26
    option = {"name": "a", "description": "a", "description_localizations": {"de": "a" * 100}}
    group = {"name": "a", "description": "a", "options": [option] * 25}

    assert breaches("POST", "/callback", {"type": 8, "data": {"choices": choices}})
    assert not breaches("PUT", "/commands", [group | {"options": [group] * 3}])
    assert breaches("PUT", "/commands", [group | {"options": [group] * 4}])


async def test_starting_does_the_same_work_however_many_games_there_are(tmp_path):
    course, work = Course().play(steps=1), []
    for total in (2, 200):
        await stock(tmp_path / f"{total}.db", course, [0], total)
        host, instructions = Host(tmp_path / f"{total}.db", Nobody()), []
        await host.database.open()
        for connection in (host.database._reader, host.database._writer):
            await connection.set_progress_handler(lambda seen=instructions: seen.append(1), 1)

        await host.timekeeper.take_pulse()
        await host.resume()
        await host.close()
        work.append(len(instructions))

    assert work[0] == work[1] > 0
