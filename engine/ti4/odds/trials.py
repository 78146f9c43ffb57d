"""Fights a battle over and over with the procedures that a game uses."""

from collections import Counter
from collections.abc import Iterable

from engine.core.ahead import record
from engine.core.dice import Chance
from engine.core.procedure import FINISHED, Procedure
from engine.ti4.odds.battle import Battle, Result, Stage
from engine.ti4.odds.tactics import answer
from engine.ti4.rules.combat import Combat, combatants
from engine.ti4.rules.invasion import Invasion
from engine.ti4.rules.limits import KeepLimits
from engine.ti4.rules.space_cannon import FireCannons, SpaceCannonOffense
from engine.ti4.state import Game


def fight(battle: Battle, numbers: Iterable[int], seed: str = "") -> Counter[Result]:
    """One battle for each number. The same number and seed roll the same dice."""
    saved, results = battle.game.save(), Counter[Result]()
    for number in numbers:
        game = Game.model_validate_json(saved)
        game.chance = Chance(seed=f"odds {seed}/{number}")
        results[_fight_once(battle, game)] += 1

    return results


def play(battle: Battle, game: Game, procedure: Procedure) -> None:
    """Run a procedure to its end, answering for everyone."""
    game.stack, game.active_system = [*battle.game.stack, procedure], battle.system
    game.run()
    while game.questions:
        for question in game.questions:
            record(game, question, answer(battle, question))
        game.run()


def _fight_once(battle: Battle, game: Game) -> Result:
    attacker, system = battle.attacker, battle.system

    if battle.stage is Stage.CANNON_OFFENSE:
        play(battle, game, _shielded(battle, SpaceCannonOffense(player=attacker, system=system)))

    if battle.stage < Stage.BOMBARDMENT:
        are_both_there = game.ships_in(system, attacker) and game.ships_in(system, battle.defender)
        if are_both_there or battle.stage is Stage.LATER_SPACE_ROUNDS:
            combat = battle.space_combat()
            play(battle, game, combat)
            result = {attacker: Result.ATTACKER, None: Result.DRAW}.get(combat.winner, Result.DEFENDER)
        else:
            result = _standing(battle, game, in_space=True)

        if not battle.planet:
            return result

        if result is not Result.ATTACKER:
            return Result.DEFENDER

        play(battle, game, KeepLimits())

    for procedure in _invasion(battle):
        play(battle, game, _shielded(battle, procedure))

    return _standing(battle, game, in_space=False)


def _invasion(battle: Battle) -> list[Procedure]:
    if battle.stage <= Stage.BOMBARDMENT:
        return [Invasion(player=battle.attacker, system=battle.system)]

    cannons = FireCannons(player=battle.holder, active=battle.attacker, system=battle.system, planet=battle.planet)
    return [cannons, battle.ground_combat()] if battle.stage is Stage.CANNON_DEFENSE else [battle.ground_combat()]


def _shielded(battle: Battle, procedure: Procedure) -> Procedure:
    """Within a combat, no unit needs capacity (43.3) and no player is eliminated."""
    if battle.keeps_limits:
        return procedure

    return Combat(
        attacker=battle.attacker, defender=battle.defender, system=battle.system, at=FINISHED, queue=[procedure]
    )


def _standing(battle: Battle, game: Game, *, in_space: bool) -> Result:
    defender, planet = (battle.defender, None) if in_space else (battle.holder, battle.planet)
    return Result.of(
        attacker_remains=bool(combatants(game, battle.attacker, battle.system, planet)),
        defender_remains=bool(combatants(game, defender, battle.system, planet)),
    )
