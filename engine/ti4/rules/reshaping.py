"""Planets that come into the galaxy or leave it, after it has been laid out."""

from data.ti4 import PlanetId
from engine.core.procedure import Next, Procedure, step
from engine.core.text import _
from engine.hexes import Position
from engine.ti4.rules.laws import attachments, repeal
from engine.ti4.rules.units import Destroy
from engine.ti4.state import Game, PlanetCard


def add_planet(game: Game, planet: PlanetId, system: Position) -> None:
    """Nobody controls it yet."""
    game.systems[system].planet_tokens.append(planet)
    game.planets[planet] = PlanetCard(system=system)


class DestroyPlanet(Procedure):
    """Its units are destroyed, and its card leaves the game with all that is attached to it."""

    planet: PlanetId

    @step
    def destroy_units(self, game: Game) -> Next:
        units = game.units_on(self.planet)
        return Destroy(units=units, reason=_("the planet was destroyed")) if units else None

    @step
    def purge(self, game: Game) -> Next:
        for law in attachments(game, self.planet):
            repeal(game, law)
            game.agenda_deck.discards.remove(law)
            game.agenda_deck.purged.append(law)

        del game.planets[self.planet]
        game.log(_("{planet} is destroyed.", planet=self.planet))
        return None
