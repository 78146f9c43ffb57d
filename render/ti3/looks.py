"""What each thing looks like. Things differ by shape as well as by colour."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from PIL import Image

from data.ti3 import PLANETS, Anomaly, Colour, LeaderKind, PlanetId, UnitKind, Wormhole
from engine.ti3.state import MECATOL_REX
from render import colours
from render.colours import BACKGROUND, CHIP, INK, INTERFACE, SOFT, SPACE, TEXT, between
from render.galactic import icons, silhouettes, sky, spheres
from render.galactic.colours import ALPHA, BETA, BLUE, DAMAGE, DANGER, GREEN, INFLUENCE, LIVERY, RESOURCES, tint
from render.galactic.icons import DISC, TILE, banded, marked
from render.layout import Block, Box, centred, flow
from render.palette import Palette
from render.shapes import Layer, Shape, arc, circle, figure, polygon, rectangle, regular, star, stroke
from render.text import black, glyph
from render.textures import Painting, chance, coloured, ease, grid, noise, sprite_from
from render.ti3.survey import Sign

SHOCK_TROOP = Shape("shock troop", 30, 30, (*silhouettes.INFANTRY.layers, Layer(star(24, 7, 6.5, 2.8, 5))))
UNITS = {
    UnitKind.WAR_SUN: silhouettes.WAR_SUN,
    UnitKind.DREADNOUGHT: silhouettes.DREADNOUGHT,
    UnitKind.CARRIER: silhouettes.CARRIER,
    UnitKind.CRUISER: silhouettes.CRUISER,
    UnitKind.DESTROYER: silhouettes.DESTROYER,
    UnitKind.FIGHTER: silhouettes.FIGHTER,
    UnitKind.GROUND_FORCE: silhouettes.INFANTRY,
    UnitKind.SHOCK_TROOP: SHOCK_TROOP,
    UnitKind.PDS: silhouettes.PDS,
    UnitKind.SPACE_DOCK: silhouettes.SPACE_DOCK,
}
LEADERS = {
    LeaderKind.SCIENTIST: marked("scientist", DISC, polygon(10, 4, 14, 4, 14, 10, 19, 19, 5, 19, 10, 10)),
    LeaderKind.DIPLOMAT: marked("diplomat", DISC, rectangle(7, 4, 9.5, 20), polygon(9, 4, 20, 9, 9, 14)),
    LeaderKind.GENERAL: marked("general", DISC, polygon(12, 5, 20, 13, 20, 18, 12, 11, 4, 18, 4, 13)),
    LeaderKind.ADMIRAL: marked("admiral", DISC, star(12, 12.6, 10, 4, 5)),
    LeaderKind.AGENT: banded("agent", DISC, arc(12, 18, 12, 210, 330) + arc(12, 6, 12, 30, 150), circle(12, 12, 3)),
}
TECHNOLOGY = {Colour.BLUE: BLUE, Colour.GREEN: GREEN, Colour.YELLOW: RESOURCES, Colour.RED: DANGER}
BRANCHES = {
    Colour.BLUE: icons.PROPULSION,
    Colour.GREEN: icons.BIOTIC,
    Colour.YELLOW: icons.CYBERNETIC,
    Colour.RED: icons.WARFARE,
}
WARNING = marked("warning", polygon(12, 0, 24, 23, 0, 23), rectangle(10.6, 7, 13.4, 16), circle(12, 19.3, 1.7))
SIGNS = {
    Sign.UNEXPLORED: (banded("unexplored", DISC, circle(12, 12, 10), star(12, 12, 10, 2.8, 4)), SOFT),
    Sign.DOMAIN: (WARNING, DANGER),
    Sign.BURIED: (icons.RELIC, SOFT),
    Sign.ARTIFACT: (icons.RELIC, RESOURCES),
    Sign.COLONY: (banded("colony", polygon(12, 1, 24, 12, 21, 12, 21, 23, 3, 23, 3, 12, 0, 12)), INFLUENCE),
    Sign.REFINERY: (banded("refinery", polygon(1, 22, 1, 2, 7, 2, 7, 12, 15, 6, 15, 12, 23, 6, 23, 22)), RESOURCES),
    Sign.REFRESH: (marked("refresh", TILE, stroke((12, 5), (12, 19), 4), stroke((5, 12), (19, 12), 4)), SOFT),
}
MINE = banded("mine", star(12, 12, 12, 7, 8), circle(12, 12, 3.5))
WORMHOLES = {
    Wormhole.ALPHA: ("α", icons.BADGE, ALPHA),
    Wormhole.BETA: ("β", banded("beta", regular(12, 12, 12, 4)), BETA),
}


def _ion_storm(seed: str, width: int, height: int) -> Image.Image:
    x, y = grid(width, height)
    cloud = noise(seed, x * 2.4, y * 2)
    lightning = (1 - np.abs(2 * noise(f"{seed} lightning", x * 2.2 + 4, y * 1.8 + 4, 5) - 1)) ** 28
    body = ease((1 - np.hypot(x, y)) * 2.4)
    return sprite_from(coloured(body * (0.6 * cloud + 0.7 * lightning), sky.RIFT), ease(body * 1.5))


ANOMALIES = {
    Anomaly.ASTEROID_FIELD: sky.asteroids,
    Anomaly.NEBULA: sky.nebula,
    Anomaly.SUPERNOVA: sky.supernova,
    Anomaly.ION_STORM: _ion_storm,
}
CLIMATES = (spheres.OCEAN, spheres.LAVA, spheres.FOREST, spheres.DESERT, spheres.DUSK, spheres.ICE)
SPECIMEN_GLOBE = 32


@dataclass(frozen=True)
class Globe:
    planet: PlanetId
    exhausted: bool = False

    def paint(self, canvas: Image.Image, box: Box) -> None:
        is_built = self.planet == MECATOL_REX or PLANETS[self.planet].trade_station
        ramp = spheres.CITY if is_built else CLIMATES[int(chance(self.planet).integers(len(CLIMATES)))]
        cover = 0 if ramp is spheres.LAVA else spheres.CLOUD_COVER
        sprite = spheres.sphere(self.planet, ramp, cover, box.width, exhausted=self.exhausted)
        canvas.paste(sprite, box, sprite)


def silhouette(kind: UnitKind, colour: colours.Colour, scale: float = 1) -> Block:
    return figure(UNITS[kind], colour, UNITS[kind].height * scale)


def sign_icon(sign: Sign, size: float) -> Block:
    return figure(*SIGNS[sign], size)


def technology_icon(colour: Colour, size: float) -> Block:
    return figure(BRANCHES[colour], TECHNOLOGY[colour], size)


def wormhole_icon(wormhole: Wormhole, size: float) -> Block:
    letter, shape, colour = WORMHOLES[wormhole]
    return centred(figure(shape, colour, size), glyph(letter, black(round(size * 0.62), INK)).as_backdrop())


def anomaly_art(anomaly: Anomaly) -> Block:
    return Block.of(Painting(ANOMALIES[anomaly], anomaly), *sky.SIZE)


@cache
def galaxy_palette() -> Palette:
    globes = [Globe(planet, exhausted=number % 6 == 0) for number, planet in enumerate([*PLANETS][::2])]
    art = [*map(anomaly_art, Anomaly), *(Block.of(globe, SPECIMEN_GLOBE, SPECIMEN_GLOBE) for globe in globes)]
    specimen = flow(art, 2 * sky.SIZE[0], 0, 0).image(SPACE)
    liveries = [shade for livery in LIVERY.values() for shade in livery.shades()]
    signals = [*TECHNOLOGY.values(), INFLUENCE, DAMAGE, ALPHA, BETA]
    pinned = [*INTERFACE, *signals, *liveries, *between(BACKGROUND, TEXT, 6)]
    return Palette(pinned, specimen.resize((specimen.width // 3, specimen.height // 3), Image.Resampling.NEAREST))


@cache
def sheets_palette() -> Palette:
    accents = [*(livery.main for livery in LIVERY.values()), *TECHNOLOGY.values(), INFLUENCE]
    edges = [step for accent in accents for step in between(colours.PANEL, accent, 5)]
    greys = [*between(BACKGROUND, TEXT, 9), *between(CHIP, TEXT, 6)]
    return Palette([*INTERFACE, *accents, *map(tint, accents), *edges, *greys])
