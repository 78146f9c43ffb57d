"""When an action card or an ability helps. Its targets are those that the rules suggest."""

from collections.abc import Callable
from typing import Any

from data.ti3 import CardId, Pool
from engine.core.question import Answer, Question
from engine.ti3.computer.campaign import HOPELESS, Campaign
from engine.ti3.computer.odds import chance_in_battle
from engine.ti3.computer.outlook import Outlook
from engine.ti3.rules.action_cards import ActionCardPlayed
from engine.ti3.rules.battle import Battle
from engine.ti3.rules.council import AgendaVote, rules_of
from engine.ti3.rules.landings import Touchdown
from engine.ti3.rules.tactical_action import TacticalAction
from engine.ti3.rules.trade_goods import TRADE_GOOD
from engine.ti3.sources import Aimed

FOREGONE = 0.95
A_FULL_HAND = 6


def _never(_outlook: Outlook) -> bool:
    return False


def _always(_outlook: Outlook) -> bool:
    return True


def _is_losing(outlook: Outlook) -> bool:
    odds = chance_in_battle(outlook.view, outlook.seat)
    return odds is not None and odds < HOPELESS


def _is_open(outlook: Outlook) -> bool:
    """Nothing is spent on a battle that is as good as decided."""
    odds = chance_in_battle(outlook.view, outlook.seat)
    return odds is None or 1 - FOREGONE < odds < FOREGONE


def _has_counters(outlook: Outlook) -> bool:
    return outlook.savings.spare_counters(Pool.STRATEGY) > 1


def _has_goods(outlook: Outlook) -> bool:
    return outlook.sheet.trade_goods - outlook.savings.kept[TRADE_GOOD] >= 2 and _is_open(outlook)


def _is_attacking(outlook: Outlook) -> bool:
    action = outlook.view.find(TacticalAction)
    return action is not None and bool(outlook.foreign[action.system])


def _dislikes_the_agenda(outlook: Outlook) -> bool:
    vote = outlook.view.find(AgendaVote)
    return vote is not None and not rules_of(vote.card).suits(outlook.view, outlook.seat)


def _is_the_target(outlook: Outlook) -> bool:
    """Of the card that has just been played."""
    view, played = outlook.view, outlook.view.find(ActionCardPlayed)
    card, battle = view.stack[view.depth_of(played) - 1] if played else None, view.find(Battle)
    if not isinstance(card, Aimed) or not card.target:
        return battle is not None and outlook.seat in battle.sides

    held = {outlook.seat, *view.planets_of(outlook.seat), *(system for system, units in outlook.own.items() if units)}
    return not held.isdisjoint(card.target.split("/"))


OCCASIONS: dict[str, Callable[[Outlook], bool]] = {
    **dict.fromkeys(("yssaril_spies", "yin_reversal", "yin_martyrs", "production_centers"), _always),
    **dict.fromkeys(("graviton_negator", "diplomats"), _always),
    **dict.fromkeys(("sol_levy", "muaat_forge", "jolnar_foresight"), _has_counters),
    **dict.fromkeys(("naalu_premonition", "skilled_retreat"), _is_losing),
    **dict.fromkeys(("xxcha_objection", "veto"), _dislikes_the_agenda),
    **dict.fromkeys(("trade_stop", "strategic_flexibility", "strategic_shift", "temporary_stability"), _never),
    **dict.fromkeys(("in_the_silence_of_space", "council_dissolved"), _never),
    **dict.fromkeys(("sabotage", "agent"), _is_the_target),
    "letnev_munitions": _has_goods,
    "flank_speed": _is_attacking,
    "diplomat": lambda outlook: outlook.view.find(Touchdown) is not None,
    "bioptic_recyclers": lambda outlook: len(outlook.sheet.action_cards) >= A_FULL_HAND,
    "x_89_bacterial_weapon": lambda outlook: len(outlook.sheet.action_cards) <= 2 and _is_open(outlook),
    "fleet_logistics": lambda outlook: Campaign(outlook).best_system() is not None,
}
"""Any other action card is played at the first chance, and any other ability is left alone."""


def first_helpful(outlook: Outlook, question: Question[Any]) -> str | None:
    for option in question.options:
        card = CardId(option.parts[0])
        if OCCASIONS.get(card, _is_open if card in outlook.view.box.action_cards else _never)(outlook):
            return option.id

    return None


def react(outlook: Outlook, question: Question[Any]) -> Answer:
    chosen = first_helpful(outlook, question)
    return {chosen: 1} if chosen else {}
