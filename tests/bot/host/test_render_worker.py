"""Pictures drawn in a process of their own."""

import asyncio
import os
import signal
import sys
from functools import partial

import pytest

from bot.delivery.render_worker import SeparateRenderWorker
from bot.host.host import Host
from render.ti4.reach import draw_reach
from tests.bot.loopback.stock import Course, Nobody, stock

BOT = """
import asyncio, functools, os, sys
from bot.delivery.render_worker import SeparateRenderWorker
async def run():
    print(await SeparateRenderWorker().draw(functools.partial(os.open, sys.argv[1], os.O_WRONLY)), flush=True)
    input()
asyncio.run(run())
"""

needs_signals = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGKILL")


@pytest.fixture
async def worker():
    return SeparateRenderWorker()


async def test_another_process_draws_the_same_picture(worker, tmp_path):
    await stock(tmp_path / "games.db", Course().play(steps=30), [29])
    host = Host(tmp_path / "games.db", Nobody())
    await host.database.open()
    loaded = await host.loader.load(await host.loader.record(1))
    await host.close()
    seat = loaded.game.questions[0].seat
    here = await host.illustrator.draw(loaded, partial(draw_reach, seat=seat), seat)

    host.illustrator.worker = worker
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("PIL.Image.new", None)
        there = await host.illustrator.draw(loaded, partial(draw_reach, seat=seat), seat)

    assert there == here
    assert loaded.game.question_for(seat)


async def test_a_fault_in_a_drawing_is_raised_and_the_process_goes_on(worker):
    painter = await worker.draw(os.getpid)

    with pytest.raises(ValueError, match="crooked") as raised:
        await worker.draw(partial(int, "crooked"))

    assert "render_worker.py" in raised.value.__notes__[0]
    assert await worker.draw(os.getpid) == painter != os.getpid()


@needs_signals
async def test_a_killed_process_loses_no_picture_and_is_replaced(worker):
    painter = await worker.draw(os.getpid)
    os.kill(painter, signal.SIGKILL)

    assert await worker.draw(os.getpid) not in (painter, os.getpid())


@needs_signals
@pytest.mark.parametrize("is_killed", [True, False])
async def test_the_process_ends_quietly_with_the_bot(is_killed, tmp_path):
    lifeline, pipe = tmp_path / "lifeline", asyncio.subprocess.PIPE
    os.mkfifo(lifeline)
    # The process that draws holds it open, so it ends only when that process has.
    ended = asyncio.create_task(asyncio.to_thread(lifeline.read_bytes))
    bot = await asyncio.create_subprocess_exec(
        sys.executable, "-c", BOT, lifeline, stdin=pipe, stdout=pipe, stderr=pipe
    )
    assert await bot.stdout.readline()

    if is_killed:
        bot.kill()
    else:
        bot.stdin.write(b"\n")

    await asyncio.wait_for(ended, 60)
    assert await bot.stderr.read() == b""
    await bot.wait()
