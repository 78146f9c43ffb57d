"""Action cards that answer an activation."""

from data.ti4 import Pool
from engine.core.abilities.ability import Advice, MayUse
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import After
from engine.core.procedure import Next, step
from engine.core.text import _
from engine.ti4.abilities import Stake
from engine.ti4.archetypes.aiming import rivals
from engine.ti4.base.cards.actions.movement import Manoeuvre
from engine.ti4.base.cards.actions.space_cannon import ExperimentalBattlestation
from engine.ti4.odds.models import Model
from engine.ti4.rules.anomalies import anomalies_in
from engine.ti4.rules.combat import Combat
from engine.ti4.rules.command_tokens import add_token, spare_tokens
from engine.ti4.rules.roles import ships_in
from engine.ti4.rules.rolls import Salvo
from engine.ti4.rules.tactical_action import Activation
from engine.ti4.rules.trade_goods import GainTradeGoods, Replenish
from engine.ti4.rules.units import Cause
from engine.ti4.sources import ActionCard
from engine.ti4.state import Game


class HarnessEnergy(ActionCard):
    window = After(Activation)

    def applies(self, game: Game, activation: Activation) -> bool:
        return activation.player == self.player and bool(anomalies_in(game, activation.system))

    @step
    def resolve(self, game: Game) -> Next:
        return Replenish(player=self.player)


class Rally(ActionCard):
    window = After(Activation)

    def applies(self, game: Game, activation: Activation) -> bool:
        is_attack = any(ship.owner != self.player for ship in ships_in(game, activation.system))
        return activation.player == self.player and is_attack and spare_tokens(game, self.player) > 0

    @step
    def resolve(self, game: Game) -> Next:
        for _token in range(2):
            add_token(game, self.player, Pool.FLEET)

        return None


class SolarFlare(Manoeuvre):
    odds = Model.ASKED

    @modifies
    def blind_cannons(self, game: Game, salvo: Salvo) -> None:
        is_offense = salvo.cause is Cause.SPACE_CANNON and not salvo.planet and not game.find(Combat)
        if is_offense and salvo.target == self.player:
            salvo.silenced = True

    @modifies
    def blind_docks(self, game: Game, use: MayUse) -> None:
        if isinstance(use.ability, ExperimentalBattlestation):
            use.forbid()


class Counterstroke(ActionCard):
    window = After(Activation)
    advice = Advice.PLAY
    ambush = True

    def applies(self, game: Game, activation: Activation) -> bool:
        return activation.player != self.player and self.player in game.systems[activation.system].tokens

    @step
    def resolve(self, game: Game) -> Next:
        system = game.within(Activation).system
        game.systems[system].tokens.remove(self.player)
        game.log(_("{player} takes their command token out of {system}.", player=self.player, system=system))

        add_token(game, self.player, Pool.TACTIC)
        return None


class ForwardSupplyBase(ActionCard):
    window = After(Activation)
    advice = Advice.PLAY
    ambush = True
    yields = Stake.GOODS

    def applies(self, game: Game, activation: Activation) -> bool:
        return activation.player != self.player and bool(game.units_in(activation.system, self.player))

    @step
    def resolve(self, game: Game) -> Next:
        other = self.choose(_("Choose who gains a trade good"), rivals(game, self.player)[::-1])
        return [GainTradeGoods(player=self.player, count=3), GainTradeGoods(player=other, count=1)]
