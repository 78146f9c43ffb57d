"""Planets that come into the galaxy or leave it, after it has been laid out."""

from data.ti4 import PlanetId
from engine.core.text import _
from engine.hexes import Position
from engine.ti4.rules.laws import attachments, repeal
from engine.ti4.rules.units import lose
from engine.ti4.state import Game, PlanetCard


def add_planet(game: Game, planet: PlanetId, system: Position) -> None:
    """Nobody controls it yet."""
    game.systems[system].planet_tokens.append(planet)
    game.planets[planet] = PlanetCard(system=system)


def remove_planet(game: Game, planet: PlanetId) -> None:
    """Its card is purged with all that is attached to it. Units that have not been destroyed first are removed."""
    lose(game, game.units_on(planet), _("the planet was destroyed"))

    for law in attachments(game, planet):
        repeal(game, law)
        game.agenda_deck.discards.remove(law)
        game.agenda_deck.purged.append(law)

    del game.planets[planet]
    game.log(_("{planet} is destroyed.", planet=planet))
