"""What everyone saw of a combat: the units, the dice and the losses."""

from data.ti4 import PlanetId, UnitKind
from engine.core.procedure import Record
from engine.core.question import Seat
from engine.core.visibility import Public
from engine.hexes import Position
from engine.ti4.rules.units import Cause
from engine.ti4.state import Unit, UnitId


class Die(Record):
    unit: UnitId
    kind: UnitKind
    hits_on: int
    bonus: int
    face: int
    planet: PlanetId | None = None
    """The planet that has rolled it as if it were a unit."""

    @property
    def hits(self) -> bool:
        return self.face + self.bonus >= self.hits_on


class Volley(Record):
    """One roll as it stood in the end, after any rerolls."""

    round: int
    """0 for what is fired before the combat."""
    player: Seat
    cause: Public[Cause]
    dice: list[Die]
    hits: int


class BattleReport(Record):
    attacker: Seat
    defender: Seat
    system: Position
    planet: PlanetId | None
    winner: Seat | None
    volleys: list[Volley]
    opening_forces: list[Unit]
    survivors: list[Unit]
    """Those that have retreated stand in another system."""
