"""What the colours on the table mean."""

from data.ti4 import TechColour, Trait, Wormhole
from render.colours import rgb
from render.galactic.colours import (
    ALPHA,
    BETA,
    BLUE,
    DAMAGE,
    DANGER,
    GREEN,
    INFLUENCE,
    RESOURCES,
)

TECHNOLOGY = {
    TechColour.BLUE: BLUE,
    TechColour.GREEN: GREEN,
    TechColour.YELLOW: RESOURCES,
    TechColour.RED: DANGER,
}
TRAIT = {
    Trait.CULTURAL: INFLUENCE,
    Trait.HAZARDOUS: DANGER,
    Trait.INDUSTRIAL: TECHNOLOGY[TechColour.GREEN],
}
WORMHOLE = {
    Wormhole.ALPHA: ALPHA,
    Wormhole.BETA: BETA,
    Wormhole.GAMMA: rgb("#F58CE0"),
    Wormhole.DELTA: TECHNOLOGY[TechColour.BLUE],
}

SIGNALS = (RESOURCES, INFLUENCE, DAMAGE, *TECHNOLOGY.values(), *WORMHOLE.values())
