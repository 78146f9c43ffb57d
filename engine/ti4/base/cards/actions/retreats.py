"""Action cards that get a fleet out of a combat, or keep it there."""

from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import After, When
from engine.core.procedure import Next
from engine.core.text import _
from engine.hexes import Position
from engine.ti4.abilities import Stake
from engine.ti4.archetypes.aiming import Aimed, best_first
from engine.ti4.odds.models import Model
from engine.ti4.rules.retreat import Withdraw, escapes
from engine.ti4.rules.roles import ships_in
from engine.ti4.rules.space_combat import MayRetreat, RetreatAnnounced, SpaceCombat, SpaceCombatRound
from engine.ti4.sources import ActionCard
from engine.ti4.state import Game


class SkilledRetreat(Aimed):
    """It is no retreat: it needs nothing to fall back on, and cannot be intercepted (FAQ)."""

    window = When(SpaceCombatRound)
    prompt = _("Choose where your ships go")
    needs = Stake.SHIPS
    harms = Stake.TIME

    def applies(self, game: Game, fight: SpaceCombatRound) -> bool:
        return self.player in fight.sides and fight.both_remain(game) and super().applies(game, fight)

    def targets(self, game: Game) -> list[Position]:
        refuges = escapes(game, self.player, game.within(SpaceCombat).system)
        return best_first(
            refuges, lambda system: len(game.planets_in(system, self.player)) - len(ships_in(game, system))
        )

    def affect(self, game: Game, refuge: Position) -> Next:
        combat = game.within(SpaceCombat)
        combat.drawn = True
        game.within(SpaceCombatRound).cancel()
        return Withdraw(player=self.player, origin=combat.system, destination=refuge, fighters_fly=True)


class Intercept(ActionCard):
    window = After(RetreatAnnounced)
    lasts = SpaceCombatRound
    odds = Model.NO_BEARING

    def applies(self, game: Game, retreat: RetreatAnnounced) -> bool:
        return game.within(SpaceCombat).opponent(retreat.player) == self.player

    @modifies
    def cut_off(self, game: Game, retreat: MayRetreat) -> None:
        if retreat.player != self.player:
            retreat.forbid()
