from bot.games.ti4.options import Options
from bot.host import lobby
from bot.host.lobby import Caller
from tests.editions.made_up.cards import EDITION


async def test_a_channel_looks_up_and_seats_by_its_own_game(server):
    await server.slash(server.alice, "game create", seats=3)
    assert "draw is 2 action cards" in (await server.slash(server.bob, "card", name="neural motivator")).content
    assert "not the name of anything" in (await server.slash(server.bob, "game join", faction="quokka")).content

    record = await server.host.games.in_channel(server.channel.id)
    with_it = Options(edition=EDITION).model_dump_json()
    await lobby.change_options(server.host, record.id, Caller(server.alice.id, "Alice"), lambda *_: with_it, None)
    await server.settle()

    assert "draw is 4 action cards" in (await server.slash(server.bob, "card", name="neural motivator")).content
    await server.slash(server.bob, "game join", faction="quokka")
    assert (await server.host.games.in_channel(server.channel.id)).player(server.bob.id).seat == "quokka"


async def test_the_revised_diplomacy_is_named_in_the_lobby_and_is_the_card_that_is_looked_up(server):
    await server.slash(server.alice, "game create", seats=3, points=14, revised_diplomacy=True)

    card = (await server.slash(server.bob, "card", name="diplomacy")).content

    assert any(
        "to 14 points, in a generated galaxy, with Revised Diplomacy" in each.content for each in server.public()
    )
    assert "there; ready up to 2 of your planets" in card
    assert "ready your planets in it" not in card
