import pytest

from bot.archive.erasing import erase_user
from bot.host.computers import considered_command
from bot.host.faults import reports_of
from engine.core.command import Command
from engine.core.rules import Level


async def awaited(server):
    return [question.seat for question in (await server.game()).questions]


async def test_computers_play_until_a_person_is_needed_who_is_then_pinged(server):
    await server.start_game({"sol": server.alice}, computers=5)

    await server.answer("sol")
    await server.play_until("action")

    assert await awaited(server) == ["sol"]
    assert all(player.strategy_cards for player in (await server.game()).players.values())
    assert server.alice.mention in server.notice().content
    assert not await server.host.database.rows("SELECT * FROM outbox WHERE NOT shown")


async def test_computers_go_on_after_a_restart(server):
    await server.start_game({"sol": server.alice}, computers=2)
    await server.play_until("strategy_card")
    sitting = await server.host.loader.sitting(server.channel.id, server.alice.id)
    [question] = sitting.game.questions

    await server.host.submit(sitting, Command(seat="sol", question=question.id, answer=question.suggest()))
    await server.restart()

    assert await awaited(server) == ["sol"]
    assert (await server.record()).step > sitting.record.step + 1
    assert server.pinged(server.notice()) == {server.alice.id}


async def test_a_computer_that_makes_an_illegal_move_takes_the_suggestion(server, monkeypatch, caplog):
    def blunder(game, seat):
        question = game.question_for(seat)
        return question and Command(seat=seat, question=question.id, answer={"nonsense": 1})

    monkeypatch.setitem(server.module.players, Level.EASY, blunder)

    await server.start_game({"sol": server.alice}, computers=2)

    assert await awaited(server) == ["sol"]
    assert "a computer player failed" in caplog.text
    caplog.clear()


async def test_the_table_is_told_once_of_a_computer_that_cannot_move_at_all(server, monkeypatch, caplog):
    monkeypatch.setattr("bot.host.host.apply", None)

    await server.start_game({"sol": server.alice}, computers=2)
    await server.env.advance_time(60)

    assert sum("computer player is stuck" in message.content for message in server.public()) == 1
    caplog.clear()


def delete_bob_during_a_decision(server, monkeypatch, *, has_a_move):
    """As `mecatol delete user` does from its own process, which takes no game's lock."""
    deleted = []

    def deciding(loaded):
        command = considered_command(loaded)
        is_the_moment = command if has_a_move else loaded.game.question_for("hacan") and not command
        if is_the_moment and not deleted:
            deleted.append(erase_user(server.database, server.bob.id))
        return command

    monkeypatch.setattr("bot.host.host.considered_command", deciding)
    return deleted


@pytest.mark.parametrize("has_a_move", [True, False])
@pytest.mark.parametrize("has_typed", [True, False])
async def test_computers_play_on_if_a_user_is_deleted_while_they_decide(server, monkeypatch, has_a_move, has_typed):
    await server.start_game({"sol": server.alice, "hacan": server.bob}, computers=1)
    if has_typed:
        await server.slash(server.bob, "debt owe", player="sol", what="Marzipan")

    await server.play_until("action")
    deleted = delete_bob_during_a_decision(server, monkeypatch, has_a_move=has_a_move)
    while not deleted:
        await server.answer((await awaited(server))[0])

    await server.host.resume()
    await server.settle()

    assert await awaited(server) == ["sol"]
    assert not reports_of(server.database, 1)
    assert not any("stuck" in message.content for message in server.public())
