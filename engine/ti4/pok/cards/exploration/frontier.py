"""What a frontier token may turn out to be."""

from collections.abc import Iterator

from data.ti4 import CardId, PlanetId, Wormhole
from engine.core.abilities.triggers import ACTION
from engine.core.procedure import Next, step
from engine.core.text import _
from engine.ti4.archetypes.benefits import Benefit, OneOf
from engine.ti4.finds import Find
from engine.ti4.pok.cards.exploration.planets import GammaToken
from engine.ti4.rules.action_cards import DrawActionCards
from engine.ti4.rules.action_phase import Turn
from engine.ti4.rules.control import GainControl
from engine.ti4.rules.exploration import Discovery
from engine.ti4.rules.objectives import DrawSecrets
from engine.ti4.rules.payment import Currency
from engine.ti4.rules.purging import purge, take_out_of_game
from engine.ti4.rules.reshaping import add_planet
from engine.ti4.rules.technology import Research, can_research
from engine.ti4.rules.trade_goods import Replenish, room_for_commodities
from engine.ti4.state import Game
from engine.ti4.topics import Topic

MIRAGE = PlanetId("mirage")


class DerelictVessel(Discovery):
    @step
    def resolve(self, game: Game) -> Next:
        return DrawSecrets(player=self.player)


class LostCrew(Discovery):
    @step
    def resolve(self, game: Game) -> Next:
        return DrawActionCards(player=self.player, count=2)


class MerchantStation(OneOf, Discovery):
    may_decline = True

    def benefits(self, game: Game) -> Iterator[Benefit]:
        held, room = game.players[self.player].commodities, room_for_commodities(game, self.player)
        refill = [Benefit("replenish", _("Replenish"), lambda: Replenish(player=self.player))] if room else []
        conversion = list(self.conversion(game, held))
        yield from [*conversion, *refill] if held >= room else [*refill, *conversion]


class GammaRelay(GammaToken):
    pass


class IonStorm(Discovery):
    """The rules of movement turn its token. The card is never drawn again."""

    @step
    def resolve(self, game: Game) -> Next:
        side = self.choose(_("Choose a wormhole token"), [Wormhole.ALPHA, Wormhole.BETA], topic=Topic.WORMHOLE)
        take_out_of_game(game, self.take_card(game))
        game.systems[self.system].storm = side
        game.log(_("{player} puts the {wormhole} in {system}.", player=self.player, wormhole=side, system=self.system))
        return None


class MirageSighted(Discovery):
    """Nobody has controlled the planet before, so it is explored in its turn."""

    @step
    def resolve(self, game: Game) -> Next:
        take_out_of_game(game, self.take_card(game))
        if MIRAGE in game.planets:
            return None  # An admin's fix has placed it.

        add_planet(game, MIRAGE, self.system)
        return GainControl(player=self.player, planet=MIRAGE, previous=None, readied=True)


class KeepEnigmaticDevice(Discovery):
    card = CardId("enigmatic_device")
    quiet = True

    @step
    def resolve(self, game: Game) -> Next:
        game.players[self.player].finds.append(self.take_card(game))
        return None


class EnigmaticDevice(Find):
    """The resources pay for the card and not for the research, so nothing that cheapens research applies."""

    window = ACTION
    optional = True
    price = 6, Currency.RESOURCES

    def applies(self, game: Game, turn: Turn) -> bool:
        return can_research(game, self.player, 0)

    @step
    def resolve(self, game: Game) -> Next:
        purge(game, self.player, self.card)
        return Research(player=self.player)
