"""Setting up the minor factions: those that nobody plays, whose homes lie between the players' under neutral guard."""

from collections.abc import Collection, Sequence

from data.ti4 import Box, CardId, Rule, UnitKind
from engine.core.dice import Chance
from engine.core.question import Refusal, Seat
from engine.core.text import _
from engine.hexes import Position, disc, ring, rings_of
from engine.ti4.editions import MINOR_FACTIONS
from engine.ti4.maps import Galaxy
from engine.ti4.rules.homes import home_tiles_for, seatable
from engine.ti4.rules.planets import worth
from engine.ti4.rules.units import create
from engine.ti4.state import NEUTRAL, Game

RING = 2
GUARDS = 3


def has_minor_factions(box: Box) -> bool:
    return CardId(MINOR_FACTIONS.id) in box.cards


def minor_places(galaxy: Galaxy) -> list[Position]:
    """One in the second ring between each two neighbouring homes, as evenly far from both as the galaxy allows.

    They follow from the homes and the hyperlanes alone, so they are known before any tile is laid.
    """
    room = [place for place in disc(max(RING, rings_of(galaxy.homes))) if place not in galaxy.hyperlanes]
    steps = {home: galaxy.steps_from(home, room) for home in galaxy.homes}
    free = [
        place for place in ring(RING) if place not in galaxy.homes and all(place in each for each in steps.values())
    ]
    if len(free) < len(galaxy.homes):
        raise Refusal(_("The second ring of this galaxy has no room for the minor factions."), Rule.SETUP)

    places: list[Position] = []
    for home, neighbour in zip(galaxy.homes, [*galaxy.homes[1:], galaxy.homes[0]], strict=True):
        ways = {place: (steps[home][place], steps[neighbour][place]) for place in free if place not in places}
        places.append(min(ways, key=lambda place: (max(ways[place]), -min(ways[place]))))

    return places


def draw_minor_factions(box: Box, players: Sequence[Seat], chance: Chance) -> list[Seat]:
    """One for each player."""
    absent = chance.shuffle("minor factions", (Seat(faction) for faction in box.factions if faction not in players))
    return seatable(box, [*players, *absent])[len(players) :][: len(players)]


def minor_home(box: Box, faction: Seat, present: Collection[Seat], chance: Chance) -> int:
    """A faction with a choice of homes takes one by lot."""
    return int(chance.shuffle("minor home", map(str, home_tiles_for(box, faction, present)))[0])


def settle_minor_faction(game: Game, faction: Seat, system: Position) -> None:
    """The guards are spread evenly, and an odd one goes to the best planet."""
    game.systems[system].minor = faction
    planets = sorted(game.planets_in(system), key=lambda planet: -worth(game, planet))
    for index in range(GUARDS):
        create(game, NEUTRAL, UnitKind.INFANTRY, system, planets[index % len(planets)])
