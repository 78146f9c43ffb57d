"""The first round of `./test bench eight_players`."""

from tests.bot.eight_players import EightPlayers


async def test_eight_people_draft_the_new_factions_and_play_a_round(server, submitted, monkeypatch):
    table = EightPlayers(server, submitted, monkeypatch)
    await table.draft()

    game = await table.play(until=lambda game: game.round == 2)

    assert set(game.players) == {"argent", "empyrean", "mahact", "naaz_rokha", "nomad", "titans", "cabal", "keleres"}
    assert set(table.used) >= {"button", "menu", "activate", "move", "land", "produce", "strategy", "play", "answer"}
    assert any("explores" in message.content for message in server.public())
