"""The cards of the cultural, hazardous and industrial decks that are resolved at once."""

from abc import abstractmethod
from collections.abc import Iterator

from data.ti4 import PlanetId, Rule, UnitKind, Wormhole
from engine.core.abilities.queries import modifies
from engine.core.procedure import Next, step
from engine.core.question import Choose, Option
from engine.core.text import _
from engine.ti4.archetypes.benefits import Benefit, OneOf
from engine.ti4.rules.action_cards import ACTION_CARD, DrawActionCards
from engine.ti4.rules.command_tokens import GainTokens, spare_tokens
from engine.ti4.rules.exploration import Discovery, Explore
from engine.ti4.rules.fine_points import accepts
from engine.ti4.rules.payment import Tender
from engine.ti4.rules.placement import Place, sites
from engine.ti4.rules.planets import ready, worth
from engine.ti4.rules.production import Produce
from engine.ti4.rules.purging import take_out_of_game
from engine.ti4.rules.trade_goods import GainTradeGoods
from engine.ti4.rules.units import lose
from engine.ti4.state import NOWHERE, Game
from engine.ti4.topics import Topic


class OnPlanet(Discovery, abstract=True):
    planet: PlanetId

    def placing(self, game: Game, kind: UnitKind) -> Place | None:
        """None where the unit cannot be placed."""
        return Place.on(game, self.player, kind, self.planet) if self.planet in sites(game, self.player, kind) else None


class Freelancers(OnPlanet):
    lasts = Explore

    @modifies
    def take_influence(self, game: Game, tender: Tender) -> None:
        production = game.find(Produce)
        if tender.player == self.player and production and production is game.stack[-1]:
            tender.either = True

    @step
    def resolve(self, game: Game) -> Next:
        if self.system == NOWHERE:
            return None

        return Produce(player=self.player, system=self.system, most=1, card=self.card)


class MercenaryOutfit(OnPlanet):
    @step
    def resolve(self, game: Game) -> Next:
        placing = self.placing(game, UnitKind.INFANTRY)
        gain = _("{units}", units={UnitKind.INFANTRY.value: 1})
        return placing if placing and accepts(self, game, self.player, self.card, gain) else None


class GammaToken(Discovery, abstract=True):
    @step
    def resolve(self, game: Game) -> Next:
        take_out_of_game(game, self.take_card(game))
        if self.system != NOWHERE:
            game.systems[self.system].found_wormholes.append(Wormhole.GAMMA)
            game.log(
                _(
                    "{player} puts the {wormhole} in {system}.",
                    player=self.player,
                    wormhole=Wormhole.GAMMA,
                    system=self.system,
                )
            )
        return None


class GammaWormhole(GammaToken):
    pass


class Hazard(OnPlanet, abstract=True):
    """A mech gets the reward for nothing. Otherwise it costs an infantry, which is removed and not destroyed."""

    @abstractmethod
    def reward(self, game: Game) -> Next: ...

    def is_worth_an_infantry(self, game: Game) -> bool:
        return True

    @step
    def resolve(self, game: Game) -> Next:
        present = game.units_on(self.planet, self.player)
        if any(unit.kind is UnitKind.MECH for unit in present):
            return self.reward(game)

        infantry = [unit for unit in present if unit.kind is UnitKind.INFANTRY][:1]
        question = Choose(
            seat=self.player,
            topic=Topic.REWARD,
            about=(self.card, self.planet),
            prompt=_("{card}: give up an infantry on {planet} for it?", card=self.card, planet=self.planet),
            rule=Rule.ABILITIES,
            options=[Option(unit.kind.value, unit.kind, _("Remove 1 infantry")) for unit in infantry],
            decline=_("Do without"),
            suggestion={UnitKind.INFANTRY.value: 1} if self.is_worth_an_infantry(game) else {},
        )
        if not self.ask(question):
            return None

        lose(game, infantry, _("{card}", card=self.card))
        return self.reward(game)


class CoreMine(Hazard):
    def is_worth_an_infantry(self, game: Game) -> bool:
        return len(game.units_on(self.planet, self.player)) > 1

    def reward(self, game: Game) -> Next:
        return GainTradeGoods(player=self.player, count=1)


class Expedition(Hazard):
    def is_worth_an_infantry(self, game: Game) -> bool:
        return game.planets[self.planet].exhausted and worth(game, self.planet) >= 2

    def reward(self, game: Game) -> Next:
        ready(game, [self.planet])
        return None


class VolatileFuelSource(Hazard):
    def is_worth_an_infantry(self, game: Game) -> bool:
        return spare_tokens(game, self.player) > 0

    def reward(self, game: Game) -> Next:
        return GainTokens(player=self.player, count=1)


class Industry(OneOf, OnPlanet, abstract=True):
    may_decline = True


class AbandonedWarehouses(Industry):
    def benefits(self, game: Game) -> Iterator[Benefit]:
        yield from self.conversion(game, 2)
        yield from self.commodities(game, 2)
        yield from self.conversion(game, 1)


class FunctioningBase(Industry):
    def benefits(self, game: Game) -> Iterator[Benefit]:
        yield from self.purchases(game, ACTION_CARD, DrawActionCards(player=self.player, count=1))
        yield from self.commodities(game, 1)


class LocalFabricators(Industry):
    def benefits(self, game: Game) -> Iterator[Benefit]:
        if placing := self.placing(game, UnitKind.MECH):
            yield from self.purchases(game, UnitKind.MECH.value, placing)
        yield from self.commodities(game, 1)
