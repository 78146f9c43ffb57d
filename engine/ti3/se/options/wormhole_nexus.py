"""The Wormhole Nexus. It borders on nothing, and has a wormhole of each kind."""

from data.ti3 import TileId
from engine.core.abilities.triggers import When
from engine.core.procedure import Next, step
from engine.hexes import Position
from engine.ti3.rules.opening import Opening
from engine.ti3.sources import TableRule
from engine.ti3.state import Game

NEXUS = Position("nexus")


class WormholeNexus(TableRule):
    window = When(Opening)

    @step
    def resolve(self, game: Game) -> Next:
        game.add_system(NEXUS, TileId("wormhole_nexus"))
        return None
