"""Reading what each system holds off a view."""

from collections import defaultdict
from collections.abc import Sequence

from data.ti4 import PLANETS, PlanetId, UnitKind, Wormhole
from engine.core.question import Seat
from engine.core.text import _
from engine.hexes import Position
from engine.ti4.rules.adjacency import chart
from engine.ti4.rules.anomalies import anomalies_in
from engine.ti4.state import MECATOL_REX, Unit
from render.text import as_sentence
from render.ti4.contents import Custodians, Force, Marker, Stack, System, World
from render.ti4.reading import Reading


def survey(reading: Reading) -> dict[Position, System]:
    units: dict[Position, list[Unit]] = defaultdict(list)
    for unit in reading.view.units.values():
        units[unit.system].append(unit)

    wormholes = chart(reading.view).wormholes
    return {
        position: _system(reading, position, units[position], wormholes.get(position, set()))
        for position in reading.view.systems
    }


def _system(reading: Reading, position: Position, units: Sequence[Unit], wormholes: set[Wormhole]) -> System:
    view = reading.view
    system = view.systems[position]
    tile = system.tile

    home_of = next((seat for seat, player in view.players.items() if player.home == position), None)
    activated_by = view.active_player if position == view.active_system else None
    mover = view.last_move.player if view.last_move and view.last_move.system == position else None
    taken_by = view.custodians_taken_by

    markers = {Marker.FRONTIER: system.frontier, Marker.STORM: system.storm}
    return System(
        label=position,
        caption=reading.say(_("Home")).upper() if home_of else _caption(reading, position),
        worlds=tuple(world_of(reading, planet, units) for planet in view.planets_in(position)),
        fleets=forces(reading, [unit for unit in units if not unit.planet], first=activated_by),
        tokens=tuple(map(reading.emblem, system.tokens)),
        wormholes=tuple(sorted(wormholes)),
        anomalies=tuple(anomalies_in(view, position)),
        markers=tuple(marker for marker, is_there in markers.items() if is_there),
        custodians=Custodians(reading.emblem(taken_by) if taken_by else None) if MECATOL_REX in tile.planets else None,
        home_of=reading.emblem(home_of) if home_of else None,
        activated_by=reading.emblem(activated_by) if activated_by else None,
        last_visitor=reading.emblem(mover) if mover else None,
    )


def _caption(reading: Reading, position: Position) -> str:
    """The tile's name where it says more than its planets' do, or else the kind of anomaly."""
    if minor := reading.view.systems[position].minor:
        return reading.faction(minor)

    tile = reading.view.systems[position].tile
    if tile.lies_apart or Wormhole.DELTA in tile.wormholes or (tile.anomalies and not tile.planets):
        return reading.printed(tile.name)

    return as_sentence(reading.say(list(anomalies_in(reading.view, position))))


def world_of(reading: Reading, planet: PlanetId, units: Sequence[Unit] = ()) -> World:
    printed = PLANETS[planet]
    card = reading.view.planets[planet]
    value = reading.planet(planet)

    return World(
        planet=planet,
        name=reading.printed(printed.name),
        resources=value.resources,
        influence=value.influence,
        traits=tuple(value.traits),
        specialty=value.specialty,
        owner=reading.emblem(card.owner) if card.owner else None,
        exhausted=card.exhausted and card.owner is not None,
        attachments=reading.attachments(planet),
        forces=forces(reading, [unit for unit in units if unit.planet == planet], first=card.owner),
        markers=reading.markers(planet),
        commodities=card.spoils,
    )


def forces(reading: Reading, units: Sequence[Unit], first: Seat | None = None) -> tuple[Force, ...]:
    owners = sorted({unit.owner for unit in units}, key=lambda seat: (seat != first, seat))
    return tuple(
        Force(reading.emblem(owner), _stacks([unit for unit in units if unit.owner == owner])) for owner in owners
    )


def _stacks(units: Sequence[Unit]) -> tuple[Stack, ...]:
    damage: dict[UnitKind, list[bool]] = defaultdict(list)
    for unit in units:
        damage[unit.kind].append(unit.damaged)

    return tuple(Stack(kind, len(damage[kind]), sum(damage[kind])) for kind in UnitKind if kind in damage)
