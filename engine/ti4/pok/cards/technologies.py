"""The technologies that every faction can research."""

from collections.abc import Iterable

from data.ti4 import CardId, Phase, PlanetId, Rule, TechColour, UnitKind
from engine.core.abilities.ability import Advice
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import ACTION, After, When
from engine.core.procedure import Next, step
from engine.core.question import Choose, named
from engine.core.text import _
from engine.hexes import Position
from engine.ti4.abilities import Ability
from engine.ti4.archetypes.aiming import best_first
from engine.ti4.odds.models import Model
from engine.ti4.rules.action_phase import Turn
from engine.ti4.rules.agenda_phase import Debate, Vote, may_add_votes
from engine.ti4.rules.any_time import AnyTime
from engine.ti4.rules.command_tokens import Redistribute
from engine.ti4.rules.exploration import ExploreFrontier, ExploreOwnPlanet, explorable
from engine.ti4.rules.placement import PlaceOnPlanet, sites
from engine.ti4.rules.planets import exhaust, exhausted_planets, readied_planets, ready, value_of, worth
from engine.ti4.rules.production import Produce, Shop, Terms
from engine.ti4.rules.retreat import MayFallBack
from engine.ti4.rules.roles import ships_in
from engine.ti4.rules.tactical_action import Activation, TacticalAction
from engine.ti4.rules.technology import Prerequisites, upgrades_owned
from engine.ti4.rules.trade_goods import GainTradeGoods
from engine.ti4.rules.units import Destroy, sheets_of
from engine.ti4.sources import Technology
from engine.ti4.state import Game, Unit
from engine.ti4.topics import Topic

PREDICTED_VOTES = 3


class DarkEnergyTap(Technology):
    window = After(TacticalAction)
    odds = Model.NO_BEARING

    def applies(self, game: Game, action: TacticalAction) -> bool:
        has_token = action.player == self.player and game.systems[action.system].frontier
        return has_token and bool(ships_in(game, action.system, self.player))

    @step
    def resolve(self, game: Game) -> Next:
        return ExploreFrontier(player=self.player, system=game.within(TacticalAction).system)

    @modifies
    def retreat_into_the_void(self, game: Game, refuge: MayFallBack) -> None:
        if refuge.player == self.player and not game.units_in(refuge.system):
            refuge.allow()


class SlingRelay(Technology):
    window = ACTION
    exhausts = True

    def productions(self, game: Game) -> dict[Position, Produce]:
        ships = [kind for kind, sheet in sheets_of(game, self.player).items() if sheet.is_ship]
        docks = [dock.system for dock in game.units_of(self.player, UnitKind.SPACE_DOCK)]
        offers = [Produce(player=self.player, system=system, least=1, most=1, kinds=ships) for system in docks]
        return {offer.system: offer for offer in offers if Shop(game, offer).options()}

    def applies(self, game: Game, turn: Turn) -> bool:
        return self.is_affordable(game) and bool(self.productions(game))

    @step
    def resolve(self, game: Game) -> Next:
        productions = self.productions(game)
        return productions[self.choose(_("Choose the space dock that produces"), productions)]


def specialty_planets(game: Game, planets: Iterable[PlanetId]) -> list[PlanetId]:
    """Best first."""
    return best_first((p for p in planets if value_of(game, p).specialty), lambda planet: worth(game, planet))


class Psychoarchaeology(Technology):
    """Not while an ability is being resolved, so it cannot answer Uprising."""

    window = When(AnyTime)
    optional = True

    def applies(self, game: Game, moment: AnyTime) -> bool:
        is_at_rest = game.phase is Phase.ACTION and game.find(Ability) is None
        return is_at_rest and bool(specialty_planets(game, readied_planets(game, self.player)))

    @step
    def resolve(self, game: Game) -> Next:
        planets = specialty_planets(game, readied_planets(game, self.player))
        question = Choose(
            seat=self.player,
            topic=Topic.EXHAUST_PLANETS,
            prompt=_("Exhaust planets for a trade good each"),
            rule=Rule.TECHNOLOGY,
            options=named(planets),
            most=len(planets),
            suggestion=dict.fromkeys(planets, 1),
        )
        sold = list(self.ask(question))

        exhaust(game, sold)
        return [GainTradeGoods(player=self.player, count=1) for _planet in sold]

    @modifies
    def study_the_ruins(self, game: Game, terms: Prerequisites) -> None:
        if terms.player == self.player:
            cards = game.planet_cards_of(self.player)
            specialties: dict[str, TechColour] = {p: colour for p in cards if (colour := value_of(game, p).specialty)}
            terms.specialties |= specialties
            terms.unspent.update(specialties)


