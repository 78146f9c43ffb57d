"""Emblems: a shape and a letter, so that nobody has to tell players apart by colour alone."""

from typing import NamedTuple

from data.player_colours import Colour as PlayerColour
from render.colours import INK, Colour
from render.galactic.colours import LIVERY, Livery
from render.layout import Block, cell, centred, layers, stamped
from render.shapes import Layer, Outline, Shape, circle, figure, polygon, regular, rounded, star
from render.text import black, glyph


def _badge(outline: Outline) -> Shape:
    return Shape("emblem", 100, 100, (Layer(outline),))


BADGES = {
    PlayerColour.BLUE: _badge(circle(50, 50, 47)),
    PlayerColour.YELLOW: _badge(regular(50, 50, 50, 6, start=0)),
    PlayerColour.ORANGE: _badge(polygon(10, 6, 90, 6, 90, 70, 50, 100, 10, 70)),
    PlayerColour.PURPLE: _badge(regular(50, 50, 52, 4)),
    PlayerColour.GREEN: _badge(regular(50, 53, 53, 5)),
    PlayerColour.WHITE: _badge(rounded(9, 9, 91, 91, 8)),
    PlayerColour.RED: _badge(polygon(0, 8, 100, 8, 78, 92, 22, 92)),
    PlayerColour.BLACK: _badge(star(50, 50, 52, 39, 8)),
}
LEAST_FOR_TWO_LETTERS = 40
TOKEN = Shape("command token", 100, 94, (Layer(polygon(50, 0, 100, 94, 0, 94)),))


class Emblem(NamedTuple):
    colour: PlayerColour
    letters: str
    """The initial of the faction, and one more letter if another at the table has the same."""

    @property
    def livery(self) -> Livery:
        return LIVERY[self.colour]

    @property
    def main(self) -> Colour:
        return self.livery.main


@stamped(2048)
def emblem(owner: Emblem, size: int, *, inverted: bool = False) -> Block:
    fill, ink = (INK, owner.main) if inverted else (owner.main, INK)
    letters = owner.letters if size >= LEAST_FOR_TWO_LETTERS else owner.letters[:1]
    letter = glyph(letters, black(round(size * (0.5 if len(letters) > 1 else 0.62)), ink))
    return centred(figure(BADGES[owner.colour], fill, size), letter.as_backdrop())


@stamped(256)
def command_token(owner: Emblem, size: int) -> Block:
    token = figure(TOKEN, owner.main, size)
    sign = glyph(owner.letters, black(round(size * (0.52 if len(owner.letters) > 1 else 0.6)), INK))

    foot = token.height - sign.height - size // 12
    return layers(token.width, token.height, [token, cell(sign, token.width).moved(0, foot).as_backdrop()])
