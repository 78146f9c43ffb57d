"""Planets: noise seeded by name, wrapped on a sphere and lit from the upper left."""

import numpy as np
from PIL import Image

from render.textures import Field, Ramp, chance, coloured, ease, grid, noise, sprite_from

OCEAN = ((0.3, "#0F3A8F"), (0.5, "#2A7FD8"), (0.53, "#C9CF8E"), (0.6, "#5FA862"), (0.75, "#E4EBD8"))
LAVA = ((0.28, "#45120E"), (0.46, "#A5361A"), (0.58, "#E8742C"), (0.72, "#FFD587"))
FOREST = ((0.28, "#16463C"), (0.46, "#3F8A5A"), (0.58, "#8FBF85"), (0.72, "#E4EBD8"))
DESERT = ((0.28, "#7A4A1E"), (0.5, "#D19A4A"), (0.72, "#FFE6AE"))
DUSK = ((0.28, "#3C2F68"), (0.5, "#8F7BC0"), (0.72, "#E6DCF5"))
ICE = ((0.28, "#24508F"), (0.5, "#7FB4DE"), (0.72, "#F0F6FB"))
CITY = ((0.28, "#2F2A4C"), (0.5, "#7E7799"), (0.72, "#D9D3E6"))

SUN = (-0.5, -0.55, 0.67)
CITY_LIGHTS = (255, 210, 94)
HATCH_SPACING = 14
CLOUD_COVER = 0.7


def sphere(seed: str, ramp: Ramp, cover: float, size: int, *, exhausted: bool) -> Image.Image:
    x, y = grid(size, size)
    radius = np.hypot(x, y)
    z = np.sqrt(np.clip(1 - radius**2, 0, 1))

    light = np.clip(x * SUN[0] + y * SUN[1] + z * SUN[2], 0, 1)
    colours = _surface(seed, ramp, cover, x, y, z) * (0.2 + 0.9 * light)[..., None]
    if ramp is CITY:
        colours[(light < 0.25) & (chance(seed).random(light.shape) > 0.96)] = CITY_LIGHTS

    if exhausted:
        colours = _hatched(colours)

    return sprite_from(colours, np.clip((1 - radius) * size / 2 + 0.5, 0, 1))


def _surface(seed: str, ramp: Ramp, cover: float, x: Field, y: Field, z: Field) -> Field:
    # Features crowd together towards the rim, as they do on a ball.
    stretch = 3.2 / (1 + z)
    across, down = (x + 0.25 * y) * stretch, (y - 0.25 * x) * stretch

    land = coloured(noise(seed, across + 9, down * 1.3 + 9), ramp)
    clouds = cover * ease((noise(f"{seed} clouds", across * 0.8, down * 2.2, 3) - 0.56) * 6)
    return land + (245 - land) * clouds[..., None]


def _hatched(colours: Field) -> Field:
    rows, columns = np.indices(colours.shape[:2])
    stripes = np.where((rows + columns) % HATCH_SPACING < 5, 0.25, 0.66)
    faded = 0.35 * colours + 0.65 * colours.mean(axis=-1, keepdims=True)
    return np.asarray(faded * stripes[..., None] + 6)