class BioStims(Technology):
    window = After(Turn)
    optional = True
    exhausts = True

    def targets(self, game: Game) -> list[str]:
        sheet = game.players[self.player]
        technologies = [card for card in sheet.technologies if card in sheet.exhausted and card != self.card]
        return [*specialty_planets(game, exhausted_planets(game, self.player)), *technologies]

    def applies(self, game: Game, turn: Turn) -> bool:
        return turn.player == self.player and bool(self.targets(game))

    @step
    def resolve(self, game: Game) -> Next:
        target = self.choose(_("Choose what you ready"), self.targets(game))
        if target in game.planets:
            ready(game, [PlanetId(target)])
        else:
            game.players[self.player].exhausted.remove(CardId(target))
            game.log(_("{card} is readied.", card=target))

        return None


class AiDevelopmentAlgorithm(Technology):
    @modifies
    def skip_a_prerequisite(self, game: Game, terms: Prerequisites) -> None:
        is_readied = self.card not in game.players[self.player].exhausted
        if terms.player == self.player and is_readied and game.box.technologies[terms.technology].upgrades:
            terms.jokers.append(self.card)


class AutomatedAssembly(Technology):
    card = AiDevelopmentAlgorithm.card
    window = When(Produce)
    lasts = Produce
    optional = True
    exhausts = True

    def applies(self, game: Game, production: Produce) -> bool:
        return production.player == self.player and production.uses_production and upgrades_owned(game, self.player) > 0

    @modifies
    def economize(self, game: Game, terms: Terms) -> None:
        if terms.production.player == self.player and terms.production.uses_production:
            terms.discount += upgrades_owned(game, self.player)


class SelfAssemblyRoutines(Technology):
    window = After(Produce)
    optional = True
    exhausts = True

    def planets(self, game: Game) -> list[PlanetId]:
        here = game.planets_in(game.within(Produce).system)
        return [planet for planet in sites(game, self.player, UnitKind.MECH) if planet in here]

    def applies(self, game: Game, production: Produce) -> bool:
        return production.player == self.player and production.uses_production and bool(self.planets(game))

    @step
    def resolve(self, game: Game) -> Next:
        return PlaceOnPlanet(player=self.player, kind=UnitKind.MECH, among=self.planets(game))


class MechSalvage(Technology):
    card = SelfAssemblyRoutines.card
    window = After(Destroy)
    odds = Model.NO_BEARING

    def wrecks(self, destroy: Destroy) -> list[Unit]:
        return [unit for unit in destroy.units if unit.owner == self.player and unit.kind is UnitKind.MECH]

    def applies(self, game: Game, destroy: Destroy) -> bool:
        return bool(self.wrecks(destroy))

    @step
    def resolve(self, game: Game) -> Next:
        return [GainTradeGoods(player=self.player, count=1) for _wreck in self.wrecks(game.within(Destroy))]


class ScanlinkDroneNetwork(Technology):
    window = After(Activation)
    precedes = True

    def planets(self, game: Game, system: Position) -> list[PlanetId]:
        return explorable(game, (planet for planet in game.planets_in(system) if game.units_on(planet, self.player)))

    def applies(self, game: Game, activation: Activation) -> bool:
        return activation.player == self.player and bool(self.planets(game, activation.system))

    @step
    def resolve(self, game: Game) -> Next:
        planets = self.planets(game, game.within(Activation).system)
        return ExploreOwnPlanet(player=self.player, among=planets, optional=True)


class PredictiveIntelligence(Technology):
    window = After(Turn)
    optional = True
    exhausts = True
    advice = Advice.NOT_NOW

    def applies(self, game: Game, turn: Turn) -> bool:
        return turn.player == self.player and any(game.players[self.player].tokens.values())

    @step
    def resolve(self, game: Game) -> Next:
        return Redistribute(player=self.player)


class PredictedVotes(Technology):
    card = PredictiveIntelligence.card
    window = After(Vote)
    lasts = Debate
    later = After(Debate)
    optional = True

    def applies(self, game: Game, vote: Vote) -> bool:
        is_readied = self.card not in game.players[self.player].exhausted
        return vote.player == self.player and is_readied and may_add_votes(game, self.player)

    @step
    def resolve(self, game: Game) -> Next:
        game.within(Debate).add_votes(game, self.player, PREDICTED_VOTES)
        return None

    def follows_up(self, game: Game, debate: Debate) -> bool:
        return debate.outcome != debate.ballots[self.player].outcome

    def follow_up(self, game: Game) -> Next:
        game.players[self.player].exhausted.append(self.card)
        game.log(_("{card} is exhausted.", card=self.card))
        return None
