from data.ti4 import BASE_BOX
from tests.bot.server import private_reply


async def secrets_of(table, seat):
    return [BASE_BOX.cards[card] for card in (await table.game()).players[seat].secrets]


async def test_secrets_arrive_by_dm_naming_their_game_and_reach_nobody_else(table):
    [letter] = table.dms(table.alice)
    elsewhere = [*table.dms(table.bob), *table.dms(table.carol), *(message.content for message in table.public())]

    assert f"**Test game** (game 1) in <#{table.channel.id}>" in letter
    for card in await secrets_of(table, "sol"):
        assert card.name in letter
        assert card.text in letter
        assert card.name not in "\n".join(elsewhere)


async def test_the_button_shows_each_player_their_own_hand_after_a_restart(table):
    await table.restart()

    shown = private_reply(await table.bob.click(table.notice(), label="My hand")).content

    assert all(card.text in shown for card in await secrets_of(table, "hacan"))
    assert not any(card.name in shown for card in await secrets_of(table, "sol"))
    assert "no seat" in private_reply(await table.dave.click(table.notice(), label="My hand")).content


async def test_closed_dms_stop_nothing_and_are_tried_only_once(server):
    inbox = f"/channels/{server.bob.user.dm_channel.id}/messages"
    server.env.inject_error("POST", inbox, status=403, code=50007, times=None)

    await server.start_game()
    await server.play_until("strategy_card")

    assert [request.path for request in server.env.http_requests].count(inbox) == 1
    assert "You give back" in (await server.bob.slash(server.channel, "hand")).response.content
    assert not await server.host.database.rows("SELECT * FROM outbox WHERE NOT shown")


async def test_a_hand_too_long_for_one_message_is_shown_whole(table):
    game = await table.game()
    game.players["sol"].action_cards = list(BASE_BOX.action_cards)[:30]
    await table.put(game)

    result = await table.alice.slash(table.channel, "hand")

    pages = [result.response, *result.followups]
    assert len(pages) > 1
    assert all(page.ephemeral for page in pages)
    assert all(
        card.name in "".join(page.content for page in pages) for card in list(BASE_BOX.action_cards.values())[:30]
    )
