"""The home system that a player begins with (step 2 of the set-up)."""

from collections.abc import Collection

from data.ti4 import Box
from engine.core.question import Seat


def home_tiles_for(box: Box, player: Seat, seats: Collection[Seat]) -> list[int]:
    """Those that a faction could have. It cannot have the home of another that is playing."""
    tiles = box.factions[player].home_tiles
    return [tile for tile in tiles if box.tiles[tile].faction == player or box.tiles[tile].faction not in seats]


def all_have_homes(box: Box, seats: Collection[Seat]) -> bool:
    return all(home_tiles_for(box, seat, seats) for seat in seats)
