"""The Emirates of Hacan."""

from pydantic import Field

from data.ti4 import CardId, Rule
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import ACTION, After
from engine.core.procedure import Next, step
from engine.core.question import Allocate, Option, Seat
from engine.core.text import _, _n
from engine.ti4.abilities import Ability
from engine.ti4.archetypes.card_swap import CardSwap
from engine.ti4.archetypes.pacts import Pact
from engine.ti4.base.cards.strategy.trade import TRADE
from engine.ti4.odds.models import Model
from engine.ti4.rules.battle_report import Die
from engine.ti4.rules.rolls import Roll
from engine.ti4.rules.space_combat import SpaceCombat
from engine.ti4.rules.strategic_action import FollowTerms
from engine.ti4.rules.trade_goods import (
    TRADE_GOOD,
    GainTradeGoods,
    ReceiveGoods,
    spend_trade_goods,
    spendable_goods,
)
from engine.ti4.rules.transactions import Dealings
from engine.ti4.rules.units import first_of, still_there, taken, which_units
from engine.ti4.sources import FactionAbility, Note, Technology, UnitAbility
from engine.ti4.state import Game
from engine.ti4.topics import Topic

DATAHUB_FEE = 3


class MastersOfTrade(FactionAbility):
    @modifies
    def waive_token(self, game: Game, terms: FollowTerms) -> None:
        if terms.player == self.player and terms.card == TRADE:
            terms.tokens = 0


class FarTrade(Ability, abstract=True):
    """The player can trade with anyone, whichever of the two makes the offer (FAQ)."""

    @modifies
    def reach(self, game: Game, dealings: Dealings) -> None:
        if self.player in dealings.parties:
            dealings.at_any_distance = True


class GuildShips(FarTrade, FactionAbility):
    pass


class Arbiters(FactionAbility):
    @modifies
    def allow_cards(self, game: Game, dealings: Dealings) -> None:
        if self.player in dealings.parties:
            dealings.in_action_cards = True


class TradeConvoys(Note):
    window = ACTION


class TradeConvoysInPlay(FarTrade, Pact):
    card = CardId("trade_convoys")


class ProductionBiomes(Technology):
    window = ACTION
    exhausts = True
    strategy_tokens = 1

    @step
    def resolve(self, game: Game) -> Next:
        weakest_first = sorted(game.others(self.player), key=lambda seat: game.players[seat].points)
        partner = self.choose(_("Choose who gains 2 trade goods"), weakest_first)

        return [GainTradeGoods(player=self.player, count=4), GainTradeGoods(player=partner, count=2)]


class QuantumDatahubNode(CardSwap, Technology):
    optional = True
    strategy_tokens = 1

    def is_affordable(self, game: Game) -> bool:
        return super().is_affordable(game) and game.players[self.player].trade_goods >= DATAHUB_FEE

    def partners(self, game: Game) -> list[Seat]:
        return game.others(self.player)

    def compensate(self, partner: Seat) -> Next:
        return ReceiveGoods(player=partner, giver=self.player, count=DATAHUB_FEE)


class WrathOfKenara(UnitAbility):
    """A die takes one trade good at most, so it is offered for misses by one, and again after a reroll."""

    window = After(Roll)
    optional = True
    repeatable = True
    lasts = Roll
    odds = Model.DECLINED

    faces: list[int] = Field(default_factory=list)
    """The dice as they lay when it was used."""

    def near_misses(self, roll: Roll) -> list[Die]:
        return [die for die in roll.dice if die.face + die.bonus + 1 == die.hits_on]

    def is_affordable(self, game: Game) -> bool:
        return spendable_goods(game, self.player) > 0

    def applies(self, game: Game, roll: Roll) -> bool:
        is_aboard = roll.player == self.player and game.find(SpaceCombat) and self.units(game, roll.system)
        is_spent = any(used.faces == [die.face for die in roll.dice] for used in self.in_force(game))
        return bool(is_aboard and self.near_misses(roll)) and not is_spent

    @step
    def aim(self, game: Game) -> Next:
        self.faces = [die.face for die in game.within(Roll).dice]
        return None

    @step
    def resolve(self, game: Game) -> Next:
        roll = game.within(Roll)
        dice = self.near_misses(roll)
        most = min(len(dice), spendable_goods(game, self.player))
        question = Allocate(
            seat=self.player,
            topic=Topic.BUY_HITS,
            prompt=_("{card}: each trade good turns a miss into a hit", card=self.card),
            rule=Rule.MODIFIERS,
            options=[Option(TRADE_GOOD, TRADE_GOOD, most=most)] if most else [],
            suggestion={TRADE_GOOD: most},
        )
        spent = self.ask(question).get(TRADE_GOOD, 0)
        saving = self._saving_dice(game, roll, spent)

        spend_trade_goods(game, self.player, spent)
        for die in sorted(dice, key=lambda die: not any(die is saver for saver in saving))[:spent]:
            die.bonus += 1
        game.log(_n("{count} miss becomes a hit.", "{count} misses become hits.", spent))
        return None

    def _saving_dice(self, game: Game, roll: Roll, most: int) -> list[Die]:
        """One die each of the ships that would be destroyed without a hit. The player chooses if not all can be."""
        dice = {die.unit: die for die in self.near_misses(roll) if die.unit in roll.forfeit}
        prompt = _("Choose the ships that are saved")
        question = which_units(
            self.player, still_there(game, dice), most, prompt, Rule.MODIFIERS, topic=Topic.SAVE_SHIPS
        )
        question.suggestion = first_of(question.options[::-1], most)

        return [dice[ship.id] for ship in taken(game, self.ask(question))]
