"""The players' colours, and those that have a meaning."""

from dataclasses import dataclass

from data.player_colours import Colour as PlayerColour
from render.colours import PANEL, Colour, mix, rgb
from render.shapes import shade

RESOURCES = rgb("#FFD25E")
INFLUENCE = rgb("#7FD4FF")
DAMAGE = rgb("#D81E3F")
DANGER = rgb("#FF6B6B")
BLUE = rgb("#5AA9FF")
GREEN = rgb("#4FD583")
ALPHA = rgb("#FFA24A")
BETA = rgb("#5FE3C0")


def tint(colour: Colour) -> Colour:
    """A panel with a hint of colour, dark enough to write on."""
    return mix(PANEL, colour, 0.18)


@dataclass(frozen=True)
class Livery:
    """One player's colours. The first six stay apart under the common kinds of colour blindness.

    Black would vanish against space, so its pieces are graphite on a black ground.
    """

    main: Colour
    territory: Colour

    @property
    def glow(self) -> Colour:
        return mix(self.territory, self.main, 0.13)

    def shades(self) -> tuple[Colour, ...]:
        return self.main, shade(self.main), mix(self.territory, self.main, 0.45), self.glow, self.territory


LIVERY = {
    PlayerColour.BLUE: Livery(rgb("#66D4FF"), rgb("#0D1F33")),
    PlayerColour.YELLOW: Livery(rgb("#FFD83D"), rgb("#1F1C14")),
    PlayerColour.ORANGE: Livery(rgb("#FF6B35"), rgb("#241417")),
    PlayerColour.PURPLE: Livery(rgb("#B57BFF"), rgb("#1B1533")),
    PlayerColour.GREEN: Livery(rgb("#10A87A"), rgb("#0A201F")),
    PlayerColour.WHITE: Livery(rgb("#F1F0EC"), rgb("#1B1E28")),
    PlayerColour.RED: Livery(rgb("#F5325B"), rgb("#2B0B18")),
    PlayerColour.BLACK: Livery(rgb("#868A93"), rgb("#000000")),
}
PALE = frozenset({PlayerColour.YELLOW, PlayerColour.WHITE})
