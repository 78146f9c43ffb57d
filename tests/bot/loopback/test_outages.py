"""429s, 5xx and expired interactions, through discord.py's own HTTP client and gateway."""

import asyncio
import logging
from functools import cache
from itertools import pairwise

import pytest

from bot.discord.admission import AT_WORK_AT_ONCE, COMMANDS_AT_ONCE
from bot.discord.client import Mecatol
from bot.discord.messenger import REQUESTS_A_SECOND, REQUESTS_AT_ONCE
from bot.games.ti4.module import MODULE as TI4
from bot.store import outbox
from bot.store.outbox import Notice
from tests.bot.limits import controls_of
from tests.bot.loopback import payloads
from tests.bot.loopback.crowd import Crowd
from tests.bot.loopback.process import aim_at
from tests.bot.loopback.stock import Course, place_of, stock
from tests.bot.loopback.stub import TOKEN, Stub, Trouble

POSTS = "POST /channels/1/messages"
CALLBACKS = "POST /interactions"


@cache
def strategy_phase():
    course = Course().play(steps=20)
    topics = [TI4.rules.load(position.state).questions[0].topic for position in course.positions]
    return course, topics.index("strategy_card")


@pytest.fixture
async def crowd(tmp_path, monkeypatch, no_logged_errors):
    """Two games, each about to pick strategy cards, on a bot in this process."""
    course, index = strategy_phase()
    await stock(tmp_path / "games.db", course, [index, index])

    async with Stub().serving() as stub:
        aim_at(stub.address, monkeypatch.setattr)
        async with Mecatol(tmp_path / "games.db") as bot:
            serving = asyncio.create_task(bot.start(TOKEN))
            await bot.wait_for("shard_connect", timeout=30)
            crowd = Crowd(stub, tmp_path / "games.db")
            crowd.bot = bot
            yield crowd

        await serving
        assert not stub.breaches


async def later(crowd, seconds):
    host = crowd.bot.host
    await host.finished()
    now = host.now()
    host.clock = lambda: now + seconds
    await host.resume()
    await host.finished()


def accounts(crowd, game_id):
    return crowd.stub.accounts(game_id)


@pytest.mark.parametrize(
    "trouble",
    [
        Trouble(POSTS, 429, {"retry_after": 0.05}, times=2),
        Trouble(POSTS, 429, {"retry_after": 0.05, "global": True}),
        Trouble(POSTS, 429, "Cloudflare says no"),
        Trouble(POSTS, 403, "A proxy says no"),
        Trouble(POSTS, 502, after_acting=True),
        Trouble(POSTS, 503),
        Trouble(POSTS, 503, after_acting=True),
    ],
    ids=str,
)
async def test_each_message_goes_out_once_and_in_order(crowd, trouble):
    crowd.stub.troubles.append(trouble)
    for game_id in (1, 1, 2, 2):
        assert await crowd.answer(game_id)

    await later(crowd, 20)

    assert not trouble.times
    assert "\n".join(accounts(crowd, 1)) == "\n".join(accounts(crowd, 2)) != ""
    assert not crowd.rows("SELECT * FROM outbox WHERE NOT shown")


async def test_a_reminder_that_went_out_unnoted_is_taken_down_though_its_player_has_answered(crowd):
    host = crowd.bot.host
    [reminded] = await host.games.awaited_since(1, known_to=())
    assert await crowd.answer(1)
    await later(crowd, 0)

    [awaited] = await host.games.awaited_since(1, known_to=())
    crowd.stub.troubles.append(Trouble(POSTS, 503, after_acting=True))
    await host.database.commit(outbox.add(1, [Notice((awaited,))]))
    await later(crowd, 0)
    await host.database.write("UPDATE awaited SET seat = ? WHERE game_id = 1", reminded)
    await later(crowd, 20)

    assert sum(bool(message["components"]) for message in crowd.stub.channels[1].values()) == 1


async def test_a_long_rate_limit_is_kept_to_and_holds_up_no_other_game(crowd):
    crowd.stub.troubles.append(Trouble(POSTS, 429, {"retry_after": 600}))
    await crowd.answer(1)
    await crowd.answer(2)

    await later(crowd, 500)
    assert (accounts(crowd, 1), len(accounts(crowd, 2))) == ([], 1)

    await later(crowd, 101)
    assert accounts(crowd, 1) == accounts(crowd, 2)


