"""Anomalies and stars, painted behind whatever else a system holds."""

import math
from functools import lru_cache

import numpy as np
from PIL import Image, ImageDraw

from render.colours import DIM, RULE, mix, rgb
from render.hexagon import Hexagon
from render.layout import Block, Box, Fill, Piece
from render.shapes import circle
from render.textures import chance, coloured, ease, grid, noise, sprite_from

NEBULA = ((0.0, "#1B1040"), (0.4, "#5523A0"), (0.7, "#A83CC8"), (1.0, "#FFB0E6"))
FIRE = ((0.0, "#4A1410"), (0.3, "#C8481A"), (0.55, "#FF9A36"), (0.8, "#FFE6AE"), (1.0, "#FFFDF2"))
RIFT = ((0.0, "#0F2258"), (0.45, "#2F6FD8"), (0.8, "#9CCBFF"), (1.0, "#F0F6FB"))
ROCK_SHADE, ROCK, ROCK_LIGHT = rgb("#403D40"), rgb("#77726F"), rgb("#A09A94")

SIZE = (330, 230)
ROCKS = 34
STARS = 16


def nebula(seed: str, width: int, height: int) -> Image.Image:
    x, y = grid(width, height)
    swirl = noise(f"{seed} swirl", x * 2, y * 2, 3)
    cloud = noise(seed, x * 2.6 + swirl * 1.5, y * 2 + swirl * 1.5, 5)
    veins = (1 - np.abs(2 * noise(f"{seed} veins", x * 2.5 + 4, y * 2 + 4) - 1)) ** 10

    body = ease((1 - np.hypot(x, y)) * 2.2 - 2.4 * np.clip(0.62 - cloud, 0, 1)) * (0.1 + 1.6 * cloud)
    return sprite_from(coloured(body * (0.5 + 0.45 * veins), NEBULA), ease(body * 1.5))


def supernova(seed: str, width: int, height: int) -> Image.Image:
    x, y = grid(width, height)
    radius, angle = np.hypot(x * width / height, y), np.arctan2(y, x * width / height)
    rays = noise(seed, np.cos(angle) * 6 + 9, np.sin(angle) * 6 + 9, 2)

    heat = 1.25 * np.exp(-((radius / (0.36 + 0.4 * rays)) ** 1.7)) + np.exp(-np.abs(y) * 45 - np.abs(x) * 2)
    return sprite_from(coloured(heat, FIRE), ease(heat * 2.6) * ease((1 - np.hypot(x, y)) * 5))


def vortex(_seed: str, width: int, height: int) -> Image.Image:
    x, y = grid(width, height)
    x = x * width / height
    along, across = x * 0.94 - y * 0.34, (x * 0.34 + y * 0.94) * 1.75
    radius, angle = np.hypot(along, across) + 0.01, np.arctan2(across, along)

    arms = (0.5 + 0.5 * np.cos(2 * angle + 7.5 * np.log(radius))) ** 1.5
    horizon = np.hypot(x, y) - 0.3
    glow = (0.3 + 0.9 * arms) * ease((1.4 - radius) / 1.05) + np.exp(-np.abs(horizon) * 28)

    colours = coloured(glow, RIFT) * ease(horizon * 60 + 1)[..., None]
    return sprite_from(colours, np.where(horizon < 0, 1, ease(glow * 3)))


def asteroids(seed: str, width: int, height: int) -> Image.Image:
    scale = 3
    image = Image.new("RGBA", (width * scale, height * scale))
    pen = ImageDraw.Draw(image)
    dice = chance(seed)

    rocks: list[tuple[float, float, float]] = []
    while len(rocks) < ROCKS:
        size = scale * (4 + 26 * 0.86 ** len(rocks))
        reach, angle = math.sqrt(dice.random()), dice.uniform(0, math.tau)
        x = image.width / 2 + (image.width / 2 - size) * reach * math.cos(angle)
        y = image.height / 2 + (image.height * 0.45 - size) * reach * math.sin(angle)
        if all(math.dist((x, y), rock[:2]) > size + rock[2] + 3 * scale for rock in rocks):
            rocks.append((x, y, size))
            _draw_rock(pen, dice, x, y, size)

    return image.reduce(scale)


def _draw_rock(pen: ImageDraw.ImageDraw, dice: np.random.Generator, x: float, y: float, size: float) -> None:
    angles = np.linspace(0, math.tau, 9, endpoint=False) + dice.uniform(0, 0.45, 9)
    rim = np.stack([np.cos(angles), np.sin(angles)], axis=1) * dice.uniform(0.8, 1, (9, 1)) * size

    for colour, share, shift in ((ROCK_SHADE, 1, 0), (ROCK, 0.8, 0.13), (ROCK_LIGHT, 0.42, 0.3)):
        corners = rim * share + (x - shift * size, y - shift * size)
        pen.polygon(corners.flatten().tolist(), fill=colour)

    pen.polygon(circle(x + 0.2 * size, y + 0.1 * size, 0.15 * size), fill=ROCK_SHADE)


@lru_cache(maxsize=128)
def stars(seed: str, hexagon: Hexagon, inset: int) -> Block:
    dice = chance(seed)
    pieces = []
    for _ in range(STARS):
        colour = mix(RULE, DIM, dice.random() ** 3)
        x, y = int(dice.integers(hexagon.width)), int(dice.integers(hexagon.height))
        if hexagon.contains((x, y), inset):
            pieces.append(Piece(Box(x, y, x + 2, y + 2), Fill(colour)))

    return Block(hexagon.width, hexagon.height, pieces)
