"""What a player who comes back is shown: the news, the log, the vote, and the help."""

from data.ti4 import Phase
from tests.bot.server import private_reply


def page(message):
    return f"{message.embeds[0].title}\n{message.embeds[0].description}"


async def test_turn_begins_with_what_happened_since_the_player_last_acted(table):
    first = (await table.play_until("strategy_card")).seat
    await table.answer(first, {"trade": 1})
    assert not (await table.slash(table.people[first], "turn")).content

    second = (await table.game()).questions[0].seat
    await table.answer(second, {"warfare": 1})

    news = (await table.slash(table.people[first], "turn")).content
    assert news.startswith("__Since you last acted__")
    assert "Warfare" in news
    assert "Trade" not in news

    opened = await table.people[first].click(table.notice(), label="Open my panel")
    assert private_reply(opened).content == news


async def test_shown_cards_reach_only_their_viewer(table, scene):
    scene.seat("sol", hand=["Plague"])
    scene.seat("hacan")
    scene.seat("xxcha")
    await table.put(scene.game)

    panel = await table.slash(table.alice, "show", player=table.bob.mention, cards="plague")
    await table.alice.click(panel, label="Confirm")

    for command in ("turn", "hand"):
        assert "Plague" in (await table.slash(table.bob, command)).content
        assert "Plague" not in (await table.slash(table.carol, command)).content

    assert "Plague" in table.dms(table.bob)[-1]
    public = page(await table.slash(table.bob, "log")) + "".join(message.content for message in table.public())
    assert "Sol shows Hacan 1 card." in public
    assert "Plague" not in public


async def test_the_log_pages_through_the_game_without_what_was_undone(table):
    await table.play_until("action")
    for number in range(8):
        await table.slash(table.alice, "debt owe", player="hacan", what=f"favour {number}")
    await table.slash(table.alice, "undo")

    latest = await table.slash(table.dave, "log")
    assert "page 3 of 3" in page(latest)
    assert "favour 6" in page(latest)
    assert "favour 7" not in page(latest)

    assert "page 2 of 3" in page((await table.dave.click(latest, label="Earlier")).response)
    assert "Round 1: strategy phase" in page(await table.slash(table.dave, "log", round=1))
    assert "Round 2 has not begun" in (await table.slash(table.dave, "log", round=2)).content


async def test_the_log_shows_the_discard_piles(table, scene):
    for seat in table.people:
        scene.seat(seat)
    scene.game.action_deck.discards = ["sabotage", "plague", "sabotage"]
    await table.put(scene.game)

    piles = await table.dave.click(await table.slash(table.dave, "log"), label="Discards")
    assert "Plague and Sabotage ×2" in page(piles.response)


async def test_the_tally_and_the_remaining_votes_are_on_the_notice_and_on_every_panel(table, scene):
    for seat in table.people:
        scene.seat(seat)
    scene.start(Phase.AGENDA, agendas=["Fleet Regulations"])
    await table.put(scene.game)
    await table.play_until("vote")
    await table.answer("hacan", {"for": 1})
    await table.answer("hacan", {"hercant": 1})
    await table.play_until("vote")

    panels = [page(await table.slash(person, "turn")) for person in table.people.values()]
    for shown in (table.notice().content, *panels):
        assert "For: **1**, from Hacan (1)" in shown
        assert "Still to vote, in this order: Xxcha (4) and Sol (2)" in shown
        assert "Votes left after voting: Hacan (1)" in shown


async def test_help_is_short_and_names_only_commands_that_exist(server):
    words = (await server.slash(server.dave, "help")).content
    commands = [command.qualified_name for command in server.env.bot.tree.walk_commands()]

    assert len(words) < 800
    for example in words.split("`")[1::2]:
        assert any(f"{example} ".startswith(f"/{command} ") for command in commands), example
