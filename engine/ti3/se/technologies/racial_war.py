"""The races' own technologies for fleets and battles."""

from data.ti3 import Pool, Rule, UnitKind
from engine.core.abilities.ability import MayUse
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import After, When
from engine.core.procedure import Next, step
from engine.core.question import Choose, Option
from engine.core.text import _
from engine.ti3.base.races.letnev import LetnevMunitions
from engine.ti3.rules.activation import Activation
from engine.ti3.rules.battle import Battle, Cause
from engine.ti3.rules.casualties import Casualties
from engine.ti3.rules.combat_round import CombatRound, InvasionRound
from engine.ti3.rules.command_counters import lose_counters
from engine.ti3.rules.geography import controls
from engine.ti3.rules.limits import strain
from engine.ti3.rules.payment import Currency, available, bill, spend
from engine.ti3.rules.placement import imagined, launch
from engine.ti3.rules.rolls import HIGHEST_FACE, Die, Firepower, Throw
from engine.ti3.rules.space_battle import SpaceBattle
from engine.ti3.rules.tactical_action import TacticalAction
from engine.ti3.rules.trade_goods import GainTradeGoods
from engine.ti3.rules.units import SHIPS, TROOPS, Sheet, in_reinforcements, sheet_for
from engine.ti3.se.races.yin import Converting
from engine.ti3.sources import Technology
from engine.ti3.state import Game
from engine.ti3.topics import Topic


class DreadnoughtInvasionPod(Technology):
    @modifies
    def add_berth(self, game: Game, sheet: Sheet) -> None:
        if sheet.player == self.player and sheet.kind is UnitKind.DREADNOUGHT:
            sheet.troop_berths += 1


class MarkIiAdvancedCarriers(Technology):
    @modifies
    def enlarge(self, game: Game, sheet: Sheet) -> None:
        if sheet.player == self.player and sheet.kind is UnitKind.CARRIER:
            sheet.capacity += 2
            sheet.sustains = True


class MagmusReactor(Technology):
    @modifies
    def refit(self, game: Game, sheet: Sheet) -> None:
        if sheet.player == self.player and sheet.kind is UnitKind.WAR_SUN:
            sheet.move += 1
            sheet.cost -= 2


class L4Disruptors(Technology):
    """Since it is free, nobody is asked."""

    @modifies
    def strengthen(self, game: Game, power: Firepower) -> None:
        if power.player == self.player and power.cause is Cause.INVASION and power.unit.kind in TROOPS:
            power.bonus += 2

    @modifies
    def only_once(self, game: Game, use: MayUse) -> None:
        if isinstance(use.ability, LetnevMunitions) and use.ability.player == self.player and game.find(InvasionRound):
            use.forbid()


class Fanaticism(Converting, Technology):
    """The second try."""


class SalvageOperations(Technology):
    window = After(SpaceBattle)

    def applies(self, game: Game, battle: SpaceBattle) -> bool:
        return self.player in battle.sides

    @step
    def resolve(self, game: Game) -> Next:
        return GainTradeGoods(player=self.player, count=2)

    @step
    def rebuild(self, game: Game) -> Next:
        battle = game.within(SpaceBattle)
        wrecks = {unit.kind for unit in battle.losses if unit.owner != self.player} & SHIPS
        kinds = [kind for kind in UnitKind if kind in wrecks and self._can_build(game, battle, kind)]
        prices = {kind: sheet_for(game, self.player, kind).cost for kind in kinds}
        kind = self.pick_or_decline(
            Choose(
                seat=self.player,
                topic=Topic.PRODUCE,
                prompt=_("Build in {system}", system=battle.system),
                rule=Rule.PRODUCTION,
                options=[Option(each.value, each, detail=_("Costs {cost}", cost=prices[each])) for each in kinds],
                decline=_("Build nothing"),
                suggestion={each.value: 1 for each in kinds[:1]},
            )
        )
        if kind is None:
            return None

        spend(game, self.player, self.ask(bill(game, self.player, prices[kind], Currency.RESOURCES)))
        return launch(game, self.player, battle.system, kind)

    def _can_build(self, game: Game, battle: SpaceBattle, kind: UnitKind) -> bool:
        sheet = sheet_for(game, self.player, kind)
        if battle.winner != self.player or not sheet.buildable or not in_reinforcements(game, self.player, kind, 1):
            return False

        ship = imagined(self.player, kind, battle.system)
        excess = strain(game, self.player, battle.system, [*game.units_in(battle.system, self.player), ship])
        fits = not excess.ships and not (kind is UnitKind.FIGHTER and excess.fighters)
        return fits and sheet.cost <= available(game, self.player, Currency.RESOURCES)


class BerserkerGenome(Technology):
    window = When(CombatRound)
    lasts = CombatRound
    later = After(CombatRound)
    quiet = True

    earlier_losses: int = 0

    def applies(self, game: Game, combat: CombatRound) -> bool:
        return self.player in combat.sides and combat.number == 1

    @step
    def aim(self, game: Game) -> Next:
        self.earlier_losses = len(game.within(Battle).losses)
        return None

    def follow_up(self, game: Game) -> Next:
        losses = game.within(Battle).losses[self.earlier_losses :]
        dice = [Die(needs=HIGHEST_FACE) for unit in losses if unit.owner == self.player and not unit.aboard]
        return Frenzy(player=self.player, purpose=self.card, dice=dice)


class Frenzy(Throw):
    def outcome(self, game: Game) -> Next:
        battle = game.within(Battle)
        opponent = battle.opponent_of(self.player)
        if not self.hits or opponent is None:
            return None

        return Casualties(
            player=opponent, by=self.player, hits=2, cause=Cause.ABILITY, system=battle.system, planet=battle.planet
        )


class TelepathicMindWeapon(Technology):
    window = After(Activation)
    precedes = True

    def applies(self, game: Game, activation: Activation) -> bool:
        return activation.player != self.player and controls(game, self.player, activation.system)

    @step
    def resolve(self, game: Game) -> Next:
        lose_counters(game, game.within(Activation).player, Pool.FLEET)
        return None


class Diplomats(Technology):
    window = When(Activation)
    optional = True
    once_a_round = True
    strategy_counters = 1

    def applies(self, game: Game, activation: Activation) -> bool:
        is_attack = activation.player != self.player and game.find(TacticalAction) is not None
        return is_attack and controls(game, self.player, activation.system)

    @step
    def resolve(self, game: Game) -> Next:
        activation = game.within(Activation)
        game.log(_("{player} is turned away from {system}.", player=activation.player, system=activation.system))
        if activation.pool:
            lose_counters(game, activation.player, activation.pool)

        activation.cancel()
        game.within(TacticalAction).cancel()
        return None
