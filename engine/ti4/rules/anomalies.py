"""Which anomalies a system has (rule 8)."""

from collections.abc import Sequence
from dataclasses import dataclass

from data.ti4 import Anomaly
from engine.core.abilities.queries import Query, settle
from engine.hexes import Position
from engine.ti4.abilities import can_change
from engine.ti4.state import Game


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
