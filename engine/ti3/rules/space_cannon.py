"""PDS firing at fleets."""

from collections.abc import Mapping
from dataclasses import dataclass

from pydantic import Field

from data.ti3 import Anomaly, Rule, UnitKind
from engine.core.abilities.queries import Permission, settle
from engine.core.abilities.triggers import Timing
from engine.core.procedure import Next, Procedure, Together, step
from engine.core.question import Allocate, Choose, Option, Refusal, Seat
from engine.core.text import Text, _
from engine.hexes import Position, neighbours
from engine.ti3.rules.battle import Cause
from engine.ti3.rules.rolls import CombatRoll
from engine.ti3.rules.trade import partners_of
from engine.ti3.rules.units import enemy_ships_in, ids_of, sheet_of, ships_in
from engine.ti3.state import Game, Unit, UnitId
from engine.ti3.timing import Event
from engine.ti3.topics import Topic


@dataclass
class MayFire(Permission):
    pds: Unit
    target: Seat
    system: Position


def can_fire(game: Game, pds: Unit, target: Seat, system: Position) -> bool:
    """Neither from aboard a ship, nor through a wormhole, nor into an ion storm."""
    return bool(
        not pds.aboard
        and (pds.system == system or (pds.system in neighbours(system) and sheet_of(game, pds).reach))
        and game.systems[system].tile.anomaly is not Anomaly.ION_STORM
        and ships_in(game, system, target)
        and settle(game, MayFire(pds, target, system))
    )


def cannons_in_range(game: Game, player: Seat, target: Seat, system: Position) -> list[Unit]:
    return [pds for pds in game.units_of(player, UnitKind.PDS) if can_fire(game, pds, target, system)]


class CannonFire(Event):
    """The others fire at the active player, who then fires at the fleet in the activated system."""

    player: Seat
    systems: list[Position]

    @step
    def opponents_fire(self, game: Game) -> Next:
        branches: dict[Seat, Procedure] = {
            seat: OpenFire(player=seat, target=self.player, systems=self.systems)
            for seat in game.others(self.player)
            if any(cannons_in_range(game, seat, self.player, system) for system in self.systems)
        }
        return Together(branches=branches, occasion=self.occasion(Timing.WHEN)) if branches else None

    @step
    def return_fire(self, game: Game) -> Next:
        enemies = enemy_ships_in(game, self.systems[0], self.player)
        return OpenFire(player=self.player, target=enemies[0].owner, systems=self.systems) if enemies else None

    def occasion(self, timing: Timing) -> Text:
        return _("PDS may fire into {systems}", systems=self.systems)


class OpenFire(Procedure):
    """Each PDS fires once, even if it has two systems in range."""

    player: Seat
    target: Seat
    systems: list[Position]
    aimed: dict[Position, list[UnitId]] = Field(default_factory=dict)

    @step
    def choose(self, game: Game) -> None:
        found = {system: ids_of(cannons_in_range(game, self.player, self.target, system)) for system in self.systems}
        in_range = {system: cannons for system, cannons in found.items() if cannons}
        if len(in_range) > 1:
            self.aimed = self._split(in_range)
            return

        is_partner = self.target in partners_of(game, self.player)
        question = Choose(
            seat=self.player,
            topic=Topic.FIRE,
            prompt=self._prompt,
            rule=Rule.PDS,
            options=[
                Option(system, system, _("Fire {units}", units={UnitKind.PDS.value: len(cannons)}))
                for system, cannons in in_range.items()
            ],
            decline=_("Hold fire"),
            suggestion={} if is_partner and not ships_in(game, self.systems[0], self.player) else {self.systems[0]: 1},
        )
        self.aimed = {system: in_range[system] for system in self.ask(question)}

    @step
    def fire(self, game: Game) -> Next:
        return [
            CombatRoll(player=self.player, purpose=Cause.SPACE_CANNON, units=units, target=self.target, system=system)
            for system, units in self.aimed.items()
        ]

    @property
    def _prompt(self) -> Text:
        return _("Fire your PDS at {target}?", target=self.target)

    def _split(self, in_range: Mapping[Position, list[UnitId]]) -> dict[Position, list[UnitId]]:
        reaches = [cannon for cannons in in_range.values() for cannon in cannons]

        def too_many(chosen: Mapping[Position, int]) -> Refusal | None:
            is_over = sum(chosen.values()) > len(set(reaches))
            return Refusal(_("Each PDS fires into one of the two systems."), Rule.PDS) if is_over else None

        question = Allocate(
            seat=self.player,
            topic=Topic.FIRE,
            prompt=self._prompt,
            rule=Rule.PDS,
            options=[Option(system, system, most=len(cannons)) for system, cannons in in_range.items()],
            too_much=too_many,
            decline=_("Hold fire"),
        )
        aimed: dict[Position, list[UnitId]] = {}
        for system, count in self.ask(question).items():
            idle = [cannon for cannon in in_range[system] if not any(cannon in busy for busy in aimed.values())]
            aimed[system] = sorted(idle, key=reaches.count)[:count]

        return aimed
