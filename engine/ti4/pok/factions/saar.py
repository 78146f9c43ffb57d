"""The leaders and the mech of the Clan of Saar."""

from collections import Counter
from typing import NamedTuple

from data.ti4 import PlanetId, Rule, UnitKind
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import ACTION, After
from engine.core.procedure import Next, step
from engine.core.question import Allocate, Option, Refusal, Seat
from engine.core.text import _
from engine.hexes import Position
from engine.ti4.abilities import Stake
from engine.ti4.archetypes.aiming import best_first
from engine.ti4.leaders import Agent, Commander, Hero
from engine.ti4.rules.action_phase import Turn
from engine.ti4.rules.adjacency import adjacent
from engine.ti4.rules.capacity import load_of
from engine.ti4.rules.control import GainControl
from engine.ti4.rules.placement import Place, has_room
from engine.ti4.rules.production import Produce
from engine.ti4.rules.roles import is_ship, ships_in
from engine.ti4.rules.routes import MoveValue, Navigator, move_value
from engine.ti4.rules.tactical_action import Activation, TacticalAction
from engine.ti4.rules.units import UNLIMITED, Destroy, count_kinds, sheet_of, stacks, still_there
from engine.ti4.sources import Deploy
from engine.ti4.state import Game, Unit, UnitId
from engine.ti4.topics import Topic


def top_speed(game: Game) -> int:
    return max((move_value(game, unit) for unit in game.units.values() if is_ship(game, unit)), default=0)


class CaptainMendosa(Agent):
    """It overrides a nebula. What adds to a move value is not copied, and still adds to the new one."""

    window = After(Activation)
    lasts = TacticalAction

    ship: UnitId | None = None
    move: int = 0

    def laggards(self, game: Game, player: Seat) -> list[Unit]:
        ships, fastest = Navigator(game, player).free_ships(), top_speed(game)
        return [ship for ship in ships if is_ship(game, ship) and move_value(game, ship) < fastest]

    def applies(self, game: Game, activation: Activation) -> bool:
        return bool(self.laggards(game, activation.player))

    @step
    def aim(self, game: Game) -> Next:
        activation, self.move = game.within(Activation), top_speed(game)
        navigator = Navigator(game, activation.player)

        def need(option: Option[UnitId]) -> tuple[bool, int]:
            ship = game.units[option.value]
            distance = navigator.distance(ship.system, activation.system) or 0
            return move_value(game, ship) < distance <= self.move, sheet_of(game, ship).capacity

        ships = [Option(option.id, option.value.units[0]) for option in stacks(self.laggards(game, activation.player))]
        self.ship = self.choose_option(_("Choose the ship"), sorted(ships, key=need, reverse=True))

        ship = game.units[self.ship]
        game.log(_("One {unit} in {system} now moves {move}.", unit=ship.kind, system=ship.system, move=self.move))
        return None

    @modifies
    def hasten(self, game: Game, value: MoveValue) -> None:
        if value.ship.id == self.ship:
            value.move = self.move


class Delivery(NamedTuple):
    kind: UnitKind
    system: Position
    planet: PlanetId | None


