import pytest

from bot.delivery.messenger import Failure, Undelivered
from bot.host import lobby
from bot.host.host import Change
from bot.store.history import Kind
from engine.core.command import Outcome
from engine.core.result import Result
from engine.core.table import Entry
from engine.core.text import _


def posts(table):
    return f"/channels/{table.channel.id}/messages"


def account(table):
    return "\n".join(message.content for message in table.public())


async def happen(table, game, entries=()):
    async with table.host.changing(1) as record:
        await table.host.store(record, None, Change(Kind.COMMAND, game, Outcome(list(entries), True, True)))
    await table.settle()


async def test_a_sealed_answer_edits_the_notice_and_pings_nobody_again(table):
    before = table.notice()

    await table.answer("sol")

    notice = table.notice()
    assert notice.id == before.id
    assert table.alice.mention not in notice.content
    assert table.bob.mention in notice.content


async def test_what_the_channel_sees_does_not_depend_on_a_sealed_answer(server):
    seen = []
    for kept in (0, 1):
        server.channel = server.guild.create_text_channel(f"game-{kept}")
        await server.start_game()
        await server.answer("sol", {(await server.game()).question_for("sol").options[kept].id: 1})
        await server.play_until("strategy_card")

        number = f"(game {kept + 1})"
        seen.append([(message.content.replace(number, ""), server.pinged(message)) for message in server.public()])

    assert seen[0] == seen[1]


@pytest.mark.parametrize(("status", "code"), [(503, 0), (403, 50013), (404, 10003)])
async def test_what_discord_does_not_take_follows_later_in_order(table, status, code):
    await table.play_until("strategy_card")
    table.env.inject_error("POST", posts(table), status=status, code=code, times=2)

    cards = []
    for _pick in range(2):
        question = (await table.game()).questions[0]
        await table.answer(question.seat, {question.options[0].id: 1})
        cards.append(question.options[0].id.capitalize())

    assert cards[0] not in account(table)
    assert "not getting through" in (await table.slash(table.alice, "game status")).content

    await table.restart()
    await table.env.advance_time(30)

    assert [account(table).count(card) for card in cards] == [1, 1]
    assert account(table).index(cards[0]) < account(table).index(cards[1])
    assert table.pinged(table.notice()) == {table.people[(await table.game()).questions[0].seat].id}


async def test_a_message_is_tried_again_under_the_same_nonce(table):
    question = await table.play_until("strategy_card")
    table.env.inject_error("POST", posts(table), status=503)
    earlier = len(table.env.http_requests)

    await table.answer(question.seat)
    await table.env.advance_time(30)
    await table.answer((await table.game()).questions[0].seat)

    nonces = [request.json["nonce"] for request in table.env.http_requests[earlier:] if request.path == posts(table)]
    assert nonces[0] == nonces[1] != nonces[2]
    assert all(len(nonce) <= 25 for nonce in nonces)


async def test_the_message_of_a_turn_that_went_out_unnoted_is_not_shown_twice(table, monkeypatch):
    await table.play_until("strategy_card")
    messenger = table.host.messenger
    post = messenger.post

    async def post_and_fail(channel_id, letter, nonce):
        message_id = await post(channel_id, letter, nonce)
        if letter.pictures:
            monkeypatch.setattr(messenger, "post", post)
            raise Undelivered(Failure.OUTAGE, "the answer is lost")
        return message_id

    monkeypatch.setattr(messenger, "post", post_and_fail)
    question = await table.play_until("action")
    await table.answer(question.seat, {"tactical_action": 1})
    await table.play_until("action")

    assert account(table).count(" chooses ") == 6
    assert table.public()[-2].attachments[0].description == "Turn 2"


async def test_after_an_outage_only_the_newest_pictures_are_sent(table):
    before = len(table.public())
    table.env.inject_error("POST", posts(table), status=503, times=7)

    await table.play_until("action")
    await table.env.advance_time(20 * 60)

    pictures = [message.attachments[0] for message in table.public()[before - 1 :] if message.attachments]
    assert [picture.description for picture in pictures] == ["Turn 1"]


async def test_in_a_rush_words_go_first_and_pictures_follow(table, monkeypatch):
    monkeypatch.setattr("bot.delivery.picture_queue.LONGEST_QUEUE", 1)
    before = table.notice().id

    async with table.host._sender._picture_queue.turn():
        question = await table.play_until("action")
        assert not [message for message in table.public() if message.attachments and message.id > before]
        assert table.pinged(table.notice()) == {table.people[question.seat].id}
        assert table.notice().content.count(" chooses ") == 6

    await table.settle()

    pictures, notice = table.public()[-2:]
    assert account(table).count(" chooses ") == pictures.content.count(" chooses ") == 6
    assert pictures.attachments[0].description == "Turn 1"
    assert notice.components
    assert not table.pinged(notice)


async def test_the_game_goes_on_without_pictures_that_cannot_be_drawn(table, monkeypatch, caplog):
    monkeypatch.setattr(table.module.presenter, "pictures", None)

    await table.play_until("strategy_card")

    assert "Round 1: strategy phase" in account(table)
    assert "could not be drawn" in caplog.text
    caplog.clear()


async def test_a_deleted_notice_is_posted_anew(table):
    await table.env.bot.get_channel(table.channel.id).get_partial_message(table.notice().id).delete()

    await table.answer("sol")

    assert table.bob.mention in table.notice().content


async def test_a_long_account_is_cut_between_lines(table):
    await happen(table, await table.game(), [Entry(_("Line {number} of a long war.", number=n)) for n in range(200)])

    lines = [line for line in account(table).split("\n") if line.startswith("Line")]
    assert lines == [f"Line {number} of a long war." for number in range(200)]


async def test_everyone_hears_of_the_winner(table):
    game = await table.game()
    game.result = Result(("hacan",))
    game.run()

    await happen(table, game)

    assert "Hacan has won" in table.notice().content
    assert table.pinged(table.notice()) == {person.id for person in table.people.values()}
    assert "over" in (await table.slash(table.alice, "game list")).content


async def test_a_game_that_is_moved_shows_itself_in_its_new_channel(table):
    table.channel = table.guild.create_text_channel("elsewhere")

    await lobby.move(table.host, 1, table.guild.id, table.channel.id)
    await table.settle()

    pictures, notice = table.public()
    assert pictures.attachments
    assert "Choosing a secret objective" in notice.content
