"""Small shapes that stand for things, and the ways to make more."""

from render.shapes import (
    Layer,
    Outline,
    Shape,
    Tone,
    arc,
    circle,
    polygon,
    rectangle,
    rounded,
    star,
    stroke,
)

SIDE = 24
TILE = rounded(0, 0, SIDE, SIDE, 5)
DISC = circle(12, 12, 12)


def banded(name: str, *outlines: Outline) -> Shape:
    """Outlines that take turns at being light and dark."""
    tones = (Tone.MAIN, Tone.DARK)
    return Shape(name, SIDE, SIDE, tuple(Layer(outline, tones[n % 2]) for n, outline in enumerate(outlines)))


def marked(name: str, ground: Outline, *marks: Outline) -> Shape:
    return Shape(name, SIDE, SIDE, (Layer(ground), *(Layer(mark, Tone.DARK) for mark in marks)))


PROPULSION = marked("propulsion", TILE, polygon(12, 3, 20, 20, 12, 16, 4, 20))
BIOTIC = banded("biotic", TILE, arc(20, 20, 16, 180, 270) + arc(4, 4, 16, 0, 90), stroke((4, 20), (15, 9), 1.5))
CYBERNETIC = banded("cybernetic", TILE, star(12, 12, 10, 7, 8), circle(12, 12, 3.6))
WARFARE = marked("warfare", TILE, stroke((5.5, 5.5), (18.5, 18.5), 4), stroke((5.5, 18.5), (18.5, 5.5), 4))
BOLT = Shape("damage", 14, 24, (Layer(polygon(10, 0, 0, 14, 6, 14, 4, 24, 14, 9, 8, 9)),))
BADGE = banded("badge", DISC)
RING = Shape("ring", SIDE, SIDE, (Layer(DISC), Layer(circle(12, 12, 11.1), Tone.HOLE)))
RELIC = banded("relic", polygon(6, 2, 18, 2, 24, 9, 12, 23, 0, 9), rectangle(0.5, 8.2, 23.5, 9.8))
