"""The secret objectives of the action phase and the agenda phase."""

from data.ti4 import UnitKind
from engine.core.abilities.triggers import After, When
from engine.ti4.archetypes.feat import Destruction, Feat
from engine.ti4.rules.action_phase import Turn
from engine.ti4.rules.agenda_phase import AgendaPhase, OutcomeStands, Resolution
from engine.ti4.rules.anomalies import anomalies_in
from engine.ti4.rules.combat import Combat
from engine.ti4.rules.control import GainControl
from engine.ti4.rules.geography import foreign_homes
from engine.ti4.rules.planets import is_home_planet
from engine.ti4.rules.space_combat import SpaceCombat
from engine.ti4.rules.tactical_action import TacticalAction
from engine.ti4.rules.units import Cause, Destroy
from engine.ti4.state import Game, Unit

SHIPS_ON_PARADE = 3
LAWS_DICTATED = 3


class BecomeAMartyr(Feat):
    window = After(GainControl)

    def applies(self, game: Game, conquest: GainControl) -> bool:
        return conquest.previous == self.player and is_home_planet(game, conquest.planet)


class BetrayAFriend(Feat):
    window = After(Combat)

    def applies(self, game: Game, combat: Combat) -> bool:
        action = game.find(TacticalAction)
        if action is None or not combat.winner == action.player == self.player:
            return False

        return combat.opponent(self.player) in action.friends


class BraveTheVoid(Feat):
    window = After(Combat)

    def applies(self, game: Game, combat: Combat) -> bool:
        return combat.winner == self.player and bool(anomalies_in(game, combat.system))


class DarkenTheSkies(Feat):
    window = After(Combat)

    def applies(self, game: Game, combat: Combat) -> bool:
        return combat.winner == self.player and combat.system in foreign_homes(game, self.player)


class DemonstrateYourPower(Feat):
    """The combat need not be won."""

    window = After(SpaceCombat)

    def applies(self, game: Game, combat: SpaceCombat) -> bool:
        ships = [unit for unit in combat.forces(game, self.player) if unit.kind is not UnitKind.FIGHTER]
        return self.player in combat.sides and len(ships) >= SHIPS_ON_PARADE


class FightWithPrecision(Destruction):
    def is_by_barrage(self, game: Game, destroy: Destroy) -> bool:
        return destroy.cause is Cause.ANTI_FIGHTER_BARRAGE

    def applies(self, game: Game, destroy: Destroy) -> bool:
        def fighters(victim: Unit) -> list[Unit]:
            return [unit for unit in game.units_in(victim.system, victim.owner) if unit.kind is UnitKind.FIGHTER]

        return self.is_by_barrage(game, destroy) and self.wipes_out(game, destroy, fighters)


class ProveEndurance(Feat):
    window = After(Turn)

    def applies(self, game: Game, turn: Turn) -> bool:
        return turn.player == self.player and all(game.players[seat].passed for seat in game.seats)


class DictatePolicy(Feat):
    window = (When(AgendaPhase), After(Resolution))

    def applies(self, game: Game, event: AgendaPhase | Resolution) -> bool:
        return len(game.laws) >= LAWS_DICTATED


class DriveTheDebate(Feat):
    """It is fulfilled before the agenda takes effect, so not by a card that the agenda deals."""

    window = After(OutcomeStands)

    def applies(self, game: Game, verdict: OutcomeStands) -> bool:
        return verdict.outcome in (self.player, *game.planet_cards_of(self.player))
