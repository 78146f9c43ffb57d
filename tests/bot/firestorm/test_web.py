"""Firestorm at the practice table."""

import pytest

from tests.bot.web.conftest import visitor  # noqa: F401
from tests.bot.web.visitor import Refused


async def test_a_conceded_game_is_followed_by_its_rematch(visitor):  # noqa: F811
    await visitor.begin(game="firestorm", players=2, way="deck use", values={"name": "Rot"})
    await visitor.take("Quick")
    await visitor.play_until(lambda _visitor: visitor.title == "Main phase")

    await visitor.type("/orders")
    [menu] = [each for each in visitor.panel["menus"] if "Concede" in str(each)]
    await visitor.act("press", stamp=visitor.panel["stamp"], key=menu["key"], values=[str(len(menu["items"]) - 1)])
    await visitor.press("Confirm")
    with pytest.raises(Refused, match="has been closed"):
        await visitor.type("/rematch")

    await visitor.enter()
    assert visitor.title == "When should the game stop for you?"

    [record] = [each for each in await visitor.table.games.all() if each.id == 2]
    game = (await visitor.table.host.loader.load(record)).game
    assert (game.players["alpha"].colour, game.stack[0].starters) == ("red", ["alpha"])
