"""Cards for battles."""

from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import When
from engine.ti3.rules.combat_round import CombatRound
from engine.ti3.rules.rolls import Firepower
from engine.ti3.sources import ActionCard
from engine.ti3.state import Game


class MoraleBoost(ActionCard):
    window = When(CombatRound)
    lasts = CombatRound

    def applies(self, game: Game, combat: CombatRound) -> bool:
        return self.player in combat.sides

    @modifies
    def embolden(self, game: Game, power: Firepower) -> None:
        if power.player == self.player:
            power.bonus += 1
