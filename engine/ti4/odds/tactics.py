"""How both sides are taken to fight: to the end, losing their cheapest units first, and spending nothing."""

from typing import Any

from data.ti4 import UnitKind
from engine.core.abilities.alternation import Window
from engine.core.abilities.triggers import Timing
from engine.core.abilities.windows import usable
from engine.core.question import Answer, Question, Seat
from engine.core.topics import CoreTopic
from engine.ti4.abilities import Ability, abilities_of
from engine.ti4.odds.battle import Battle
from engine.ti4.odds.models import Model
from engine.ti4.odds.relevance import is_used, model_of
from engine.ti4.rules.combat import CombatRound
from engine.ti4.rules.hits import hits_absorbed
from engine.ti4.rules.units import sheet_of, stacks
from engine.ti4.state import Game
from engine.ti4.topics import Topic

SCREEN_AND_PRIZE = 2


def answer(battle: Battle, game: Game, question: Question[Any]) -> Answer:
    match question.topic:
        case CoreTopic.REACT:
            return _reaction(battle, game, question)
        case Topic.ANNOUNCE_RETREAT:
            return {}
        case Topic.BOMBARD | Topic.LAND:
            return {option.id: option.most for option in question.options if battle.planet in option.parts}
        case Topic.SPACE_CANNON if battle.defender in question.by_id:
            return {battle.defender: 1}
        case CoreTopic.TARGET if _is_chosen_hit(game.stack[-1]) and (screen := _screen_to_clear(game, question.seat)):
            return {screen: 1}
        case _:
            return question.suggest()


def _reaction(battle: Battle, game: Game, question: Question[Any]) -> Answer:
    """Each ability is used once, in the order of the options, which is the one that the game suggests."""
    window = game.within(Window)
    unused = [ability for ability in window.open_abilities(game, question.seat) if ability.key not in window.used]
    wanted = [ability for ability in unused if is_used(type(ability))] if question.seat in battle.parties else []

    hits = [ability for ability in wanted if _is_chosen_hit(ability)]
    ids = {ability.option().id for ability in (hits if hits and _screen_to_clear(game, question.seat) else wanted)}
    return next(({option.id: 1} for option in question.options if option.id in ids), {})


def _is_chosen_hit(procedure: object) -> bool:
    return isinstance(procedure, Ability) and model_of(type(procedure)) is Model.HITS_A_CHOSEN_SHIP


def _screen_to_clear(game: Game, seat: Seat) -> str | None:
    to_come: list[Ability] = game.within(Window).open_abilities(game, seat)
    if not any(model_of(type(ability)) is Model.DESTROYS_A_SHIP for ability in to_come):
        return None

    return screening_ship(game, game.within(CombatRound), seat)


def screening_ship(game: Game, fight: CombatRound, seat: Seat) -> str | None:
    """The enemy ship to hit before they have to destroy one, where that fells both of two and is sure to be best.

    The other way round they would give up this one, and the other would sustain the hit.
    """
    enemy = fight.opponent(seat)
    large = [ship for ship in fight.forces(game, enemy) if ship.kind is not UnitKind.FIGHTER]
    if len(large) != SCREEN_AND_PRIZE:
        return None

    cheapest = stacks(large, with_place=False)[0]
    screen, prize = sorted(large, key=lambda ship: ship.id != cheapest.value.units[0])
    explodes = any(model_of(kind) is Model.EXPLODES for kind in abilities_of(game.box, sheet_of(game, prize).id))
    rivals = [ability for ability in usable(game, fight, Timing.WHEN) if ability.player == enemy]
    may_cut_in = any(rival.needs | rival.harms for rival in rivals)

    is_best = hits_absorbed(game, prize) and not (hits_absorbed(game, screen) or explodes or may_cut_in)
    return cheapest.id if is_best else None
