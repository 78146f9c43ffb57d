"""Laying out a game."""

from collections.abc import Sequence
from random import Random

from data.player_colours import Colour as PlayerColour
from data.ti3 import RACES, Pool
from engine.core.dice import Chance
from engine.core.edition import Edition
from engine.core.question import Seat
from engine.hexes import CENTRE
from engine.ti3.editions import BUILT_GALAXY, box_of
from engine.ti3.galaxy import MECATOL_TILE, Galaxy, generated, homes_of, layout_for
from engine.ti3.rules.game_round import GameRounds
from engine.ti3.rules.opening import Opening, place_starting_units
from engine.ti3.state import Game, Player

STARTING_COUNTERS = {Pool.COMMAND: 3, Pool.FLEET: 3, Pool.STRATEGY: 2}


def lay_out(edition: Edition, races: Sequence[Seat], galaxy: Galaxy, seed: str) -> Game:
    """The board, and each race with its sheet and its home planets. They sit clockwise, and the first is speaker."""
    game = Game(edition=edition, chance=Chance(seed=seed), players={}, speaker=races[0])
    for position, tile in galaxy.tiles.items():
        game.add_system(position, tile)

    for seat, home, colour in zip(races, homes_of(galaxy.layout), PlayerColour, strict=False):
        game.add_system(home, RACES[seat].home)
        game.players[seat] = Player(
            home=home,
            colour=colour,
            counters=dict(STARTING_COUNTERS),
            trade_goods=galaxy.layout.trade_goods.get(home, 0),
            abilities=[card.id for card in game.box.abilities.values() if card.race == seat],
        )
        for planet in game.planets_in(home):
            game.planets[planet].owner = seat

    return game


def new_game(edition: Edition, races: Sequence[Seat], seed: str, galaxy: Galaxy | None = None) -> Game:
    """Not run yet. Without a galaxy, one is generated or left to the players. The speaker is drawn by lot."""
    lots, layout = Random(f"galaxy {seed}"), layout_for(edition, len(races))
    if galaxy is None and BUILT_GALAXY.is_in(edition):
        galaxy = Galaxy(layout, {CENTRE: MECATOL_TILE})

    game = lay_out(edition, races, galaxy or generated(box_of(edition), layout, lots), seed)
    game.speaker = lots.choice(races)
    for seat, player in game.players.items():
        player.technologies = list(RACES[seat].technologies)
        place_starting_units(game, seat)

    game.stack = [GameRounds(), Opening()]
    return game


def game_by_lot(edition: Edition, players: int, seed: int) -> Game:
    races = Random(f"races {seed}").sample(list(box_of(edition).races), players)
    return new_game(edition, [Seat(race) for race in races], str(seed))
