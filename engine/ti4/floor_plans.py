"""A layout of the rulebook as it lies on the table: what is adjacent, and how far, before any system is placed."""

from collections.abc import Mapping, Sequence
from functools import cache

from data.ti4 import Box, Layout, Rule, Shape
from engine.core.question import Refusal
from engine.core.text import Text, Verbatim, _
from engine.hexes import CENTRE, Position, neighbours
from engine.ti4.hyperlanes import Hyperlane, lane_ends
from engine.ti4.maps import MECATOL_REX_TILE, Galaxy
from engine.ti4.minor_factions import has_minor_factions, minor_places

SHAPES: Mapping[str, Text] = {
    Shape.USUAL: _("Usual layout"),
    Shape.HYPERLANES: _("Hyperlane layout"),
    Shape.LARGE: _("Large galaxy"),
}


class FloorPlan:
    def __init__(self, layout: Layout, *, with_minor_factions: bool = False) -> None:
        self.layout = layout
        self.homes = tuple(map(Position, layout.homes))
        self.places = tuple(map(Position, layout.tiles))
        self.hyperlanes = {
            Position(position): Hyperlane(side=side, turns=turns)
            for position, (side, turns) in layout.hyperlanes.items()
        }

        empty, laid_out = self.galaxy({CENTRE: MECATOL_REX_TILE}), self.places
        if with_minor_factions:
            # Their homes take the place of one blue tile of each player's.
            reserved = minor_places(empty)
            self.places = tuple(place for place in laid_out if place not in reserved)
            self.layout = layout.model_copy(update={"blue": layout.blue - 1})

        systems, lanes = (CENTRE, *self.homes, *laid_out), lane_ends(self.hyperlanes)
        self.adjacent = {
            position: tuple(other for other in (*neighbours(position), *lanes.get(position, ())) if other in systems)
            for position in systems
        }

        self.rings = empty.steps_from(CENTRE, laid_out)
        """A ring is what lies so many steps from the centre, along hyperlanes too."""
        self.steps = {home: empty.steps_from(home, laid_out) for home in self.homes}
        self.nearest_homes = {place: self._nearest_homes(place) for place in self.places}
        self.routes_to_the_centre = {home: self._routes_from(home) for home in self.homes}
        """Every shortest way, as the positions passed on it."""

    def galaxy(self, tiles: Mapping[Position, int]) -> Galaxy:
        return Galaxy(tiles=dict(tiles), homes=list(self.homes), hyperlanes=dict(self.hyperlanes))

    def _nearest_homes(self, place: Position) -> Sequence[Position]:
        least = min(steps[place] for steps in self.steps.values())
        return [home for home, steps in self.steps.items() if steps[place] == least]

    def _routes_from(self, start: Position) -> Sequence[tuple[Position, ...]]:
        if self.rings[start] == 1:
            return [()]

        inward = [step for step in self.adjacent[start] if self.rings[step] < self.rings[start]]
        return [(step, *rest) for step in inward for rest in self._routes_from(step)]


def shapes_for(box: Box, players: int) -> list[Shape]:
    return [layout.shape for layout in box.all_layouts if layout.players == players]


@cache
def floor_plan(box: Box, players: int, shape: Shape = Shape.USUAL) -> FloorPlan:
    """Raises a `Refusal` if the box has no such layout."""
    check_players(box, players)
    fitting = {layout.players: layout for layout in box.all_layouts if layout.shape is shape}
    if players in fitting:
        return FloorPlan(fitting[players], with_minor_factions=has_minor_factions(box))

    if not fitting:
        raise Refusal(_("{layout}: the sets in play do not have that.", layout=SHAPES[shape]), Rule.SETUP)

    counts = [Verbatim(str(count)) for count in fitting]
    reason = _("{layout}: that is for these numbers of players: {counts}.", layout=SHAPES[shape], counts=counts)
    raise Refusal(reason, Rule.SETUP)


def check_players(box: Box, players: int) -> None:
    if players not in box.layouts:
        reason = _("A game needs {least} to {most} players.", least=min(box.layouts), most=max(box.layouts))
        raise Refusal(reason, Rule.SETUP)
