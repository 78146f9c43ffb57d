"""A button does what its message said, or refuses and says what has changed."""

import pytest
import typer

from bot.store.games import Status
from tests.bot.admin.operator import confirmed, mecatol, rows
from tests.bot.server import private_reply

OUT_OF_DATE = "Nothing was done, since that message is out of date."


async def click(person, question, label):
    return private_reply(await person.click(question, label=label)).content


async def leave(table, *people):
    for person in people:
        await confirmed(table, person, "game leave", "Leave the game")


async def status(table):
    return (await table.host.games.by_id(1)).status


async def test_leaving_closes_no_game_that_was_promised_a_computer_player(table):
    question = await table.slash(table.carol, "game leave")
    assert "A computer player would play Xxcha" in question.content
    await leave(table, table.alice, table.bob)

    answer = await click(table.carol, question, "Leave the game")

    assert OUT_OF_DATE in answer
    assert "You are the last person" in answer
    assert (await table.record()).player(table.carol.id)

    await leave(table, table.carol)
    assert await status(table) is Status.CLOSED


async def test_leaving_hands_no_seat_to_a_computer_where_it_was_to_close_the_game(table):
    await leave(table, table.bob, table.carol)
    question = await table.slash(table.alice, "game leave")
    await confirmed(table, table.alice, "admin replace", "Hand over the seat", seat="hacan", substitute=table.dave)

    assert "Dave would be the host" in await click(table.alice, question, "Leave the game")
    assert (await table.record()).player(table.alice.id)


@pytest.mark.parametrize(("gone_meanwhile", "host_afterwards"), [("bob", "carol"), ("carol", "alice")])
async def test_a_host_who_leaves_is_followed_only_by_the_person_named(table, gone_meanwhile, host_afterwards):
    question = await table.slash(table.alice, "game leave")
    assert "Carol would be the host" in question.content
    await leave(table, getattr(table, gone_meanwhile))

    await click(table.alice, question, "Leave the game")

    assert (await table.record()).host_id == getattr(table, host_afterwards).id


async def test_a_confirmation_outlives_a_restart_and_play_that_does_not_touch_it(table):
    question = await table.slash(table.bob, "game leave")
    await table.play_until("strategy_card")
    await table.restart()

    assert "You have left" in await click(table.bob, question, "Leave the game")


async def test_an_old_replacement_does_not_remove_the_new_owner_even_under_the_same_name(table):
    question = await table.slash(table.alice, "admin replace", seat="hacan")
    namesake = table.member("Bob")
    await confirmed(table, table.alice, "admin replace", "Hand over the seat", seat="hacan", substitute=namesake)

    answer = await click(table.alice, question, "Hand over the seat")

    assert f"{OUT_OF_DATE} Hacan is now played by Bob." in answer
    assert (await table.record()).seated["hacan"].user_id == namesake.id


async def test_being_forgotten_closes_only_the_games_that_were_named_and_else_leaves_none(table):
    elsewhere = table.guild.create_text_channel("elsewhere")
    await table.start_game({"sol": table.carol, "hacan": table.dave}, computers=1, channel=elsewhere)
    question = await table.slash(table.carol, "forget")
    assert "None of your games would be closed" in question.content
    await table.dave.click(private_reply(await table.dave.slash(elsewhere, "game leave")), label="Leave the game")

    answer = await click(table.carol, question, "Forget me")

    assert f"{OUT_OF_DATE} You are the last person in **Test game** (game 2)" in answer
    assert len(await table.host.games.of_user(table.carol.id)) == 2

    question = await table.slash(table.carol, "forget")
    assert "(game 2), which would be closed" in question.content
    assert "Done" in await click(table.carol, question, "Forget me")
    assert [record.id for record in await table.host.games.in_guild(table.guild.id)] == [1]


async def test_closing_a_lobby_does_not_close_the_game_that_has_started_since(server):
    await server.slash(server.alice, "game create", seats=3)
    question = await server.slash(server.alice, "game end")
    await server.slash(server.alice, "game start")

    assert "The game is being played now" in await click(server.alice, question, "Close the game")
    assert await status(server) is Status.RUNNING


@pytest.mark.parametrize(
    ("who", "command", "options", "change"),
    [
        ("bob", "game join", {}, "The players are now"),
        ("alice", "map build", {"seats": 4}, "The game now has 4 seats"),
        ("alice", "map build", {}, "The set-up has changed"),
    ],
)
async def test_the_start_button_starts_only_the_lobby_that_it_stands_under(server, who, command, options, change):
    await server.slash(server.alice, "game create", seats=3)
    shown = server.env.backend.get_message(server.channel.id, server.notice().id).components
    await server.slash(getattr(server, who), command, **options)

    # A slow screen still shows the buttons as they were.
    notice = server.env.backend.get_message(server.channel.id, server.notice().id)
    present, notice.components = notice.components, shown
    assert change in await click(server.alice, server.notice(), "Start with 2 computer players")
    assert await status(server) is Status.LOBBY

    notice.components = present
    assert "has started" in await click(server.alice, server.notice(), present[0]["components"][2]["label"])


async def test_a_skip_is_refused_once_answers_that_the_table_is_not_told_of_have_changed_who_is_awaited(table):
    preview = await table.slash(table.alice, "admin skip")
    assert "Hacan" in preview.content
    while (await table.game()).question_for("hacan"):
        await table.answer("hacan")

    step = (await table.record()).step

    answer = await click(table.alice, preview, "Skip the step")

    assert "The game now waits for Xxcha" in answer
    assert "Hacan" not in answer
    assert (await table.record()).step == step


async def test_an_undo_says_what_has_happened_since_its_preview(table):
    picker = (await table.play_until("strategy_card")).seat
    preview = await table.slash(table.alice, "admin undo")
    await table.answer(picker, {"warfare": 1})

    answer = await click(table.alice, preview, "Go back")

    assert OUT_OF_DATE in answer
    assert "Warfare" in answer


async def test_the_operator_deletes_no_game_that_has_changed_while_the_question_was_open(table, monkeypatch):
    monkeypatch.setattr(typer, "confirm", lambda *_, **__: rows(table.database, "UPDATE games SET status = 'won'"))

    assert "the game is now won" in mecatol("delete", "game", 1, "--database", table.database, fails=True)
    assert await status(table) is Status.WON
