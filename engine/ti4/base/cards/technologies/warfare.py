"""The red technologies."""

from typing import ClassVar

from data.ti4 import CardId, UnitKind
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import After, When
from engine.core.procedure import Next, step
from engine.core.question import Seat
from engine.core.text import _
from engine.ti4.abilities import Stake
from engine.ti4.archetypes.spare_die import SpareDieTarget
from engine.ti4.odds.models import Model
from engine.ti4.rules.bombardment import shields_on
from engine.ti4.rules.combat import CombatRound, HitsAssigned
from engine.ti4.rules.ground_combat import GroundCombatRound
from engine.ti4.rules.hits import hits_absorbed
from engine.ti4.rules.roles import ships_in
from engine.ti4.rules.rolls import Salvo
from engine.ti4.rules.space_combat import Endurance, SpaceCombatRound
from engine.ti4.rules.units import Cause, DestroyOwn, repair, sheet_of, stacks
from engine.ti4.sources import Technology
from engine.ti4.state import Game, Unit


class PlasmaScoring(Technology):
    """The die goes to the unit that hits most easily. In defence, each planet's cannons get one (FAQ)."""

    odds = Model.ASKED

    @modifies
    def add_die(self, game: Game, salvo: Salvo) -> None:
        if salvo.player == self.player and salvo.cause in (Cause.BOMBARDMENT, Cause.SPACE_CANNON):
            salvo.extra_dice += 1


class PlasmaScoringTarget(SpareDieTarget, Technology):
    card = CardId("plasma_scoring")


class MagenDefenseGrid(Technology):
    window = When(GroundCombatRound)
    lasts = GroundCombatRound
    optional = True
    exhausts = True
    odds = Model.FOR_ONE_ROUND

    def applies(self, game: Game, fight: GroundCombatRound) -> bool:
        assert fight.planet
        return any(unit.owner == self.player for unit in shields_on(game, fight.planet))

    @modifies
    def pin_down(self, game: Game, salvo: Salvo) -> None:
        if salvo.target == self.player and salvo.cause is Cause.COMBAT:
            salvo.guns.clear()


class DuraniumArmor(Technology):
    window = After(HitsAssigned)
    odds = Model.REPAIRS_OLD_DAMAGE

    def repairable(self, game: Game) -> list[Unit]:
        fight = game.within(CombatRound)
        forces = fight.forces(game, self.player) if self.player in fight.sides else []
        return [unit for unit in forces if unit.damaged and unit.id not in fight.sustained]

    def applies(self, game: Game, step_ended: HitsAssigned) -> bool:
        return bool(self.repairable(game))

    @step
    def resolve(self, game: Game) -> Next:
        best_first = stacks(self.repairable(game), with_place=False)[::-1]
        chosen = self.choose_option(_("Choose the unit to repair"), best_first)
        repair(game, [game.units[chosen.units[0]]])
        return None

    @modifies
    def endure(self, game: Game, endurance: Endurance) -> None:
        """Two ships can take turns at sustaining damage and being repaired."""
        if endurance.player != self.player:
            return

        sturdy = [ship for ship in ships_in(game, endurance.system, self.player) if sheet_of(game, ship).sustain_damage]
        if len(sturdy) > 1:
            endurance.hits += max(hits_absorbed(game, ship) for ship in sturdy)


class AssaultCannon(Technology):
    window = When(SpaceCombatRound)
    needs = Stake.SHIPS | Stake.TIME
    harms = Stake.SHIPS
    odds = Model.DESTROYS_A_SHIP

    ships_needed: ClassVar[int] = 3

    @staticmethod
    def large_ships(game: Game, fight: SpaceCombatRound, player: Seat) -> list[Unit]:
        return [unit for unit in fight.forces(game, player) if unit.kind is not UnitKind.FIGHTER]

    def applies(self, game: Game, fight: SpaceCombatRound) -> bool:
        return (
            fight.number == 1
            and self.player in fight.sides
            and len(self.large_ships(game, fight, self.player)) >= self.ships_needed
            and bool(self.large_ships(game, fight, fight.opponent(self.player)))
        )

    @step
    def resolve(self, game: Game) -> Next:
        fight = game.within(SpaceCombatRound)
        opponent = fight.opponent(self.player)
        ships = [ship.id for ship in self.large_ships(game, fight, opponent)]
        return DestroyOwn(player=opponent, among=ships, by=self.player)
