"""The tables at which a galaxy is built or drafted, and which table is which."""

from collections.abc import Sequence
from typing import Any, TypeVar

from bot.games.tabletop import Badge, LiveMap, Tabletop, Target
from bot.games.ti4.presenter import table_of
from bot.games.ti4.tabletop.game import GameTabletop
from bot.games.ti4.tabletop.hints import HINTS
from engine.core.question import Option, Seat
from engine.core.table import Table
from engine.core.text import Text
from engine.core.topics import BaseTopic
from engine.ti4.preparation.building import Building
from engine.ti4.preparation.milty import Milty
from engine.ti4.preparation.table import Preparation
from engine.ti4.state import Game
from engine.ti4.topics import Topic
from render.galactic.colours import LIVERY
from render.ti4.mapped import map_building, map_milty

P = TypeVar("P", bound=Preparation)


class PreparationTabletop(Tabletop[P]):
    def badge(self, view: P, seat: Seat) -> Badge:
        return Badge(LIVERY[view.colours[seat]].main)

    def hint(self, topic: BaseTopic) -> Text | None:
        return HINTS.get(topic)


class BuildingTabletop(PreparationTabletop[Building]):
    def map(self, view: Building, seat: Seat | None) -> LiveMap[Building]:
        return LiveMap((table_of(view), view.awaited), map_building)

    def targets(self, view: Building, seat: Seat, topic: BaseTopic, options: Sequence[Option[Any]]) -> list[Target]:
        """The number of a tile in the hand is no position."""
        return [Target([option.id] if topic == Topic.TILE_PLACE else []) for option in options]


class MiltyTabletop(PreparationTabletop[Milty]):
    def map(self, view: Milty, seat: Seat | None) -> LiveMap[Milty]:
        return LiveMap(table_of(view), map_milty)

    def targets(self, view: Milty, seat: Seat, topic: BaseTopic, options: Sequence[Option[Any]]) -> list[Target]:
        """A slice is too small to be read until a tap has brought it close."""
        return [Target([option.id], is_obvious=False) for option in options]


TABLETOPS: dict[type[Table], Tabletop[Any]] = {
    Game: GameTabletop(),
    Building: BuildingTabletop(),
    Milty: MiltyTabletop(),
}


class TI4Tabletop(Tabletop[Any]):
    def at(self, view: Table) -> Tabletop[Any]:
        return TABLETOPS[type(view)]
