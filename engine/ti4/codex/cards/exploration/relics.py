"""The relics of the second and the fourth Codex."""

from collections.abc import Iterable
from dataclasses import replace

from data.ti4 import Anomaly, CardId, DeckId, PlanetId, TechColour
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import ACTION, After
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Option, Seat
from engine.core.text import _
from engine.core.visibility import Public
from engine.hexes import Position
from engine.ti4.archetypes.aiming import best_first
from engine.ti4.base.cards.strategy.construction import which_structure
from engine.ti4.finds import Attachment, Relic, RelicGained, purge_relic, relics_of
from engine.ti4.leaders import Agent, LeaderAbility
from engine.ti4.rules.action_phase import Turn
from engine.ti4.rules.attaching import attach
from engine.ti4.rules.decks import draw_at_random
from engine.ti4.rules.exploration import ExploreFrontier, frontiers
from engine.ti4.rules.objectives import ObjectiveRevealed
from engine.ti4.rules.payment import Currency, available, bill, spend
from engine.ti4.rules.placement import Place
from engine.ti4.rules.planets import PlanetValue, is_home_planet, value_of, worth
from engine.ti4.rules.roles import ships_in
from engine.ti4.rules.routes import Hindrances, Mobility
from engine.ti4.rules.technology import Research, technology_deck
from engine.ti4.rules.trade_goods import TRADE_GOOD, CommodityValue, GainTradeGoods, commodity_value, most_commodities
from engine.ti4.rules.victory import gain_points
from engine.ti4.state import Game
from engine.ti4.topics import Topic

PRICE_OF_A_STRUCTURE = 3
OBJECTIVE_DECKS = {1: DeckId.STAGE_1, 2: DeckId.STAGE_2, 0: DeckId.SECRETS}
"""By stage."""


class DynamisCore(Relic):
    window = ACTION
    optional = True

    @modifies
    def boost(self, game: Game, commodities: CommodityValue) -> None:
        if commodities.player == self.player:
            commodities.value += 2

    @step
    def resolve(self, game: Game) -> Next:
        return GainTradeGoods(player=self.player, count=commodity_value(game, self.player))

    @step
    def burn_out(self, game: Game) -> Next:
        return purge_relic(game, self.player, self.card)

    def once_lost(self, game: Game) -> Procedure | None:
        sheet = game.players[self.player]
        sheet.commodities = min(sheet.commodities, most_commodities(game, self.player))
        return None


class RelicLeader(LeaderAbility, abstract=True):
    @classmethod
    def holders(cls, game: Game) -> Iterable[Seat]:
        return [seat for seat in game.seats if cls.card in game.players[seat].relics]


class LazaxBuilder(Agent, RelicLeader):
    card = CardId("jr_xs455_o")
    window = ACTION

    @step
    def resolve(self, game: Game) -> Next:
        return BuildOrCashIn(player=self.choose(_("Choose a player"), game.clockwise_from(self.player)))


class BuildOrCashIn(Procedure):
    player: Seat

    @step
    def choose(self, game: Game) -> Next:
        question = which_structure(game, self.player, with_token=False)
        if available(game, self.player, Currency.RESOURCES) < PRICE_OF_A_STRUCTURE:
            question = replace(question, options=[], suggestion=None)

        question.prompt = _("Place a structure for {price}", price={Currency.RESOURCES.value: PRICE_OF_A_STRUCTURE})
        question.decline = _("Gain {goods}", goods={TRADE_GOOD: 1})
        site = self.pick_or_decline(question)
        if site is None:
            return GainTradeGoods(player=self.player, count=1)

        spend(game, self.player, self.ask(bill(game, self.player, PRICE_OF_A_STRUCTURE, Currency.RESOURCES)))
        return Place.on(game, self.player, *site)


