"""The activation sequence."""

from engine.core.abilities.triggers import Timing
from engine.core.procedure import Next, step
from engine.core.question import Seat
from engine.core.text import Text, _
from engine.hexes import Position
from engine.ti3.rules.activation import Activation
from engine.ti3.rules.landings import Landings
from engine.ti3.rules.limits import KeepLimits
from engine.ti3.rules.movement import Movement
from engine.ti3.rules.production import Production
from engine.ti3.rules.space_battle import battle_in
from engine.ti3.rules.space_cannon import CannonFire
from engine.ti3.state import Game
from engine.ti3.timing import Event


class TacticalAction(Event):
    player: Seat
    system: Position

    @step
    def activate(self, game: Game) -> Next:
        return Activation(player=self.player, system=self.system)

    @step
    def move(self, game: Game) -> Next:
        return Movement(player=self.player, systems=[self.system])

    @step
    def pds_fire(self, game: Game) -> Next:
        return [CannonFire(player=self.player, systems=[self.system]), KeepLimits()]

    @step
    def space_battle(self, game: Game) -> Next:
        battle = battle_in(game, self.player, self.system)
        return [battle, KeepLimits()] if battle else None

    @step
    def land_and_invade(self, game: Game) -> Next:
        return Landings(player=self.player, system=self.system)

    @step
    def produce(self, game: Game) -> Next:
        return Production(player=self.player, system=self.system, activated=True)

    def occasion(self, timing: Timing) -> Text:
        return _("{player} takes a tactical action in {system}", player=self.player, system=self.system)
