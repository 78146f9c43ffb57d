"""The leaders and the mech of the Barony of Letnev."""

from collections import Counter

from data.ti4 import UnitKind
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import ACTION, After, When
from engine.core.procedure import Next, step
from engine.core.question import Seat
from engine.ti4.archetypes.extra_die import ExtraDie
from engine.ti4.archetypes.fighting import is_engaged
from engine.ti4.leaders import Commander, RoundLongHero
from engine.ti4.odds.models import Model
from engine.ti4.rules.command_tokens import FleetLimit
from engine.ti4.rules.ground_combat import GroundCombatRound
from engine.ti4.rules.hits import SustainDamage
from engine.ti4.rules.payment import Currency
from engine.ti4.rules.placement import Place
from engine.ti4.rules.roles import takes_fleet_pool
from engine.ti4.rules.space_combat import SpaceCombatRound
from engine.ti4.rules.trade_goods import GainTradeGoods
from engine.ti4.rules.units import remove, still_there
from engine.ti4.sources import Deploy, Usual
from engine.ti4.state import Game, Unit

MORE_SHIPS_THAN_THERE_ARE = 99


class ViscountUnlenn(ExtraDie):
    window = When(SpaceCombatRound)
    odds = Model.DECLINED


class RearAdmiralFarran(Usual, Commander):
    """It comes before Direct Hit, which could take the unit away."""

    window = After(SustainDamage)
    at_once = True
    odds = Model.NO_BEARING
    unlocks_at = 5

    @classmethod
    def progress(cls, game: Game, player: Seat) -> int:
        fleets = Counter(unit.system for unit in game.units_of(player) if takes_fleet_pool(game, unit))
        return max(fleets.values(), default=0)

    def damaged(self, game: Game, sustain: SustainDamage) -> list[Unit]:
        return [unit for unit in still_there(game, sustain.units) if unit.owner == self.player]

    def applies(self, game: Game, sustain: SustainDamage) -> bool:
        return bool(self.damaged(game, sustain))

    @step
    def resolve(self, game: Game) -> Next:
        return [GainTradeGoods(player=self.player, count=1) for _unit in self.damaged(game, game.within(SustainDamage))]


class DarktalonTreilla(RoundLongHero):
    window = ACTION
    odds = Model.ASKED

    @modifies
    def lift(self, game: Game, limit: FleetLimit) -> None:
        if limit.player == self.player:
            limit.ships = MORE_SHIPS_THAN_THERE_ARE


class DunlainReaper(Deploy):
    window = When(GroundCombatRound)
    price = 2, Currency.RESOURCES

    def infantry(self, game: Game, fight: GroundCombatRound) -> list[Unit]:
        return [unit for unit in fight.forces(game, self.player) if unit.kind is UnitKind.INFANTRY]

    def applies(self, game: Game, fight: GroundCombatRound) -> bool:
        return is_engaged(game, fight, self.player) and bool(self.infantry(game, fight))

    @step
    def resolve(self, game: Game) -> Next:
        fight = game.within(GroundCombatRound)
        remove(game, self.infantry(game, fight)[:1])
        return Place(player=self.player, kind=UnitKind.MECH, system=fight.system, planet=fight.planet)
