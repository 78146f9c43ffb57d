"""What has to hold of a game after every answer."""

from collections import Counter
from collections.abc import Iterator

from data.okima.catalogue import LAWS, MARKET, TILES, cards_of
from data.okima.numbers import NUMBERS
from data.okima.vocabulary import Pile
from engine.okima.rules.blueprints import SLOT_SAVERS
from engine.okima.rules.losses import slots
from engine.okima.rules.space_battles import SpaceBattle
from engine.okima.rules.tallies import HIGHEST_LEVEL
from engine.okima.sheets import is_legal
from engine.okima.state.empire import Empire
from engine.okima.state.table import Okima
from engine.okima.state.units import NEUTRAL

DEALT = {pile: Counter(cards_of(pile)) for pile in Pile}


def violations(game: Okima) -> Iterator[str]:
    yield from _cards(game)
    yield from _map(game)
    for empire in game.empires.values():
        yield from (f"{empire.seat} {fault}" for fault in _empire(game, empire))


def _cards(game: Okima) -> Iterator[str]:
    """Each is in exactly one place. Planets may be extra tiles."""
    empires = game.empires.values()
    elsewhere: dict[Pile, list[str]] = {
        Pile.MARKET: [*game.market, *(held.card for each in empires for held in each.hand if held.card in MARKET)],
        Pile.LAW: [
            *game.laws,
            *(bill.law for bill in game.bills if bill.law in LAWS),
            *(c for e in empires for c in e.bills),
        ],
        Pile.ADVISER: [
            *game.advisers_on_display,
            *(card for each in empires for card in (*each.adviser[:1], *each.adviser_hand, *each.advisers_drawn)),
        ],
        Pile.TILE: [
            *game.unexplored.values(),
            *(each.tile for each in game.systems.values() if TILES[each.tile].copies),
        ],
    }
    for pile, deck in game.decks.items():
        found: Counter[str] = Counter([*deck.cards, *elsewhere.get(pile, ())])
        found[NUMBERS.home_tile] = min(found[NUMBERS.home_tile], DEALT[pile][NUMBERS.home_tile])
        if found != DEALT[pile]:
            yield f"a card of the {pile} is lost, or there twice"


def _map(game: Okima) -> Iterator[str]:
    fleets = {(ship.at, seat) for seat in (NEUTRAL, *game.empires) for ship in game.warships_of(seat)}
    if not game.find(SpaceBattle) and fleets != {(at, seat) for at, present in game.fleets.items() for seat in present}:
        yield "the fleets on the map are not those of the warships"

    for at, colony in game.colonies.items():
        if not game.systems[at].planet or not 1 <= colony.level <= HIGHEST_LEVEL:
            yield f"the colony in {at} cannot be"
        if len(colony.buildings) > slots(game, colony):
            yield f"the colony in {at} has too many buildings"


def _empire(game: Okima, empire: Empire) -> Iterator[str]:
    if any(amount < 0 for amount in (*empire.stock.values(), *empire.actions.values())):
        yield "has less than nothing"

    if len(set(empire.technologies)) < len(empire.technologies):
        yield "has a technology twice"

    for unit in empire.units:
        if unit.owner != empire.seat or unit.at not in game.systems or (unit.condition and unit.condition.hull < 1):
            yield f"has an impossible {unit.design} in {unit.at}"

    for design, items in empire.blueprints.items():
        if not is_legal(design, items, SLOT_SAVERS.intersection(empire.technologies)):
            yield f"has an illegal blueprint for the {design}"
