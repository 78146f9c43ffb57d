"""The secret objectives of the action phase (12.5, 12.7 and 12.9)."""

from data.ti4 import UnitKind
from engine.core.abilities.triggers import After
from engine.ti4.archetypes.feat import Destruction, Feat
from engine.ti4.rules.combat import Combat
from engine.ti4.rules.roles import is_ground_force, is_ship, ships_in
from engine.ti4.rules.space_combat import SpaceCombat
from engine.ti4.rules.units import Cause, Destroy
from engine.ti4.rules.victory import leaders
from engine.ti4.state import Game, Unit


class DestroyTheirGreatestShip(Destruction):
    def applies(self, game: Game, destroy: Destroy) -> bool:
        return any(unit.kind in (UnitKind.FLAGSHIP, UnitKind.WAR_SUN) for unit in self.victims(game, destroy))


class MakeAnExampleOfTheirWorld(Destruction):
    def applies(self, game: Game, destroy: Destroy) -> bool:
        def garrison(victim: Unit) -> list[Unit]:
            standing = game.units_on(victim.planet, victim.owner) if victim.planet else []
            return [unit for unit in standing if is_ground_force(game, unit)]

        return destroy.cause is Cause.BOMBARDMENT and self.wipes_out(game, destroy, garrison)


class TurnTheirFleetsToDust(Destruction):
    """Neither a Direct Hit nor fighters lost for want of capacity will do (FAQ)."""

    def applies(self, game: Game, destroy: Destroy) -> bool:
        def fleet(victim: Unit) -> list[Unit]:
            return [unit for unit in game.units_in(victim.system, victim.owner) if is_ship(game, unit)]

        return destroy.cause is Cause.SPACE_CANNON and self.wipes_out(game, destroy, fleet)


class SparkARebellion(Feat):
    window = After(Combat)

    def applies(self, game: Game, combat: Combat) -> bool:
        return combat.winner == self.player and combat.opponent(self.player) in leaders(game)


class UnveilFlagship(Feat):
    window = After(SpaceCombat)

    def applies(self, game: Game, combat: SpaceCombat) -> bool:
        def has_flagship(units: list[Unit]) -> bool:
            return any(unit.kind is UnitKind.FLAGSHIP and unit.owner == self.player for unit in units)

        return (
            combat.winner == self.player
            and has_flagship(ships_in(game, combat.system))
            and not has_flagship(combat.losses(game))
        )
