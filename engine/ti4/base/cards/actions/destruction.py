"""Actions that destroy other players' units."""

from data.ti4 import PlanetId, Rule, Trait, UnitKind
from engine.core.procedure import Next
from engine.core.question import Allocate
from engine.core.text import _
from engine.ti4.archetypes.aiming import Aimed, AimedAtUnit, best_first, planets_of_others, standing_on
from engine.ti4.rules.fine_points import fine_point
from engine.ti4.rules.planets import exhaust, with_trait, worth
from engine.ti4.rules.units import Destroy, stacks, taken
from engine.ti4.state import Game, Unit
from engine.ti4.topics import Topic

PLAGUE_KILLS_ON = 6
LOST_TO_QUAKES = 3


class CrippleDefenses(Aimed):
    prompt = _("Choose the planet that loses its PDS")

    def targets(self, game: Game) -> list[PlanetId]:
        planets = planets_of_others(game, self.player)
        return best_first(planets, lambda planet: len(standing_on(game, planet, UnitKind.PDS)))

    def affect(self, game: Game, planet: PlanetId) -> Next:
        return Destroy(units=standing_on(game, planet, UnitKind.PDS), by=self.player)


class Plague(Aimed):
    prompt = _("Choose the planet to infect")

    def targets(self, game: Game) -> list[PlanetId]:
        planets = planets_of_others(game, self.player)
        return best_first(planets, lambda planet: len(standing_on(game, planet, UnitKind.INFANTRY)))

    def affect(self, game: Game, planet: PlanetId) -> Next:
        infantry = standing_on(game, planet, UnitKind.INFANTRY)
        if not infantry:
            return None

        faces = [game.roll(self.card) for _unit in infantry]
        game.log(_("{player} rolls for {cause}: {dice}.", player=self.player, cause=self.card, dice=faces))
        return Destroy(units=infantry[: sum(face >= PLAGUE_KILLS_ON for face in faces)], by=self.player)


class UnstablePlanet(Aimed):
    prompt = _("Choose a hazardous planet")

    def targets(self, game: Game) -> list[PlanetId]:
        def harm(planet: PlanetId) -> float:
            infantry = min(LOST_TO_QUAKES, len(standing_on(game, planet, UnitKind.INFANTRY)))
            return infantry + (0 if game.planets[planet].exhausted else worth(game, planet))

        return best_first(with_trait(game, planets_of_others(game, self.player), Trait.HAZARDOUS), harm)

    def affect(self, game: Game, planet: PlanetId) -> Next:
        options = stacks(standing_on(game, planet, UnitKind.INFANTRY)[:LOST_TO_QUAKES])
        question = Allocate(
            seat=self.player,
            topic=Topic.FINE_POINT,
            about=(self.card,),
            prompt=_("{card}: {prompt}", card=self.card, prompt=_("Choose what is destroyed")),
            rule=Rule.ACTION_CARDS,
            options=options,
            decline=_("Nothing"),
            suggestion={option.id: option.most for option in options},
        )
        doomed = taken(game, fine_point(self, game, question))

        exhaust(game, [planet])
        return Destroy(units=doomed, by=self.player)


class DestroysUnit(AimedAtUnit, abstract=True):
    prompt = _("Choose what is destroyed")

    def affect(self, game: Game, target: str) -> Next:
        return Destroy(units=self.aimed_at(game), by=self.player)


class LuckyShot(DestroysUnit):
    def candidates(self, game: Game) -> list[Unit]:
        systems = {game.planets[planet].system for planet in game.planets_of(self.player)}
        kinds = (UnitKind.DREADNOUGHT, UnitKind.CRUISER, UnitKind.DESTROYER)
        return [u for u in game.units.values() if u.system in systems and u.owner != self.player and u.kind in kinds]


class ReactorMeltdown(DestroysUnit):
    def candidates(self, game: Game) -> list[Unit]:
        docks = [dock for other in game.others(self.player) for dock in game.units_of(other, UnitKind.SPACE_DOCK)]
        return [dock for dock in docks if not game.systems[dock.system].tile.is_home]
