"""One message for each turn, and notifications that begin with what is wanted."""

import pytest

from engine.core.command import ASIDE
from engine.core.draft import Draft


@pytest.fixture
async def turn(table, scene):
    scene.seat("sol", units={"301": "carrier"}, commodities=2)
    scene.seat("hacan", commodities=2)
    scene.seat("xxcha")
    await table.put(scene.game)


async def aside(table, seat, *answers):
    sitting = await table.host.loader.sitting(table.channel.id, table.people[seat].id)
    await table.host.submit(sitting, Draft.of(sitting.game, seat, ASIDE, list(answers)).command())
    await table.settle()


async def colour(table, seat):
    setup = table.module.setup
    record = await table.record()
    return setup.colours(setup.edition(record.options))[record.seated[seat].colour]


async def test_a_turn_leaves_one_message_with_its_account_in_colour_and_fresh_pictures(table):
    first = (await table.play_until("action")).seat
    before = len(table.public())

    await table.answer(first, {"tactical_action": 1})
    await table.answer(first)
    assert len(table.public()) == before
    assert " activates " in table.notice().content

    second = (await table.play_until("action")).seat

    *_earlier, told, notice = table.public()
    assert len(table.public()) == before + 1
    assert told.content.startswith(f"{await colour(table, first)} **{first.capitalize()}'s turn**\n")
    assert f"{await colour(table, first)} {first.capitalize()} activates " in told.content
    assert [file.description for file in told.attachments] == ["Turn 2", "Turn 2"]
    assert told.flags.silent
    assert " activates " not in notice.content
    assert notice.content.endswith(f"{await colour(table, second)} **{second.capitalize()}'s turn**")
    assert table.pinged(notice) == {table.people[second].id}


async def test_the_running_turn_outlasts_a_restart_a_deleted_notice_and_the_end_of_the_game(table, turn):
    await table.answer("sol", {"tactical_action": 1})
    await table.answer("sol", {"101": 1})
    await table.restart()
    await table.env.bot.get_channel(table.channel.id).get_partial_message(table.notice().id).delete()

    await table.slash(table.alice, "game pause")
    assert "Sol activates 101" in table.notice().content

    await table.alice.click(await table.slash(table.alice, "game end"), label="Close the game")
    assert sum("Sol activates 101" in message.content for message in table.public()) == 1
    assert not any(message.components for message in table.public())


async def test_an_offer_brings_one_notification_that_begins_with_it_and_then_leaves_the_notice(table, turn):
    await aside(table, "hacan", {"offer/sol": 1}, {"commodity": 1}, {})

    letter = table.alice.user.dm_channel.history()[-1]
    assert letter.content.startswith("Hacan offers Sol 1 commodity")
    assert letter.flags.silent
    assert table.notice().content.startswith("🤝 **Answer an offer**")
    assert table.pinged(table.notice()) == {table.alice.id}

    await table.wait(hours=13)

    assert (await table.game()).open_offers()
    assert table.notice().content.startswith("⏳ **Take an action**")
    assert "🤝" not in table.notice().content


async def test_a_secret_notifies_whoever_is_not_pinged_or_at_their_panel(table, scene):
    scene.seat("sol", hand=["Plague"])
    scene.seat("hacan")
    scene.seat("xxcha")
    await table.put(scene.game)

    await table.alice.click(await table.slash(table.alice, "show", player="hacan", cards="plague"), label="Confirm")

    letter = table.bob.user.dm_channel.history()[-1]
    assert "Plague" in letter.content
    assert not letter.flags.silent


async def test_a_ping_in_german_begins_with_what_is_wanted(table, turn):
    await table.slash(table.alice, "game settings", language="de")

    await aside(table, "sol", {"offer/hacan": 1}, {"commodity": 1}, {})

    assert table.notice().content.startswith("🤝 **Antworte auf ein Angebot**")


async def test_in_a_vote_the_tally_comes_after_what_is_wanted(table, turn, monkeypatch):
    monkeypatch.setattr(table.module.presenter, "situation", lambda _view: ["The tally"])

    await table.wait(hours=13)

    assert table.notice().content.index("⏳") == 0 < table.notice().content.index("The tally")


@pytest.mark.parametrize(("comes_meanwhile", "pinged"), [(False, set()), (True, {"letnev"})])
async def test_a_deal_in_mid_secondary_pings_only_whoever_came_in_vain(server, scene, comes_meanwhile, pinged):
    people = {"hacan": server.alice, "sol": server.bob, "mentak": server.carol, "letnev": server.dave}
    await server.start_game(people | {"xxcha": server.member("Eve")})
    scene.auto_pass = False
    hacan = scene.seat("hacan", commodities=4, trade_goods=3, strategy_cards=["Imperial"], units={"101": "cruiser"})
    scene.seat("sol", trade_goods=5, units={"102": "cruiser"})
    scene.seat("mentak", units={"000": "cruiser"})
    scene.seat("letnev")
    scene.seat("xxcha")
    hacan.answer({"imperial": 1})
    await server.put(scene.game)
    await server.play_until("follow")
    await aside(server, "hacan", {"offer/sol": 1}, {"commodity": 2}, {"trade_good": 1})

    await aside(server, "sol", {"accept/hacan/1": 1})
    assert server.notice().content.startswith("⏳ **React or pass: ")
    assert "open your panel" in server.notice().content
    await server.wait(hours=3)
    if comes_meanwhile:
        await server.slash(server.dave, "turn")
    await server.answer("mentak", {})

    # Sol was at the table when the deal cut in, so its ping has been used up as well.
    assert server.pinged(server.notice()) == {people[seat].id for seat in {"sol", *pinged}}
    assert server.people["xxcha"].id in server.mentioned(server.notice())
