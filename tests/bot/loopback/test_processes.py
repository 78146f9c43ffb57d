"""The bot as a real process: killed, stopped, and started twice."""

import asyncio
import sys
from pathlib import Path
from types import SimpleNamespace

import aiohttp
import pytest

from bot.games.ti4.module import MODULE as TI4
from tests.bot.limits import controls_of
from tests.bot.loopback.crowd import Crowd
from tests.bot.loopback.killing import kill_again_and_again
from tests.bot.loopback.payloads import INTERACTION_TOKEN, command
from tests.bot.loopback.process import exit_code, launch, log_of, running
from tests.bot.loopback.stock import Course, place_of, stock
from tests.bot.loopback.stub import TOKEN, Stub, Trouble
from tests.bot.web.guest import Guest, local_site

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has neither fork nor these signals")

SEED = "a-seed-to-look-for"


@pytest.fixture
async def crowd(tmp_path):
    """Its game waits for one player, who picks a strategy card."""
    course = Course(SEED).play(steps=30)
    topics = [TI4.rules.load(position.state).questions[0].topic for position in course.positions]
    await stock(tmp_path / "games.db", course, [topics.index("strategy_card")])
    async with Stub().serving() as stub:
        yield Crowd(stub, tmp_path / "games.db")


async def test_sigkill_loses_and_repeats_nothing(tmp_path):
    left = await kill_again_and_again(tmp_path / "games.db", kills=4, games=3)

    assert left.confirmed >= 4
    assert left.lines
    assert (left.lost_answers, left.lost_lines, left.repeated_lines, left.spare_notices) == (0, 0, 0, 0)


async def test_sigterm_lets_an_answer_finish_and_the_log_holds_no_secret(crowd):
    async with running(crowd.stub, crowd.database) as process:
        [user_id] = crowd.awaited(1)
        click = await crowd.draft(1, user_id)
        slow = Trouble("PATCH /webhooks", 429, {"retry_after": 0.3})
        crowd.stub.troubles.append(slow)
        exchange = await crowd.stub.interact(place_of(1), user_id, click)
        while slow.times:  # noqa: ASYNC110
            await asyncio.sleep(0.01)

        process.terminate()
        assert await exit_code(process) == 0

    assert exchange.replies.get_nowait()["content"].startswith("✓ Confirmed")
    assert not crowd.database.with_name("games.db-wal").exists()
    log = log_of(crowd.database).read_text()
    assert "rate limited" in log
    assert not [secret for secret in (TOKEN, INTERACTION_TOKEN, SEED, "ERROR", "Traceback") if secret in log]


def ports_of(process):
    """Those on which it listens."""
    files = {str(link.readlink()) for link in Path(f"/proc/{process.pid}/fd").iterdir() if link.exists()}
    sockets = [line.split() for line in Path(f"/proc/{process.pid}/net/tcp").read_text().splitlines()[1:]]
    return [int(each[1][-4:], 16) for each in sockets if each[3] == "0A" and f"socket:[{each[9]}]" in files]


@pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc")
async def test_a_port_is_opened_only_for_the_web_table_and_the_log_holds_no_token(crowd):
    async with running(crowd.stub, crowd.database) as process:
        assert ports_of(process) == []

    site, [user_id] = local_site(), crowd.awaited(1)
    async with running(crowd.stub, crowd.database, site=site) as process:
        assert ports_of(process) == [site.port]
        offer = await crowd.do(1, user_id, command("web"))
        [link] = [control["url"] for control in controls_of(offer) if "url" in control]
        async with aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True)) as session:
            guest = Guest(SimpleNamespace(origins=[site.origin]), session)
            await guest.hand_in(link)
            assert await guest.is_let_in()

            process.terminate()
            assert await exit_code(process) == 0

    log = log_of(crowd.database).read_text()
    assert site.origin in log
    assert not [secret for secret in (link.partition("#")[2], guest.cookie.value, "ERROR") if secret in log]


async def test_a_second_process_is_refused_and_the_first_goes_on(crowd):
    async with running(crowd.stub, crowd.database):
        assert await exit_code(launch(crowd.stub, crowd.database)) == 1
        assert log_of(crowd.database).read_text().endswith("another Mecatol is running on it.\n")
        assert await crowd.answer(1)


async def test_it_opens_as_many_shards_as_discord_recommends(crowd):
    crowd.stub.shards = 2

    async with running(crowd.stub, crowd.database), asyncio.timeout(60):
        crowd.stub.connected.clear()
        await crowd.stub.connected.wait()

    assert set(crowd.stub.gateways) == {0, 1}
