"""Fixes to the tokens that Prophecy of Kings puts on the board."""

from enum import StrEnum, auto

from data.ti4 import PlanetId, Rule, Wormhole
from engine.core.question import Refusal, Seat
from engine.core.text import Text, _
from engine.hexes import Position
from engine.ti4.pok.cards.exploration.frontier import MIRAGE
from engine.ti4.rules.control import pass_on_legend
from engine.ti4.rules.reshaping import add_planet, remove_planet
from engine.ti4.state import Game


class Marker(StrEnum):
    FRONTIER = auto()
    GAMMA = auto()
    ALPHA_STORM = auto()
    BETA_STORM = auto()
    ACTIVE_NEXUS = auto()
    MIRAGE = auto()


MARKERS = {
    Marker.FRONTIER: _("frontier token"),
    Marker.GAMMA: _("gamma wormhole"),
    Marker.ALPHA_STORM: _("ion storm, alpha"),
    Marker.BETA_STORM: _("ion storm, beta"),
    Marker.ACTIVE_NEXUS: _("active side of the nexus"),
    Marker.MIRAGE: _("Mirage"),
}
SLEEPER, SLEEPER_NAME = "sleeper", _("sleeper token")
SLEEPER_TOKENS = 5
STORMS = {Marker.ALPHA_STORM: Wormhole.ALPHA, Marker.BETA_STORM: Wormhole.BETA}


def set_marker(game: Game, marker: Marker, position: Position, *, present: bool) -> None:
    if not game.box.explorations:
        raise Refusal(_("{card} is not part of this game.", card=MARKERS[marker]))

    if _is_there(game, marker, position) == present:
        return

    system = game.systems[position]
    match marker:
        case Marker.FRONTIER:
            system.frontier = present
        case Marker.GAMMA if present:
            system.found_wormholes.append(Wormhole.GAMMA)
        case Marker.GAMMA:
            system.found_wormholes.remove(Wormhole.GAMMA)
        case Marker.ACTIVE_NEXUS if system.number not in game.box.dormant_tiles:
            raise Refusal(_("{system} is not the nexus.", system=position), Rule.WORMHOLE_NEXUS)
        case Marker.ACTIVE_NEXUS:
            system.flipped = present
        case Marker.MIRAGE if present:
            _place_mirage(game, position)
        case Marker.MIRAGE:
            _remove_mirage(game, position)
        case _:
            for other in game.systems.values():
                other.storm = None
            system.storm = STORMS[marker] if present else None

    _tell(game, position, MARKERS[marker], present=present)


def set_sleeper(game: Game, planet: PlanetId, owner: Seat | None) -> None:
    if not game.box.explorations:
        raise Refusal(_("{card} is not part of this game.", card=SLEEPER_NAME))

    card = game.planets[planet]
    if card.sleeper == owner:
        return

    if owner and sum(other.sleeper == owner for other in game.planets.values()) >= SLEEPER_TOKENS:
        raise Refusal(_("All sleeper tokens are on the board. Remove one first."), Rule.COMPONENT_LIMITATIONS)

    card.sleeper = owner
    _tell(game, planet, SLEEPER_NAME, present=owner is not None)


def _place_mirage(game: Game, position: Position) -> None:
    if MIRAGE in game.planets:
        where = game.planets[MIRAGE].system
        raise Refusal(_("{planet} lies in {system}. Remove it there first.", planet=MIRAGE, system=where))

    if game.planets_in(position):
        raise Refusal(_("{planet} goes into a system without planets.", planet=MIRAGE))

    add_planet(game, MIRAGE, position)


def _remove_mirage(game: Game, position: Position) -> None:
    if owner := game.planets[MIRAGE].owner:
        pass_on_legend(game, MIRAGE, owner, None)

    remove_planet(game, MIRAGE)
    game.systems[position].planet_tokens.remove(MIRAGE)


def _tell(game: Game, where: str, marker: Text, *, present: bool) -> None:
    if present:
        game.log(_("Placed at {where}: {marker}.", where=where, marker=marker))
    else:
        game.log(_("Removed from {where}: {marker}.", where=where, marker=marker))


def _is_there(game: Game, marker: Marker, position: Position) -> bool:
    system = game.systems[position]
    match marker:
        case Marker.FRONTIER:
            return system.frontier
        case Marker.GAMMA:
            return Wormhole.GAMMA in system.found_wormholes
        case Marker.ACTIVE_NEXUS:
            return system.flipped and system.number in game.box.dormant_tiles
        case Marker.MIRAGE:
            return MIRAGE in game.planets_in(position)
        case _:
            return system.storm is STORMS[marker]
