"""Bombarding planets that no shield protects (rules 20 and 60)."""

from dataclasses import dataclass

from pydantic import Field

from data.ti4 import PlanetId, Rule, UnitKind
from engine.core.abilities.queries import Permission, Query, settle
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Allocate, Option, Refusal, Seat
from engine.core.text import _
from engine.hexes import Position
from engine.ti4.abilities import can_change
from engine.ti4.rules.combat import combatants
from engine.ti4.rules.roles import ships_in
from engine.ti4.rules.rolls import Exchange, Roll
from engine.ti4.rules.units import Cause, count_kinds, sheet_of
from engine.ti4.state import Game, Unit, UnitId
from engine.ti4.topics import Topic


@dataclass
class HasShield(Permission):
    unit: Unit


@dataclass
class HeedsShields(Permission):
    """Whether a shield keeps a player from bombarding."""

    player: Seat


@dataclass
class Bombers(Query):
    """The units that can use their Bombardment. A ground force needs an ability for that."""

    player: Seat
    system: Position
    units: list[Unit]


@dataclass
class MayBombard(Permission):
    player: Seat
    planet: PlanetId


@dataclass
class BombardmentHasEffect(Permission):
    """A planet without ground forces is bombarded only for the sake of an ability."""

    player: Seat
    planet: PlanetId


def shields_on(game: Game, planet: PlanetId) -> list[Unit]:
    """Another player's war sun in the system switches a shield off (60.3)."""
    suns = {ship.owner for ship in ships_in(game, game.planets[planet].system) if ship.kind is UnitKind.WAR_SUN}
    return [
        unit
        for unit in game.units_on(planet)
        if sheet_of(game, unit).planetary_shield and suns <= {unit.owner} and settle(game, HasShield(unit))
    ]


def bombers(game: Game, player: Seat, system: Position) -> list[Unit]:
    ships = [ship for ship in ships_in(game, system, player) if sheet_of(game, ship).bombardment]
    return settle(game, Bombers(player, system, ships)).units if can_change(game.box, Bombers) else ships


def may_bombard(game: Game, player: Seat, planet: PlanetId) -> bool:
    is_shielded = shields_on(game, planet) and settle(game, HeedsShields(player))
    return not is_shielded and bool(settle(game, MayBombard(player, planet)))


def garrison(game: Game, planet: PlanetId, invader: Seat) -> list[Unit]:
    """The ground forces of another player on a planet, or the neutral ones."""
    defender = game.defender_of(planet)
    return combatants(game, defender, game.planets[planet].system, planet) if defender and defender != invader else []


def is_worth_bombarding(game: Game, player: Seat, planet: PlanetId) -> bool:
    return bool(settle(game, BombardmentHasEffect(player, planet, allowed=bool(garrison(game, planet, player)))))


def bombard(game: Game, player: Seat, planet: PlanetId, units: list[UnitId]) -> Exchange:
    card, defender = game.planets[planet], game.defender_of(planet)
    assert defender
    roll = Roll(player=player, target=defender, cause=Cause.BOMBARDMENT, units=units, system=card.system, planet=planet)
    return Exchange(rolls=[roll])


class Bombardment(Procedure):
    """Every unit is given its planet before any die is rolled (20.1)."""

    player: Seat
    system: Position
    planets: list[PlanetId] = Field(default_factory=list)
    """The targets, in the order in which they are bombarded."""

    @step
    def declare(self, game: Game) -> Next:
        ships = bombers(game, self.player, self.system)
        fleet = count_kinds(ships)
        planets = [
            planet
            for planet in game.planets_in(self.system)
            if is_worth_bombarding(game, self.player, planet) and may_bombard(game, self.player, planet)
        ]
        if not ships or not planets:
            return None

        def too_much(chosen: dict[tuple[str, PlanetId], int]) -> Refusal | None:
            for kind, count in fleet.items():
                if sum(sent for (sent_kind, _planet), sent in chosen.items() if sent_kind == kind) > count:
                    return Refusal(_("You have only {units} here.", units={kind: count}), Rule.BOMBARDMENT)
            return None

        strongest = max(planets, key=lambda planet: len(garrison(game, planet, self.player)))
        chosen = self.ask(
            Allocate(
                seat=self.player,
                topic=Topic.BOMBARD,
                prompt=_("Choose what bombards which planet"),
                rule=Rule.BOMBARDMENT,
                options=[
                    Option(f"{kind}/{planet}", (kind, planet), most=count)
                    for planet in planets
                    for kind, count in fleet.items()
                ],
                decline=_("No bombardment"),
                too_much=too_much,
                suggestion={f"{kind}/{strongest}": count for kind, count in fleet.items()},
            )
        )

        sent: dict[PlanetId, list[UnitId]] = {}
        for (kind, planet), count in chosen.items():
            for ship in [ship for ship in ships if ship.kind == kind][:count]:
                ships.remove(ship)
                sent.setdefault(planet, []).append(ship.id)

        self.planets = list(sent)
        for planet in sent:
            game.log(_("{player} bombards {planet}.", player=self.player, planet=planet))
        return [bombard(game, self.player, planet, units) for planet, units in sent.items()]
