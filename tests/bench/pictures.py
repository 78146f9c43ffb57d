"""Draws both pictures after every turn of a computer game, and compares that with merely encoding them."""

import asyncio
import resource
import time
from io import BytesIO
from itertools import islice
from statistics import median

from PIL import Image

from bot.host.easel import Easel
from data.ti4 import Phase
from engine.ti4.simulation.match import Match
from engine.ti4.state import Game
from render.palette import COMPRESSION
from render.ti4 import draw_galaxy, draw_sheets
from tests.bench import Figure
from tests.render.positions import played_out

MATCH = Match(seed=1, players=6)
FIRST_ROUND = 3
TURNS = 60
NAMES = ("Mara", "Jürgen", "Björn", "Priya", "Tom", "Käthe")
TICK = 0.005


def views():
    """The table as each turn begins, loaded from a save as in the bot."""
    game = MATCH.set_up()
    turns = (
        Game.load(game.save()).view(None)
        for outcome in played_out(game)
        if outcome.milestone and game.round >= FIRST_ROUND and game.phase is Phase.ACTION
    )
    return list(islice(turns, TURNS + 1))


def draw(view):
    names = dict(zip(view.players, NAMES, strict=True))
    return draw_galaxy(view, names), draw_sheets(view, names)


def timed(work, *arguments):
    start = time.process_time()
    result = work(*arguments)
    return 1000 * (time.process_time() - start), result


def encode(images):
    for image in images:
        image.save(BytesIO(), "PNG", compress_level=COMPRESSION)


async def lags(positions):
    """By how much a short sleep overshoots while the easel is busy."""
    drawn = asyncio.create_task(Easel().draw(lambda: [*map(draw, positions)]))
    found = []
    while not drawn.done():
        start = time.perf_counter()
        await asyncio.sleep(TICK)
        found.append(1000 * (time.perf_counter() - start - TICK))

    await drawn
    return found


def measure():
    first, *later = views()
    yield Figure("Both pictures with cold caches, CPU", timed(draw, first)[0], "ms")

    drawing, encoding, sizes = [], [], []
    for view in later:
        milliseconds, pictures = timed(draw, view)
        images = [Image.open(BytesIO(picture.png)).copy() for picture in pictures]
        drawing.append(milliseconds)
        encoding.append(timed(encode, images)[0])
        sizes += [len(picture.png) / 1000 for picture in pictures]

    ratios = [drawn / encoded for drawn, encoded in zip(drawing, encoding, strict=True)]
    yield Figure(f"Both pictures after a turn, median CPU of {len(later)}", median(drawing), "ms")
    yield Figure("Merely encoding them", median(encoding), "ms")
    yield Figure("Drawing against encoding, median", median(ratios), "times", at_most=2.5)
    yield Figure("Drawing against encoding, mean", sum(drawing) / sum(encoding), "times", at_most=2.5)
    yield Figure("Drawing against encoding, slowest turn", max(ratios), "times")
    yield Figure("Largest picture", max(sizes), "kB", at_most=1000)
    yield Figure("Longest lag of the event loop meanwhile", max(asyncio.run(lags(later[:8]))), "ms")
    yield Figure("Peak memory", resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024, "MB")
