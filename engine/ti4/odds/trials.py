"""Fights a battle over and over with the procedures that a game uses."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from math import inf
from typing import Self

from engine.core.abilities.alternation import Window
from engine.core.abilities.triggers import Timing
from engine.core.ahead import record
from engine.core.dice import Chance
from engine.core.odds import Odds, Victor
from engine.core.procedure import FINISHED, Procedure
from engine.ti4.odds.battle import MOST_ROUNDS, AttackStep, Battle
from engine.ti4.odds.tactics import answer
from engine.ti4.rules.combat import Combat
from engine.ti4.rules.invasion import Invasion
from engine.ti4.rules.limits import KeepLimits
from engine.ti4.rules.roles import is_ground_force, is_ship, ships_in
from engine.ti4.rules.space_cannon import FireCannons, SpaceCannonOffense

# What a trial costs, roughly in microseconds. Unlike a clock, counting gives the same odds every time.
SETTING_UP = 400
LINE = 230
"""All that leads to one line of the log."""
UNIT_ON_THE_BOARD = 1.5
PAIR_IN_THE_SYSTEM = 0.06
"""What each unit, or pair of units, adds to a line."""


@dataclass(frozen=True)
class Allowance:
    """A battle is fought until either is used up."""

    trials: int
    work: float = inf

    def share(self, among: int) -> Self:
        return replace(self, work=self.work / among)


AT_LEISURE = Allowance(trials=4_000)
WHILE_ONE_WAITS = replace(AT_LEISURE, work=500_000)


def estimate(battle: Battle, allowance: Allowance) -> Odds:
    results, work = Counter[Victor](), 0.0
    while results.total() < allowance.trials and work < allowance.work:
        trial = Trial(battle, f"/{results.total()}")
        results[trial.result()] += 1
        work += trial.work

    return Odds.of(results)


def fight(battle: Battle, numbers: Iterable[int], seed: str = "") -> Counter[Victor]:
    """One battle for each number. The same number and seed roll the same dice."""
    return Counter(Trial(battle, f"{seed}/{number}").result() for number in numbers)


class Endless(Exception):
    """Neither side seems able to win."""


class Trial:
    def __init__(self, battle: Battle, seed: str) -> None:
        self.battle, self.game = battle, battle.game.twin()
        self.game.chance = Chance(seed=f"odds {seed}")
        self._outer = self.game.stack

    @property
    def work(self) -> float:
        """What it has cost so far."""
        board = self.battle.game
        units = UNIT_ON_THE_BOARD * len(board.units) + PAIR_IN_THE_SYSTEM * len(board.units_in(self.battle.system)) ** 2
        return SETTING_UP + len(self.game.now.entries) * (LINE + units)

    def result(self) -> Victor:
        try:
            return self._attack()
        except Endless:
            return Victor.DEFENDER

    def _attack(self) -> Victor:
        battle = self.battle
        if battle.stage is AttackStep.CANNON_OFFENSE:
            self._play(self._shielded(SpaceCannonOffense(player=battle.attacker, system=battle.system)))

        if battle.stage < AttackStep.BOMBARDMENT:
            result = self._space_combat()
            if not battle.planet:
                return result

            if result is not Victor.ATTACKER:
                return Victor.DEFENDER

            self._play(KeepLimits())

        for procedure in self._invasion():
            self._play(self._shielded(procedure))

        return self._standing(battle.ground_combat())

    def _space_combat(self) -> Victor:
        battle, combat = self.battle, self.battle.space_combat()
        are_both_there = all(ships_in(self.game, battle.system, side) for side in combat.sides)
        if not are_both_there and battle.stage is AttackStep.CANNON_OFFENSE:
            return self._standing(combat)

        self._play(self._resumed(combat))
        return {battle.attacker: Victor.ATTACKER, None: Victor.DRAW}.get(combat.winner, Victor.DEFENDER)

    def _invasion(self) -> list[Procedure]:
        battle = self.battle
        if battle.stage <= AttackStep.BOMBARDMENT:
            return [Invasion(player=battle.attacker, system=battle.system)]

        if battle.stage > AttackStep.CANNON_DEFENSE:
            return [self._resumed(battle.ground_combat())]

        cannons = FireCannons(player=battle.holder, active=battle.attacker, system=battle.system, planet=battle.planet)
        return [cannons, battle.ground_combat()]

    def _resumed(self, combat: Combat) -> Combat:
        """A combat that is under way goes on where it stands, and what has been used is not used again."""
        if not combat.rounds and not self.battle.used:
            return combat

        combat.at = combat.step_after("engage")
        combat.opening_forces = [
            unit.twin()
            for unit in self.game.units_in(combat.system)
            if unit.owner in combat.sides
            and unit.planet == combat.planet
            and (is_ship(self.game, unit) or is_ground_force(self.game, unit))
        ]
        if self.battle.used:
            fight = self.battle.next_round(combat)
            fight.at = fight.step_after("when")
            fight.queue = [Window(timing=Timing.WHEN, at="offer", used=sorted(self.battle.used))]
            combat.rounds, combat.queue = fight.number, [fight]

        return combat

    def _play(self, procedure: Procedure) -> None:
        """Run a procedure to its end, answering for everyone."""
        battle, game = self.battle, self.game
        game.stack, game.active_system = [*self._outer, procedure], battle.system
        game.run()
        while game.questions:
            if (combat := game.find(Combat)) and combat.rounds > MOST_ROUNDS:
                raise Endless

            for question in game.questions:
                record(game, question, answer(battle, game, question))
            game.run()

    def _shielded(self, procedure: Procedure) -> Procedure:
        """Within a combat, no unit needs capacity (43.3) and no player is eliminated."""
        battle = self.battle
        if battle.keeps_limits:
            return procedure

        return Combat(
            attacker=battle.attacker, defender=battle.defender, system=battle.system, at=FINISHED, queue=[procedure]
        )

    def _standing(self, combat: Combat) -> Victor:
        attackers, defenders = (bool(combat.forces(self.game, side)) for side in combat.sides)
        return Victor.of(attacker_remains=attackers, defender_remains=defenders)
