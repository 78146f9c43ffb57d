"""A system as a finished hex: territory, border, stars, anomaly and contents."""

from dataclasses import dataclass

from render.colours import SPACE
from render.galactic.hexes import (
    BRACKETS,
    GLOW,
    HEX,
    ActiveRim,
    cleared_behind,
    over_hex,
    territory,
)
from render.galactic.sky import stars
from render.hexagon import ALL_EDGES
from render.layout import Assembly, Block, cell, layers, upon
from render.ti4.anomalies import anomaly_art
from render.ti4.arrangement import arrange
from render.ti4.contents import System


@dataclass(frozen=True)
class Tile(Assembly):
    """`frontier` holds the edges on which the holder's territory ends."""

    system: System
    frontier: frozenset[int] = ALL_EDGES

    def content(self) -> Block:
        system, holder = self.system, self.system.holder
        ground = holder.livery.territory if holder else SPACE
        contents = arrange(system).block

        parts = [territory(holder.colour if holder else None, self.frontier), stars(system.label, HEX, GLOW + 2)]
        if system.anomalies:
            art = [cell(anomaly_art(anomaly), HEX.width, HEX.height + 16) for anomaly in system.anomalies]
            parts += [upon(ground, block) for block in (*art, BRACKETS)]
            parts.append(cleared_behind(contents, ground))

        if system.activated_by:
            parts.append(upon(ground, over_hex(ActiveRim(system.activated_by.colour))))

        # Every territory is nearly as dark as open space, so one set of sprites serves them all.
        return layers(HEX.width, HEX.height, [*parts, upon(SPACE, contents)])

    def block(self) -> Block:
        return over_hex(self)
