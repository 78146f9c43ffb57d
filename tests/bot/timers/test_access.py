"""No clock runs for someone who cannot get at the channel."""

import discord
import pytest
from simcord.backend.models import Overwrite

from tests.bot.admin.operator import hidden_channel


def shut_out(table, person, *, denied=True):
    permissions = discord.Permissions(view_channel=denied).value
    table.env.backend.set_overwrite(table.channel.id, Overwrite(person.id, 1, 0, permissions))


async def test_no_clock_runs_in_a_hidden_channel_and_it_starts_afresh_on_the_way_back(table, flanking, awaited):
    await flanking()
    await table.wait(hours=11)
    home, table.channel = table.channel, hidden_channel(table)

    await table.slash(table.alice, "game move", game="1")
    await table.wait(hours=30)
    assert await awaited() == {"hacan": "react", "xxcha": "react"}
    assert "".join(table.dms(table.bob)).count("No clock runs for you") == 1

    table.channel = home
    await table.slash(table.alice, "game move", game="1")
    await table.wait(hours=11)
    assert await awaited() == {"hacan": "react", "xxcha": "react"}

    await table.wait(hours=1)
    assert await awaited() == {"sol": "move"}


async def test_the_clock_stops_only_for_whoever_loses_the_channel(table, flanking, awaited):
    await flanking()
    shut_out(table, table.bob)
    await table.settle()

    await table.wait(hours=20)
    assert await awaited() == {"hacan": "react"}
    assert "cannot see this channel" in table.notice().content

    shut_out(table, table.bob, denied=False)
    await table.settle()
    await table.wait(hours=12)
    assert await awaited() == {"hacan": "react"}

    await table.wait(hours=1)
    assert await awaited() == {"sol": "move"}


@pytest.mark.parametrize("is_member", [False, True])
async def test_a_private_thread_shuts_out_those_who_are_not_in_it(table, flanking, awaited, is_member):
    await flanking()
    backend = table.env.backend
    thread = backend.create_thread(
        table.channel.id, "aside", table.alice.id, type=discord.ChannelType.private_thread.value
    )
    for user in (table.env.bot.user, table.alice, table.carol, *([table.bob] if is_member else [])):
        backend.add_thread_member(thread.id, user.id)
    [table.channel] = table.channel.threads

    await table.slash(table.alice, "game move", game="1")
    await table.wait(hours=13)

    assert await awaited() == ({"sol": "move"} if is_member else {"hacan": "react"})
