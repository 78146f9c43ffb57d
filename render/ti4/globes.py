"""What each planet looks like."""

from dataclasses import dataclass

from PIL import Image

from data.ti4 import PLANETS, PlanetId, Trait
from render.galactic.spheres import (
    CITY,
    CLOUD_COVER,
    DESERT,
    DUSK,
    FOREST,
    ICE,
    LAVA,
    OCEAN,
    sphere,
)
from render.layout import Box
from render.textures import Ramp

BY_TRAIT = {Trait.CULTURAL: OCEAN, Trait.HAZARDOUS: LAVA, Trait.INDUSTRIAL: FOREST}
HOMEWORLDS = (DESERT, DUSK, ICE)
KNOWN_HOMEWORLDS = {
    "arborec": FOREST,
    "hacan": DESERT,
    "jolnar": ICE,
    "letnev": DUSK,
    "muaat_home": LAVA,
    "sardakk": LAVA,
    "sol": OCEAN,
    "xxcha": FOREST,
}


@dataclass(frozen=True)
class Globe:
    planet: PlanetId
    exhausted: bool = False

    def paint(self, canvas: Image.Image, box: Box) -> None:
        sprite = globe_sprite(self, box.width)
        canvas.paste(sprite, box, sprite)


def globe_sprite(globe: Globe, size: int) -> Image.Image:
    cover = 0.0 if PLANETS[globe.planet].trait is Trait.HAZARDOUS else CLOUD_COVER
    return sphere(globe.planet, _ramp(globe.planet), cover, size, exhausted=globe.exhausted)


def _ramp(planet: PlanetId) -> Ramp:
    card = PLANETS[planet]
    if card.trait:
        return BY_TRAIT[card.trait]

    if card.home_of:
        return KNOWN_HOMEWORLDS.get(card.home_of, HOMEWORLDS[(card.tile or 0) % len(HOMEWORLDS)])

    return CITY
