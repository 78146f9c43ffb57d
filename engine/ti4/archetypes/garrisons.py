"""Sharing out ground forces among a player's planets."""

from collections import Counter

from data.ti4 import PlanetId, Rule, UnitKind
from engine.core.question import Allocate, Option, Seat
from engine.core.text import _
from engine.ti4.rules.placement import sites
from engine.ti4.rules.roles import is_ground_force
from engine.ti4.state import Game
from engine.ti4.topics import Topic


def barracks(game: Game, player: Seat) -> list[PlanetId]:
    """The planets on which a player may place infantry, best first."""
    return sites(game, player, UnitKind.INFANTRY)


def which_planets(
    game: Game, player: Seat, planets: list[PlanetId], count: int, sort: str = UnitKind.INFANTRY.value
) -> Allocate[PlanetId]:
    """The suggestion strengthens the weakest garrisons first. `planets` is not empty."""
    guards = Counter(unit.planet for unit in game.units_of(player) if is_ground_force(game, unit))
    suggestion: Counter[str] = Counter()
    for _unit in range(count):
        suggestion[min(planets, key=lambda planet: guards[planet] + suggestion[planet])] += 1

    return Allocate(
        seat=player,
        topic=Topic.GARRISON,
        prompt=_("Choose planets for {units}", units={sort: count}),
        rule=Rule.GROUND_FORCES,
        options=[Option(planet, planet, most=count) for planet in planets],
        least=count,
        most=count,
        suggestion=dict(suggestion),
    )
