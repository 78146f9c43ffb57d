"""The Naaz-Rokha Alliance."""

from pydantic import Field

from data.ti4 import CardId, DeckId, Rule, UnitKind
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import ACTION, After, When
from engine.core.procedure import Next, step
from engine.core.question import Choose, Option, Seat, named
from engine.core.text import _
from engine.core.topics import CoreTopic
from engine.core.visibility import Public
from engine.ti4.abilities import Ability, Stake
from engine.ti4.archetypes.fighting import is_engaged, is_opening
from engine.ti4.leaders import Agent, Commander, Hero
from engine.ti4.odds.models import Model
from engine.ti4.rules.action_phase import Turn, unused_strategy_cards
from engine.ti4.rules.combat import CombatRound
from engine.ti4.rules.command_tokens import GainTokens, LoseToken, spare_tokens
from engine.ti4.rules.control import GainControl
from engine.ti4.rules.exploration import ExplorationDraws, Explore, ExploreOwnPlanet, explorable, terrains_of
from engine.ti4.rules.planets import exhausted_planets, ready
from engine.ti4.rules.relics import (
    FragmentPrice,
    GainRelic,
    ask_fragments,
    fragment_price,
    purge_fragments,
    ways_to_pay,
)
from engine.ti4.rules.rolls import Salvo
from engine.ti4.rules.space_combat import SpaceCombat, SpaceCombatRound
from engine.ti4.rules.strategic_action import SECONDARIES, Secondary
from engine.ti4.rules.units import Cause, SheetInUse
from engine.ti4.sources import FactionAbility, Note, Technology, UnitAbility, Usual
from engine.ti4.state import Game, Unit, UnitId
from engine.ti4.topics import Topic

Z_GRAV_EIDOLON = CardId("z_grav_eidolon")
RELIC, TOKEN = "relic", "command_token"
FRAGMENTS_FOR_A_RELIC = 2
SECONDARIES_BY_THE_HERO = 2
BEST_SECONDARIES = ("technology", "imperial", "politics", "diplomacy", "trade", "warfare", "construction", "leadership")


def relic_price(game: Game, ability: Ability) -> FragmentPrice:
    return fragment_price(game, ability.player, ability.card, FRAGMENTS_FOR_A_RELIC, matching=True)


class DistantSuns(Usual, FactionAbility):
    window = When(Explore)
    lasts = Explore

    def applies(self, game: Game, explore: Explore) -> bool:
        units = game.units_on(explore.planet, self.player)
        return explore.player == self.player and any(unit.kind is UnitKind.MECH for unit in units)

    @modifies
    def draw_another(self, game: Game, draws: ExplorationDraws) -> None:
        if draws.player == self.player:
            draws.count += 1


class Fabrication(FactionAbility):
    """Fragments may be purged even where there is no relic or token left to gain."""

    window = ACTION

    def applies(self, game: Game, turn: Turn) -> bool:
        return bool(game.players[self.player].fragments)

    @step
    def resolve(self, game: Game) -> Next:
        prices = {RELIC: relic_price(game, self), TOKEN: fragment_price(game, self.player, self.card, 1)}
        labels = {RELIC: _("A relic, for 2 fragments"), TOKEN: _("A command token, for 1 fragment")}
        options = [Option(ware, ware, labels[ware]) for ware, price in prices.items() if ways_to_pay(game, price)]
        ware = self.choose_option(_("Choose what you take"), options, topic=Topic.REWARD)

        purge_fragments(game, self.player, ask_fragments(self, game, prices[ware]))
        return GainRelic(player=self.player) if ware == RELIC else GainTokens(player=self.player, count=1)


class BlackMarketForgery(Note):
    window = ACTION

    def applies(self, game: Game, turn: Turn) -> bool:
        return bool(game.decks[DeckId.RELICS].cards and ways_to_pay(game, relic_price(game, self)))

    @step
    def resolve(self, game: Game) -> Next:
        fragments = ask_fragments(self, game, relic_price(game, self))
        if not fragments:
            return None

        purge_fragments(game, self.player, fragments)
        return GainRelic(player=self.player)


class PreFabArcologies(Technology):
    window = After(Explore)

    def applies(self, game: Game, explore: Explore) -> bool:
        return explore.player == self.player and explore.planet in exhausted_planets(game, self.player)

    @step
    def resolve(self, game: Game) -> Next:
        ready(game, [game.within(Explore).planet])
        return None


