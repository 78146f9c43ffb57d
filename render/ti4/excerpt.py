"""The board alone, for a panel: all of it, or the part around one system."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Self

from engine.core.question import Seat
from engine.core.text import Text, Verbatim, _
from engine.hexes import Position, neighbours
from engine.ti4.state import Game, LastMove
from render.galactic.hexes import HEX, HIGHLIGHT
from render.layout import Block, column, layers, padded
from render.picture import Picture, alt_text
from render.press import png_of
from render.text import black, fitted
from render.ti4.board import Frame, board, is_on_grid, move_arrows
from render.ti4.close_up import describe_system
from render.ti4.contents import System
from render.ti4.palettes import galaxy_palette
from render.ti4.reading import Reading
from render.ti4.survey import survey

MARGIN = 24
TITLES_TO_A_WIDTH = 22
"""A phone shows every picture equally wide, so the title grows with it."""


@dataclass(frozen=True)
class Excerpt:
    system: Position | None
    """The one that it is about."""
    places: tuple[Position, ...]
    is_drafted: bool
    """Whether the board is as a draft would leave it."""

    @classmethod
    def of(cls, view: Game, system: Position | None, origins: Collection[Position], *, is_drafted: bool) -> Self:
        """As much as holds a system, its neighbours, and the places from which ships come or could."""
        places = [*view.systems, *view.hyperlanes]
        if system is None:
            return cls(None, tuple(places), is_drafted)

        came_from = view.last_move.origins if view.last_move and view.last_move.system == system else []
        wanted = {system, *origins, *came_from, *(neighbours(system) if is_on_grid(system) else ())}

        frame = Frame.of(view)
        corners = [frame.corner(place) for place in places if place in wanted]
        lefts, tops = [left for left, _top in corners], [top for _left, top in corners]

        def is_inside(place: Position) -> bool:
            left, top = frame.corner(place)
            return min(lefts) <= left <= max(lefts) and min(tops) <= top <= max(tops)

        return cls(system, tuple(filter(is_inside, places)), is_drafted)

    def contents(self, view: Game) -> object:
        """All that the picture is drawn from."""
        return self, self.systems(Reading(view, {}, "en")), self.move(view)

    def systems(self, reading: Reading) -> dict[Position, System]:
        return {place: system for place, system in survey(reading).items() if place in self.places}

    def move(self, view: Game) -> LastMove | None:
        move = view.last_move
        return move if move and {move.system, *move.origins} <= set(self.places) else None

    @property
    def title(self) -> Text:
        place = _("System {system}", system=self.system) if self.system else _("Galaxy")
        return _("{place} · with your draft", place=place) if self.is_drafted else place


def draw_excerpt(view: Game, names: Mapping[Seat, str], language: str, excerpt: Excerpt) -> Picture:
    reading, system = Reading(view, names, language), excerpt.system
    png = png_of(lay_out_excerpt(reading, excerpt), galaxy_palette())

    sentences = [describe_system(reading, system)] if system else [_presence(reading, seat) for seat in view.players]
    alt = alt_text([f"{reading.say(excerpt.title)}.", *sentences])
    return Picture(f"system-{system}.png" if system else "galaxy.png", png, alt)


def _presence(reading: Reading, seat: Seat) -> str:
    systems = [Verbatim(system) for system in sorted({unit.system for unit in reading.view.units_of(seat)})]
    return reading.say(_("{player} has units in {systems}.", player=seat, systems=systems or _("no system")))


def lay_out_excerpt(reading: Reading, excerpt: Excerpt) -> Block:
    view = reading.view
    frame, systems = Frame.of(view), excerpt.systems(reading)
    lanes = {place: lane for place, lane in view.hyperlanes.items() if place in excerpt.places}

    parts = [board(frame, systems, lanes)]
    if excerpt.system and not systems[excerpt.system].activated_by:
        parts.append(HIGHLIGHT.moved(*frame.corner(excerpt.system)))
    if move := excerpt.move(view):
        parts += move_arrows(frame, systems, move, reading.emblem(move.player).main)

    lefts, tops = zip(*map(frame.corner, excerpt.places), strict=True)
    width, height = max(lefts) - min(lefts) + HEX.width, max(tops) - min(tops) + HEX.height
    tiles = layers(width, height, [part.moved(-min(lefts), -min(tops)) for part in parts])

    title = fitted(reading.say(excerpt.title), black(max(width // TITLES_TO_A_WIDTH, 36)), width, smallest=24)
    return padded(column([title, tiles], gap=MARGIN // 2), MARGIN, MARGIN)
