"""The Council Keleres. The Tribunii is part of the set-up, and the heroes are in `keleres_heroes`."""

from collections.abc import Iterable
from typing import Self

from data.ti4 import CardId, PlanetId, Shots
from engine.core.abilities.ability import Advice
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import After, When
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Option, Seat
from engine.core.text import _
from engine.ti4.archetypes.rider import Rider
from engine.ti4.base.cards.strategy.imperial import ImperialPrimary
from engine.ti4.leaders import Agent, Commander, Unlock
from engine.ti4.odds.models import Model
from engine.ti4.rules.action_cards import DrawActionCards
from engine.ti4.rules.action_phase import Action, Turn
from engine.ti4.rules.adjacency import Neighborhood, adjacent, presence
from engine.ti4.rules.any_time import AnyTime
from engine.ti4.rules.command_tokens import GainTokens
from engine.ti4.rules.invasion import LandingTolls
from engine.ti4.rules.laws import LawsHold
from engine.ti4.rules.leaders import AgentExhausted
from engine.ti4.rules.payment import Currency, available, bill, spend
from engine.ti4.rules.planet_abilities import PlanetAbilities, planet_abilities
from engine.ti4.rules.production import Produce, Shop, production_value
from engine.ti4.rules.reshaping import add_planet
from engine.ti4.rules.status_phase import ReturnStrategyCards
from engine.ti4.rules.strategy_phase import StrategyPhase
from engine.ti4.rules.tactical_action import Activatable, Activation
from engine.ti4.rules.technology import GainTechnology, MayBeCopied
from engine.ti4.rules.trade_goods import GainTradeGoods, Replenish, Warrants
from engine.ti4.sources import Costed, FactionAbility, Note, Technology, UnitAbility
from engine.ti4.state import MECATOL_REX, NOWHERE, Game

CUSTODIA_VIGILIA = PlanetId("custodia_vigilia")
FLAGSHIP_TOLL = 2
PALACE_PRODUCTION = 3
PALACE_GUN = Shots(hits_on=5, dice=1)


class CouncilPatronage(FactionAbility):
    window = When(StrategyPhase)

    @step
    def resolve(self, game: Game) -> Next:
        return [Replenish(player=self.player), GainTradeGoods(player=self.player, count=1)]


class LawsOrder(FactionAbility):
    """The laws are blank for everyone."""

    window = When(Turn)
    lasts = Turn
    optional = True
    advice = Advice.ASK
    price = 1, Currency.INFLUENCE

    def applies(self, game: Game, turn: Turn) -> bool:
        return turn.player == self.player and bool(game.laws)

    @modifies
    def blank(self, game: Game, laws: LawsHold) -> None:
        laws.forbid()


class Artemiris(UnitAbility):
    window = When(Activation)
    at_once = True

    @modifies
    def turn_away(self, game: Game, targets: Activatable) -> None:
        ships = self.units(game) if targets.player != self.player else []
        if ships and available(game, targets.player, Currency.INFLUENCE) < FLAGSHIP_TOLL:
            reason = _(
                "{card} asks {price} influence for that, which you do not have.", card=self.card, price=FLAGSHIP_TOLL
            )
            targets.bar(ships[0].system, reason)

    def applies(self, game: Game, activation: Activation) -> bool:
        return activation.player != self.player and bool(self.units(game, activation.system))

    @step
    def resolve(self, game: Game) -> Next:
        visitor = game.within(Activation).player
        toll = min(FLAGSHIP_TOLL, available(game, visitor, Currency.INFLUENCE))
        spend(game, visitor, self.ask(bill(game, visitor, toll, Currency.INFLUENCE)))
        return None


class Omniopiares(UnitAbility):
    odds = Model.NO_BEARING

    @modifies
    def levy(self, game: Game, tolls: LandingTolls) -> None:
        if tolls.player != self.player:
            tolls.cards += [self.card for mech in self.units(game) if mech.planet == tolls.planet]


class IihqModernization(Technology):
    window = After(GainTechnology)
    at_once = True

    @modifies
    def befriend_the_capital(self, game: Game, neighborhood: Neighborhood) -> None:
        if self.player not in neighborhood.parties or MECATOL_REX not in game.planets:
            return

        [other] = set(neighborhood.parties) - {self.player}
        capital = game.planets[MECATOL_REX].system
        if presence(game, other) & {capital, *adjacent(game, capital, self.player)}:
            neighborhood.allow()

    @modifies
    def resist_assimilation(self, game: Game, copying: MayBeCopied) -> None:
        if copying.technology == self.card:
            copying.forbid()

    def applies(self, game: Game, gain: GainTechnology) -> bool:
        return gain.technology == self.card and CUSTODIA_VIGILIA not in game.planets

    @step
    def resolve(self, game: Game) -> Next:
        add_planet(game, CUSTODIA_VIGILIA, NOWHERE)
        card = game.planets[CUSTODIA_VIGILIA]
        card.owner, card.exhausted = self.player, True

        game.log(
            _("{player} takes {planet}.", player=self.player, planet=CUSTODIA_VIGILIA), cards=[CustodiansFavour.card]
        )
        return None


