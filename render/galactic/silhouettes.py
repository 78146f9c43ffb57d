"""The shapes of units. Ships face right, and their lower half lies in shade."""

from render.shapes import Layer, Outline, Shape, Tone, arc, circle, flipped, polygon, rectangle, rounded, star


def _ship(name: str, width: int, height: int, upper_half: Outline, *marks: Outline) -> Shape:
    lower_half = flipped(upper_half, height / 2)
    hull = (Layer(lower_half, Tone.SHADE), Layer(upper_half))
    return Shape(name, width, height, hull + tuple(Layer(mark, Tone.HOLE) for mark in marks))


WAR_SUN = _ship(
    "war_sun",
    40,
    40,
    arc(20, 20, 20, 180, 360),
    rectangle(0, 20, 40, 22.5),
    circle(26, 11, 5.5),
)
FLAGSHIP = _ship(
    "flagship",
    60,
    38,
    polygon(0, 19, 8, 12, 1, 0, 16, 2, 25, 10, 36, 7, 60, 19),
    star(29, 19.5, 9.5, 4, 5),
)
DREADNOUGHT = _ship(
    "dreadnought",
    56,
    34,
    polygon(0, 17, 0, 10, 5, 10, 5, 0, 13, 0, 56, 17),
    polygon(14, 12, 31, 17, 14, 22),
)
CARRIER = _ship(
    "carrier",
    54,
    28,
    polygon(4, 14, 4, 10, 0, 10, 0, 4, 5, 4, 5, 0, 44, 0, 54, 8, 54, 14),
    *(rectangle(left, 8, left + 6, 20) for left in (12, 23, 34)),
)
CRUISER = _ship(
    "cruiser",
    52,
    30,
    polygon(6, 15, 9, 7, 0, 6, 0, 0, 22, 0, 26, 5, 16, 7, 18, 11, 30, 11, 36, 6, 45, 8, 52, 15),
)
DESTROYER = _ship(
    "destroyer",
    38,
    32,
    polygon(0, 16, 3, 8, 12, 0, 32, 3, 16, 8, 16, 11, 27, 11, 38, 16),
)
FIGHTER = _ship("fighter", 26, 24, polygon(8, 12, 0, 0, 26, 12))

MECH = Shape(
    "mech",
    32,
    30,
    (
        Layer(rounded(7, 0, 25, 17, 4)),
        Layer(rectangle(0, 3, 5, 16)),
        Layer(rectangle(27, 3, 32, 16)),
        Layer(rectangle(0, 5, 32, 9)),
        Layer(polygon(8, 15, 15, 15, 12, 30, 3, 30)),
        Layer(polygon(17, 15, 24, 15, 29, 30, 20, 30)),
        Layer(rectangle(11, 5, 21, 9), Tone.HOLE),
    ),
)
INFANTRY = Shape(
    "infantry",
    22,
    30,
    (Layer(circle(11, 7, 7)), Layer(rounded(0, 16, 22, 30, 7)), Layer(rectangle(0, 24, 22, 30))),
)
PDS = Shape(
    "pds",
    28,
    30,
    (Layer(arc(13, 30, 13, 180, 360)), Layer(polygon(9, 20, 22, 1, 28, 5, 16, 24))),
)
SPACE_DOCK = Shape(
    "space_dock",
    30,
    30,
    (
        Layer(rectangle(12.5, 0, 17.5, 30)),
        Layer(rectangle(0, 12.5, 30, 17.5)),
        Layer(circle(15, 15, 12)),
        Layer(circle(15, 15, 7.5), Tone.HOLE),
        Layer(circle(15, 15, 3.5)),
    ),
)
