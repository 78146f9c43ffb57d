"""Which anomalies a system has (rule 8)."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

from data.ti4 import Anomaly
from engine.core.abilities.queries import Query, settle
from engine.core.standstill import depends_on
from engine.hexes import Position
from engine.ti4.abilities import can_change
from engine.ti4.rules.adjacency import tiles_laid
from engine.ti4.state import Game

AnomalyMap: TypeAlias = tuple[tuple[Position, tuple[Anomaly, ...]], ...]


@dataclass
class Anomalies(Query):
    system: Position
    present: list[Anomaly]

    def add(self, anomaly: Anomaly) -> None:
        if anomaly not in self.present:
            self.present.append(anomaly)


def anomalies_in(game: Game, system: Position) -> Sequence[Anomaly]:
    printed = game.systems[system].tile.anomalies
    return settle(game, Anomalies(system, list(printed))).present if can_change(game.box, Anomalies) else printed


def all_anomalies(game: Game) -> AnomalyMap:
    """The systems that have any."""
    if not can_change(game.box, Anomalies):
        return _printed_anomalies(game)

    return tuple((system, tuple(found)) for system in game.systems if (found := anomalies_in(game, system)))


@depends_on(tiles_laid)
def _printed_anomalies(game: Game) -> AnomalyMap:
    return tuple(
        (place, tuple(system.tile.anomalies)) for place, system in game.systems.items() if system.tile.anomalies
    )
