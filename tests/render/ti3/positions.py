"""A crowded game of Twilight Imperium 3 with all that can be drawn."""

from data.ti3 import Facility, UnitKind
from engine.core.command import Command, advance, apply
from engine.ti3.editions import OFFERING
from engine.ti3.rules.units import create
from engine.ti3.setup import game_by_lot
from engine.ti3.state import Agreement, EnactedLaw

OPTIONS = "distant_suns, leaders, artifacts, space_mines, facilities, wormhole_nexus, shock_troops, custodians"
EVERYTHING = OFFERING.including_unfinished().read("se", [OPTIONS, "variant_strategy_cards, race_technologies"])


def crowded():
    game = game_by_lot(EVERYTHING, 6, 3)
    advance(game)
    while game.turns < 9:
        question = game.questions[0]
        apply(game, Command(seat=question.seat, question=question.id, answer=question.suggest()))

    first, second, *_others = game.players
    place = next(place for place in game.systems if len(game.planets_in(place)) == 2 and not game.units_in(place))
    for seat, planet in zip((first, second), game.planets_in(place), strict=True):
        game.planets[planet].owner, game.planets[planet].facility = seat, Facility.COLONY
        game.systems[place].counters.append(seat)
        for kind in (UnitKind.GROUND_FORCE, UnitKind.SHOCK_TROOP, UnitKind.PDS, UnitKind.SPACE_DOCK):
            create(game, seat, kind, planet)
        for kind in (UnitKind.WAR_SUN, UnitKind.DREADNOUGHT, UnitKind.CRUISER, UnitKind.FIGHTER, UnitKind.FIGHTER):
            create(game, seat, kind, place).damaged = kind is UnitKind.DREADNOUGHT

    game.systems[place].mines = [first, first]
    game.agreements = [Agreement(contracts={first: 2, second: 1})]
    game.laws = [EnactedLaw(card=next(card.id for card in game.box.political_cards.values() if card.law), owner=first)]
    return game
