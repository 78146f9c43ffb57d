"""What holds at all times: fleet supply, capacity, and the limits on hands, pools and planets."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from data.ti3 import Pool, Rule, UnitKind
from engine.core.abilities.queries import Query, settle
from engine.core.procedure import FINISHED, Next, Procedure, step
from engine.core.question import Allocate, Refusal, Seat
from engine.core.standstill import surveying
from engine.core.text import _, _n
from engine.hexes import Position
from engine.ti3.rules.action_cards import DiscardActionCards, over_hand_limit
from engine.ti3.rules.battle import Cause
from engine.ti3.rules.command_counters import limit_of, lose_counters
from engine.ti3.rules.destruction import destroy
from engine.ti3.rules.units import (
    CAPITAL_SHIPS,
    PDS_PER_PLANET,
    SHIPS,
    TROOPS,
    Groups,
    Sheet,
    ids_of,
    of_kind,
    sheet_for,
    sheet_of,
    still_there,
)
from engine.ti3.rules.victory import Elimination
from engine.ti3.state import NEUTRAL, Game, Unit, UnitId
from engine.ti3.timing import Event
from engine.ti3.topics import Topic


@dataclass
class FleetSupply(Query):
    player: Seat
    system: Position
    ships: int
    unlimited: bool = False
    of_a_kind: int | None = None
    """The most ships of one kind, fighters too."""


@dataclass
class Corrections(Query):
    """What has to happen whenever the game stands in a certain way. Each has to put an end to its own cause."""

    due: list[Procedure] = field(default_factory=list)


def capacity_used(sheet: Sheet, load: Sequence[Unit]) -> int:
    """Troops go into the berths that are for them alone first."""
    return len(load) - min(sheet.troop_berths, sum(unit.kind in TROOPS for unit in load))


def fighter_room(game: Game, units: Sequence[Unit]) -> int:
    """Among one player's units in a system. Below 0 if there are too many fighters."""
    room = 0
    for unit in units:
        if unit.kind is UnitKind.FIGHTER:
            room -= 1
        elif unit.kind in CAPITAL_SHIPS or unit.kind is UnitKind.SPACE_DOCK:
            sheet = sheet_of(game, unit)
            load = [each for each in units if each.aboard == unit.id] if sheet.capacity else []
            room += sheet.fighter_bays + max(0, sheet.capacity - capacity_used(sheet, load))

    return room


@dataclass(frozen=True)
class Strain:
    supply: int
    ships: int
    """Beyond the fleet supply."""
    fighters: int
    """Without capacity."""
    of_a_kind: int | None


@surveying
def strain(game: Game, player: Seat, system: Position, units: Sequence[Unit]) -> Strain:
    """If these were all of the player's units in the system."""
    ships = sum(unit.kind in CAPITAL_SHIPS for unit in units)
    loose = max(0, -fighter_room(game, units)) if of_kind(units, UnitKind.FIGHTER) else 0
    if loose and sheet_for(game, player, UnitKind.FIGHTER).independent:
        ships, loose = ships + loose, 0

    supply = settle(game, FleetSupply(player, system, game.players[player].counters[Pool.FLEET]))
    return Strain(supply.ships, 0 if supply.unlimited else max(0, ships - supply.ships), loose, supply.of_a_kind)


def too_many_alike(units: Sequence[Unit], most: int | None) -> list[list[Unit]]:
    """The ships of each kind that there are more of."""
    if most is None:
        return []

    return [alike for kind in UnitKind if kind in SHIPS and len(alike := of_kind(units, kind)) > most]


def over_supply(game: Game, player: Seat, system: Position, units: Sequence[Unit]) -> Refusal | None:
    """No move and no build may lead to a fleet that is too large."""
    found = strain(game, player, system, units)
    if found.of_a_kind and too_many_alike(units, found.of_a_kind):
        return Refusal(_("A system may hold only {most} ships of a kind.", most=found.of_a_kind), Rule.FLEET_SUPPLY)

    if not found.ships:
        return None

    reason = _(
        "That makes {ships} ships in {system}, and your fleet supply allows {supply}.",
        ships=found.supply + found.ships,
        system=system,
        supply=found.supply,
    )
    return Refusal(reason, Rule.FLEET_SUPPLY)


