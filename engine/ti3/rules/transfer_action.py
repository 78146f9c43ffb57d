"""The transfer sequence: two adjacent systems with none but the player's own units, activated at once."""

from data.ti3 import Rule
from engine.core.abilities.triggers import Timing
from engine.core.procedure import Next, step
from engine.core.question import Choose, Option, Seat, named
from engine.core.text import Text, _
from engine.hexes import Position
from engine.ti3.rules.activation import Activation, activatable
from engine.ti3.rules.command_counters import spare_counters
from engine.ti3.rules.geography import lanes_of
from engine.ti3.rules.landings import Landings
from engine.ti3.rules.limits import KeepLimits
from engine.ti3.rules.movement import Movement
from engine.ti3.rules.production import Production
from engine.ti3.rules.shipyards import building_sites, yards_in
from engine.ti3.rules.space_cannon import CannonFire
from engine.ti3.state import Game
from engine.ti3.timing import Event
from engine.ti3.topics import Topic


def which_pair(game: Game, player: Seat) -> Choose[tuple[Position, Position]]:
    """The second counter comes from the reinforcements."""
    own = {unit.system for unit in game.units.values() if unit.owner == player}
    own -= {unit.system for unit in game.units.values() if unit.owner != player}
    able = sorted(own.intersection(activatable(game, player))) if spare_counters(game, player) else []
    pairs = [(one, other) for one in able for other in lanes_of(game, player)[one] if other in able and one < other]
    return Choose(
        seat=player,
        topic=Topic.TRANSFER,
        prompt=_("Activate two systems"),
        rule=Rule.TRANSFER_ACTION,
        options=[Option("/".join(pair), pair, _("{systems}", systems=pair)) for pair in pairs],
    )


class TransferAction(Event):
    player: Seat
    systems: list[Position]

    @step
    def activate(self, game: Game) -> Next:
        first, second = self.systems
        return [Activation(player=self.player, system=first), Activation(player=self.player, system=second, pool=None)]

    @step
    def move(self, game: Game) -> Next:
        return Movement(player=self.player, systems=self.systems)

    @step
    def pds_fire(self, game: Game) -> Next:
        return [CannonFire(player=self.player, systems=self.systems), KeepLimits()]

    @step
    def land(self, game: Game) -> Next:
        return [Landings(player=self.player, system=system, invading=False) for system in self.systems]

    @step
    def produce(self, game: Game) -> Next:
        with_yards = [system for system in self.systems if yards_in(game, self.player, system)]
        with_sites = [system for system in self.systems if building_sites(game, self.player, system)]
        question = Choose(
            seat=self.player,
            topic=Topic.TRANSFER,
            about=(Topic.PRODUCE,),
            prompt=_("Build in which system?"),
            rule=Rule.TRANSFER_ACTION,
            options=named([*with_yards, *with_sites] or self.systems[:1]),
        )
        return Production(player=self.player, system=self.pick(question), activated=True)

    def occasion(self, timing: Timing) -> Text:
        return _("{player} takes a transfer action", player=self.player)
