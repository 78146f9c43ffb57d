"""Exploring systems, their events, and meeting other players (46, 92-94, 352, 400)."""

from collections.abc import Sequence
from dataclasses import replace

from data.cards import CardId
from data.okima.catalogue import EVENTS, PLANETS, TILES
from data.okima.numbers import NUMBERS
from data.okima.vocabulary import Keyword, Perk, Pile, Resource
from engine.core.question import Seat
from engine.core.text import _
from engine.hexes import Position, neighbours
from engine.okima.combat.damage import Blow
from engine.okima.lists.actions import Steps, action, id_of
from engine.okima.lists.deed import Deed
from engine.okima.rules.effects import leave_choice, take_effect
from engine.okima.rules.galaxy import (
    DETECTING_SENSORS,
    FAR_SENSORS,
    adjacent,
    around,
    is_dangerous,
    research_ships,
    tile_at,
)
from engine.okima.rules.losses import hit
from engine.okima.rules.perks import is_ship, perk, use
from engine.okima.state.empire import Empire, EventChoice, Held
from engine.okima.state.systems import System
from engine.okima.state.table import Okima
from engine.okima.state.units import Unit
from engine.okima.topics import Topic

DRAW_AGAIN, DEEPEN = "draw_again", "deepen_anomaly"


def turn_up(game: Okima, pile: Pile) -> CardId:
    """The top card, which goes under its deck again."""
    game.reveal()
    cards = game.decks[pile].cards
    cards.append(cards.pop(0))
    return cards[-1]


def findings(empire: Empire) -> int:
    return sum(held.card in EVENTS for held in empire.hand)


def spend_findings(empire: Empire, count: int) -> None:
    """Anomaly cards go last, since an investor asks for them."""
    prized = {tile.pile for tile in TILES.values() if tile.has_levels}
    held = sorted(
        (each for each in empire.hand if each.card in EVENTS), key=lambda each: EVENTS[each.card].pile in prized
    )
    for card in held[:count]:
        empire.hand.remove(card)


def place_system(game: Okima, seat: Seat, at: Position, tile: CardId) -> None:
    game.log(_("{player} explores {system}: {tile}.", player=seat, system=at, tile=tile), cards=[tile])
    if not TILES[tile].planet:
        game.systems[at] = System(tile)
        return

    face = game.roll("planet", at)
    planet = next(planet.id for planet in PLANETS.values() if planet.face == face)
    game.systems[at] = System(tile, planet)
    game.log(_("The die shows {face}: {planet}.", face=face, planet=planet))


def uncover(game: Okima, seat: Seat, at: Position, *, as_planet: bool = False) -> None:
    """A planet that is bought with hand cards is an extra tile, and the hidden one goes back into the bag (94)."""
    game.reveal()
    tile = game.unexplored.pop(at)
    if as_planet:
        game.decks[Pile.TILE].cards.append(tile)

    place_system(game, seat, at, NUMBERS.home_tile if as_planet else tile)


def draw_event(game: Okima, seat: Seat, at: Position, ships: Sequence[Unit], *, is_new: bool = True) -> None:
    """`ships` have entered the system, if any has."""
    tile = tile_at(game, at)
    if tile.pile is None or (tile.dangerous and not is_dangerous(game, at)):
        return

    card = _event(game, tile.pile, at)
    if tile.dangerous:
        _brave(game, seat, at, card, ships, is_new=is_new)
    elif _has_a_choice(game, seat, at):
        _offer_a_choice(game, seat, at, card, _event(game, tile.pile, at))
    else:
        resolve_event(game, seat, at, card)


def _offer_a_choice(game: Okima, seat: Seat, at: Position, card: CardId, other: CardId) -> None:
    """An event that brings neutrals has to be taken (352)."""
    if spawning := [each for each in (card, other) if EVENTS[each].spawn]:
        resolve_event(game, seat, at, spawning[0])
    else:
        game.empires[seat].event_choices.append(EventChoice(at, (card, other)))
        leave_choice(game, seat, id_of(choose_event), game.systems[at].tile)
        game.tell(
            seat, _("Your sensors find {cards} in {system}.", cards=[card, other], system=at), cards=[card, other]
        )


def _event(game: Okima, pile: Pile, at: Position) -> CardId:
    """No neutrals appear next to a homeworld (94)."""
    is_sheltered = any(other in game.colonies and game.colonies[other].is_homeworld for other in (at, *neighbours(at)))
    drawn = (turn_up(game, pile) for _card in range(len(game.decks[pile].cards)))
    return next(card for card in drawn if not (is_sheltered and EVENTS[card].spawn))


