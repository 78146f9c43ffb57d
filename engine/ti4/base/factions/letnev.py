"""The Barony of Letnev."""

from data.ti4 import CardId
from engine.core.abilities.queries import modifies, settle
from engine.core.abilities.triggers import After, When
from engine.core.procedure import Next, step
from engine.ti4.abilities import Ability, Stake
from engine.ti4.archetypes.fighting import is_engaged
from engine.ti4.odds.models import Model
from engine.ti4.rules.bombardment import HasShield
from engine.ti4.rules.command_tokens import FleetLimit
from engine.ti4.rules.fine_points import AskFinePoints
from engine.ti4.rules.hits import MaySustain
from engine.ti4.rules.rolls import Reroll, Roll, Salvo
from engine.ti4.rules.space_combat import Endurance, SpaceCombatRound
from engine.ti4.rules.trade_goods import lose_trade_goods
from engine.ti4.rules.units import Cause, repair
from engine.ti4.sources import FactionAbility, Note, Technology, UnitAbility
from engine.ti4.state import Game


class SecondVolley(Ability, abstract=True):
    """Bought as a round of space combat begins: the player may reroll their barrage and their combat roll."""

    window = When(SpaceCombatRound)
    optional = True
    lasts = SpaceCombatRound
    later = After(Roll)

    def applies(self, game: Game, fight: SpaceCombatRound) -> bool:
        return is_engaged(game, fight, self.player)

    def follows_up(self, game: Game, roll: Roll) -> bool:
        return roll.player == self.player and roll.cause is not Cause.ABILITY

    def follow_up(self, game: Game) -> Next:
        is_wanted = game.within(Roll).misses or AskFinePoints.given_by(game, self.player)
        return Reroll(player=self.player) if is_wanted else None


class MunitionsReserves(SecondVolley, FactionAbility):
    trade_goods = 2


class WarFunding(SecondVolley, Note):
    @step
    def resolve(self, game: Game) -> Next:
        lose_trade_goods(game, self.owner, 2)
        return None


class Armada(FactionAbility):
    @modifies
    def enlarge(self, game: Game, limit: FleetLimit) -> None:
        if limit.player == self.player:
            limit.ships += 2


class NonEuclideanShielding(Technology):
    odds = Model.ASKED

    @modifies
    def absorb(self, game: Game, sustain: MaySustain) -> None:
        if sustain.unit.owner == self.player:
            sustain.cancels = 2


class L4Disruptors(Technology):
    card = CardId("l4_disruptors")
    odds = Model.ASKED

    @modifies
    def jam(self, game: Game, salvo: Salvo) -> None:
        if salvo.cause is Cause.SPACE_CANNON and salvo.planet and salvo.target == self.player:
            salvo.guns = []


class ArcSecundus(UnitAbility):
    window = When(SpaceCombatRound)
    needs = Stake.REPAIRS
    odds = Model.REPAIRS_ITSELF

    def applies(self, game: Game, fight: SpaceCombatRound) -> bool:
        return any(ship.damaged for ship in self.units(game, fight.system))

    @step
    def resolve(self, game: Game) -> Next:
        repair(game, self.units(game))
        return None

    @modifies
    def pierce(self, game: Game, shield: HasShield) -> None:
        if shield.unit.owner != self.player and self.units(game, shield.unit.system):
            shield.forbid()

    @modifies
    def endure(self, game: Game, endurance: Endurance) -> None:
        """Being whole again in every round, it can sustain damage for ever."""
        if endurance.player != self.player:
            return

        for ship in self.units(game, endurance.system):
            if sustain := settle(game, MaySustain(ship)):
                endurance.hits = max(endurance.hits, sustain.cancels)