class CustodiansFavour(Costed):
    """The ability card of Custodia Vigilia. It comes with the technology, and neither can be lost."""

    window = After(ImperialPrimary)
    follows_holdings = True
    odds = Model.ASKED

    @classmethod
    def holders(cls, game: Game) -> Iterable[Seat]:
        return IihqModernization.holders(game)

    @modifies
    def arm_the_palace(self, game: Game, planets: PlanetAbilities) -> None:
        if planets.player == self.player and MECATOL_REX in game.planets_of(self.player):
            planets.production[MECATOL_REX] = planets.production.get(MECATOL_REX, 0) + PALACE_PRODUCTION
            planets.space_cannon[MECATOL_REX] = PALACE_GUN

    def applies(self, game: Game, imperial: ImperialPrimary) -> bool:
        """The points of an objective do not come from the strategy card."""
        return game.planets[MECATOL_REX].owner == imperial.player != self.player

    @step
    def resolve(self, game: Game) -> Next:
        return GainTokens(player=self.player, count=2)


class AgencySupplyNetwork(Technology):
    """One unit or planet produces, and not one that has just done so."""

    window = After(Produce)
    optional = True

    def others(self, game: Game, done: Produce) -> dict[str, Produce]:
        """The largest first."""
        offers: dict[str, Produce] = {}
        for unit in game.units_of(self.player):
            if unit.id not in done.producers and production_value(game, unit):
                name = f"{unit.kind}/{unit.planet or unit.system}"
                offers[name] = Produce(player=self.player, system=unit.system, producers=[unit.id])

        for planet in planet_abilities(game, self.player).production:
            if planet not in done.producing_planets:
                offers[planet] = Produce(
                    player=self.player, system=game.planets[planet].system, producing_planets=[planet]
                )

        shops = {name: shop for name, offer in offers.items() if (shop := Shop(game, offer)).options()}
        return {name: offers[name] for name in sorted(shops, key=lambda name: -shops[name].terms.most)}

    def applies(self, game: Game, production: Produce) -> bool:
        is_first = production.player == self.player and production.uses_production and not game.find(type(self))
        return is_first and bool(self.others(game, production))

    @step
    def resolve(self, game: Game) -> Next:
        offers = self.others(game, game.within(Produce))
        return offers[self.choose(_("Choose what produces"), offers)]


class KeleresRider(Rider, Note):
    def reward(self, game: Game) -> Procedure | None:
        return KeleresRiderReward(player=self.player)


class KeleresRiderReward(Procedure):
    player: Seat

    @step
    def pay_out(self, game: Game) -> Next:
        return [DrawActionCards(player=self.player, count=1), GainTradeGoods(player=self.player, count=2)]


class Xander(Agent):
    """Its holder simply pays with commodities, and that exhausts it."""

    card = CardId("xander_alexin_victori_iii")

    @modifies
    def offer(self, game: Game, warrants: Warrants) -> None:
        if warrants.player == self.player and self.card_to_exhaust not in game.players[self.player].exhausted:
            warrants.at_hand.append(self)

    def redeem(self, game: Game) -> None:
        game.players[self.player].exhausted.append(self.card_to_exhaust)
        game.log(_("{player} uses {card}.", player=self.player, card=self.id), cards=[self.id])
        game.stack[-1].queue.append(AgentExhausted(player=self.player, card=self.card_to_exhaust))


class XandersWarrant(Agent):
    """Used ahead of a payment. It holds until commodities are spent, or the agent is readied in the status phase."""

    card = Xander.card
    window = When(AnyTime)
    later = When(ReturnStrategyCards)
    advice = None

    bearer: Seat | None = None

    def bearers(self, game: Game) -> list[Seat]:
        return [seat for seat in (*game.others(self.player), self.player) if game.players[seat].commodities]

    def applies(self, game: Game, moment: AnyTime) -> bool:
        return bool(self.bearers(game))

    @step
    def begin(self, game: Game) -> Next:
        self.bearer = self.choose(_("Choose who may spend commodities"), self.bearers(game))
        super().begin(game)

        game.log(_("{player} may spend commodities as trade goods, in one payment.", player=self.bearer))
        return None

    @modifies
    def offer(self, game: Game, warrants: Warrants) -> None:
        if warrants.player == self.bearer:
            warrants.granted.append(self)

    def redeem(self, game: Game) -> None:
        game.effects = [effect for effect in game.effects if effect.ability is not self]


class SuffiAnUnlock(Unlock, Costed):
    card = CardId("suffi_an")
    window = After(Action)
    lasts = Action
    optional = True
    trade_goods = 1

    def option(self) -> Option[Self]:
        return Option(self.id, self, detail=_("Pay 1 trade good to unlock this commander"))

    def applies(self, game: Game, action: Action) -> bool:
        return action.player == self.player and action.component in game.box.action_cards


class SuffiAn(Commander):
    """Not for the action that has unlocked her."""

    window = After(Action)

    def applies(self, game: Game, action: Action) -> bool:
        return action.player == self.player and action.component is not None and not SuffiAnUnlock.in_force(game)

    @step
    def resolve(self, game: Game) -> Next:
        game.within(Turn).extra_actions += 1
        return None
