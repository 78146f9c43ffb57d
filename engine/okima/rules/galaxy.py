"""Adjacency, routes, control and blockades (96, 205, 210)."""

from collections.abc import Iterable

from data.okima.catalogue import TILES
from data.okima.components import Tile
from data.okima.vocabulary import Keyword, Perk, Works
from engine.core.question import Seat
from engine.hexes import Position, neighbours
from engine.okima.rules.perks import hull_points, is_built_as, perk, use, value_of
from engine.okima.state.systems import Colony, Structure
from engine.okima.state.table import Okima
from engine.okima.state.units import NEUTRAL, Unit

DETECTING_SENSORS = 2
FAR_SENSORS = 3


def tile_at(game: Okima, at: Position) -> Tile:
    return TILES[game.systems[at].tile]


def structures(game: Okima, kind: Works, owner: Seat | None = None) -> list[Structure]:
    return [each for each in game.structures if each.kind is kind and owner in (None, each.owner)]


def has_route(game: Okima, at: Position) -> bool:
    return any(each.at == at and each.kind is Works.ROUTE for each in game.structures)


def is_dangerous(game: Okima, at: Position) -> bool:
    return tile_at(game, at).dangerous and not has_route(game, at)


def is_passable(game: Okima, at: Position) -> bool:
    """Of an explored system."""
    return at in game.systems and (not tile_at(game, at).impassable or has_route(game, at))


def gates_of(game: Okima, seat: Seat) -> list[Position]:
    gates = structures(game, Works.GATE)
    uses_all = any(gate.owner != seat for gate in gates) and perk(game, seat, Perk.ALL_GATES)
    return [gate.at for gate in gates if gate.owner == seat or uses_all]


def adjacent(game: Okima, seat: Seat, at: Position) -> list[Position]:
    """Explored or not."""
    around = [other for other in neighbours(at) if other in game.systems or other in game.unexplored]
    if at in game.systems and tile_at(game, at).tunnel:
        around += [other for other, system in game.systems.items() if TILES[system.tile].tunnel]

    if game.structures and at in (gates := gates_of(game, seat)):
        around += gates

    return [other for other in dict.fromkeys(around) if other != at]


def research_ships(game: Okima, seat: Seat) -> list[Unit]:
    return [ship for ship in game.empires[seat].civil if is_built_as(ship, Keyword.SURVEYOR)]


def outposts(game: Okima, seat: Seat) -> list[Position]:
    return [*(colony.at for colony in game.colonies_of(seat)), *(ship.at for ship in research_ships(game, seat))]


def visitors(game: Okima, seat: Seat, at: Position) -> list[Seat]:
    """The others who have ships in a system, neutrals included."""
    civil = (other for other in game.seats if any(ship.at == at for ship in game.empires[other].civil))
    return [other for other in dict.fromkeys([*game.fleets.get(at, ()), *civil]) if other != seat]


def watch_level(game: Okima, seat: Seat, at: Position) -> int:
    level = game.empires[seat].watches.get(at, 0) if seat != NEUTRAL else 0
    return level and level + perk(game, seat, Perk.STRICT_POLICE)


def is_cloaked(game: Okima, unit: Unit, against: Seat) -> bool:
    """Unless that seat's sensors or watches detect it (352, 358, 440)."""
    if not value_of(game, unit, Keyword.CLOAK):
        return False

    level = perk(game, against, Perk.SENSOR_LEVEL)
    if level >= DETECTING_SENSORS:
        empire = game.empires[against]
        covered = [unit.at, *(adjacent(game, against, unit.at) if level >= FAR_SENSORS else ())]
        has_sensors = any(ship.at in covered and use(game, ship, Keyword.SENSORS) for ship in empire.ships)
        if has_sensors or any(at in empire.watches for at in covered):
            return False

    return bool(use(game, unit, Keyword.CLOAK))


def contenders(game: Okima, at: Position) -> list[Seat]:
    watching = (seat for seat, empire in game.empires.items() if at in empire.watches)
    return list(dict.fromkeys([*game.fleets.get(at, ()), *watching]))


def strength(game: Okima, seat: Seat, at: Position) -> int:
    """The hull points that count for control. In a view, those of others are as they were announced."""
    fleet = game.fleet(seat, at)
    if seat in game.fleets.get(at, ()) and not fleet:
        return game.announced.get(at, {}).get(seat, 1)

    rivals = [rival for rival in contenders(game, at) if rival != seat]
    seen = [ship for ship in fleet if not (rivals and all(is_cloaked(game, ship, rival) for rival in rivals))]
    return sum(map(hull_points, seen)) + watch_level(game, seat, at)


def controller(game: Okima, at: Position) -> Seat | None:
    """Nobody controls a system in a tie. An empty one belongs to its colony's owner."""
    present = contenders(game, at)
    if len(present) < 2:
        return present[0] if present else game.owner_of(at)

    (most, strongest), (second, _other), *_rest = sorted(((strength(game, s, at), s) for s in present), reverse=True)
    return strongest if most > second else None


def announce_strengths(game: Okima) -> None:
    met = {at: present for at in game.fleets if len(present := contenders(game, at)) > 1}
    game.announced = {at: {seat: strength(game, seat, at) for seat in present} for at, present in met.items()}


def blockades(game: Okima) -> dict[Position, Seat]:
    """By whom. Neutrals always blockade."""
    wishes = [(at, seat) for seat, empire in game.empires.items() for at in empire.blockading]
    wishes += [(at, NEUTRAL) for at, present in game.fleets.items() if NEUTRAL in present]
    return {at: seat for at, seat in wishes if seat in game.fleets.get(at, ()) and controller(game, at) == seat}


def closed_to(game: Okima, seat: Seat) -> set[Position]:
    return {at for at, blockader in blockades(game).items() if blockader != seat}


def open_colonies(game: Okima, seat: Seat) -> list[Colony]:
    """Those that yield and produce."""
    closed = closed_to(game, seat)
    return [colony for colony in game.colonies_of(seat) if colony.at not in closed]


def routes_for(game: Okima, seat: Seat) -> set[Position]:
    """Anyone's routes serve everyone. A blockade interrupts them."""
    routes = {route.at for route in structures(game, Works.ROUTE)}
    if perk(game, seat, Perk.PLANET_ROUTES):
        routes.update(at for at, system in game.systems.items() if system.planet)

    return routes and routes - closed_to(game, seat)


def connected_colonies(game: Okima, seat: Seat) -> list[Colony]:
    routes, home = routes_for(game, seat), game.empires[seat].home
    reached = [home] if home in routes else []
    for at in reached:
        reached.extend([other for other in adjacent(game, seat, at) if other in routes and other not in reached])

    return [colony for colony in game.colonies_of(seat) if colony.at in reached[1:]]


def around(game: Okima, seat: Seat, places: Iterable[Position]) -> set[Position]:
    return {other for at in places for other in adjacent(game, seat, at)}
