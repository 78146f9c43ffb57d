"""What units are like, and how they come onto the board."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from data.ti3 import UNITS, PlanetId, UnitKind
from engine.core.abilities.queries import Query, settle
from engine.core.question import Option, Seat
from engine.core.standstill import remembered
from engine.core.text import _
from engine.hexes import Position
from engine.ti3.state import Game, Unit, UnitId

TROOPS = frozenset({UnitKind.GROUND_FORCE, UnitKind.SHOCK_TROOP})
CARGO = TROOPS | {UnitKind.PDS}
SHIPS = frozenset(UnitKind) - CARGO - {UnitKind.SPACE_DOCK}
CAPITAL_SHIPS = SHIPS - {UnitKind.FIGHTER}
"""Those that take fleet supply."""

RANK = {kind: rank for rank, kind in enumerate(reversed(UnitKind))}
"""The cheapest has the lowest."""

DAMAGED = "damaged"
PDS_PER_PLANET = 2


@dataclass
class Sheet(Query):
    """One kind of unit as a player has it. What depends on the situation has a query of its own."""

    player: Seat
    kind: UnitKind
    cost: int
    per_cost: int
    combat: int
    dice: int
    move: int
    capacity: int
    fighter_bays: int
    barrage: int
    sustains: bool
    bombards: bool
    buildable: bool
    blocks: bool
    """Enemy ships cannot pass it."""
    troop_berths: int = 0
    """Room for troops alone, beside its capacity."""
    reach: int = 0
    """A PDS with 1 fires into adjacent systems."""
    floats: bool = False
    """A space dock that is in space."""
    independent: bool = False
    """A fighter that takes fleet supply where it finds no capacity."""


PRINTED = {kind: sheet.model_dump(exclude={"pieces"}) for kind, sheet in UNITS.items()}


@remembered
def sheet_for(game: Game, player: Seat, kind: UnitKind) -> Sheet:
    return settle(game, Sheet(player=player, blocks=kind in CAPITAL_SHIPS, **PRINTED[kind]))


def sheet_of(game: Game, unit: Unit) -> Sheet:
    return sheet_for(game, unit.owner, unit.kind)


def in_reinforcements(game: Game, player: Seat, kind: UnitKind, wanted: int) -> int:
    """How many of those that are wanted the player has left."""
    pieces = UNITS[kind].pieces
    return wanted if pieces is None else min(wanted, pieces - len(game.units_of(player, kind)))


def create(game: Game, owner: Seat, kind: UnitKind, place: str) -> Unit:
    """The place is a planet, or the space of a system."""
    planet = PlanetId(place) if place in game.planets else None
    game.units_made += 1
    unit = game.units[UnitId(game.units_made)] = Unit(
        id=UnitId(game.units_made),
        owner=owner,
        kind=kind,
        system=game.planets[planet].system if planet else Position(place),
        planet=planet,
        built_in=game.round,
    )
    return unit


def reinforce(game: Game, player: Seat, kind: UnitKind, place: str, count: int = 1) -> list[Unit]:
    """Free units, as far as the player has them left."""
    units = [create(game, player, kind, place) for _unit in range(in_reinforcements(game, player, kind, count))]
    if units:
        game.log(_("{player} places {units} at {place}.", player=player, units=count_kinds(units), place=place))

    return units


def relocate(game: Game, units: Iterable[Unit], system: Position) -> None:
    """With whatever rides them."""
    moved = {unit.id for unit in units}
    for unit in game.units.values():
        if unit.id in moved or unit.aboard in moved:
            unit.system = system


def still_there(game: Game, ids: Iterable[UnitId]) -> list[Unit]:
    return [game.units[each] for each in ids if each in game.units]


def ids_of(units: Iterable[Unit]) -> list[UnitId]:
    return [unit.id for unit in units]


def of_kind(units: Iterable[Unit], *kinds: UnitKind) -> list[Unit]:
    return [unit for unit in units if unit.kind in kinds]


def count_kinds(units: Iterable[Unit]) -> dict[str, int]:
    """The dearest first."""
    counted = Counter(unit.kind for unit in units)
    return {kind.value: counted[kind] for kind in UnitKind if kind in counted}


def ships_in(game: Game, system: Position, player: Seat | None = None) -> list[Unit]:
    return [unit for unit in game.units_in(system, player) if unit.kind in SHIPS]


def enemy_ships_in(game: Game, system: Position, player: Seat) -> list[Unit]:
    return [unit for unit in ships_in(game, system) if unit.owner != player]


def troops_on(game: Game, planet: PlanetId, player: Seat | None = None) -> list[Unit]:
    return [unit for unit in game.units_on(planet, player) if unit.kind in TROOPS]


def cargo_of(game: Game, ship: Unit) -> list[Unit]:
    return [unit for unit in game.units.values() if unit.aboard == ship.id] if ship.kind in CAPITAL_SHIPS else []


def description(game: Game, unit: Unit) -> str:
    """Units with the same are alike: `carrier/301/2xground_force`, `pds/301/jord`."""
    cargo = [f"{count}x{kind}" for kind, count in count_kinds(cargo_of(game, unit)).items()]
    state = [DAMAGED if unit.damaged else None, "aboard" if unit.aboard else None]
    leaders = sorted(leader.kind for leader in game.leaders.values() if leader.aboard == unit.id)
    return "/".join(filter(None, [unit.kind, unit.system, unit.planet, *state, *cargo, *leaders]))


class Groups(dict[str, list[Unit]]):
    """Units by their descriptions, the cheapest first, for a player to choose among."""

    def __init__(self, game: Game, units: Iterable[Unit]) -> None:
        alike = defaultdict(list)
        for unit in units:
            alike[description(game, unit)].append(unit)

        super().__init__(sorted(alike.items(), key=lambda group: (RANK[group[1][0].kind], group[0])))

    def options(self) -> list[Option[str]]:
        return [Option(name, name, most=len(units)) for name, units in self.items()]

    def take(self, chosen: Mapping[str, int]) -> list[Unit]:
        return [unit for name, count in chosen.items() for unit in self[name][:count]]
