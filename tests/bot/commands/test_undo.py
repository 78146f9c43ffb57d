import discord
import pytest

from engine.core.command import ORDERS, Command
from engine.core.orders import Ranking
from engine.core.question import Refusal
from tests.bot.admin.operator import gone_back
from tests.bot.server import private_reply

NOTHING_TO_UNDO = "There is nothing that you can undo"


def position(game):
    return game.model_dump(exclude={"asked", "stack", "briefed"})


async def file_an_order(table, seat):
    sitting = await table.host.loader.sitting(table.channel.id, table.people[seat].id)
    order = Ranking(player=seat, topic="never asked", wishes=["imperial"])
    await table.host.submit(sitting, Command(seat=seat, question=ORDERS, answer={}, orders=[order]))
    await table.settle()


async def test_a_player_takes_back_their_step_and_the_table_is_told(table):
    question = await table.play_until("strategy_card")
    before = await table.game()
    await table.answer(question.seat)

    await table.slash(table.people[question.seat], "undo")

    after = await table.game()
    assert position(after) == position(before)
    assert after.question_for(question.seat).id != question.id
    assert "takes back their last step" in table.notice().content


async def test_someone_elses_answer_ends_the_undo(table):
    first = (await table.play_until("strategy_card")).seat
    await table.answer(first)
    second = (await table.game()).questions[0].seat
    assert NOTHING_TO_UNDO in (await table.slash(table.people[second], "undo")).content

    await table.answer(second)

    assert NOTHING_TO_UNDO in (await table.slash(table.people[first], "undo")).content


async def test_a_revealed_card_ends_the_undo(table):
    await table.play_until("strategy_card")

    assert (await table.game()).objectives
    for person in table.people.values():
        assert NOTHING_TO_UNDO in (await table.slash(person, "undo")).content


async def test_a_sealed_answer_is_taken_back_without_troubling_the_others(table):
    hacans = (await table.game()).question_for("hacan").id
    messages = [message.id for message in table.public()]
    await table.answer("sol")

    await table.slash(table.alice, "undo")

    game = await table.game()
    assert game.question_for("sol")
    assert game.question_for("hacan").id == hacans
    assert [message.id for message in table.public()] == messages
    assert NOTHING_TO_UNDO in (await table.slash(table.alice, "undo")).content


async def test_an_undo_neither_shows_nor_loses_anothers_orders(table):
    await table.answer("sol")
    await file_an_order(table, "hacan")

    assert "is taken back" in (await table.slash(table.alice, "undo")).content
    assert (await table.game()).orders["hacan"]


async def test_an_admin_goes_back_after_a_preview_and_can_take_that_back(table):
    await table.play_until("strategy_card")
    before = await table.game()
    await table.play_until("action")
    later = await table.game()

    preview = await table.slash(table.alice, "admin undo", steps=6)
    assert preview.content.count(" chooses ") >= 5
    assert position(await table.game()) == position(later)

    await table.alice.click(preview, label="Go back")
    game = await table.game()
    assert position(game) == position(before)
    assert "Alice has set the game back" in table.public()[-2].content
    assert table.pinged(table.notice()) == {table.people[game.questions[0].seat].id}

    await gone_back(table, "admin redo")
    assert position(await table.game()) == position(later)


async def test_one_admin_undo_after_another_goes_further_back(table):
    await table.play_until("action")

    await gone_back(table)
    await gone_back(table)

    assert sum(len(player.strategy_cards) for player in (await table.game()).players.values()) == 4


async def test_an_admin_goes_to_the_start_of_a_turn_and_chance_falls_the_same(table):
    await table.play_until("action")
    first_time = await table.game()

    offered = await table.alice.autocomplete(table.channel, "admin undo", "to", "")
    assert [choice["name"] for choice in offered][1:] == ["2. Round 1: strategy phase", "1. Start of the game"]

    await gone_back(table, to=offered[-1]["value"])
    assert not (await table.game()).objectives

    await table.play_until("action")
    assert position(await table.game()) == position(first_time)


async def test_an_admin_learns_nothing_of_sealed_answers_and_orders(table):
    await table.play_until("strategy_card")

    async def what_the_admin_sees():
        preview = await table.slash(table.alice, "admin undo")
        offered = await table.alice.autocomplete(table.channel, "admin undo", "to", "")
        return preview.content, preview.components, offered

    before = await what_the_admin_sees()
    await file_an_order(table, "hacan")

    assert await what_the_admin_sees() == before
    assert "You give back" not in before[0]


async def test_an_admins_undo_clears_sealed_answers(table):
    await table.answer("hacan")

    await gone_back(table, to="1")

    assert {question.seat for question in (await table.game()).questions} == set(table.people)


async def test_a_preview_lapses_once_the_game_has_moved_on(table):
    question = await table.play_until("strategy_card")
    preview = await table.slash(table.alice, "admin undo")
    await table.answer(question.seat)

    assert "has moved on" in private_reply(await table.alice.click(preview, label="Go back")).content
    assert (await table.game()).players[question.seat].strategy_cards


async def test_an_answer_from_before_an_undo_is_stale(table):
    question = await table.play_until("strategy_card")
    await table.answer(question.seat)
    await gone_back(table)

    sitting = await table.host.loader.sitting(table.channel.id, table.people[question.seat].id)
    with pytest.raises(Refusal):
        await table.host.submit(sitting, Command(seat=question.seat, question=question.id, answer=question.suggest()))


async def test_only_the_host_and_managers_are_admins(table):
    role = table.guild.create_role("Managers", permissions=discord.Permissions(manage_guild=True))
    await table.play_until("strategy_card")

    assert "Only the game's host" in (await table.slash(table.bob, "admin undo")).content
    assert await table.bob.autocomplete(table.channel, "admin undo", "to", "") == []
    assert "would be undone" in (await table.slash(table.member("Mia", roles=[role]), "admin undo")).content


@pytest.mark.parametrize(
    ("command", "options", "reason"),
    [
        ("admin undo", {"steps": 9}, "There are 0 steps to undo"),
        ("admin undo", {"to": "next week"}, "No turn or phase"),
        ("admin undo", {"to": "1", "steps": 1}, "not both"),
        ("admin redo", {}, "There has been no"),
    ],
)
async def test_a_point_that_does_not_exist_is_refused(table, command, options, reason):
    assert reason in (await table.slash(table.alice, command, **options)).content
