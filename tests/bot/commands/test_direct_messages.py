"""Players are told that direct messages will come, and can do without them."""

from bot.archive.erasing import erase_user
from bot.store.bulletins import unread
from data.ti4 import BASE_BOX
from tests.bot.server import private_reply

ANNOUNCEMENT = "will come by direct message. `/settings direct_messages:False`"


async def told(server, person, command):
    """What follows the reply to a command."""
    result = await person.slash(server.channel, command)
    assert all(message.ephemeral for message in result.followups)
    return "\n".join(message.content for message in result.followups)


async def test_every_way_to_a_seat_says_that_direct_messages_will_come(server):
    created = await server.slash(server.alice, "game create", seats=3, faction="sol")
    clicked = private_reply(await server.bob.click(server.notice(), label="Join"))
    joined = await server.slash(server.carol, "game join", faction="xxcha")

    assert all(ANNOUNCEMENT in reply.content for reply in (created, clicked, joined))
    assert not server.dms(server.bob)


async def test_a_substitute_is_told_how_to_turn_them_off(table):
    preview = await table.slash(table.alice, "admin replace", seat="hacan", substitute=table.dave)
    await table.alice.click(preview, label=preview.components[0]["components"][0]["label"])

    assert ANNOUNCEMENT in "".join(table.dms(table.dave))


async def test_without_them_secrets_come_once_with_the_next_command_and_to_nobody_else(server):
    assert "Direct messages: off" in (await server.slash(server.bob, "settings", direct_messages=False)).content
    await server.start_game()
    await server.restart()
    secrets = [BASE_BOX.cards[card] for card in (await server.game()).players["hacan"].secrets]

    for_carol = await told(server, server.carol, "game list")
    first, second = [await told(server, server.bob, "game list") for _time in range(2)]

    assert secrets
    assert all(card.name in first and card.text in first for card in secrets)
    assert (for_carol, second, server.dms(server.bob)) == ("", "", [])
    assert not any(card.name in message.content for card in secrets for message in server.public())
    assert server.dms(server.carol)


async def test_they_can_be_turned_on_again(server):
    await server.slash(server.alice, "settings", direct_messages=False)
    assert "You get no direct messages" in (await server.slash(server.alice, "game create", seats=3)).content

    assert "Direct messages: on" in (await server.slash(server.alice, "settings", direct_messages=True)).content
    await server.slash(server.alice, "game start")

    assert server.dms(server.alice)


async def test_unread_secrets_go_with_a_player_who_is_forgotten(server):
    await server.slash(server.bob, "settings", direct_messages=False)
    await server.start_game()
    assert await unread(server.host.database, server.bob.id)

    erase_user(server.database, server.bob.id)

    assert not await unread(server.host.database, server.bob.id)
