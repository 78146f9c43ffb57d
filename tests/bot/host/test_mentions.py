"""Whoever is still awaited keeps their mention, and is not notified again."""

import discord


async def test_the_first_answer_leaves_the_mentions_of_the_others(table):
    await table.answer("sol")

    assert table.mentioned(table.notice()) == {table.bob.id, table.carol.id}


async def test_a_notice_that_moves_down_the_channel_takes_its_mentions_along_in_silence(table):
    await table.answer("sol")
    before = table.notice()

    await table.slash(table.alice, "debt owe", player="xxcha", what="2 tg")

    assert table.notice().id != before.id
    assert table.mentioned(table.notice()) == {table.bob.id, table.carol.id}
    assert not table.pinged(table.notice())


async def test_a_ping_for_one_keeps_the_mention_of_another(table):
    await table.answer("sol")
    await table.slash(table.carol, "game away", until="3 days")

    await table.wait(hours=13)

    assert table.pinged(table.notice()) == {table.bob.id}
    assert table.mentioned(table.notice()) == {table.bob.id, table.carol.id}


async def test_a_paused_game_mentions_nobody(table):
    await table.slash(table.alice, "game pause")

    assert not table.mentioned(table.notice())


async def test_an_edit_that_erases_a_mention_is_a_breach(table):
    notice = table.env.bot.get_channel(table.channel.id).get_partial_message(table.notice().id)

    await notice.edit(content=table.bob.mention, allowed_mentions=discord.AllowedMentions.none())

    assert "erases the mentions" in table.strict.breaches.pop()
