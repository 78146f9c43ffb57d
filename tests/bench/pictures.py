"""Draws the turns of many games in a process of its own, as the bot does, and compares that with mere encoding."""

import asyncio
import re
import time
from functools import partial
from io import BytesIO
from itertools import chain, takewhile, zip_longest
from pathlib import Path
from random import Random
from statistics import mean, median
from string import ascii_lowercase

from PIL import Image

from bot.delivery.render_worker import SeparateRenderWorker
from bot.games.ti4.module import MODULE as TI4
from data.ti4 import Colour, Phase
from engine.simulation.match import Match
from engine.ti4.state import Game
from tests.bench import Figure
from tests.render.positions import played_out

EARLIER_GAMES = 8
MEASURED_GAMES = 8
LAST_ROUNDS = (3, 4, 5, 6)
TURNS_APART = 11
TICK = 0.005


def history(seed):
    """The turns and the battles of a six-player game: each a save, and the exhibit if it is a battle."""
    game = Match(seed, players=6).set_up()
    last_round = LAST_ROUNDS[seed % len(LAST_ROUNDS)]

    found = []
    for outcome in takewhile(lambda _outcome: game.round <= last_round, played_out(game)):
        found += [(game.save(), entry.exhibit) for entry in outcome.entries if entry.exhibit]
        if outcome.milestone and game.round > 1 and game.phase is Phase.ACTION and not game.turns % TURNS_APART:
            found.append((game.save(), None))

    return found


def interleaved(seeds):
    return list(filter(None, chain.from_iterable(zip_longest(*map(history, seeds)))))


def drawing_of(save, exhibit, dice):
    """Every picture gets colours and names of its own, so that not even those come from an earlier turn."""
    view = Game.load(save).view(None)
    for player, colour in zip(view.players.values(), dice.sample(list(Colour), len(view.players)), strict=True):
        player.colour = colour

    names = {seat: "".join(dice.choices(ascii_lowercase, k=dice.randint(4, 12))).title() for seat in view.players}
    if exhibit:
        return partial(TI4.presenter.exhibit, view, names, "en", exhibit=exhibit)

    return partial(TI4.presenter.pictures, view, names, "en")


def timed(work):
    start = time.process_time()
    result = work()
    return 1000 * (time.process_time() - start), result


def encoding_time(picture):
    image = Image.open(BytesIO(picture.png)).copy()
    return timed(partial(image.save, BytesIO(), "PNG", compress_level=3))[0]


def peak_memory():
    return int(re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1]) / 1024


async def longest_lag(worker, drawings):
    """By how much a short sleep overshoots while the worker is busy."""
    drawn = asyncio.gather(*map(worker.draw, drawings))
    lags = []
    while not drawn.done():
        start = time.perf_counter()
        await asyncio.sleep(TICK)
        lags.append(1000 * (time.perf_counter() - start - TICK))

    await drawn
    return max(lags)


async def figures(worker):
    dice = Random(1)
    earlier = interleaved(range(EARLIER_GAMES))
    measured = interleaved(range(EARLIER_GAMES, EARLIER_GAMES + MEASURED_GAMES))
    turns = [save for save, exhibit in earlier if not exhibit]

    async def draw(save, exhibit=None):
        return await worker.draw(partial(timed, drawing_of(save, exhibit, dice)))

    yield Figure("Both pictures in a fresh process, CPU", (await draw(turns[0]))[0], "ms")
    for save, exhibit in earlier:
        await draw(save, exhibit)

    drawing, encoding, battles, sizes = [], [], [], []
    for save, exhibit in measured:
        milliseconds, pictures = await draw(save, exhibit)
        if exhibit:
            battles.append(milliseconds)
        else:
            drawing.append(milliseconds)
            encoding.append(sum(map(encoding_time, pictures)))
            sizes += [len(picture.png) / 1000 for picture in pictures]

    ratios = [drawn / encoded for drawn, encoded in zip(drawing, encoding, strict=True)]
    yield Figure(f"Both pictures after a turn, median CPU of {len(drawing)}", median(drawing), "ms")
    yield Figure("Both pictures after a turn, mean CPU", mean(drawing), "ms")
    yield Figure("Merely encoding them with Pillow at level 3, median", median(encoding), "ms")
    yield Figure("Drawing against encoding, median", median(ratios), "times", at_most=2.5)
    yield Figure("Drawing against encoding, mean", sum(drawing) / sum(encoding), "times", at_most=2.5)
    yield Figure("Drawing against encoding, slowest turn", max(ratios), "times")
    yield Figure(f"A battle, median CPU of {len(battles)}", median(battles), "ms")
    yield Figure("Largest picture", max(sizes), "kB", at_most=1000)

    lag = await longest_lag(worker, [drawing_of(save, None, dice) for save in turns[:20]])
    yield Figure("Longest lag of the event loop meanwhile", lag, "ms")
    yield Figure("Peak memory of the process that draws", await worker.draw(peak_memory), "MB", at_most=220)


async def collected():
    return [figure async for figure in figures(SeparateRenderWorker())]


def measure():
    return asyncio.run(collected())