async def test_the_bot_keeps_under_discords_global_limit(crowd):
    messenger = crowd.bot.host._sender._messenger
    crowd.stub.requests.clear()

    await asyncio.gather(*(messenger.has_left(guild_id, 1) for guild_id in range(30)))

    moments = [moment for moment, _request in crowd.stub.requests]
    assert REQUESTS_AT_ONCE + REQUESTS_A_SECOND < 50
    assert sum(b - a for a, b in pairwise(moments)) > 10 / REQUESTS_A_SECOND


async def test_an_expired_click_changes_nothing_and_can_be_repeated(crowd, caplog):
    [user_id] = crowd.awaited(1)
    click = await crowd.draft(1, user_id)
    crowd.stub.troubles.append(Trouble(CALLBACKS, 404, {"code": 10062}, times=2))

    await crowd.stub.interact(place_of(1), user_id, click)
    await crowd.stub.interact(place_of(1), user_id, payloads.command("turn"))
    while caplog.text.count("an interaction is lost") < 2:  # noqa: ASYNC110
        await asyncio.sleep(0.01)

    assert not crowd.stored()
    assert await crowd.confirm(1, user_id, click)


async def test_a_click_counts_if_discord_took_the_response_and_then_failed(crowd):
    [user_id] = crowd.awaited(1)
    click = await crowd.draft(1, user_id)
    crowd.stub.troubles.append(Trouble(CALLBACKS, 500, after_acting=True))

    assert await crowd.confirm(1, user_id, click)


async def test_an_answer_whose_reply_fails_is_kept_and_the_player_is_told(crowd, caplog):
    caplog.set_level(logging.INFO)
    [user_id] = crowd.awaited(1)
    click = await crowd.draft(1, user_id)
    crowd.stub.troubles.append(Trouble("PATCH /webhooks", 404, {"code": 10008}))

    reply = await crowd.do(1, user_id, click)
    await crowd.bot.host.finished()

    assert "may have counted" in reply["content"]
    assert (crowd.stored()[1], len(accounts(crowd, 1))) == (1, 1)
    assert payloads.INTERACTION_TOKEN not in caplog.text


async def test_clicks_at_the_same_moment_are_applied_once(crowd):
    [user_id] = crowd.awaited(1)
    click = await crowd.draft(1, user_id)

    taken = await asyncio.gather(*(crowd.confirm(1, user_id, click) for _click in range(4)))

    assert sum(taken) == crowd.stored()[1] == 1


async def test_one_flooding_user_is_slowed_and_nobody_else_is(crowd):
    [user_id] = crowd.awaited(1)
    flood = [crowd.do(1, 99, payloads.command("hand")) for _command in range(3 * COMMANDS_AT_ONCE)]

    *replies, is_taken = await asyncio.gather(*flood, crowd.answer(1))

    served = [reply for reply in replies if "too fast" not in reply["content"]]
    assert COMMANDS_AT_ONCE <= len(served) < 2 * COMMANDS_AT_ONCE
    assert is_taken
    assert controls_of(await crowd.do(1, user_id, payloads.command("turn")))


async def test_one_users_slow_requests_leave_room_for_the_others(crowd, monkeypatch):
    drawn = asyncio.Event()

    async def slow_pictures(_loaded):
        await drawn.wait()
        return []

    monkeypatch.setattr(crowd.bot.host.illustrator, "pictures", slow_pictures)
    crowd.bot.admission.limited = False
    for _request in range(2 * AT_WORK_AT_ONCE):
        await crowd.stub.interact(place_of(2), 99, payloads.command("board"))

    assert await crowd.answer(1)
    drawn.set()


async def test_a_command_of_another_release_is_answered(crowd):
    assert "reload Discord" in (await crowd.do(1, 10, payloads.command("teleport")))["content"]


async def test_no_clock_runs_while_a_shard_is_cut_off(crowd):
    bot = crowd.bot
    await bot.host.database.write("UPDATE timers SET due = 0")

    await bot.on_shard_disconnect(0)
    await bot._sweep()
    await bot.host.finished()
    assert len(await bot.host.timers.due(1)) == 2

    await bot.on_shard_resumed(0)
    await bot._sweep()
    await bot.host.finished()
    assert not await bot.host.timers.due(1)