class Supercharge(Technology):
    window = When(CombatRound)
    lasts = CombatRound
    optional = True
    exhausts = True
    odds = Model.FOR_ONE_ROUND

    def applies(self, game: Game, fight: CombatRound) -> bool:
        return is_engaged(game, fight, self.player)

    @modifies
    def charge(self, game: Game, salvo: Salvo) -> None:
        if salvo.player == self.player and salvo.cause is Cause.COMBAT:
            salvo.bonus += 1


class ViszElVir(UnitAbility):
    odds = Model.ASKED

    @modifies
    def add_dice(self, game: Game, salvo: Salvo) -> None:
        if salvo.player == self.player and salvo.cause is Cause.COMBAT and self.units(game, salvo.system):
            for gun in salvo.guns:
                gun.dice += gun.unit.kind is UnitKind.MECH


class Eidolon(UnitAbility):
    """The mechs in space fight with the other side of their sheet, and need no fleet token for it (37.1a of 2.0)."""

    window = When(SpaceCombatRound)
    lasts = SpaceCombat
    yields = Stake.SHIPS
    odds = Model.ENLISTS_TROOPS

    joined: list[UnitId] = Field(default_factory=list)

    def troops(self, game: Game, system: str) -> list[Unit]:
        return [mech for mech in self.units(game, system) if not mech.planet]

    def applies(self, game: Game, fight: SpaceCombatRound) -> bool:
        return is_opening(game, fight, self.player) and bool(self.troops(game, fight.system))

    @step
    def aim(self, game: Game) -> Next:
        self.joined = [mech.id for mech in self.troops(game, game.within(SpaceCombat).system)]
        return None

    @modifies
    def take_flight(self, game: Game, in_use: SheetInUse) -> None:
        mech = in_use.unit
        if mech.id in self.joined and not mech.planet and mech.system == game.active_system:
            in_use.sheet = game.box.units[Z_GRAV_EIDOLON]


class GarvAndGunn(Agent):
    window = After(Turn)

    def applies(self, game: Game, turn: Turn) -> bool:
        return any(terrains_of(game, planet) for planet in game.planet_cards_of(turn.player))

    @step
    def resolve(self, game: Game) -> Next:
        explorer = game.within(Turn).player
        return ExploreOwnPlanet(player=explorer, optional=explorer != self.player)


class DartAndTai(Usual, Commander):
    window = After(GainControl)
    odds = Model.NO_BEARING
    unlocks_at = 3

    @classmethod
    def progress(cls, game: Game, player: Seat) -> int:
        return len({mech.system for mech in game.units_of(player, UnitKind.MECH)})

    def applies(self, game: Game, gain: GainControl) -> bool:
        is_taken = gain.player == self.player and gain.previous and gain.planet in game.planets
        return bool(is_taken and explorable(game, [gain.planet]))

    @step
    def resolve(self, game: Game) -> Next:
        return Explore(player=self.player, planet=game.within(GainControl).planet)


class HeshAndPrit(Hero):
    """Both strategy cards are named before either is resolved."""

    window = ACTION

    cards: Public[list[CardId]] = Field(default_factory=list)

    def secondary(self, game: Game, card: CardId) -> Secondary:
        return SECONDARIES[game.box.printing(card)](player=self.player)

    @step
    def resolve(self, game: Game) -> Next:
        return GainRelic(player=self.player)

    @step
    def name_cards(self, game: Game) -> Next:
        readied = [*game.strategy_cards, *(card for seat in game.seats for card in unused_strategy_cards(game, seat))]
        useful = [
            card for card in sorted(readied, key=BEST_SECONDARIES.index) if self.secondary(game, card).is_possible(game)
        ]
        question = Choose(
            seat=self.player,
            topic=CoreTopic.TARGET,
            about=(self.card,),
            prompt=_("Choose up to 2 strategy cards whose secondary ability you use"),
            rule=Rule.STRATEGIC_ACTION,
            options=[
                Option(card, card, effect=self.secondary(game, card).terms(game, 1))
                for card in sorted(readied, key=BEST_SECONDARIES.index)
            ],
            most=SECONDARIES_BY_THE_HERO,
            decline=_("Do without"),
            suggestion=dict.fromkeys(useful[:SECONDARIES_BY_THE_HERO], 1),
        )
        self.cards = sorted(self.ask(question), key=BEST_SECONDARIES.index)
        return None

    @step
    def follow(self, game: Game) -> Next:
        card = self.choose_option(_("Choose which takes effect first"), named(self.cards))
        self.cards.remove(card)
        self.go_to(self.follow)

        secondary = self.secondary(game, card)
        if not secondary.is_possible(game):
            return None

        game.log(_("{player} follows {card}.", player=self.player, card=card))
        is_short = secondary.tokens and not spare_tokens(game, self.player)
        return [LoseToken(player=self.player) if is_short else None, secondary]
