"""Planets that come into the galaxy or leave it, after it has been laid out."""

from data.ti4 import PlanetId
from engine.core.text import _
from engine.hexes import Position
from engine.ti4.rules.attaching import attachments
from engine.ti4.rules.laws import repeal
from engine.ti4.rules.purging import take_out_of_game
from engine.ti4.rules.units import lose
from engine.ti4.state import NOWHERE, Game, PlanetCard


def add_planet(game: Game, planet: PlanetId, system: Position) -> None:
    """Nobody controls it yet. Its system may be `NOWHERE`."""
    game.planets[planet] = PlanetCard(system=system)
    if system != NOWHERE:
        game.systems[system].planet_tokens.append(planet)


def remove_planet(game: Game, planet: PlanetId) -> None:
    """Its card is purged with all that is attached to it. Units that have not been destroyed first are removed."""
    lose(game, game.units_on(planet), _("the planet was destroyed"))

    for card in attachments(game, planet):
        if game.law(card):
            repeal(game, card)
            game.agenda_deck.discards.remove(card)
            game.agenda_deck.purged.append(card)
        else:
            take_out_of_game(game, card)

    del game.planets[planet]
    game.log(_("{planet} is destroyed.", planet=planet))
