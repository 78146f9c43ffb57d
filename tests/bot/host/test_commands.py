import asyncio
import sqlite3

import pytest

from bot.discord.replies import explained
from engine.core.command import Command
from engine.core.question import Refusal


def dump(table):
    with sqlite3.connect(table.database) as connection:
        return list(connection.iterdump())


async def prepared(table, seat, answer=None):
    sitting = await table.host.loader.sitting(table.channel.id, table.people[seat].id)
    question = sitting.game.question_for(seat)
    return sitting, Command(seat=seat, question=question.id, answer=answer or question.suggest())


async def test_a_refused_command_changes_nothing_and_names_its_rule(table):
    question = await table.play_until("strategy_card")
    before = dump(table)

    with pytest.raises(Refusal) as refused:
        await table.host.submit(*await prepared(table, question.seat, {"sabotage": 1}))

    assert dump(table) == before
    assert explained(refused.value, table.host.loader.wording()).lower().endswith("rule: strategy phase")


async def test_a_command_that_crashes_half_way_changes_nothing(table, monkeypatch):
    def crash(game, command, _note):
        game.players["sol"].points = 9
        raise KeyError("fault")

    before = dump(table)
    with monkeypatch.context() as patch:
        patch.setattr("bot.host.host.apply", crash)
        with pytest.raises(KeyError):
            await table.answer("sol")

    assert dump(table) == before
    assert (await table.answer("sol")).game.players["sol"].points == 0


async def test_a_step_is_not_stored_without_its_messages(table):
    await table.host.database.write("CREATE TRIGGER full BEFORE INSERT ON outbox BEGIN SELECT RAISE(FAIL, 'full'); END")
    before = dump(table)

    with pytest.raises(sqlite3.Error):
        await table.answer("sol")

    assert dump(table) == before


async def test_simultaneous_answers_are_applied_once_each(table):
    clicks = [await prepared(table, seat) for seat in table.people] * 2

    results = await asyncio.gather(*(table.host.submit(*click) for click in clicks), return_exceptions=True)
    await table.settle()

    assert sum(isinstance(result, Refusal) for result in results) == 3
    steps = await table.host.history.steps((await table.record()).id)
    assert sorted(step.seat for step in steps.values() if step.seat) == sorted(table.people)


async def test_nobody_answers_for_another_seat(table):
    sols, _command = await prepared(table, "sol")
    _sitting, hacans_command = await prepared(table, "hacan")

    with pytest.raises(Refusal):
        await table.host.submit(sols, hacans_command)


async def test_the_actor_is_shown_no_other_seats_secrets(table):
    while (question := (await table.game()).questions[0]).topic != "strategy_card":
        actor, played = question.seat, await table.answer(question.seat)

    assert {entry.audience for entry in played.entries} == {None, actor}


async def test_a_fault_in_a_command_gets_a_private_reply(table, monkeypatch, caplog):
    monkeypatch.setattr(table.module.presenter, "hand", None)

    assert "a fault in the bot" in (await table.slash(table.alice, "hand")).content
    assert "An interaction in channel" in caplog.text
    caplog.clear()
