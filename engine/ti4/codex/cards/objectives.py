"""The omega printings of three secret objectives. Whatever destroys the units in the right step counts."""

from data.ti4 import CardId
from engine.ti4.archetypes.feat import Destruction
from engine.ti4.pok.cards.objectives.feats import FightWithPrecision
from engine.ti4.rules.bombardment import Bombardment, garrison
from engine.ti4.rules.roles import large_ships
from engine.ti4.rules.space_cannon import SpaceCannonOffense
from engine.ti4.rules.space_combat import SpaceCombatRound
from engine.ti4.rules.units import Destroy
from engine.ti4.state import Game, Unit


class MakeAnExampleOmega(Destruction):
    card = CardId("make_an_example_of_their_world")

    def applies(self, game: Game, destroy: Destroy) -> bool:
        def defenders(victim: Unit) -> list[Unit]:
            return garrison(game, victim.planet, self.player) if victim.planet else []

        return game.find(Bombardment) is not None and self.wipes_out(game, destroy, defenders)


class TurnTheirFleetsToDustOmega(Destruction):
    card = CardId("turn_their_fleets_to_dust")

    def applies(self, game: Game, destroy: Destroy) -> bool:
        offense = game.find(SpaceCannonOffense)
        return offense is not None and self.wipes_out(
            game, destroy, lambda victim: large_ships(game, game.units_in(offense.system, victim.owner))
        )


class FightWithPrecisionOmega(FightWithPrecision):
    card = FightWithPrecision.card

    def is_by_barrage(self, game: Game, destroy: Destroy) -> bool:
        fight = game.find(SpaceCombatRound)
        return fight is not None and fight.is_in_barrage
