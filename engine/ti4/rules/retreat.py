"""Pulling a fleet out of the active system (rules 15.8 and 63.7)."""

from dataclasses import dataclass

from data.ti4 import Anomaly, Rule
from engine.core.abilities.queries import Permission, settle
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Allocate, Option, Refusal, Seat
from engine.core.standstill import surveying
from engine.core.text import _
from engine.hexes import Position
from engine.ti4.abilities import can_change
from engine.ti4.rules.adjacency import chart, presence
from engine.ti4.rules.anomalies import anomalies_in
from engine.ti4.rules.arrival import Arrival
from engine.ti4.rules.capacity import jettison
from engine.ti4.rules.command_tokens import PlaceToken
from engine.ti4.rules.rifts import ask_loads
from engine.ti4.rules.roles import is_cargo, is_ship, ships_in, takes_capacity
from engine.ti4.rules.routes import Route, may_stop_in, mobility, rolls_to_leave
from engine.ti4.rules.transport import Flight, fly, most_aboard, overloaded, stow
from engine.ti4.rules.units import (
    CHEAPEST_FIRST,
    Stack,
    count_kinds,
    first_of,
    sheet_of,
    stacks,
    taken,
)
from engine.ti4.state import Game, Unit
from engine.ti4.topics import Topic


@dataclass
class MayFallBack(Permission):
    player: Seat
    system: Position


@dataclass
class MayEscape(Permission):
    """Whether a player's ships may leave a combat in any way."""

    player: Seat


@surveying
def escapes(game: Game, player: Seat, system: Position) -> list[Position]:
    """The adjacent systems without other players' ships that this player's ships could enter."""
    ships = ships_in(game, system, player)
    if not ships or (can_change(game.box, MayEscape) and not settle(game, MayEscape(player))):
        return []

    able = mobility(game, ships[0])
    afloat = [unit for unit in game.units.values() if not unit.planet and unit.owner != player]
    return [
        refuge
        for refuge in chart(game, player, moving=True).adjacent(system)
        if may_stop_in(game, able, refuge)
        and (Anomaly.NEBULA not in anomalies_in(game, refuge) or Anomaly.NEBULA in able.enters)
        and not any(is_ship(game, unit) for unit in afloat if unit.system == refuge)
    ]


@surveying
def retreats(game: Game, player: Seat, system: Position) -> list[Position]:
    """A retreat also needs a unit or a planet of the player's to fall back on."""
    held = presence(game, player)
    return [
        refuge
        for refuge in escapes(game, player, system)
        if settle(game, MayFallBack(player, refuge, allowed=refuge in held))
    ]


class Withdraw(Procedure):
    """All of a player's ships move to an adjacent system. What they leave behind in space is lost."""

    player: Seat
    origin: Position
    destination: Position
    places_token: bool = True
    fighters_fly: bool = False
    """Fighters go along without being transported, as when an ability moves ships."""

    @step
    def withdraw(self, game: Game) -> Next:
        present = game.units_in(self.origin, self.player)
        in_space = [unit for unit in present if not unit.planet]
        able = [unit for unit in in_space if sheet_of(game, unit).move or (self.fighters_fly and is_ship(game, unit))]
        adrift = [unit for unit in in_space if is_cargo(game, unit) and unit not in able]

        # A fighter that can fly has reason to go aboard only where it would have to roll for a rift.
        rifts = int(rolls_to_leave(game, self.player, self.origin))
        may_board = rifts and not self.fighters_fly
        cargo = [unit for unit in present if is_cargo(game, unit) and (may_board or unit not in able)]
        capacity = sum(sheet_of(game, ship).capacity for ship in able)
        carried = taken(game, self.ask(self._question(game, cargo, adrift, capacity)))

        ships = [ship for ship in able if ship not in carried]
        here = frozenset({self.origin})
        route = Route((self.origin, self.destination), rifts, False, stops=here, exposed=here if rifts else frozenset())
        flights = [Flight(ship, route, sheet_of(game, ship).capacity) for ship in ships]
        stow(game, flights, carried)
        ask_loads(self, game, flights, alone={})

        if ships:
            units = count_kinds([*ships, *carried])
            game.log(
                _("{player} withdraws {units} to {system}.", player=self.player, units=units, system=self.destination)
            )

        abandoned = [unit for unit in adrift if unit not in carried]
        arrived = fly(game, flights, self.destination)
        return [
            jettison(game, abandoned),
            PlaceToken(player=self.player, system=self.destination) if arrived and self.places_token else None,
            Arrival.of(game, arrived),
        ]

    def _question(self, game: Game, cargo: list[Unit], adrift: list[Unit], capacity: int) -> Allocate[Stack]:
        def leaves_room_unused(chosen: dict[Stack, int]) -> Refusal | None:
            carried = taken(game, chosen)
            left = [unit for unit in adrift if unit not in carried]
            if capacity and any(not overloaded(game, [*carried, unit], capacity) for unit in left):
                return Refusal(_("Units in space cannot be left behind while there is room aboard."), Rule.TRANSPORT)
            return None

        def urgency(option: Option[Stack]) -> tuple[bool, int]:
            unit = game.units[option.value.units[0]]
            return takes_capacity(game, unit), -CHEAPEST_FIRST.index(unit.kind)

        least = min(most_aboard(game, adrift, capacity), len(adrift))
        return Allocate(
            seat=self.player,
            topic=Topic.EVACUATE,
            prompt=_("Choose what your ships carry out of {system}", system=self.origin),
            rule=Rule.TRANSPORT,
            options=stacks(cargo) if capacity else [],
            least=least,
            most=most_aboard(game, cargo, capacity),
            too_much=lambda chosen: overloaded(game, taken(game, chosen), capacity),
            decline=None if least else _("Nothing"),
            too_little=leaves_room_unused,
            suggestion=first_of(sorted(stacks(adrift), key=urgency), least),
        )
