"""Sharing out the starting units among the home planets (step 11 of the set-up)."""

from collections import Counter
from collections.abc import Mapping, Sequence

from data.ti4 import PlanetId, Rule, UnitKind
from engine.core.procedure import Procedure
from engine.core.question import Allocate, Choose, Option, Question, Seat
from engine.core.text import _
from engine.ti4.rules.placement import STRUCTURES_PER_PLANET
from engine.ti4.rules.units import count_kinds
from engine.ti4.state import Game, Unit, UnitId
from engine.ti4.topics import Topic


def ask_deployment(asker: Procedure, game: Game, units: Sequence[Unit]) -> dict[UnitId, PlanetId]:
    """The planet for each of one player's units, structures first. Where they stand now is suggested."""
    places: dict[UnitId, PlanetId] = {}
    for kind in dict.fromkeys([*STRUCTURES_PER_PLANET, *UnitKind]):
        if alike := [unit for unit in units if unit.kind is kind]:
            planets = Counter(asker.ask(_which_planets(game, alike))).elements()
            places |= zip((unit.id for unit in alike), planets, strict=True)

    return places


def _which_planets(game: Game, alike: list[Unit]) -> Question[PlanetId]:
    first, count = alike[0], len(alike)
    most = min(count, STRUCTURES_PER_PLANET.get(first.kind, count))
    options = [Option(f"{first.kind}/{planet}", planet, most=most) for planet in game.planets_in(first.system)]

    form = Allocate if count > 1 else Choose
    return form(
        seat=first.owner,
        topic=Topic.DEPLOY,
        about=(first.kind,),
        prompt=_("Choose where you start with {units}", units=count_kinds(alike)),
        rule=Rule.SETUP,
        options=options,
        least=count,
        most=count,
        suggestion=dict(Counter(f"{unit.kind}/{unit.planet}" for unit in alike)),
    )


def deploy(game: Game, player: Seat, places: Mapping[UnitId, PlanetId]) -> None:
    """The table is told only of a set-up that differs from the one it has seen."""
    units = [unit for unit in game.units_of(player) if unit.id in places]
    before = Counter((unit.kind, unit.planet) for unit in units)
    for unit in units:
        unit.planet = places[unit.id]

    if Counter((unit.kind, unit.planet) for unit in units) == before:
        return

    for planet in dict.fromkeys(places.values()):
        placed = count_kinds(unit for unit in units if unit.planet == planet)
        game.log(_("{player} places {units} at {where}.", player=player, units=placed, where=planet))
