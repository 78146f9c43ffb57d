"""The colours of seats, systems and resources, and the making of a picture in them."""

from data.okima.vocabulary import Resource
from render.colours import BACKGROUND, INTERFACE, Colour, rgb
from render.layout import Block
from render.palette import Palette

SEAT_COLOURS: dict[str, Colour] = {
    "red": rgb("#FF6B61"),
    "blue": rgb("#5AA9FF"),
    "green": rgb("#55D187"),
    "yellow": rgb("#F5D04C"),
    "neutral": rgb("#B9A7D6"),
}
RESOURCE_COLOURS = {
    Resource.MONEY: rgb("#E8C15A"),
    Resource.FOOD: rgb("#7FD26B"),
    Resource.RESEARCH: rgb("#6FC7EA"),
    Resource.CULTURE: rgb("#E58FD8"),
}
FOG = rgb("#0B0F1C")
ROCKS = rgb("#3A3228")
CLOUDS = rgb("#33244D")
DANGER = rgb("#4A1C22")
STRANGE = rgb("#123A40")
CORE = rgb("#4A3D14")


def png_of(block: Block) -> bytes:
    image = block.image(BACKGROUND)
    pinned = [*INTERFACE, *SEAT_COLOURS.values(), *RESOURCE_COLOURS.values(), FOG, ROCKS, CLOUDS, DANGER, STRANGE, CORE]
    return Palette(pinned, image.reduce(2)).encode(image)
