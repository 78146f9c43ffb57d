"""A new game: the map, the decks and what everyone starts with."""

from data.okima.catalogue import TILES, cards_of
from data.okima.numbers import NUMBERS
from data.okima.vocabulary import Pile
from engine.core.decks import Deck
from engine.core.dice import Chance, number
from engine.core.edition import Edition
from engine.hexes import CENTRE, disc, ring
from engine.okima.rules.effects import enlist
from engine.okima.rules.rounds import Rounds
from engine.okima.state.empire import Empire
from engine.okima.state.systems import Colony, System
from engine.okima.state.table import SEATS, Okima
from engine.okima.state.units import NEUTRAL

RINGS = 3
HOME_CORNERS = {2: (0, 3), 3: (0, 2, 4), 4: (0, 1, 3, 4)}
TEMPERAMENTS = 1_000_000


def new_game(edition: Edition, players: int, seed: str) -> Okima:
    chance, seats = Chance(seed=seed), SEATS[:players]
    corners = dict(zip(seats, HOME_CORNERS[players], strict=True))
    empires = {seat: Empire(seat=seat, home=ring(RINGS)[RINGS * corner]) for seat, corner in corners.items()}
    game = Okima(edition=edition, chance=chance, empires=empires, first_player=seats[number(seed, "first") % players])
    game.decks = {pile: Deck(name=pile, cards=chance.shuffle(pile, cards_of(pile))) for pile in Pile}

    game.systems[CENTRE] = System(NUMBERS.core_tile)
    for design, count in TILES[NUMBERS.core_tile].guards.items():
        for _ship in range(count):
            enlist(game, NEUTRAL, design, CENTRE)

    for place, (seat, empire) in enumerate(game.empires.items()):
        game.systems[empire.home] = System(NUMBERS.home_tile, NUMBERS.home_planet)
        game.systems[ring(RINGS - 1)[(RINGS - 1) * corners[seat]]] = System(
            NUMBERS.home_tile, NUMBERS.neighbouring_planet
        )
        game.colonies[empire.home] = Colony(at=empire.home, owner=seat, founder=seat, level=NUMBERS.home_level)
        empire.stock = dict(NUMBERS.starting_stock)
        # Odd and even ones alternate, so that computers bring both of their styles to every table.
        empire.temperament = 2 * (number(seed, seat) % TEMPERAMENTS) + (place + number(seed, "style")) % 2
        for design, count in NUMBERS.starting_ships.items():
            for _ship in range(count):
                enlist(game, seat, design, empire.home)

    game.unexplored = {at: game.decks[Pile.TILE].cards.pop() for at in disc(RINGS) if at not in game.systems}
    game.stack = [Rounds()]
    return game
