"""When the Mahact, the Nomad and the Titans use what they have only once in a round, or in a game."""

from data.ti4 import Pool, UnitKind
from engine.ti4.computer.odds import firepower
from engine.ti4.computer.outlook import Outlook
from engine.ti4.pok.factions.mahact_leaders import AiroShirAur
from engine.ti4.rules.action_phase import Turn
from engine.ti4.rules.agenda_phase import Debate
from engine.ti4.rules.combat import Combat
from engine.ti4.rules.hits import AssignHits
from engine.ti4.rules.leaders import AgentExhausted
from engine.ti4.rules.roles import ships_in
from engine.ti4.rules.rolls import Exchange
from engine.ti4.rules.routes import is_pinned
from engine.ti4.rules.trade_goods import GainTradeGoods
from engine.ti4.rules.units import Cause

CANNONS_KEPT = 3


def against_own_losses(outlook: Outlook) -> bool:
    assigning = outlook.view.find(AssignHits)
    return assigning is None or assigning.against(outlook.seat) is not None


def after_a_bad_round(outlook: Outlook) -> bool:
    """The dice have fallen worse than they usually do, by a hit or more."""
    view = outlook.view
    combat, exchange = view.find(Combat), view.find(Exchange)
    if combat is None or exchange is None or outlook.seat not in combat.sides:
        return False

    misfortune = 0.0
    for hits in exchange.hits:
        expected = firepower(view, combat.forces(view, hits.by), hits.player, Cause.COMBAT, hits.system, hits.planet)
        misfortune += hits.count - expected if hits.player == outlook.seat else expected - hits.count

    return misfortune >= 1


def for_a_large_gain(outlook: Outlook) -> bool:
    gain = outlook.view.find(GainTradeGoods)
    return gain is not None and (gain.count > 1 or outlook.sheet.passed)


def for_its_own_agent(outlook: Outlook) -> bool:
    agent = outlook.view.find(AgentExhausted)
    return agent is not None and agent.player == outlook.seat


def to_man_a_conquest(outlook: Outlook) -> bool:
    turn = outlook.view.within(Turn)
    return turn.player == outlook.seat and turn.activated != outlook.sheet.home


def once_it_has_voted(outlook: Outlook) -> bool:
    return outlook.seat in outlook.view.within(Debate).ballots


def with_cannons_to_spare(outlook: Outlook) -> bool:
    return len(outlook.view.units_of(outlook.seat, UnitKind.PDS)) >= CANNONS_KEPT


def with_a_flagship_pinned(outlook: Outlook) -> bool:
    flagships = outlook.view.units_of(outlook.seat, UnitKind.FLAGSHIP)
    return outlook.sheet.tokens[Pool.TACTIC] > 0 and any(is_pinned(outlook.view, ship) for ship in flagships)


def between_rivals(outlook: Outlook) -> bool:
    """The fleet and the battlefield that the hero suggests both belong to others."""
    view, hero = outlook.view, AiroShirAur(player=outlook.seat)
    origin = hero.origins(view)[0]
    return not any(ships_in(view, system, outlook.seat) for system in (origin, hero.battlefields(view, origin)[0]))
