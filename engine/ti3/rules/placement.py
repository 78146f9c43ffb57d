"""Units that a card gives a player."""

from collections import Counter

from pydantic import Field

from data.ti3 import PLANETS, PlanetId, Rule, UnitKind
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Allocate, Option, Seat
from engine.core.text import _
from engine.core.visibility import Public
from engine.hexes import Position
from engine.ti3.rules.arrival import Arrival
from engine.ti3.rules.exhaustion import richest_first
from engine.ti3.rules.limits import over_supply
from engine.ti3.rules.units import SHIPS, enemy_ships_in, ids_of, in_reinforcements, of_kind, reinforce, sheet_for
from engine.ti3.state import Game, Unit, UnitId
from engine.ti3.topics import Topic


def settlements(game: Game, player: Seat) -> list[PlanetId]:
    """The player's planets that units can stand on, the richest first."""
    return richest_first(game, [planet for planet in game.planets_of(player) if not PLANETS[planet].trade_station])


def without(game: Game, kind: UnitKind, planets: list[PlanetId]) -> list[PlanetId]:
    return [planet for planet in planets if not of_kind(game.units_on(planet), kind)]


def has_spare(game: Game, player: Seat, kind: UnitKind) -> bool:
    return in_reinforcements(game, player, kind, 1) > 0


def imagined(player: Seat, kind: UnitKind, system: Position) -> Unit:
    """A unit that is not on the board, to ask the rules about."""
    return Unit(id=UnitId(0), owner=player, kind=kind, system=system)


def harbours(game: Game, player: Seat) -> list[Position]:
    """The systems with a dock of theirs and no blockade. Those with room for a ship come first."""

    def is_full(system: Position) -> bool:
        fleet = [*game.units_in(system, player), imagined(player, UnitKind.CRUISER, system)]
        return over_supply(game, player, system, fleet) is not None

    systems = dict.fromkeys(dock.system for dock in game.units_of(player, UnitKind.SPACE_DOCK))
    return sorted((system for system in systems if not enemy_ships_in(game, system, player)), key=is_full)


def launch(game: Game, player: Seat, system: Position, *kinds: UnitKind) -> Arrival | None:
    """One free ship of each kind."""
    ships = [ship for kind in kinds for ship in reinforce(game, player, kind, system)]
    return Arrival(player=player, system=system, ships=ids_of(ships)) if ships else None


class PlaceUnits(Procedure):
    """A player may spread so many free units over some places. Several can be asked `Together`."""

    player: Seat
    kind: UnitKind
    count: int = 1
    places: Public[list[str]]
    """The best first."""
    chosen: Public[dict[str, int]] = Field(default_factory=dict)

    @step
    def choose(self, game: Game) -> None:
        if count := in_reinforcements(game, self.player, self.kind, self.count):
            question = Allocate(
                seat=self.player,
                topic=Topic.PLACE,
                prompt=_("Place {units}", units={self.kind.value: count}),
                rule=Rule.ABILITIES,
                options=[Option(place, place, most=count) for place in self.places],
                most=count,
                decline=_("None"),
                suggestion=dict(Counter((self.places * count)[:count])),
            )
            self.chosen = self.ask(question)

    @step
    def place(self, game: Game) -> Next:
        if self.kind in SHIPS:
            return [launch(game, self.player, Position(to), *[self.kind] * count) for to, count in self.chosen.items()]

        floats = sheet_for(game, self.player, self.kind).floats
        for place, count in self.chosen.items():
            reinforce(game, self.player, self.kind, game.planets[PlanetId(place)].system if floats else place, count)
        return None
