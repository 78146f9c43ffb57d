"""The Mentak Coalition."""

from typing import Self

from data.ti4 import CardId, UnitKind
from engine.core.abilities.ability import Advice, MayUse
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import ACTION, After, Timing, When
from engine.core.procedure import Next, step
from engine.core.question import Seat, named
from engine.core.text import Text, _
from engine.ti4.abilities import Stake
from engine.ti4.archetypes.fighting import escorts, is_opening
from engine.ti4.archetypes.pacts import Pact
from engine.ti4.odds.models import Model
from engine.ti4.rules.adjacency import are_neighbors
from engine.ti4.rules.fine_points import ships_that_roll
from engine.ti4.rules.hits import MaySustain
from engine.ti4.rules.payment import TradeGoodWorth
from engine.ti4.rules.production import Produce
from engine.ti4.rules.roles import is_ship
from engine.ti4.rules.rolls import Exchange, Roll, salvo
from engine.ti4.rules.space_combat import SpaceCombat, SpaceCombatRound
from engine.ti4.rules.trade_goods import COMMODITY, TRADE_GOOD, GainTradeGoods, hand_over
from engine.ti4.rules.transactions import Transaction
from engine.ti4.rules.units import Cause, sheets_of
from engine.ti4.sources import FactionAbility, Note, Technology, UnitAbility
from engine.ti4.state import Game, Unit
from engine.ti4.timing import Event
from engine.ti4.topics import Topic

AMBUSHERS = 2
WORTH_PILLAGING = 3


class Ambush(FactionAbility):
    """Up to two ships roll. It is no combat roll, so nothing modifies it."""

    window = When(SpaceCombatRound)
    optional = True
    needs = Stake.SHIPS
    harms = Stake.SHIPS | Stake.REPAIRS
    odds = Model.FIRES_FIRST

    def applies(self, game: Game, fight: SpaceCombatRound) -> bool:
        return is_opening(game, fight, self.player) and bool(escorts(game, fight, self.player))

    def best_first(self, game: Game, fight: SpaceCombatRound) -> list[Unit]:
        ships, target = escorts(game, fight, self.player), fight.opponent(self.player)
        return [gun.unit for gun in salvo(game, ships, target, Cause.ABILITY, fight.system).best_first]

    def shooters(self, game: Game, fight: SpaceCombatRound) -> list[Unit]:
        return self.best_first(game, fight)[:AMBUSHERS]

    @step
    def resolve(self, game: Game) -> Next:
        fight = game.within(SpaceCombatRound)
        target = fight.opponent(self.player)
        ships = [ship.id for ship in ships_that_roll(self, game, self.best_first(game, fight), AMBUSHERS)]

        roll = Roll(player=self.player, target=target, cause=Cause.ABILITY, units=ships, system=fight.system)
        return Exchange(rolls=[roll])


class Pillage(FactionAbility):
    """There is a copy for each victim, since both parties to a transaction can be robbed."""

    window = (After(GainTradeGoods), After(Transaction))
    advice = Advice.PLAY
    optional = True

    victim: Seat

    @classmethod
    def copies(cls, game: Game) -> list[Self]:
        return [cls.shared(seat, victim=victim) for seat in cls.holders(game) for victim in game.others(seat)]

    @property
    def id(self) -> str:
        return f"{self.card}/{self.victim}"

    def applies(self, game: Game, event: GainTradeGoods | Transaction) -> bool:
        enriched = event.parties if isinstance(event, Transaction) else (event.player,)
        return (
            self.victim in enriched
            and game.players[self.victim].trade_goods >= WORTH_PILLAGING
            and are_neighbors(game, self.player, self.victim)
        )

    @step
    def resolve(self, game: Game) -> Next:
        sheet = game.players[self.victim]
        hoard = {TRADE_GOOD: sheet.trade_goods, COMMODITY: sheet.commodities}
        at_hand = named(goods for goods in hoard if hoard[goods])
        loot = self.choose_option(_("Choose what you take"), at_hand, topic=Topic.LOOT, incidental=True)

        if loot == TRADE_GOOD:
            hand_over(game, self.victim, self.player, trade_goods=1)
        else:
            hand_over(game, self.victim, self.player, commodities=1)
        return Pillaged(player=self.victim)


class Pillaged(Event):
    player: Seat
    """The victim."""

    def occasion(self, timing: Timing) -> Text:
        return _("{player} has been pillaged", player=self.player)


class PromiseOfProtection(Note):
    window = ACTION


class ProtectionInPlay(Pact):
    card = CardId("promise_of_protection")

    @modifies
    def protect(self, game: Game, use: MayUse) -> None:
        if isinstance(use.ability, Pillage) and use.ability.victim == self.player:
            use.forbid()


class SalvageOperations(Technology):
    """The ship has to be paid for, and a war sun still needs its technology (FAQ)."""

    window = After(SpaceCombat)
    needs = Stake.GOODS
    odds = Model.NO_BEARING

    def applies(self, game: Game, combat: SpaceCombat) -> bool:
        return self.player in combat.sides and combat.winner is not None

    @step
    def resolve(self, game: Game) -> Next:
        combat = game.within(SpaceCombat)
        lost = {unit.kind for unit in combat.losses(game)}
        wrecks = [kind for kind in UnitKind if kind in lost and sheets_of(game, self.player)[kind].is_ship]

        salvage = Produce(player=self.player, system=combat.system, most=1, kinds=wrecks)
        return [GainTradeGoods(player=self.player, count=1), salvage if combat.winner == self.player else None]


class MirrorComputing(Technology):
    @modifies
    def double(self, game: Game, goods: TradeGoodWorth) -> None:
        if goods.player == self.player:
            goods.worth = 2


class FourthMoon(UnitAbility):
    odds = Model.ASKED

    @modifies
    def strip_armour(self, game: Game, sustain: MaySustain) -> None:
        ship = sustain.unit
        if ship.owner != self.player and is_ship(game, ship) and self.units(game, ship.system):
            sustain.forbid()
