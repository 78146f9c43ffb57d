"""Infantry that is replaced with a mech."""

from data.ti4 import Rule, UnitKind
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Choose, Option, Seat
from engine.core.text import _
from engine.core.topics import CoreTopic
from engine.hexes import Position
from engine.ti4.rules.placement import Place, ask_recall, can_supply, recall
from engine.ti4.rules.reasons import card_at_work
from engine.ti4.rules.units import lose, stacks
from engine.ti4.state import Game, Unit


class ReplaceInfantry(Procedure):
    player: Seat
    system: Position | None = None
    """Without one, anywhere on the board."""
    optional: bool = False

    def candidates(self, game: Game) -> list[Unit]:
        infantry = game.units_of(self.player, UnitKind.INFANTRY) if can_supply(game, self.player, UnitKind.MECH) else []
        return [unit for unit in infantry if self.system in (None, unit.system)]

    @step
    def replace(self, game: Game) -> Next:
        largest_first = sorted(stacks(self.candidates(game)), key=lambda option: -option.most)
        stack = self.pick_or_decline(
            Choose(
                seat=self.player,
                topic=CoreTopic.TARGET,
                prompt=_("Choose the infantry that becomes a mech"),
                rule=Rule.MECHS,
                options=[Option(option.id, option.value) for option in largest_first],
                decline=_("Do without") if self.optional else None,
                suggestion={largest_first[0].id: 1} if largest_first else None,
            )
        )
        if stack is None:
            return None

        recall(game, ask_recall(self, game, self.player, UnitKind.MECH, 1, must=True))
        infantry = game.units[stack.units[0]]
        lose(game, [infantry], card_at_work(game))
        return Place(player=self.player, kind=UnitKind.MECH, system=infantry.system, planet=infantry.planet)