class RemoveUnits(Procedure):
    """A player gives up so many of these. Several can be asked `Together`."""

    player: Seat
    among: list[UnitId]
    count: int
    chosen: list[UnitId] | None = None

    @step
    def choose(self, game: Game) -> None:
        units = still_there(game, self.among)
        groups, count = Groups(game, units), min(self.count, len(units))
        question = Allocate(
            seat=self.player,
            topic=Topic.REMOVE,
            prompt=_n("Give up {count} unit", "Give up {count} units", count),
            rule=Rule.FLEET_SUPPLY,
            options=groups.options() if count else [],
            least=count,
            most=count,
        )
        self.chosen = ids_of(groups.take(self.ask(question)))

    @step
    def remove(self, game: Game) -> Next:
        return destroy(still_there(game, self.chosen or ()), Cause.LIMIT)


class TrimPool(Procedure):
    player: Seat
    pool: Pool
    count: int

    @step
    def trim(self, game: Game) -> None:
        lose_counters(game, self.player, self.pool, self.count)


def _excess_in(game: Game, player: Seat, system: Position, units: list[Unit]) -> Iterator[Procedure]:
    def removal(among: list[Unit], count: int) -> RemoveUnits:
        return RemoveUnits(player=player, among=ids_of(among), count=count)

    for ship in dict.fromkeys(unit.aboard for unit in units if unit.aboard):
        load, sheet = [unit for unit in units if unit.aboard == ship], sheet_of(game, game.units[ship])
        if capacity_used(sheet, load) > sheet.capacity:
            yield removal(load, 1)

    cannons = of_kind(units, UnitKind.PDS)
    for planet in game.planets_in(system) if len(cannons) > PDS_PER_PLANET else ():
        if len(here := [unit for unit in cannons if unit.planet == planet]) > PDS_PER_PLANET:
            yield removal(here, len(here) - PDS_PER_PLANET)

    found, fighters = strain(game, player, system, units), of_kind(units, UnitKind.FIGHTER)
    for alike in too_many_alike(units, found.of_a_kind):
        yield removal(alike, len(alike) - (found.of_a_kind or 0))
    if found.ships:
        loose = fighters[: max(0, -fighter_room(game, units)) - found.fighters]
        yield removal([*of_kind(units, *CAPITAL_SHIPS), *loose], found.ships)
    if found.fighters:
        yield removal(fighters, found.fighters)


def _corrections(game: Game) -> Iterator[Procedure]:
    for seat in game.seats:
        if over_hand_limit(game, seat):
            yield DiscardActionCards(player=seat)
        for pool, count in game.players[seat].counters.items():
            if (excess := count - limit_of(game, seat, pool)) > 0:
                yield TrimPool(player=seat, pool=pool, count=excess)

    if any(isinstance(each, Event) and each.suspends_limits and each.at != FINISHED for each in game.stack):
        return

    fleets = defaultdict(list)
    for unit in game.units.values():
        if unit.owner != NEUTRAL:
            fleets[unit.owner, unit.system].append(unit)
    for (owner, system), units in fleets.items():
        yield from _excess_in(game, owner, system, units)

    yield from settle(game, Corrections()).due

    present = {owner for owner, _system in fleets} | {card.owner for card in game.planets.values()}
    yield from (Elimination(player=seat) for seat in game.seats if seat not in present)


@surveying
def first_correction(game: Game) -> Procedure | None:
    return next(_corrections(game), None)


class KeepLimits(Procedure):
    @step
    def correct(self, game: Game) -> Next:
        if correction := first_correction(game):
            self.go_to(self.correct)

        return correction
