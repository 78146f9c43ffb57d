"""Sardakk N'orr."""

from engine.core.abilities.queries import modifies
from engine.ti3.rules.rolls import Firepower
from engine.ti3.sources import RaceAbility
from engine.ti3.state import Game


class NorrFerocity(RaceAbility):
    @modifies
    def strengthen(self, game: Game, power: Firepower) -> None:
        if power.player == self.player:
            power.bonus += 1
