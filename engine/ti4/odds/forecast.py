"""The odds of a battle within a second: exact, unless an ability could trigger that only the engine can play out."""

from collections import Counter
from collections.abc import Sequence
from itertools import count

from data.ti4 import CardId
from engine.core.procedure import Procedure
from engine.ti4.abilities import MODIFIERS, TRIGGERED, Ability, Timing
from engine.ti4.odds.battle import Battle, Odds, Result, Stage
from engine.ti4.odds.models import BESIDE_THE_POINT, IN_FORCE, MODELS
from engine.ti4.odds.reckoning import reckon
from engine.ti4.odds.tactics import ALWAYS_USED
from engine.ti4.odds.trials import trials
from engine.ti4.rules.combat import HitsAssigned
from engine.ti4.rules.ground_combat import GroundCombatRound
from engine.ti4.rules.hits import AssignHits, SustainDamage
from engine.ti4.rules.invasion import Invasion, Landers, Landing, landers
from engine.ti4.rules.rolls import Roll
from engine.ti4.rules.space_combat import SpaceCombat, SpaceCombatRound
from engine.ti4.rules.units import Destroy
from engine.ti4.sources import UnitAbility

ANYWHERE = (Roll, AssignHits, SustainDamage, Destroy, HitsAssigned)
FORESEEN = (*BESIDE_THE_POINT, *IN_FORCE, *(model.of for model in MODELS))

MOST_EFFORT = 50_000
"""Of a simulation, in lines of its log times the units that each concerns. A clock would give other odds each time."""
UPKEEP = 25
"""What a line of the log costs by itself, in units."""
BYSTANDER = 0.1
"""What a unit in another system costs."""


def forecasts(battles: Sequence[Battle]) -> list[Odds]:
    """For the battles of one attack, which share the second."""
    return [forecast(battle, 1 / len(battles)) for battle in battles]


def forecast(battle: Battle, share: float = 1) -> Odds:
    because = unforeseen(battle)
    if not because:
        return reckon(battle, share)

    results: Counter[Result] = Counter()
    effort = 0.0
    per_line = UPKEEP + len(battle.game.units_in(battle.system)) + BYSTANDER * len(battle.game.units)
    for result, game in trials(battle, count()):
        results[result] += 1
        effort += (len(game.now.entries) + 1) * per_line
        if effort > MOST_EFFORT * share:
            break

    return Odds.of(results, results.total(), because)


def unforeseen(battle: Battle) -> tuple[CardId, ...]:
    """The cards that could act in the battle in a way that the reckoning has no model of."""
    events: list[type[Procedure]] = [*ANYWHERE]
    if battle.stage < Stage.BOMBARDMENT:
        events.append(SpaceCombatRound)
    if battle.planet:
        events += [Invasion, Landing, GroundCombatRound]

    abilities = [
        ability
        for trigger, kinds in TRIGGERED.items()
        if trigger.timing is not Timing.ACTION and any(issubclass(event, trigger.event) for event in events)
        for kind in kinds
        if not issubclass(kind, FORESEEN)
        for ability in kind.copies(battle.game)
        if _could_trigger(battle, ability)
    ]
    return tuple(sorted({ability.card for ability in [*abilities, *_recruiters(battle)]}))


def _could_trigger(battle: Battle, ability: Ability) -> bool:
    if ability.hidden or (ability.optional and ability.card not in ALWAYS_USED):
        return False

    return not isinstance(ability, UnitAbility) or bool(ability.units(battle.game, battle.system))


def _recruiters(battle: Battle) -> list[Ability]:
    """What has troops fight in space, or ships on the ground."""
    game = battle.game
    lasting = [e.ability for e in game.effects if isinstance(e.ability, Ability) and e.ability.lasts is SpaceCombat]
    if not battle.planet:
        return lasting

    invaders = landers(game, battle.attacker, battle.system) + game.units_on(battle.planet, battle.attacker)
    if any(unit.kind.is_ship for unit in invaders):
        return lasting + [ability for kind, _method in MODIFIERS[Landers] for ability in kind.in_force(game)]

    return lasting
