"""Ground forces fight for a planet (rule 18)."""

from engine.core.procedure import Next, Procedure, step
from engine.core.text import _
from engine.ti4.rules.combat import Combat, CombatRound, HitsAssigned
from engine.ti4.rules.roles import is_ground_force, is_ship
from engine.ti4.rules.rolls import Exchange, Roll
from engine.ti4.rules.units import Cause
from engine.ti4.state import Game


class GroundCombat(Combat):
    @step
    def engage(self, game: Game) -> Next:
        sides = self.line_up(game)
        game.log(
            _(
                "Ground combat on {planet}: {attacker} with {attacking} against {defender} with {defending}.",
                planet=self.place,
                **sides,
            )
        )
        return None

    @step
    def fight(self, game: Game) -> Next:
        if not self.both_remain(game):
            return None

        self.rounds += 1
        self.go_to(self.fight)
        return GroundCombatRound(
            attacker=self.attacker, defender=self.defender, system=self.system, planet=self.planet, number=self.rounds
        )

    @step
    def conclude(self, game: Game) -> Next:
        assert self.planet
        for unit in game.units_on(self.planet):
            if not is_ground_force(game, unit) and is_ship(game, unit):
                unit.planet = None  # Only ground forces can hold a planet (FAQ).

        self.decide(game)
        return None


class GroundCombatRound(CombatRound):
    @step
    def roll_dice(self, game: Game) -> Next:
        if not self.both_remain(game):
            self.finish()
            return None

        rolls: list[Procedure] = [
            Roll(
                player=side,
                target=self.opponent(side),
                cause=Cause.COMBAT,
                units=[unit.id for unit in self.forces(game, side)],
                system=self.system,
                planet=self.planet,
            )
            for side in self.sides
        ]
        return [Exchange(rolls=rolls), HitsAssigned()]
