"""When to use the leaders that could as well serve an opponent, or that cost a fleet."""

from engine.core.abilities.alternation import Window
from engine.ti4.archetypes.reinforcing import Replacements
from engine.ti4.computer.odds import cost
from engine.ti4.computer.outlook import Outlook
from engine.ti4.rules.bombardment import garrison
from engine.ti4.rules.combat import Combat
from engine.ti4.rules.invasion import landers
from engine.ti4.rules.production import Produce
from engine.ti4.rules.roles import ships_in
from engine.ti4.rules.tactical_action import TacticalAction
from engine.ti4.rules.units import Destroy

CARDS_KEPT = 2


def in_own_tactical_action(outlook: Outlook) -> bool:
    return outlook.view.within(TacticalAction).player == outlook.seat


def for_own_production(outlook: Outlook) -> bool:
    return outlook.view.within(Produce).player == outlook.seat


def for_own_losses_in_combat(outlook: Outlook) -> bool:
    view = outlook.view
    combat = view.find(Combat)
    if combat is None or not view.find(Destroy):
        return combat is not None and outlook.seat in combat.sides

    agents = [a for a in view.within(Window).open_abilities(view, outlook.seat) if isinstance(a, Replacements)]
    placements = (place for agent in agents for place in agent.placements(view, view.within(Destroy)).values())
    return any(place.player == outlook.seat for place in placements)


def past_a_stronger_fleet(outlook: Outlook) -> bool:
    """The ships would be lost anyway, and the ground forces can take a planet."""
    view, seat = outlook.view, outlook.seat
    system = view.within(TacticalAction).system
    ours = cost(view, ships_in(view, system, seat))
    theirs = cost(view, ships_in(view, system)) - ours

    foreign = [planet for planet in view.planets_in(system) if view.planets[planet].owner != seat]
    troops = len(landers(view, seat, system))
    return theirs > ours and any(len(garrison(view, planet, seat)) < troops for planet in foreign)


def with_a_card_to_spare(outlook: Outlook) -> bool:
    return len(outlook.sheet.action_cards) > CARDS_KEPT
