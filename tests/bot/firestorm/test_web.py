"""Firestorm at the practice table."""

from tests.bot.web.conftest import visitor  # noqa: F401


async def test_a_conceded_game_is_followed_by_its_rematch(visitor):  # noqa: F811
    await visitor.begin(game="firestorm", players=2, way="deck use", values={"name": "Rot"})
    await visitor.take("Quick")
    await visitor.play_until(lambda _visitor: visitor.title == "Main phase")

    await visitor.type("/orders")
    await visitor.take("Concede")
    await visitor.press("Confirm")
    await visitor.type("/rematch")

    [record] = [each for each in await visitor.table.games.all() if each.id == 2]
    game = (await visitor.table.host.loader.load(record)).game
    assert (game.players["alpha"].colour, game.stack[0].starters) == ("red", ["alpha"])
