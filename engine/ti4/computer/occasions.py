"""Whether the moment has come for a leader whose worth depends on how the board stands."""

from engine.ti4.computer.odds import cost
from engine.ti4.computer.outlook import Outlook
from engine.ti4.computer.shipyard import budget
from engine.ti4.pok.factions.arborec import best_gain_from_refit
from engine.ti4.pok.factions.creuss import RiftwalkerMeian
from engine.ti4.pok.factions.hacan import CARTHS_COMMODITIES
from engine.ti4.pok.factions.jolnar import Rin, spare_infantry
from engine.ti4.pok.factions.l1z1x import TheHelmsman
from engine.ti4.pok.factions.muaat import forges
from engine.ti4.pok.factions.saar import GurnoAggero
from engine.ti4.rules.combat import Combat
from engine.ti4.rules.planets import worth
from engine.ti4.rules.production import Produce, Shop
from engine.ti4.rules.roles import large_ships
from engine.ti4.rules.technology import Research
from engine.ti4.rules.trade_goods import room_for_commodities

WORTH_A_HERO = 5
"""In resources."""


def in_its_own_turn(outlook: Outlook) -> bool:
    return outlook.view.active_player == outlook.seat


def with_room_for_commodities(outlook: Outlook) -> bool:
    return room_for_commodities(outlook.view, outlook.seat) >= CARTHS_COMMODITIES


def for_a_better_ship(outlook: Outlook) -> bool:
    view = outlook.view
    return any(best_gain_from_refit(view, ship) > 0 for ship in large_ships(view, view.units_of(outlook.seat)))


def with_a_full_purse(outlook: Outlook) -> bool:
    return budget(outlook) >= WORTH_A_HERO


def at_its_own_forge(outlook: Outlook) -> bool:
    return bool(forges(outlook.view, outlook.seat)) and budget(outlook) >= 2


def for_a_large_order(outlook: Outlook) -> bool:
    """A blockaded dock offers no ships."""
    shop = Shop(outlook.view, outlook.view.within(Produce))
    return shop.terms.most >= 4 and any(shop.sheets[kind].is_ship for kind in shop.terms.per_cost)


def with_infantry_to_spare(outlook: Outlook) -> bool:
    view = outlook.view
    return view.within(Research).player == outlook.seat and bool(spare_infantry(view, outlook.seat))


def for_better_technologies(outlook: Outlook) -> bool:
    return len(Rin.shared(outlook.seat).advances(outlook.view)) >= 2


def to_bring_planets_closer(outlook: Outlook) -> bool:
    view, hero = outlook.view, RiftwalkerMeian.shared(outlook.seat)
    far, near = hero.to_fetch(view)[0], hero.to_send_away(view)[0]
    is_closer = hero.remoteness(view, near) < hero.remoteness(view, far)
    return is_closer and hero.is_worth_keeping(view, far) and not hero.is_worth_keeping(view, near)


def to_gather_a_fleet(outlook: Outlook) -> bool:
    view, hero = outlook.view, TheHelmsman.shared(outlook.seat)
    return len(hero.task_force(view, hero.destinations(view)[0])) >= 2


def against_a_crowd(outlook: Outlook) -> bool:
    view, hero = outlook.view, GurnoAggero.shared(outlook.seat)
    return len(hero.victims(view, hero.targets(view)[0])) >= 4


def against_a_stronghold(outlook: Outlook) -> bool:
    """Planets that could have been taken count against it."""
    view, system = outlook.view, outlook.view.active_system
    if system is None or view.find(Combat) or view.planets_in(system, outlook.seat):
        return False

    forgone = sum(worth(view, planet) for planet in view.planets_in(system)) / 2
    return cost(view, outlook.foreign(system)) - forgone >= WORTH_A_HERO


def against_a_dear_fleet(outlook: Outlook) -> bool:
    combat = outlook.view.within(Combat)
    return cost(outlook.view, combat.forces(outlook.view, combat.opponent(outlook.seat))) >= WORTH_A_HERO
