"""Planets and systems that come into the galaxy, leave it or change places, after it has been laid out."""

from data.ti4 import PlanetId
from engine.core.text import _
from engine.hexes import Position
from engine.ti4.rules.attaching import attachments
from engine.ti4.rules.laws import repeal
from engine.ti4.rules.purging import take_out_of_game
from engine.ti4.rules.roles import is_trooper
from engine.ti4.rules.units import lose
from engine.ti4.state import NOWHERE, Game, PlanetCard, System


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


def replace_tile(game: Game, position: Position, number: int) -> None:
    """With one that has no planets. Ground forces drift into space, and only command and frontier tokens stay."""
    for unit in game.units_in(position):
        if is_trooper(game, unit):
            unit.planet = None

    for planet in game.planets_in(position):
        remove_planet(game, planet)

    former = game.systems[position]
    game.systems[position] = System(number=number, tokens=former.tokens, frontier=former.frontier)


def swap_systems(game: Game, one: Position, other: Position) -> None:
    """With all that is in them. A home system stays its player's home."""
    game.log(_("{one} and {other} change places.", one=one, other=other))

    opposite = {one: other, other: one}
    game.systems[one], game.systems[other] = game.systems[other], game.systems[one]
    for unit in game.units.values():
        unit.system = opposite.get(unit.system, unit.system)
    for card in game.planets.values():
        card.system = opposite.get(card.system, card.system)
    for player in game.players.values():
        player.home = opposite.get(player.home, player.home)

    game.last_move = None
