"""Homeworlds. Points that are missed are not made up later."""

from engine.core.abilities.queries import modifies
from engine.ti3.rules.geography import holds_home
from engine.ti3.rules.victory import MayGainPoints
from engine.ti3.sources import TableRule
from engine.ti3.state import Game


class Homeworlds(TableRule):
    @modifies
    def bar_exiles(self, game: Game, gain: MayGainPoints) -> None:
        if not holds_home(game, gain.player):
            gain.forbid()
