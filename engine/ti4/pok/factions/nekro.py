"""The leaders and the mech of the Nekro Virus."""

from data.ti4 import CardId, Phase, PlanetId, Pool, Rule
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import ACTION, After, When
from engine.core.procedure import Next, step
from engine.core.question import Choose, Option, Seat
from engine.core.text import _
from engine.ti4.abilities import Ability
from engine.ti4.archetypes.aiming import best_first
from engine.ti4.base.factions.nekro import copies_of
from engine.ti4.leaders import Agent, Commander, Hero
from engine.ti4.odds.models import Model
from engine.ti4.rules.action_cards import ACTION_CARD, DiscardActionCards, DrawActionCards
from engine.ti4.rules.action_phase import Turn
from engine.ti4.rules.any_time import AnyTime
from engine.ti4.rules.command_tokens import discard_token
from engine.ti4.rules.planets import value_of, worth
from engine.ti4.rules.rolls import Salvo
from engine.ti4.rules.strategy_tokens import spend_strategy_token, spendable_strategy_tokens
from engine.ti4.rules.technology import GainTechnology, technology_deck
from engine.ti4.rules.trade_goods import TRADE_GOOD, GainTradeGoods
from engine.ti4.rules.units import Cause, Destroy
from engine.ti4.sources import UnitAbility, Usual
from engine.ti4.state import Game, Unit
from engine.ti4.topics import Topic

SCRAP_VALUE = 2


class NekroMalleon(Agent):
    window = When(AnyTime)

    customer: Seat | None = None

    def scrap(self, game: Game, player: Seat) -> list[Option[Pool | None]]:
        """An action card, or a token from one of the pools."""
        sheet = game.players[player]
        tokens = {**sheet.tokens, Pool.STRATEGY: spendable_strategy_tokens(game, player)}

        options: list[Option[Pool | None]] = []
        if sheet.action_cards:
            options.append(Option(ACTION_CARD, None, _("{cards}", cards={ACTION_CARD: 1})))

        return options + [Option(pool.value, pool) for pool in (Pool.STRATEGY, Pool.TACTIC, Pool.FLEET) if tokens[pool]]

    def applies(self, game: Game, moment: AnyTime) -> bool:
        return game.phase is Phase.ACTION and game.find(Ability) is None

    @step
    def aim(self, game: Game) -> Next:
        customers = [seat for seat in game.clockwise_from(self.player) if self.scrap(game, seat)]
        self.customer = self.choose(_("Choose who may take trade goods"), customers)
        return None

    @step
    def resolve(self, game: Game) -> Next:
        assert self.customer
        options = self.scrap(game, self.customer)
        question = Choose(
            seat=self.customer,
            topic=Topic.SACRIFICE,
            about=(self.card,),
            prompt=_("{card}: give up one of these for {goods}?", card=self.card, goods={TRADE_GOOD: SCRAP_VALUE}),
            rule=Rule.ABILITIES,
            options=options,
            decline=_("Do without"),
            suggestion={option.id: 1 for option in options if option.id == ACTION_CARD},
        )
        chosen = self.ask(question)
        if not chosen:
            return None

        (pool,) = chosen
        gain = GainTradeGoods(player=self.customer, count=SCRAP_VALUE)
        if pool is None:
            return [DiscardActionCards(player=self.customer, count=1), gain]

        if pool is Pool.STRATEGY:
            sequel = spend_strategy_token(self, game, self.customer)
            game.log(_("{player} spends a strategy token.", player=self.customer))
            return [*sequel, gain]

        discard_token(game, self.customer, pool)
        return gain


class NekroAcidos(Usual, Commander):
    window = After(GainTechnology)
    unlocks_at = 3

    @classmethod
    def progress(cls, game: Game, player: Seat) -> int:
        return len(game.players[player].technologies)

    def applies(self, game: Game, gain: GainTechnology) -> bool:
        return gain.player == self.player

    @step
    def resolve(self, game: Game) -> Next:
        return DrawActionCards(player=self.player, count=1)


class Flayesh(Hero):
    window = ACTION

    planet: PlanetId | None = None

    def targets(self, game: Game) -> list[PlanetId]:
        systems = dict.fromkeys(unit.system for unit in game.units_of(self.player))
        planets = [
            planet for system in systems for planet in game.planets_in(system) if value_of(game, planet).specialty
        ]
        return best_first(planets, lambda planet: worth(game, planet) + len(self.victims(game, planet)))

    def victims(self, game: Game, planet: PlanetId) -> list[Unit]:
        return [unit for unit in game.units_on(planet) if unit.owner != self.player]

    def applies(self, game: Game, turn: Turn) -> bool:
        return bool(self.targets(game))

    @step
    def resolve(self, game: Game) -> Next:
        self.planet = self.choose(_("Choose the planet"), self.targets(game))
        game.log(_("{card} is aimed at {target}.", card=self.card, target=self.planet))

        value, victims = value_of(game, self.planet), self.victims(game, self.planet)
        return [
            Destroy(units=victims, by=self.player) if victims else None,
            GainTradeGoods(player=self.player, count=value.resources + value.influence),
        ]

    @step
    def absorb(self, game: Game) -> Next:
        assert self.planet
        colour, printed = value_of(game, self.planet).specialty, game.box.technologies
        matching = [card for card in technology_deck(game, self.player) if printed[card].colour is colour]
        cards: list[CardId] = best_first(matching, lambda card: sum(printed[card].prerequisites.values()))

        technology = self.choose(_("Choose a technology to gain"), cards, topic=Topic.TAKE_TECHNOLOGY)
        return GainTechnology(player=self.player, technology=technology)


class Mordred(UnitAbility):
    odds = Model.ASKED

    @modifies
    def know_the_enemy(self, game: Game, salvo: Salvo) -> None:
        for gun in salvo.guns:
            if salvo.cause is Cause.COMBAT and self.is_this(gun.unit) and self.has_copied(game, salvo.target):
                gun.bonus += 2

    def has_copied(self, game: Game, opponent: Seat) -> bool:
        """The token stays on a card that has gone back to its deck."""
        return any(game.box.technologies[card].faction == opponent for card in copies_of(game, self.player))
