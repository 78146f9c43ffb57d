"""Ships firing at the troops on a planet."""

from collections.abc import Mapping
from dataclasses import dataclass

from data.ti3 import PlanetId, Rule, UnitKind
from engine.core.abilities.queries import Query, settle
from engine.core.abilities.triggers import Timing
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Allocate, Option, Refusal, Seat
from engine.core.text import Text, _
from engine.hexes import Position
from engine.ti3.rules.battle import Cause
from engine.ti3.rules.rolls import CombatRoll
from engine.ti3.rules.units import ids_of, of_kind, sheet_of, ships_in, still_there, troops_on
from engine.ti3.state import Game, Unit, UnitId
from engine.ti3.timing import Event
from engine.ti3.topics import Topic


@dataclass
class MayBombard(Query):
    ship: Unit
    planet: PlanetId
    shielded: bool
    """A PDS keeps this ship from it."""
    unsupported: bool
    """This ship only supports a landing, and there is none."""
    forbidden: bool = False


def can_bombard(game: Game, ship: Unit, planet: PlanetId) -> bool:
    owner, is_war_sun = game.planets[planet].owner, ship.kind is UnitKind.WAR_SUN
    if not sheet_of(game, ship).bombards or owner in (None, ship.owner) or not troops_on(game, planet, owner):
        return False

    shielded = not is_war_sun and bool(of_kind(game.units_on(planet, owner), UnitKind.PDS))
    unsupported = not is_war_sun and not troops_on(game, planet, ship.owner)
    terms = settle(game, MayBombard(ship, planet, shielded, unsupported))
    return not (terms.shielded or terms.unsupported or terms.forbidden)


def ask_bombardment(asker: Procedure, game: Game, player: Seat, system: Position) -> dict[PlanetId, list[UnitId]]:
    """Each ship bombards one planet at most."""
    able: dict[tuple[UnitKind, PlanetId], list[Unit]] = {}
    for ship in ships_in(game, system, player):
        for planet in game.planets_in(system):
            if can_bombard(game, ship, planet):
                able.setdefault((ship.kind, planet), []).append(ship)

    def salvos(chosen: Mapping[tuple[UnitKind, PlanetId], int]) -> dict[PlanetId, list[UnitId]]:
        found: dict[PlanetId, list[UnitId]] = {}
        for (kind, planet), count in chosen.items():
            idle = [ship for ship in ids_of(able[kind, planet]) if not any(ship in busy for busy in found.values())]
            found.setdefault(planet, []).extend(idle[:count])

        return found

    def too_many(chosen: Mapping[tuple[UnitKind, PlanetId], int]) -> Refusal | None:
        is_over = sum(map(len, salvos(chosen).values())) < sum(chosen.values())
        return Refusal(_("A ship bombards only one planet."), Rule.BOMBARDMENT) if is_over else None

    invaded = [planet for _kind, planet in able if troops_on(game, planet, player)]
    question = Allocate(
        seat=player,
        topic=Topic.BOMBARD,
        prompt=_("Bombard in {system}", system=system),
        rule=Rule.BOMBARDMENT,
        options=[Option(f"{kind}/{planet}", (kind, planet), most=len(ships)) for (kind, planet), ships in able.items()],
        too_much=too_many,
        decline=_("Hold fire"),
        suggestion={f"{kind}/{planet}": len(ships) for (kind, planet), ships in able.items() if planet in invaded[:1]},
        incidental=len(set(invaded)) == 1,
    )
    return salvos(asker.ask(question))


class Bombardment(Event):
    player: Seat
    planet: PlanetId
    ships: list[UnitId]

    @step
    def bombard(self, game: Game) -> Next:
        card = game.planets[self.planet]
        ships = [ship for ship in still_there(game, self.ships) if can_bombard(game, ship, self.planet)]
        if not ships or not card.owner:
            return None

        return CombatRoll(
            player=self.player,
            purpose=Cause.BOMBARDMENT,
            units=ids_of(ships),
            target=card.owner,
            system=card.system,
            planet=self.planet,
        )

    def occasion(self, timing: Timing) -> Text:
        return _("{player} bombards {planet}", player=self.player, planet=self.planet)
