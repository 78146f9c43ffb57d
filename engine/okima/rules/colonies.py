"""Founding and raising colonies, the size of the state, and wonders (68, 380, 486)."""

from data.okima.catalogue import BUILDINGS, CRISES, WONDERS
from data.okima.components import Price
from data.okima.numbers import NUMBERS
from data.okima.vocabulary import Keyword, Perk, Pile, Resource, Works
from engine.core.text import _
from engine.okima.lists.actions import Steps, action
from engine.okima.lists.deed import WHERE, Deed, less
from engine.okima.rules.effects import take_effect
from engine.okima.rules.exploration import turn_up
from engine.okima.rules.galaxy import closed_to, connected_colonies, open_colonies
from engine.okima.rules.losses import move_home
from engine.okima.rules.perks import is_built_as, perk
from engine.okima.rules.tallies import HIGHEST_LEVEL
from engine.okima.state.systems import Colony
from engine.okima.topics import Topic

WITH_EVENT, WITHOUT_EVENT = "with_event", "without_event"


@action
def found_colony(deed: Deed) -> Steps:
    game, closed = deed.game, closed_to(deed.game, deed.seat)
    ships = {
        ship.at: ship
        for ship in deed.empire.civil
        if is_built_as(ship, Keyword.SETTLERS) and game.systems[ship.at].planet
        if ship.at not in game.colonies and ship.at not in closed
    }
    at = deed.where(ships, lack=_("It takes a colony ship on an uninhabited planet that nobody blockades."))
    event = deed.one_of(Topic.WHICH, _("Draw a planetary event?"), [WITH_EVENT, WITHOUT_EVENT])
    yield _("Found a colony in {system}", system=at)

    game.note(ships[at].design)
    game.remove(ships[at])
    game.colonies[at] = colony = Colony(at=at, owner=deed.seat, founder=deed.seat, since=game.round)
    move_home(game, deed.seat)
    if event == WITH_EVENT:
        colony.event = turn_up(game, Pile.COLONY)
        game.log(_("The colony in {system} has an event: {card}.", system=at, card=colony.event), cards=[colony.event])
        take_effect(game, deed.seat, colony.event, at)


def level_price(deed: Deed, colony: Colony) -> Price:
    game, seat = deed.game, deed.seat
    discount = perk(game, seat, Perk.CHEAP_COLONY_LEVELS)
    if perk(game, seat, Perk.CONNECTED_GROWTH) and colony in (connected := connected_colonies(game, seat)):
        home = [each for each in game.colonies_of(seat) if each.at == deed.empire.home]
        works = [building for each in (*home, *connected) for building in each.all_of(Works.CAPACITY)]
        discount += sum(BUILDINGS[each.kind].levels[each.level - 1].price[Resource.MONEY] for each in works)

    return less({Resource.FOOD: NUMBERS.colony_level_prices[colony.level - 1]}, discount)


@action
def raise_colony(deed: Deed) -> Steps:
    """The highest level needs a hub (206)."""
    prices = {
        colony.at: level_price(deed, colony)
        for colony in open_colonies(deed.game, deed.seat)
        if colony.level + 1 < HIGHEST_LEVEL + bool(colony.all_of(Works.HUB))
        if not deed.way or deed.way.level in (0, colony.level + 1)
    }
    colony = deed.game.colonies[deed.buy(Topic.WHERE, WHERE, prices, lack=_("None of your colonies can rise."))]
    yield _("Raise {system} to level {level}", system=colony.at, level=colony.level + 1)

    colony.level += 1


@action
def enlarge_state(deed: Deed) -> Steps:
    deed.charge(less(deed.action.price, sum(colony.level for colony in connected_colonies(deed.game, deed.seat))))
    yield _("Enlarge the state")

    deed.empire.extra_size += 1


@action
def build_wonder(deed: Deed) -> Steps:
    """Each player may complete one. Each exists once, and is claimed by its first stage."""
    game, empire = deed.game, deed.empire
    deed.require(not empire.has_wonder, _("You have completed your wonder."))
    deed.once_a_round("wonder")
    deed.charge(deed.action.price)

    colonies = open_colonies(game, deed.seat)
    begun = {colony.at: colony.wonder for colony in colonies if 0 < colony.wonder_stage < NUMBERS.wonder_stages}
    claimed = [colony.wonder for colony in game.colonies.values()]
    is_under_way = any(colony.wonder == empire.wonder for colony in game.colonies_of(deed.seat) if colony.wonder)
    at = deed.where(begun or [colony.at for colony in colonies if not colony.wonder and not is_under_way])
    wonder = begun.get(at) or deed.one_of(Topic.WHAT, _("Which?"), (each for each in WONDERS if each not in claimed))
    colony = game.colonies[at]
    yield _("Build stage {stage} of {wonder} in {system}", stage=colony.wonder_stage + 1, wonder=wonder, system=at)

    empire.wonder = colony.wonder = wonder
    colony.wonder_stage += 1
    empire.has_wonder = colony.wonder_stage == NUMBERS.wonder_stages


@action
def cure_crisis(deed: Deed) -> Steps:
    crisis = deed.empire.crisis
    if crisis is None:
        raise deed.refusal(_("No crisis weighs on your state."))

    deed.charge(CRISES[crisis].cure)
    yield _("Overcome {crisis}", crisis=crisis)

    deed.empire.crisis = None
