from engine.core.command import Command


async def awaited(server):
    return [question.seat for question in (await server.game()).questions]


async def test_computers_play_until_a_person_is_needed_who_is_then_pinged(server):
    await server.start_game({"sol": server.alice}, computers=5)

    await server.answer("sol")
    await server.play_until("action")

    assert await awaited(server) == ["sol"]
    assert all(player.strategy_cards for player in (await server.game()).players.values())
    assert server.alice.mention in server.notice().content
    assert not await server.host.database.rows("SELECT * FROM outbox")


async def test_computers_go_on_after_a_restart(server):
    await server.start_game({"sol": server.alice}, computers=2)
    await server.play_until("strategy_card")
    sitting = await server.host.sitting(server.channel.id, server.alice.id)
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

    monkeypatch.setattr(server.ruleset, "computer_command", blunder)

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
