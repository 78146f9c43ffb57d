"""Putting units on the board, within the pieces a player has (rules 30, 39.4, 52.4, 58 and 64)."""

from dataclasses import dataclass

from data.ti4 import PlanetId, Rule, UnitKind
from engine.core.abilities.queries import Permission, Query, settle
from engine.core.abilities.triggers import Timing
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Allocate, Choose, Seat, named
from engine.core.standstill import surveying
from engine.core.text import Text, _
from engine.hexes import Position
from engine.ti4.rules.planets import values_of, worth_by
from engine.ti4.rules.units import count_kinds, create, first_of, in_reinforcements, remove, sheets_of, stacks, taken
from engine.ti4.state import NOWHERE, Game, Unit
from engine.ti4.timing import Event
from engine.ti4.topics import Topic

STRUCTURES_PER_PLANET = {UnitKind.SPACE_DOCK: 1, UnitKind.PDS: 2}


@dataclass
class MayStand(Permission):
    """Whether a player's units may be landed, produced or placed on a planet."""

    player: Seat
    planet: PlanetId


@dataclass
class StructureLimit(Query):
    kind: UnitKind
    per_planet: int


def stays_in_space(game: Game, player: Seat, kind: UnitKind) -> bool:
    sheet = sheets_of(game, player)[kind]
    return sheet.is_ship or sheet.move > 0


def has_room(game: Game, player: Seat, kind: UnitKind, planet: PlanetId) -> bool:
    if game.planets[planet].system == NOWHERE:
        return False

    if stays_in_space(game, player, kind):
        return True

    if not settle(game, MayStand(player, planet)):
        return False

    if kind not in STRUCTURES_PER_PLANET:
        return True

    standing = sum(unit.kind is kind for unit in game.units_on(planet, player))
    return standing < settle(game, StructureLimit(kind, STRUCTURES_PER_PLANET[kind])).per_planet


def recallable(game: Game, player: Seat, kind: UnitKind) -> list[Unit]:
    """The units that may be taken off the board to be placed again: those away from the player's command tokens."""
    return [unit for unit in game.units_of(player, kind) if player not in game.systems[unit.system].tokens]


def supply(game: Game, player: Seat, kind: UnitKind) -> int | None:
    """How many units of a kind the player could place. None if there is no limit."""
    left = in_reinforcements(game, player, kind)
    return None if left is None else left + len(recallable(game, player, kind))


def can_supply(game: Game, player: Seat, kind: UnitKind) -> bool:
    return in_reinforcements(game, player, kind) != 0 or supply(game, player, kind) != 0


@surveying
def sites(game: Game, player: Seat, kind: UnitKind) -> list[PlanetId]:
    """The player's planets on which a unit could be placed, best first."""
    if not can_supply(game, player, kind):
        return []

    planets = [planet for planet in game.planets_of(player) if has_room(game, player, kind, planet)]
    return [value.planet for value in sorted(values_of(game, planets), key=worth_by, reverse=True)]


def ask_recall(
    asker: Procedure, game: Game, player: Seat, kind: UnitKind, count: int, *, must: bool = False
) -> list[Unit]:
    """Ask which units leave the board so that `count` can be placed. Nobody is forced to take any (52.4)."""
    left = in_reinforcements(game, player, kind)
    lacking = 0 if left is None else count - left
    if lacking <= 0:
        return []

    options = stacks(recallable(game, player, kind))
    question = Allocate(
        seat=player,
        topic=Topic.RECALL,
        about=(kind,),
        prompt=_("Too few pieces are left. Take {units} off the board to place again?", units={kind.value: lacking}),
        rule=Rule.COMPONENT_LIMITATIONS,
        options=options,
        least=lacking if must else 1,
        most=lacking,
        decline=None if must else _("Leave them where they are"),
        suggestion=first_of(options, lacking) if must else {},
    )
    return taken(game, asker.ask(question))


def recall(game: Game, units: list[Unit]) -> None:
    remove(game, units)
    for unit in units:
        game.log(
            _(
                "{player} takes {units} out of {system}, with none left in the reinforcements.",
                player=unit.owner,
                units=count_kinds([unit]),
                system=unit.system,
            )
        )


class Place(Event):
    """Units come from the reinforcements, as many as there are."""

    player: Seat
    kind: UnitKind
    system: Position
    planet: PlanetId | None = None
    count: int = 1

    @classmethod
    def on(cls, game: Game, player: Seat, kind: UnitKind, planet: PlanetId, count: int = 1) -> "Place":
        return cls(player=player, kind=kind, system=game.planets[planet].system, planet=planet, count=count)

    @step
    def place(self, game: Game) -> Next:
        if self.planet and not has_room(game, self.player, self.kind, self.planet):
            self.cancel()
            return None

        recall(game, ask_recall(self, game, self.player, self.kind, self.count))

        left = in_reinforcements(game, self.player, self.kind)
        self.count = self.count if left is None else min(self.count, left)
        if not self.count:
            self.cancel()
            return None

        if stays_in_space(game, self.player, self.kind):
            self.planet = None

        placed = [create(game, self.player, self.kind, self.system, self.planet) for _unit in range(self.count)]
        where = self.planet or self.system
        game.log(_("{player} places {units} at {where}.", player=self.player, units=count_kinds(placed), where=where))
        return None

    def occasion(self, timing: Timing) -> Text:
        return _("{player} places {units}", player=self.player, units={self.kind.value: self.count})


class PlaceOnPlanet(Procedure):
    """A player chooses one of their planets and places units there."""

    player: Seat
    kind: UnitKind
    count: int = 1
    among: list[PlanetId] | None = None
    optional: bool = False

    @step
    def choose(self, game: Game) -> Next:
        planets = [site for site in sites(game, self.player, self.kind) if self.among is None or site in self.among]
        planet = self.pick_or_decline(
            Choose(
                seat=self.player,
                topic=Topic.PLACE,
                about=(self.kind,),
                prompt=_("Choose a planet for {units}", units={self.kind.value: self.count}),
                rule=Rule.STRUCTURES if sheets_of(game, self.player)[self.kind].is_structure else Rule.GROUND_FORCES,
                options=named(planets),
                decline=_("Place nothing") if self.optional else None,
                suggestion={planets[0]: 1} if planets else None,
            )
        )
        return Place.on(game, self.player, self.kind, planet, self.count) if planet else None
