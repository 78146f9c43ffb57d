"""Galaxies, as `mecatol map` shows them."""

from dataclasses import dataclass
from random import Random

from pydantic import JsonValue

from engine.core.edition import Edition
from engine.ti4.balance import balance
from engine.ti4.editions import box_of
from engine.ti4.galaxy import generated
from engine.ti4.maps import Galaxy
from engine.ti4.notation.map_strings import read_map, write_map
from render.picture import Picture
from render.ti4.preview import draw_preview

USUAL_TABLE = 6


@dataclass(frozen=True)
class GalaxyMap:
    galaxy: Galaxy
    edition: Edition

    def picture(self) -> Picture:
        return draw_preview(self.galaxy, edition=self.edition)

    def report(self) -> str:
        rows = [
            f"{home:4}  {wealth.resources:9.1f}  {wealth.influence:9.1f}  {wealth.value:5.1f}"
            for home, wealth in balance(self.galaxy).items()
        ]
        return "\n".join([write_map(self.galaxy), "", "Home  Resources  Influence  Value", *rows])

    def facts(self) -> dict[str, JsonValue]:
        return {
            "homes": [*sorted(self.galaxy.homes)],
            "tiles": {position: str(tile) for position, tile in sorted(self.galaxy.tiles.items())},
        }

    def details(self) -> dict[str, JsonValue]:
        return {
            "hyperlanes": {position: str(tile) for position, tile in sorted(self.galaxy.hyperlanes.items())},
            "string": write_map(self.galaxy),
        }


class TI4Maps:
    def generated(self, edition: Edition, players: int | None, lots: Random) -> GalaxyMap:
        return GalaxyMap(generated(box_of(edition), players or USUAL_TABLE, lots), edition)

    def read(self, edition: Edition, string: str, players: int | None, homes: str) -> GalaxyMap:
        return GalaxyMap(read_map(box_of(edition), string, players, homes), edition)
