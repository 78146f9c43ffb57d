"""The new domain counters, the territorial way of laying them out, and the custodians, who are two of them."""

from collections import Counter
from collections.abc import Mapping

from data.ti3 import PlanetId, Rule, UnitKind
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import When
from engine.core.procedure import Next, step
from engine.core.question import Allocate, Option, Refusal
from engine.core.text import _
from engine.hexes import neighbours, ring, rings_of
from engine.ti3.base.options.distant_suns.encounters import HostileLocals2, RewardsConquest, strength_of
from engine.ti3.base.options.distant_suns.exploration import MildPlanets
from engine.ti3.rules.battle import Cause
from engine.ti3.rules.destruction import destroy
from engine.ti3.rules.domain_counters import place_counter, show_counter
from engine.ti3.rules.landings import Encounter
from engine.ti3.rules.limits import RemoveUnits
from engine.ti3.rules.opening import Deployment
from engine.ti3.rules.payment import bill_in_goods, spend, spendable_goods
from engine.ti3.rules.placement import PlaceUnits, launch
from engine.ti3.rules.rolls import Die, Throw
from engine.ti3.rules.shipyards import Catalogue, Item, Yard
from engine.ti3.rules.space_battle import SpaceBattle
from engine.ti3.rules.units import create, ids_of, ships_in, troops_on
from engine.ti3.sources import TableRule
from engine.ti3.state import MECATOL_REX, NEUTRAL, Game
from engine.ti3.topics import Topic

FACTORY_FUNDS = 2


class NativeIntelligence(Encounter):
    @step
    def aim(self, game: Game) -> Next:
        self.discard(game)
        return None

    @step
    def resolve(self, game: Game) -> Next:
        unseen = [planet for planet in game.unexplored if planet not in game.players[self.player].probed]
        show_counter(game, self.player, self.choose(_("Choose a planet"), unseen))
        return None


class HiddenFactory(Encounter):
    @step
    def resolve(self, game: Game) -> Next:
        system = game.planets[self.planet].system
        yard = Yard(self.party(game)[0], limit=2 * FACTORY_FUNDS, systems=[system], planets=[])
        catalogue = Catalogue(game, self.player, [yard], [])

        def too_much(order: Mapping[Item, int]) -> Refusal | None:
            if (cost := catalogue.cost(order)) > FACTORY_FUNDS:
                reason = _("That costs {cost}, and you can pay {funds}.", cost=cost, funds=FACTORY_FUNDS)
                return Refusal(reason, Rule.PAYING)

            return catalogue.objection(order)

        items = [item for item in catalogue.prices if not too_much({item: 1})]
        question = Allocate(
            seat=self.player,
            topic=Topic.FREE_UNIT,
            prompt=_("Take free ships that cost up to {cost}", cost=FACTORY_FUNDS),
            rule=Rule.PRODUCTION,
            options=[Option(item.kind.value, item, most=catalogue.most(item)) for item in items],
            too_much=too_much,
            decline=_("None"),
            suggestion={item.kind.value: 1 for item in items[:1]},
        )
        order = self.ask(question)

        self.discard(game)
        return launch(game, self.player, system, *(item.kind for item in Counter(order).elements()))


class HostageSituation(Encounter):
    @step
    def resolve(self, game: Game) -> Next:
        party = self.party(game)
        question = bill_in_goods(game, self.player, len(party), decline=_("Give up the hostages"))
        question.suggestion = question.simplest()
        ransom = self.ask(question) if spendable_goods(game, self.player) >= len(party) else {}

        self.discard(game)
        spend(game, self.player, ransom)
        return None if ransom else destroy(party)


class AutomatedDefenseSystem(RewardsConquest):
    @step
    def resolve(self, game: Game) -> Next:
        dice = [Die(needs=6), Die(needs=6)]
        return AutomatedFire(player=self.player, purpose=self.card, planet=self.planet, dice=dice)

    def follow_up(self, game: Game) -> Next:
        return PlaceUnits(player=self.player, kind=UnitKind.PDS, places=[self.planet])


class AutomatedFire(Throw):
    """It destroys outright."""

    planet: PlanetId

    def outcome(self, game: Game) -> Next:
        ships = ships_in(game, game.planets[self.planet].system, self.player)
        targets = ships, troops_on(game, self.planet, self.player)
        return [RemoveUnits(player=self.player, among=ids_of(units), count=self.hits) for units in targets if self.hits]


class FighterAmbush(Encounter, abstract=True):
    @step
    def resolve(self, game: Game) -> Next:
        system = game.planets[self.planet].system
        for _fighter in range(strength_of(self.card)):
            create(game, NEUTRAL, UnitKind.FIGHTER, system)

        return SpaceBattle(attacker=self.player, defender=NEUTRAL, system=system, done=[Cause.BARRAGE.value])

    @step
    def take_stock(self, game: Game) -> Next:
        system = game.planets[self.planet].system
        survivors = ships_in(game, system, NEUTRAL)
        for fighter in survivors:
            del game.units[fighter.id]

        if survivors or not ships_in(game, system, self.player):
            return destroy(self.party(game))

        self.discard(game)
        return None


class FighterAmbush1(FighterAmbush):
    pass


class FighterAmbush2(FighterAmbush):
    pass


class FighterAmbush3(FighterAmbush):
    pass


class TerritorialDistantSuns(TableRule):
    @modifies
    def spare_the_outskirts(self, game: Game, mild: MildPlanets) -> None:
        near = {system for player in game.players.values() for system in neighbours(player.home)}
        near.update(ring(rings_of(game.systems)))
        mild.planets = [planet for planet in mild.candidates if game.planets[planet].system in near]


class Custodians(TableRule):
    window = When(Deployment)

    @step
    def resolve(self, game: Game) -> Next:
        for counter in (FighterAmbush3.card, HostileLocals2.card):
            place_counter(game, MECATOL_REX, counter)

        return None
