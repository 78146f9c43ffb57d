"""The draft and the first turn of `./test bench eight_players`."""

from tests.bot.eight_players import EightPlayers


async def test_eight_people_draft_the_new_factions_and_begin_to_play(server, submitted, monkeypatch):
    table = EightPlayers(server, submitted, monkeypatch)
    await table.draft()

    game = await table.play(until=lambda game: game.turns == 2)

    assert set(game.players) == {"argent", "empyrean", "mahact", "naaz_rokha", "nomad", "titans", "cabal", "keleres"}
    assert set(table.used) >= {"button", "menu", "strategy", "answer"}
