"""What the factions' abilities in a combat have in common."""

from data.ti4 import UnitKind
from engine.core.question import Option, Seat
from engine.core.text import _
from engine.ti4.abilities import Ability
from engine.ti4.rules.combat import CombatRound
from engine.ti4.rules.units import stacks
from engine.ti4.state import Game, Unit, UnitId
from engine.ti4.topics import Topic


def is_engaged(game: Game, fight: CombatRound, player: Seat) -> bool:
    """Whether a player is one of the two sides, and both are still there."""
    return player in fight.sides and fight.both_remain(game)


def is_opening(game: Game, fight: CombatRound, player: Seat) -> bool:
    """Whether this round is the start of a combat of the player's."""
    return fight.number == 1 and is_engaged(game, fight, player)


def escorts(game: Game, fight: CombatRound, player: Seat) -> list[Unit]:
    """A player's cruisers and destroyers in a combat."""
    return [ship for ship in fight.forces(game, player) if ship.kind in (UnitKind.CRUISER, UnitKind.DESTROYER)]


def ship_options(ships: list[Unit]) -> list[Option[UnitId]]:
    """One option for each sort of ship, cheapest and damaged first."""
    return [Option(alike.id, alike.value.units[0]) for alike in stacks(ships, with_place=False)]


def choose_sacrifice(game: Game, ability: Ability, ships: list[Unit]) -> Unit:
    return game.units[
        ability.choose_option(_("Choose the ship you give up"), ship_options(ships), topic=Topic.SACRIFICE)
    ]
