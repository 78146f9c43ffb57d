"""How strong a computer player takes ships to be, and how far places are."""

from collections.abc import Iterable
from functools import lru_cache
from math import sqrt

from data.okima.vocabulary import RANK, Keyword, ShipClass
from engine.core.question import Seat
from engine.hexes import CENTRE, Position
from engine.okima.combat.gunnery import BEST_FACE, NEVER, roll_for
from engine.okima.rules.galaxy import adjacent, blockades, is_dangerous, is_passable
from engine.okima.rules.perks import sheet_of
from engine.okima.rules.relations import are_hostile
from engine.okima.sheets import Sheet
from engine.okima.state.table import Okima
from engine.okima.state.units import NEUTRAL, Unit

MIGHT_PER_HULL = 1.4
FAR = 99


@lru_cache(maxsize=4096)
def firepower(sheet: Sheet) -> float:
    """Against a cruiser, with something extra for range."""
    return sum(
        volley.dice
        * (NEVER - roll_for(volley, RANK[ShipClass.MAIN]))
        / BEST_FACE
        * (weapon.projectile + weapon.energy)
        * (0.7 + 0.15 * min(weapon.range, 4))
        for weapon in sheet.weapons
        if (volley := weapon.volley)
    )


def toughness(sheet: Sheet) -> float:
    return sheet.hull + (sheet.shield + sheet.armour) / 2 + (Keyword.SWARM in sheet.keywords) / 2


def might(game: Okima, ships: Iterable[Unit]) -> float:
    sheets = [sheet_of(game, ship) for ship in ships]
    return sqrt(sum(map(firepower, sheets)) * sum(map(toughness, sheets)))


def threat(game: Okima, seat: Seat, at: Position) -> float:
    """Of the hostile fleets in a system. One that has not announced its hull points is guessed by the round."""
    return sum(
        might(game, game.fleet(other, at)) if other == NEUTRAL else guess(game, other, at)
        for other in game.fleets.get(at, ())
        if are_hostile(game, seat, other)
    )


def besiegers(game: Okima, seat: Seat) -> dict[Position, float]:
    """The might of those who attack or blockade each of a player's colonies."""
    closed = {at: guess(game, other, at) for at, other in blockades(game).items() if other != seat}
    mights = {colony.at: threat(game, seat, colony.at) or closed.get(colony.at, 0) for colony in game.colonies_of(seat)}
    return {at: each for at, each in mights.items() if each}


def guess(game: Okima, owner: Seat, at: Position) -> float:
    return MIGHT_PER_HULL * game.announced.get(at, {}).get(owner, min(game.round, 7) if at == CENTRE else 3)


def distances(game: Okima, seat: Seat, goals: Iterable[Position]) -> dict[Position, int]:
    """To the nearest goal, around hazards and hostile fleets."""
    steps = dict.fromkeys(goals, 0)
    frontier = list(steps)
    for at in frontier:
        for other in adjacent(game, seat, at):
            if other not in steps:
                steps[other] = steps[at] + 1
                if other in game.unexplored or is_safe(game, seat, other):
                    frontier.append(other)

    return steps


def is_safe(game: Okima, seat: Seat, at: Position) -> bool:
    is_free = not any(are_hostile(game, seat, other) for other in game.fleets.get(at, ()))
    return is_free and is_passable(game, at) and not is_dangerous(game, at)
