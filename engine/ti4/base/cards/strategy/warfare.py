"""Warfare: a token back from the board, and production at home (rule 49)."""

from data.ti4 import CardId, Rule, UnitKind
from engine.core.procedure import Next, step
from engine.core.question import Choose, named
from engine.core.text import _
from engine.ti4.rules.command_tokens import LiftToken, Redistribute, spare_tokens
from engine.ti4.rules.production import Produce, producers, production_value
from engine.ti4.rules.strategic_action import Primary, Secondary
from engine.ti4.state import Game, Unit
from engine.ti4.topics import Topic

WARFARE = CardId("warfare")


class WarfarePrimary(Primary):
    card = WARFARE

    spare_before: int = 0

    @step
    def lift_token(self, game: Game) -> Next:
        self.spare_before = spare_tokens(game, self.player)
        return LiftToken(player=self.player)

    @step
    def redistribute(self, game: Game) -> Next:
        return Redistribute(player=self.player, gained=spare_tokens(game, self.player) - self.spare_before)


class WarfareSecondary(Secondary):
    card = WARFARE

    def docks(self, game: Game) -> list[Unit]:
        at_home = producers(game, self.player, game.players[self.player].home)
        docks = [unit for unit in at_home if unit.kind is UnitKind.SPACE_DOCK]
        return sorted(docks, key=lambda dock: -production_value(game, dock))

    def is_possible(self, game: Game) -> bool:
        return bool(self.docks(game))

    @step
    def produce(self, game: Game) -> Next:
        docks = {dock.planet or dock.system: dock for dock in self.docks(game)}
        place = self.pick_or_decline(
            Choose(
                seat=self.player,
                topic=Topic.DOCK,
                prompt=_("Choose the space dock that produces"),
                rule=Rule.WARFARE,
                options=named(docks),
            )
        )
        return Produce(player=self.player, system=docks[place].system, producers=[docks[place].id]) if place else None
