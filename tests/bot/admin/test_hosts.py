import sqlite3
from contextlib import closing

import discord
import pytest

from bot.store.schema import FIRST_FORMAT, SECOND_FORMAT
from tests.bot.admin.operator import channel_text, confirmed

NO_ADMIN = "Only the game's host"


async def may_fix(table, person):
    return NO_ADMIN not in (await table.slash(person, "admin fix goods", player="sol", trade_goods=1)).content


@pytest.mark.parametrize(
    ("seat", "substitute", "host"), [("sol", "dave", "dave"), ("sol", None, None), ("hacan", "dave", "alice")]
)
async def test_a_host_who_is_replaced_is_the_host_no_longer(table, seat, substitute, host):
    next_person = next(player.name for player in (await table.record()).players if player.name != "Alice")
    heir = {"substitute": getattr(table, substitute)} if substitute else {}

    await confirmed(table, table.alice, "admin replace", "Hand over the seat", seat=seat, **heir)

    people = (table.alice, table.bob, table.carol, table.dave)
    assert [person.name.lower() for person in people if await may_fix(table, person)] == [host or next_person.lower()]


async def test_the_host_or_a_manager_makes_another_player_the_host(table):
    mia = table.member(
        "Mia", roles=[table.guild.create_role("Mods", permissions=discord.Permissions(manage_guild=True))]
    )
    assert NO_ADMIN in (await table.slash(table.bob, "admin host", player=table.bob)).content
    assert "who plays in this game" in (await table.slash(table.alice, "admin host", player=table.dave)).content

    await table.slash(table.alice, "admin host", player=table.bob)
    assert (await may_fix(table, table.alice), await may_fix(table, table.bob)) == (False, True)

    await table.slash(mia, "admin host", player=table.carol)
    assert (await may_fix(table, table.bob), await may_fix(table, table.carol)) == (False, True)
    assert "Mia has made Carol the host" in channel_text(table)


@pytest.mark.parametrize(("people", "host"), [([None, 2, 3], 2), ([3, 1, 2], 1)])
def test_an_upgrade_ends_the_office_of_a_host_who_was_replaced_before_it(people, host):
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(FIRST_FORMAT)
        database.execute(
            "INSERT INTO games VALUES (1, 1, 1, 'Old', 1, 'ti4', '{}', 3, 'en', 'running', 1, NULL, 0, 12, 0, 24, NULL)"
        )
        database.executemany("INSERT INTO players VALUES (1, ?, ?, '', NULL, NULL)", enumerate(people))

        database.executescript(SECOND_FORMAT)

        assert database.execute("SELECT host_id FROM games").fetchall() == [(host,)]
