"""Pictures drawn in a process of their own."""

import asyncio
import os
import signal
import sys
from functools import partial

import pytest

from bot.delivery.render_worker import SeparateRenderWorker
from bot.games.ti4.ruleset import TwilightImperium
from bot.host.host import Host
from render.ti4.reach import draw_reach
from tests.bot.loopback.stock import Course, Nobody, stock

BOT = """
import asyncio, os
from bot.delivery.render_worker import SeparateRenderWorker
worker = SeparateRenderWorker()
print(asyncio.run(worker.draw(os.getpid)), flush=True)
input()
"""

needs_signals = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGKILL")


@pytest.fixture
async def worker():
    worker = SeparateRenderWorker()
    yield worker
    await worker.close()


async def test_another_process_draws_the_same_picture(worker, tmp_path):
    await stock(tmp_path / "games.db", Course().play(steps=30), [29])
    host = Host(tmp_path / "games.db", TwilightImperium(), Nobody())
    await host.database.open()
    loaded = await host.look_at(await host.record(1))
    await host.close()
    seat = loaded.game.questions[0].seat
    here = await host.draw(loaded, partial(draw_reach, seat=seat), seat)

    host.render_worker = worker
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("PIL.Image.new", None)
        there = await host.draw(loaded, partial(draw_reach, seat=seat), seat)

    assert there == here
    assert loaded.game.question_for(seat)


async def test_a_fault_in_a_drawing_is_raised_and_the_process_goes_on(worker):
    painter = await worker.draw(os.getpid)

    with pytest.raises(ValueError, match="crooked"):
        await worker.draw(partial(int, "crooked"))

    assert await worker.draw(os.getpid) == painter != os.getpid()


@needs_signals
async def test_a_killed_process_loses_no_picture_and_is_replaced(worker):
    painter = await worker.draw(os.getpid)
    os.kill(painter, signal.SIGKILL)

    assert await worker.draw(os.getpid) == os.getpid()
    assert await worker.draw(os.getpid) not in (painter, os.getpid())


@needs_signals
async def test_closing_ends_the_process(worker):
    painter = await worker.draw(os.getpid)

    await worker.close()

    with pytest.raises(ProcessLookupError):
        os.kill(painter, 0)


async def test_the_process_ends_quietly_with_a_killed_bot():
    pipe = asyncio.subprocess.PIPE
    bot = await asyncio.create_subprocess_exec(sys.executable, "-c", BOT, stdin=pipe, stdout=pipe, stderr=pipe)
    assert int(await bot.stdout.readline()) != bot.pid

    bot.kill()

    # Both write their errors to this pipe, so it ends only when both have.
    assert await asyncio.wait_for(bot.stderr.read(), 60) == b""
    await bot.wait()
