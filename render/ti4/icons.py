"""Icons for traits, technologies, wormholes and tokens. Each differs by shape as well as colour."""

from data.ti4 import TechColour, Terrain, Trait, Wormhole
from render.colours import INK, SOFT, SPACE, TEXT, Colour, mix
from render.galactic.colours import RESOURCES
from render.galactic.icons import (
    BADGE,
    BIOTIC,
    CYBERNETIC,
    DISC,
    PROPULSION,
    RELIC,
    SIDE,
    TILE,
    WARFARE,
    banded,
    marked,
)
from render.layout import Block, centred, stamped
from render.shapes import (
    Layer,
    Outline,
    Shape,
    Tone,
    circle,
    figure,
    polygon,
    rectangle,
    regular,
    rounded,
    star,
)
from render.text import black, glyph
from render.ti4.colours import TECHNOLOGY, TRAIT, WORMHOLE
from render.ti4.contents import Marker


def _chevron(top: float) -> Outline:
    return polygon(12, top, 20, top + 6, 20, top + 10, 12, top + 4, 4, top + 10, 4, top + 6)


TRAITS = {
    Trait.CULTURAL: banded("cultural", DISC, circle(12, 12, 8.5), circle(12, 12, 5)),
    Trait.HAZARDOUS: marked(
        "hazardous", polygon(12, 0, 24, 22, 0, 22), rectangle(10.7, 7, 13.3, 15), circle(12, 18.3, 1.7)
    ),
    Trait.INDUSTRIAL: banded("industrial", polygon(1, 22, 1, 2, 7, 2, 7, 12, 15, 6, 15, 12, 23, 6, 23, 22)),
}
TECHNOLOGIES = {
    TechColour.BLUE: PROPULSION,
    TechColour.GREEN: BIOTIC,
    TechColour.YELLOW: CYBERNETIC,
    TechColour.RED: WARFARE,
}
UPGRADE = marked("unit upgrade", TILE, _chevron(3), _chevron(11))
ATTACHMENT = marked("attachment", polygon(2, 0, 22, 0, 22, 24, 12, 19, 2, 24), star(12, 10, 8, 3.4, 5))
CUSTODIANS = banded(
    "custodians",
    star(12, 12, 12, 10.4, 14),
    circle(12, 12, 8.6),
    polygon(6.8, 16, 6, 8.5, 9.6, 11.5, 12, 6.5, 14.4, 11.5, 18, 8.5, 17.2, 16),
)
TICK = banded("tick", polygon(0, 13, 4, 9, 9, 14, 20, 3, 24, 7, 9, 22))
LOCK = Shape(
    "locked",
    SIDE,
    SIDE,
    (Layer(circle(12, 8, 7.5)), Layer(circle(12, 8, 4.2), Tone.HOLE), Layer(rounded(2, 10, 22, 24, 3))),
)
COMMODITY = banded("commodity", regular(12, 12, 12, 8), rectangle(7.5, 7.5, 16.5, 16.5))

MARKERS = {
    Marker.FRONTIER: (
        banded("frontier", DISC, circle(12, 12, 10), star(12, 12, 10, 2.8, 4), circle(12, 12, 1.6)),
        SOFT,
    ),
    Marker.STORM: (marked("ion storm", DISC, polygon(15, 2, 6, 14, 11, 14, 9, 22, 18, 10, 13, 10)), TEXT),
    Marker.LEGENDARY: (banded("legendary", star(12, 12, 12, 5.2, 8)), RESOURCES),
    Marker.SLEEPER: (
        marked("sleeper", TILE, polygon(6, 5, 18, 5, 18, 8, 11, 16, 18, 16, 18, 19, 6, 19, 6, 16, 13, 8, 6, 8)),
        TEXT,
    ),
}

WORMHOLES = {
    Wormhole.ALPHA: ("α", banded("alpha", DISC)),
    Wormhole.BETA: ("β", banded("beta", regular(12, 12, 12, 4))),
    Wormhole.GAMMA: ("γ", banded("gamma", regular(12, 12.6, 12.4, 5))),
    Wormhole.DELTA: ("δ", banded("delta", regular(12, 12, 12, 6))),
}
RIPPLES = ((1, 0.18), (0.87, 0.36), (0.74, 0.65))


def trait_icon(trait: Trait, size: int = 30) -> Block:
    return centred(figure(BADGE, INK, size).as_backdrop(), figure(TRAITS[trait], TRAIT[trait], size * 0.72))


def technology_icon(colour: TechColour | None, size: int = 28) -> Block:
    """A technology without a colour is a unit upgrade."""
    return figure(TECHNOLOGIES[colour], TECHNOLOGY[colour], size) if colour else figure(UPGRADE, SOFT, size)


def attachment_icon(size: int = 28) -> Block:
    return figure(ATTACHMENT, RESOURCES, size)


def marker_icon(marker: Marker, size: int) -> Block:
    shape, colour = MARKERS[marker]
    return figure(shape, colour, size)


def relic_icon(size: int = 30) -> Block:
    return figure(RELIC, RESOURCES, size)


def fragment_icon(terrain: Terrain, size: int = 36) -> Block:
    """The sign of the deck that it came from."""
    return marker_icon(Marker.FRONTIER, size) if terrain is Terrain.FRONTIER else trait_icon(Trait(terrain), size)


def lock_icon(size: int = 26) -> Block:
    return figure(LOCK, SOFT, size)


def commodity_icon(size: int) -> Block:
    return figure(COMMODITY, SOFT, size)


def custodians_icon(size: int) -> Block:
    return figure(CUSTODIANS, RESOURCES, size)


@stamped(64)
def wormhole_token(wormhole: Wormhole, size: int) -> Block:
    letter, shape = WORMHOLES[wormhole]
    lettering = glyph(letter, black(round(size * 0.62), INK))
    return centred(figure(shape, WORMHOLE[wormhole], size), lettering.as_backdrop())


@stamped(256)
def wormhole_mouth(wormhole: Wormhole, size: int, ground: Colour = SPACE) -> Block:
    """A wormhole with ripples around it."""
    _, shape = WORMHOLES[wormhole]
    ripples = []
    for share, strength in RIPPLES:
        ripples.append(figure(shape, mix(ground, WORMHOLE[wormhole], strength), _even(size * share)))
        ripples.append(figure(shape, ground, _even(size * share) - 6))

    outermost, *others = ripples
    return centred(outermost, centred(*others, wormhole_token(wormhole, _even(size * 0.6))).as_backdrop())


def _even(size: float) -> int:
    """Only sizes that differ by an even number share a centre."""
    return 2 * round(size / 2)
