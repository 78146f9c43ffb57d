"""The fleet that is suggested for a move, and what a move would leave stranded."""

from collections.abc import Sequence

from data.ti4 import UnitKind
from engine.core.question import Answer, Seat
from engine.hexes import Position
from engine.ti4.rules.capacity import load_of
from engine.ti4.rules.command_tokens import fleet_limit
from engine.ti4.rules.roles import bulk, is_cargo, is_ground_force, is_trooper, takes_fleet_pool
from engine.ti4.rules.routes import Navigator
from engine.ti4.rules.transport import by_origin
from engine.ti4.rules.units import CHEAPEST_FIRST, sheet_of, stacks
from engine.ti4.state import Game, Unit


def left_stranded(game: Game, player: Seat, moving: Sequence[Unit]) -> int:
    """How many fighters and ground forces lose their berth when these units leave."""
    leaving = {unit.id for unit in moving}
    return sum(
        load_of(game, player, [unit for unit in game.units_in(origin, player) if unit.id not in leaving]).stranded
        for origin in by_origin(moving)
    )


def task_force(navigator: Navigator, system: Position, able: Sequence[Unit]) -> Answer:
    """All that fits for a fight, one ship with a ground force for each free planet, or else nothing."""
    game, player = navigator.game, navigator.player
    is_fight = any(unit.owner != player for unit in game.units_in(system))
    planets = sum(game.planets[planet].owner != player for planet in game.planets_in(system))
    if not is_fight and not planets:
        return {}

    def troops_in(origin: Position) -> list[Unit]:
        troops = [unit for unit in able if unit.system == origin and is_trooper(game, unit)]
        return sorted(troops, key=lambda unit: bool(unit.planet))

    def troops_aboard(ship: Unit) -> int:
        return min(sheet_of(game, ship).capacity, len(troops_in(ship.system)), planets)

    room = max(0, fleet_limit(game, player) - load_of(game, player, game.units_in(system, player)).fleet)
    ships = sorted(_safe_ships(navigator, system, able), key=lambda ship: -CHEAPEST_FIRST.index(ship.kind))
    if not is_fight:
        ships = sorted(filter(troops_aboard, reversed(ships)), key=troops_aboard, reverse=True)[:1]

    force: list[Unit] = []
    for origin, group in by_origin(ships[:room]).items():
        berths = sum(sheet_of(game, ship).capacity for ship in group)
        troops = troops_in(origin)
        fighters = [unit for unit in able if unit.system == origin and unit.kind is UnitKind.FIGHTER]
        needed = len(troops) if is_fight and planets else planets
        leaving = [*group, *troops[: min(berths, needed)]]

        for unit in (u for u in [*troops[needed:], *fighters] if not u.planet):
            if len(leaving) - len(group) < berths and (is_fight or left_stranded(game, player, leaving)):
                leaving.append(unit)
        force += leaving

    landing = sum(is_ground_force(game, unit) for unit in force)
    force += _lifted(game, player, system, troops_in(system), planets - landing)
    return {option.id: option.most for option in stacks(force)}


def _lifted(game: Game, player: Seat, system: Position, garrison: list[Unit], lacking: int) -> list[Unit]:
    """Where too few ground forces come for the planets, the ships that are there fill their holds from the others."""
    present = game.units_in(system, player)
    aboard = [unit for unit in present if is_cargo(game, unit) and not unit.planet]
    lacking -= sum(is_ground_force(game, unit) for unit in aboard)
    if lacking <= 0:
        return []

    is_defended = any(unit.planet and unit.owner != player for unit in game.units_in(system))
    room = max(0, load_of(game, player, present).capacity - bulk(game, aboard))
    return garrison[: room if is_defended else min(room, lacking)]


def _safe_ships(navigator: Navigator, system: Position, able: Sequence[Unit]) -> list[Unit]:
    """The ships that get there without a gravity rift, with as many that need an extra move as can have one."""
    plain, boosted = [], []
    for ship in (unit for unit in able if takes_fleet_pool(navigator.game, unit) and unit.system != system):
        routes = [route for route in navigator.routes(ship).get(system, []) if not route.rifts]
        if any(not route.boosted for route in routes):
            plain.append(ship)
        elif routes:
            boosted.append(ship)

    boosted.sort(key=lambda ship: -sheet_of(navigator.game, ship).capacity)
    return [*plain, *boosted[: navigator.boosts]]