class NanoForge(Relic):
    window = ACTION
    optional = True

    def targets(self, game: Game) -> list[PlanetId]:
        own = game.planet_cards_of(self.player)
        plain = [planet for planet in own if not is_home_planet(game, planet) and not value_of(game, planet).legendary]
        return best_first(plain, lambda planet: worth(game, planet))

    def applies(self, game: Game, turn: Turn) -> bool:
        return bool(self.targets(game))

    @step
    def resolve(self, game: Game) -> Next:
        planet = self.choose(_("Choose a planet"), self.targets(game))
        game.players[self.player].relics.remove(self.card)
        attach(game, self.card, planet)
        return None


class ForgeWorld(Attachment):
    card = CardId("nano_forge")
    resources = 2
    influence = 2

    def improve(self, game: Game, value: PlanetValue) -> None:
        super().improve(game, value)
        value.legendary = True


class CircletOfTheVoid(Relic):
    """What it does for movement holds while it is exhausted, and gravity rifts still give their extra move."""

    window = ACTION
    optional = True
    exhausts = True

    @modifies
    def open_anomalies(self, game: Game, able: Mobility) -> None:
        if able.ship.owner == self.player:
            able.enters.update(Anomaly)
            able.crosses.update(Anomaly)

    @modifies
    def lift_hindrances(self, game: Game, hindrances: Hindrances) -> None:
        if hindrances.player == self.player:
            hindrances.slowed_by_nebulae = hindrances.rolls_for_rifts = False

    def targets(self, game: Game) -> list[Position]:
        free = [each for each in frontiers(game) if all(ship.owner == self.player for ship in ships_in(game, each))]
        return best_first(free, lambda system: len(ships_in(game, system)))

    def applies(self, game: Game, turn: Turn) -> bool:
        return bool(self.targets(game))

    @step
    def resolve(self, game: Game) -> Next:
        return ExploreFrontier(player=self.player, system=self.choose(_("Choose a frontier token"), self.targets(game)))


class BookOpened(RelicGained):
    card = CardId("book_of_latvinia")

    @step
    def resolve(self, game: Game) -> Next:
        basics = [card for card in technology_deck(game, self.player) if not game.box.technologies[card].prerequisites]
        return [Research(player=self.player, optional=True, among=basics) for _technology in range(2)]


class BookOfLatvinia(Relic):
    window = ACTION
    optional = True
    purges = True

    @staticmethod
    def is_complete(game: Game, player: Seat) -> bool:
        return set(TechColour) <= {value_of(game, planet).specialty for planet in game.planet_cards_of(player)}

    @step
    def resolve(self, game: Game) -> Next:
        if self.is_complete(game, self.player):
            gain_points(game, self.player)
        else:
            game.speaker = self.player
            game.log(_("{player} becomes the speaker.", player=self.player))
        return None


class Neuraloop(Relic):
    """The objective that goes is shuffled back only once the new one is drawn, and the new one may go in its turn."""

    window = After(ObjectiveRevealed)
    optional = True

    deck: Public[DeckId | None] = None

    def applies(self, game: Game, revealed: ObjectiveRevealed) -> bool:
        return revealed.card in game.objectives and any(game.decks[deck].cards for deck in OBJECTIVE_DECKS.values())

    @step
    def aim(self, game: Game) -> Next:
        own_first = sorted(relics_of(game, self.player), key=lambda card: card != self.card)
        relic = self.choose(_("Choose the relic to purge"), own_first)

        labels = {1: _("Stage I"), 2: _("Stage II"), 0: _("Secret objectives")}
        options = [
            Option(deck.name.lower(), deck, labels[stage])
            for stage, deck in OBJECTIVE_DECKS.items()
            if game.decks[deck].cards
        ]
        self.deck = self.choose_option(_("Choose the deck of the new objective"), options, topic=Topic.REWARD)
        return purge_relic(game, self.player, relic)

    @step
    def resolve(self, game: Game) -> Next:
        assert self.deck
        old, new = game.within(ObjectiveRevealed).card, draw_at_random(game, game.decks[self.deck], self.card, None)

        game.objectives.remove(old)
        game.decks[OBJECTIVE_DECKS[game.box.objectives[old].stage]].shuffle_in(game.reveal(), [old])
        game.log(_("{card} is shuffled back into its deck.", card=old))
        return ObjectiveRevealed.of(game, new)