class RowlSarrig(Commander):
    """It comes at once, before any unit is lost for want of capacity where it was produced."""

    window = After(Produce)
    at_once = True
    quiet = True
    unlocks_at = 3

    @classmethod
    def progress(cls, game: Game, player: Seat) -> int:
        return len(game.units_of(player, UnitKind.SPACE_DOCK))

    def recruits(self, game: Game, production: Produce) -> list[Unit]:
        return still_there(game, (unit.id for unit in production.produced if unit.kind in UNLIMITED))

    def places(self, game: Game, dock: Unit, kind: UnitKind) -> list[PlanetId | None]:
        """A dock in space sends infantry to any of the player's planets there, as if it had produced them."""
        owners = {ship.owner for ship in ships_in(game, dock.system)}
        if owners and self.player not in owners:
            return []

        if kind is UnitKind.FIGHTER:
            return [None]

        planets = (
            planet for planet in game.planets_in(dock.system, self.player) if has_room(game, self.player, kind, planet)
        )
        return [dock.planet] if dock.planet else [*planets, None]

    def deliveries(self, game: Game, production: Produce) -> list[Delivery]:
        docks = game.units_of(self.player, UnitKind.SPACE_DOCK)
        deliveries = (
            Delivery(unit.kind, dock.system, planet)
            for unit in self.recruits(game, production)
            for dock in docks
            for planet in self.places(game, dock, unit.kind)
            if dock.system != unit.system or (dock.id not in production.producers and planet != unit.planet)
        )
        return list(dict.fromkeys(deliveries))

    def applies(self, game: Game, production: Produce) -> bool:
        return production.player == self.player and bool(self.deliveries(game, production))

    @step
    def resolve(self, game: Game) -> Next:
        production = game.within(Produce)
        recruits = self.recruits(game, production)
        chosen = self.ask(self._question(game, production))
        if chosen:
            game.log(_("{player} uses {card}.", player=self.player, card=self.card), cards=[self.card])
            if game.now.took_effect is not None:
                game.now.took_effect.add(self.card)

        for (kind, system, planet), count in chosen.items():
            sent = [unit for unit in recruits if unit.kind is kind][:count]
            for unit in sent:
                recruits.remove(unit)
                unit.system, unit.planet = system, planet

            units, where = count_kinds(sent), planet or system
            game.log(_("{player} places {units} at {where}.", player=self.player, units=units, where=where))
        return None

    def _is_wanted(self, game: Game, delivery: Delivery) -> bool:
        """The place has no such unit, and has room for one."""
        present = game.units_in(delivery.system, self.player)
        if any((unit.kind, unit.planet) == (delivery.kind, delivery.planet) for unit in present):
            return False

        recruit = Unit(id=UnitId(0), owner=self.player, **delivery._asdict())
        return load_of(game, self.player, [*present, recruit]) == load_of(game, self.player, present)

    def _question(self, game: Game, production: Produce) -> Allocate[Delivery]:
        recruits = self.recruits(game, production)
        made = Counter(unit.kind for unit in recruits)

        def too_much(chosen: dict[Delivery, int]) -> Refusal | None:
            if Counter(delivery.kind for delivery in Counter(chosen).elements()) <= made:
                return None
            return Refusal(_("You have produced only {units}.", units=count_kinds(recruits)), Rule.PRODUCING_UNITS)

        options = [
            Option("/".join(filter(None, delivery)), delivery, most=made[delivery.kind])
            for delivery in self.deliveries(game, production)
        ]
        unguarded = (option for option in options if self._is_wanted(game, option.value))
        return Allocate(
            seat=self.player,
            topic=Topic.RELOCATE,
            about=(self.card,),
            prompt=_("{card}: send any of {units} to other space docks", card=self.card, units=count_kinds(recruits)),
            rule=Rule.PRODUCING_UNITS,
            options=options,
            decline=_("Leave them where they are"),
            too_much=too_much,
            suggestion=next(({option.id: 1} for option in unguarded), {}),
        )


class GurnoAggero(Hero):
    """A dock is not adjacent to its own system."""

    window = ACTION

    def victims(self, game: Game, system: Position) -> list[Unit]:
        return [unit for unit in game.units_in(system) if unit.owner != self.player and unit.kind in UNLIMITED]

    def targets(self, game: Game) -> list[Position]:
        """The most crowded first."""
        docks = game.units_of(self.player, UnitKind.SPACE_DOCK)
        near = (system for dock in docks for system in adjacent(game, dock.system, self.player))
        crowds = {system: len(self.victims(game, system)) for system in near}
        return best_first((system for system in crowds if crowds[system]), lambda system: crowds[system])

    def applies(self, game: Game, turn: Turn) -> bool:
        return bool(self.targets(game))

    @step
    def resolve(self, game: Game) -> Next:
        system = self.choose(_("Choose a system"), self.targets(game))
        return Destroy(units=self.victims(game, system), by=self.player)


class ScavengerZeta(Deploy):
    window = After(GainControl)
    trade_goods = 1
    needs = Stake.GOODS

    def applies(self, game: Game, gain: GainControl) -> bool:
        is_held = gain.player == self.player and gain.planet in game.planets_of(self.player)
        return is_held and has_room(game, self.player, UnitKind.MECH, gain.planet)

    @step
    def resolve(self, game: Game) -> Next:
        return Place.on(game, self.player, UnitKind.MECH, game.within(GainControl).planet)
