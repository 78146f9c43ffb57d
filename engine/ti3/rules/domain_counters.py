"""Domain counters on the planets. What each does is an `Encounter`."""

from data.ti3 import CardId, PlanetId
from engine.core.question import Seat
from engine.core.text import _
from engine.ti3.state import Game


def place_counter(game: Game, planet: PlanetId, counter: CardId) -> None:
    """Face up, on a neutral planet."""
    game.planets[planet].domain_counters.append(counter)
    game.log(_("{counter} lies on {planet}.", counter=counter, planet=planet), cards=[counter])


def take_face_down(game: Game, planet: PlanetId) -> CardId:
    game.reveal()
    for player in game.players.values():
        player.probed.pop(planet, None)

    return game.unexplored.pop(planet)


def turn_up(game: Game, planet: PlanetId) -> None:
    if planet in game.unexplored:
        place_counter(game, planet, take_face_down(game, planet))


def show_counter(game: Game, player: Seat, planet: PlanetId) -> None:
    game.reveal()
    counter = game.players[player].probed[planet] = game.unexplored[planet]
    game.log(_("{player} looks at the domain counter on {planet}.", player=player, planet=planet))
    game.tell(player, _("{counter} lies on {planet}.", counter=counter, planet=planet), cards=[counter])


def clear_counters(game: Game, planet: PlanetId) -> None:
    """A planet that has been taken keeps none. One that lay face down stays unseen."""
    game.planets[planet].domain_counters = []
    if planet in game.unexplored:
        game.boxed.append(take_face_down(game, planet))