def _has_a_choice(game: Okima, seat: Seat, at: Position) -> bool:
    level = perk(game, seat, Perk.SENSOR_LEVEL)
    covered = [at, *(adjacent(game, seat, at) if level >= FAR_SENSORS else ())]
    ships = game.empires[seat].ships
    return level >= DETECTING_SENSORS and any(ship.at in covered and use(game, ship, Keyword.SENSORS) for ship in ships)


def resolve_event(game: Okima, seat: Seat, at: Position, card: CardId) -> None:
    game.log(_("{player} finds {card} in {system}.", player=seat, card=card, system=at), cards=[card])
    game.empires[seat].hand.append(Held(card))
    game.systems[at] = replace(game.systems[at], event=card)
    take_effect(game, seat, card, at)


def _brave(game: Okima, seat: Seat, at: Position, card: CardId, ships: Sequence[Unit], *, is_new: bool) -> None:
    hazard = EVENTS[card]
    game.log(_("{player} finds {card} in {system}.", player=seat, card=card, system=at), cards=[card])
    if is_new or not hazard.on_discovery:
        take_effect(game, seat, card, at)

    for ship in filter(is_ship, ships) if hazard.projectile or hazard.energy else ():
        game.note(card)
        hit(game, ship, Blow(hazard.projectile, hazard.energy))


def make_contacts(game: Okima) -> None:
    """Players meet once their units or colonies are adjacent, and share whom they have met before (46)."""
    seats = game.seats
    strangers = [(one, other) for one in seats for other in seats if one < other and other not in game.empires[one].met]
    if not strangers:
        return

    presence = {
        seat: {*(ship.at for ship in game.empires[seat].ships), *(colony.at for colony in game.colonies_of(seat))}
        for seat in seats
    }
    for one, other in strangers:
        near = presence[one] | around(game, one, presence[one])
        if other not in game.empires[one].met and not near.isdisjoint(presence[other]):
            _meet(game, one, other, presence)


def _meet(game: Okima, one: Seat, other: Seat, presence: dict[Seat, set[Position]]) -> None:
    game.log(_("{player} and {other} make contact.", player=one, other=other))
    circle = {one, other, *game.empires[one].met, *game.empires[other].met}
    for seat, stranger in ((one, other), (other, one)):
        near = presence[stranger] | around(game, seat, presence[stranger])
        if any(ship.at in near and use(game, ship, Keyword.DIPLOMAT) for ship in game.empires[seat].civil):
            game.empires[seat].gain({Resource.CULTURE: NUMBERS.first_contact_reward})
            game.tell(seat, _("Your diplomat earns {count} culture for it.", count=NUMBERS.first_contact_reward))

    for seat in (one, other):
        for known in sorted(circle - {seat, *game.empires[seat].met}):
            game.empires[seat].met.append(known)
            game.empires[known].met.append(seat)


@action
def choose_event(deed: Deed) -> Steps:
    deed.require(deed.empire.event_choices, _("There is nothing to choose here."))
    choice = deed.empire.event_choices[0]
    card = deed.one_of(Topic.WHICH, _("Which event in {system}?", system=choice.at), choice.cards)
    yield _("Take {card}", card=card)

    deed.empire.event_choices.remove(choice)
    resolve_event(deed.game, deed.seat, choice.at, card)


@action
def survey_nearby(deed: Deed) -> Steps:
    game = deed.game
    at = deed.where(around(game, deed.seat, (ship.at for ship in research_ships(game, deed.seat))) & {*game.unexplored})
    yield _("Survey {system}", system=at)

    uncover(game, deed.seat, at)
    draw_event(game, deed.seat, at, [])


@action
def survey_again(deed: Deed) -> Steps:
    """A further level of an anomaly pays its card again."""
    game = deed.game
    sites = (ship.at for ship in research_ships(game, deed.seat) if tile_at(game, ship.at).pile)
    deed.subject = at = deed.where(at for at in sites if deed.is_fresh(at))
    system = game.systems[at]
    ways = [DRAW_AGAIN, *([DEEPEN] if tile_at(game, at).has_levels and system.event else [])]
    way = deed.one_of(Topic.WHICH, _("Which?"), ways)
    yield _("Survey {system}", system=at)

    if way == DEEPEN and system.event:
        game.systems[at] = replace(system, level=system.level + 1)
        take_effect(game, deed.seat, system.event, at)
    else:
        draw_event(game, deed.seat, at, [])
