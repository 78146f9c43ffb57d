"""The silhouette of each kind of unit."""

from data.ti4 import UnitKind
from render.colours import Colour
from render.galactic.silhouettes import (
    CARRIER,
    CRUISER,
    DESTROYER,
    DREADNOUGHT,
    FIGHTER,
    FLAGSHIP,
    INFANTRY,
    MECH,
    PDS,
    SPACE_DOCK,
    WAR_SUN,
)
from render.layout import Block
from render.shapes import figure

SILHOUETTES = {
    UnitKind(shape.name): shape
    for shape in (WAR_SUN, FLAGSHIP, DREADNOUGHT, CARRIER, CRUISER, DESTROYER, FIGHTER, MECH, INFANTRY, PDS, SPACE_DOCK)
}


def silhouette(kind: UnitKind, colour: Colour, scale: float = 1) -> Block:
    shape = SILHOUETTES[kind]
    return figure(shape, colour, shape.height * scale)
