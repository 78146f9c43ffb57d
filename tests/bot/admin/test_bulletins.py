"""What an admin does reaches each player, whatever becomes of the channel."""

from tests.bot.admin.operator import channel_text, confirmed, dump, hidden_channel, mecatol, rows

DEEDS = [
    "has moved the game",
    "has fixed the game",
    "has skipped a step",
    "has set the game back",
    "has moved the game",
]


async def meddle_in_hiding(table):
    home, table.channel = table.channel, hidden_channel(table)
    reply = await table.slash(table.alice, "game move", game="1")
    await table.slash(table.alice, "admin fix goods", player="sol", trade_goods=9)
    await confirmed(table, table.alice, "admin skip", "Skip the step")
    await confirmed(table, table.alice, "admin undo", "Go back")

    table.channel = home
    await table.slash(table.alice, "game move", game="1")
    return reply.content


def deeds_in(text):
    return [deed for line in text.splitlines() for deed in set(DEEDS) if deed in line and "Undone is" not in line]


def close_dms(table, person):
    table.env.inject_error(
        "POST", f"/channels/{person.user.dm_channel.id}/messages", status=403, code=50007, times=None
    )


async def test_every_move_fix_skip_and_undo_reaches_each_player(table):
    await table.play_until("strategy_card")

    reply = await meddle_in_hiding(table)

    assert all(words in reply for words in ("not everyone can see this channel", "Bob", "Carol"))

    for person in (table.bob, table.carol):
        told = "\n".join(table.dms(person))
        assert deeds_in(told) == DEEDS
        assert "Sol has 9 trade goods" in told

    assert deeds_in("\n".join(table.dms(table.alice))) == []
    assert deeds_in(channel_text(table)) == ["has moved the game"] * 2


async def test_a_player_without_direct_messages_is_told_once_with_their_next_command(table):
    await table.play_until("strategy_card")
    close_dms(table, table.bob)
    await meddle_in_hiding(table)
    await table.restart()

    first, second = [await table.bob.slash(table.channel, "game list") for _time in range(2)]

    assert deeds_in("\n".join(message.content for message in first.followups)) == DEEDS
    assert all(message.ephemeral for message in first.followups)
    assert not second.followups


async def test_whoever_is_replaced_is_told_and_so_is_everyone_when_the_game_is_closed(table):
    await confirmed(table, table.alice, "admin replace", "Hand over the seat", seat="hacan")
    assert "in place of Bob" in table.dms(table.bob)[-1]

    await confirmed(table, table.alice, "game end", "Close the game")
    assert "the seed `test`" in table.dms(table.carol)[-1]


async def test_a_game_is_not_deleted_before_its_players_have_the_seed(table):
    table.env.inject_error("POST", "/channels/*/messages", status=503, times=3)
    await confirmed(table, table.alice, "game end", "Close the game")
    assert "have yet to get" in (await table.slash(table.alice, "game delete")).content

    await table.host.deliver(1)
    await table.settle()
    assert "is deleted" in (await confirmed(table, table.alice, "game delete", "Delete the game")).content


async def test_a_game_whose_channel_is_closed_to_the_bot_can_be_deleted(table):
    table.env.inject_error("POST", f"/channels/{table.channel.id}/messages", status=403, code=50013, times=None)
    await confirmed(table, table.alice, "game end", "Close the game")

    assert "is deleted" in (await confirmed(table, table.alice, "game delete", "Delete the game")).content


async def test_a_request_is_exported_with_its_game_and_forgotten_with_its_admin(table):
    await table.slash(table.alice, "admin fix hand", do="deal", player="sol", card="action card")
    export = table.database.with_name("game.gz")

    mecatol("export", 1, export, "--database", table.database)
    mecatol("import", export, "--channel", 5, "--database", table.database)
    assert rows(table.database, "SELECT game_id, name FROM proposals") == [(1, "Alice"), (2, "Alice")]

    mecatol("delete", "user", table.alice.id, "--yes", "--database", table.database)
    assert "Alice" not in "".join(dump(table.database))


async def test_unread_news_is_forgotten_with_its_reader(table):
    close_dms(table, table.bob)
    await table.slash(table.alice, "admin fix goods", player="sol", trade_goods=9)
    assert rows(table.database, "SELECT 1 FROM outbox WHERE seat LIKE ?", f"%{table.bob.id}")

    mecatol("delete", "user", table.bob.id, "--yes", "--database", table.database)

    assert str(table.bob.id) not in "".join(dump(table.database))
