"""Firing at ships that have arrived, and at troops that are landing (rule 87)."""

from dataclasses import dataclass, replace
from typing import Self

from data.ti4 import PlanetId, Rule
from engine.core.abilities.queries import Query, settle
from engine.core.abilities.table import Effect
from engine.core.procedure import Next, Procedure, Together, step
from engine.core.question import Choose, Option, Seat
from engine.core.standstill import surveying
from engine.core.text import Value, _
from engine.hexes import Position
from engine.ti4.rules.adjacency import adjacent
from engine.ti4.rules.combat import combatants
from engine.ti4.rules.limits import KeepLimits
from engine.ti4.rules.planet_abilities import emplacements, planet_shots
from engine.ti4.rules.roles import ships_in
from engine.ti4.rules.rolls import Exchange, Roll, salvo
from engine.ti4.rules.units import Cause, count_kinds, with_sheets
from engine.ti4.state import Game, PlanetCard, Unit
from engine.ti4.topics import Topic


@dataclass
class CannonRange(Query):
    unit: Unit
    reaches_adjacent: bool = False


@dataclass
class Battery(Query):
    """The units that take part when a player uses Space Cannon."""

    player: Seat
    system: Position
    planet: PlanetId | None
    units: list[Unit]


@surveying
def cannons(game: Game, player: Seat, system: Position, planet: PlanetId | None = None) -> list[Unit]:
    """A player's units that can fire into the space of a system, or that stand on a planet."""
    armed = [unit for unit, sheet in with_sheets(game, player) if sheet.space_cannon]
    if planet:
        in_range = [unit for unit in armed if unit.planet == planet]
    else:
        in_range = [
            unit
            for unit in armed
            if unit.system == system
            or (settle(game, CannonRange(unit)).reaches_adjacent and unit.system in adjacent(game, system, player))
        ]

    planets = [gun for gun in emplacements(game, player) if gun.system == system and planet in (None, gun.planet)]
    return [*settle(game, Battery(player, system, planet, in_range)).units, *planets]


def _named_guns(game: Game, guns: list[Unit]) -> Value:
    """A planet that fires goes by its own name."""
    planets = [_("the cannon of {planet}", planet=gun.planet) for gun in guns if gun.planet and planet_shots(game, gun)]
    units = count_kinds(gun for gun in guns if not planet_shots(game, gun))
    if not planets:
        return units

    return [*(_("{units}", units={kind: count}) for kind, count in units.items()), *planets]


@dataclass(frozen=True)
class Unfired:
    """How a system stood when a draft went on as if the cannons of others would miss."""

    player: Seat
    system: Position
    units: list[Unit]
    planets: dict[PlanetId, PlanetCard]
    effects: list[Effect]

    @classmethod
    def at(cls, game: Game, player: Seat, system: Position) -> Self:
        planets = {planet: replace(game.planets[planet]) for planet in game.planets_in(system)}
        return cls(player, system, [unit.twin() for unit in game.units_in(system)], planets, [*game.effects])

    def taken_back(self, view: Game) -> Game:
        """A view, to be read only, in which the system stands so again."""
        elsewhere = [unit for unit in view.units.values() if unit.system != self.system]
        units = {unit.id: unit for unit in (*elsewhere, *self.units)}
        earlier = {"units": units, "planets": view.planets | self.planets, "effects": self.effects, "stack": []}
        return view.model_copy(update=earlier)


class SpaceCannonOffense(Procedure):
    """The active player fires first, then the others clockwise (87.2)."""

    player: Seat
    system: Position

    @step
    def open_fire(self, game: Game) -> Next:
        if not ships_in(game, self.system):
            return None

        with game.standstill():
            gunners = [seat for seat in game.clockwise_from(self.player) if cannons(game, seat, self.system)]

        branches: dict[Seat, Procedure] = {
            seat: FireCannons(player=seat, active=self.player, system=self.system) for seat in gunners
        }
        if not branches:
            return None

        # With no fleet to fight, a draft goes on to the landing, so that the turn need not wait for its player again.
        unopposed = all(ship.owner == self.player for ship in ships_in(game, self.system))
        others = [seat for seat in gunners if seat != self.player]
        if unopposed and others and game.now.rehearsing == self.player:
            game.now.supposition = Unfired.at(game, self.player, self.system)
            game.tell(self.player, _("The rest supposes that no space cannon of {players} hits.", players=others))

        occasion = _("Space cannon fire into {system}", system=self.system)
        return Together(branches=branches, occasion=occasion, independent=unopposed)


class FireCannons(Procedure):
    """Others can only fire at the active player, who in turn picks a target (87.5, 87.7)."""

    player: Seat
    active: Seat
    system: Position
    planet: PlanetId | None = None

    @step
    def fire(self, game: Game) -> Next:
        units = cannons(game, self.player, self.system, self.planet)
        targets = [
            target
            for target in (game.others(self.player) if self.player == self.active else [self.active])
            if units
            and combatants(game, target, self.system, self.planet)
            and salvo(game, units, target, Cause.SPACE_CANNON, self.system, self.planet).guns
        ]
        if not targets:
            return None

        target = self.pick_or_decline(
            Choose(
                seat=self.player,
                topic=Topic.SPACE_CANNON,
                about=(self.planet or self.system,),
                prompt=_("Fire {units} at {place}?", units=_named_guns(game, units), place=self.planet or self.system),
                rule=Rule.SPACE_CANNON,
                options=[Option(target, target, _("Fire at {player}", player=target)) for target in targets],
                decline=_("Hold fire"),
                suggestion={targets[0]: 1},
            )
        )
        if target is None:
            return None

        roll = Roll(
            player=self.player,
            target=target,
            cause=Cause.SPACE_CANNON,
            units=[unit.id for unit in units],
            system=self.system,
            planet=self.planet,
        )
        return [Exchange(rolls=[roll]), KeepLimits()]
