"""The Yin Brotherhood."""

from abc import abstractmethod
from dataclasses import dataclass

from data.ti4 import PlanetId, UnitKind
from engine.core.abilities.ability import MayUse, NoTarget
from engine.core.abilities.queries import Query, modifies, settle
from engine.core.abilities.triggers import After, When
from engine.core.procedure import Next, step
from engine.core.question import Option, Seat
from engine.core.text import _
from engine.hexes import Position
from engine.ti4.abilities import Ability, Stake
from engine.ti4.archetypes.fighting import choose_sacrifice, escorts, is_engaged, is_opening, ship_options
from engine.ti4.odds.models import Model
from engine.ti4.rules.combat import combatants
from engine.ti4.rules.ground_combat import GroundCombatRound
from engine.ti4.rules.hits import AssignHits, Hits, hits_absorbed
from engine.ti4.rules.payment import Currency, available, bill, spend
from engine.ti4.rules.placement import Place, PlaceOnPlanet, has_room
from engine.ti4.rules.production import Produce, producers
from engine.ti4.rules.reasons import card_at_work
from engine.ti4.rules.space_combat import SpaceCombatRound
from engine.ti4.rules.tactical_action import Activation, TacticalAction
from engine.ti4.rules.units import Cause, Destroy, lose
from engine.ti4.sources import FactionAbility, Note, Technology, UnitAbility
from engine.ti4.state import Game, Unit
from engine.ti4.topics import Topic

INDOCTRINATION_PRICE = 2


@dataclass
class ConversionPrices(Query):
    """The influence that it takes to turn an infantry into each kind of unit."""

    player: Seat
    prices: dict[UnitKind, int]


class Indoctrination(FactionAbility):
    window = When(GroundCombatRound)
    optional = True
    odds = Model.DECLINED

    def converts(self, game: Game, fight: GroundCombatRound) -> list[Unit]:
        return [unit for unit in fight.forces(game, fight.opponent(self.player)) if unit.kind is UnitKind.INFANTRY]

    def is_affordable(self, game: Game) -> bool:
        return available(game, self.player, Currency.INFLUENCE) >= INDOCTRINATION_PRICE

    def applies(self, game: Game, fight: GroundCombatRound) -> bool:
        return is_opening(game, fight, self.player) and bool(self.converts(game, fight))

    @step
    def resolve(self, game: Game) -> Next:
        if not self.is_affordable(game):
            raise NoTarget

        kind, price = self.choose_replacement(game)
        spend(game, self.player, self.ask(bill(game, self.player, price, Currency.INFLUENCE)))

        convert = self.converts(game, game.within(GroundCombatRound))[0]
        lose(game, [convert], card_at_work(game))
        return Place(player=self.player, kind=kind, system=convert.system, planet=convert.planet)

    def choose_replacement(self, game: Game) -> tuple[UnitKind, int]:
        prices = settle(game, ConversionPrices(self.player, {UnitKind.INFANTRY: INDOCTRINATION_PRICE})).prices
        options = [
            Option(kind.value, (kind, price), detail=_("Pay {price}", price={Currency.INFLUENCE.value: price}))
            for kind, price in reversed(prices.items())
            if price <= available(game, self.player, Currency.INFLUENCE)
        ]
        return self.choose_option(_("Choose what the infantry becomes"), options, topic=Topic.PLACE)


class Martyrdom(Ability, abstract=True):
    """A cruiser or a destroyer is given up for one hit."""

    optional = True

    def applies(self, game: Game, fight: SpaceCombatRound) -> bool:
        return is_engaged(game, fight, self.player) and bool(escorts(game, fight, self.player))

    @abstractmethod
    def direct(self, game: Game, hit: Hits) -> None:
        """Say which ships may take the hit."""

    @step
    def resolve(self, game: Game) -> Next:
        fight = game.within(SpaceCombatRound)
        return Destroy(units=[choose_sacrifice(game, self, escorts(game, fight, self.player))])

    @step
    def strike(self, game: Game) -> Next:
        """The target is named only now, since Courageous to the End may have taken ships in between."""
        fight = game.within(SpaceCombatRound)
        if not fight.forces(game, fight.opponent(self.player)):
            return None

        hit = Hits(
            player=fight.opponent(self.player), by=self.player, count=1, cause=Cause.ABILITY, system=fight.system
        )
        self.direct(game, hit)
        return AssignHits(hits=[hit])


class Devotion(Martyrdom, FactionAbility):
    window = After(SpaceCombatRound)
    odds = Model.DECLINED

    def direct(self, game: Game, hit: Hits) -> None:
        ships = ship_options(hit.targets(game))[::-1]
        ships.sort(key=lambda option: hits_absorbed(game, game.units[option.value]) > 0)
        hit.only = [self.choose_option(_("Choose the ship that is hit"), ships)]


class ImpulseCore(Martyrdom, Technology):
    window = When(SpaceCombatRound)
    needs = Stake.SHIPS
    harms = Stake.SHIPS | Stake.REPAIRS
    odds = Model.DECLINED

    def applies(self, game: Game, fight: SpaceCombatRound) -> bool:
        return fight.number == 1 and super().applies(game, fight)

    def direct(self, game: Game, hit: Hits) -> None:
        hit.spare_fighters = 1


class YinSpinner(Technology):
    window = After(Produce)

    def planets(self, game: Game, system: Position) -> list[PlanetId]:
        own = game.planets_in(system, self.player)
        return [planet for planet in own if has_room(game, self.player, UnitKind.INFANTRY, planet)]

    def applies(self, game: Game, production: Produce) -> bool:
        is_own = production.player == self.player and production.uses_production
        return is_own and bool(self.planets(game, production.system))

    @step
    def resolve(self, game: Game) -> Next:
        planets = self.planets(game, game.within(Produce).system)
        return PlaceOnPlanet(player=self.player, kind=UnitKind.INFANTRY, among=planets)


class GreyfireMutagen(Note):
    window = After(Activation)
    ambush = True
    lasts = TacticalAction

    def applies(self, game: Game, activation: Activation) -> bool:
        """It matters only if the Yin could fight there, or produce with a technology of their own."""
        present = {unit.owner for unit in game.units_in(activation.system)}
        if activation.player != self.owner:
            return self.owner in present

        spins = YinSpinner.card in game.players[self.owner].technologies
        return bool(present - {self.owner} or (spins and producers(game, self.owner, activation.system)))

    @modifies
    def suppress(self, game: Game, use: MayUse) -> None:
        card = use.ability.card
        is_faction_technology = card in game.box.technologies and game.box.technologies[card].faction
        if use.ability.player == self.owner and (card in game.box.abilities or is_faction_technology):
            use.forbid()


class VanHauge(UnitAbility):
    window = After(Destroy)
    precedes = True
    odds = Model.EXPLODES

    def caught_in_blast(self, game: Game, destroy: Destroy) -> list[Unit]:
        wrecks = filter(self.is_this, destroy.units)
        return [ship for wreck in wrecks for seat in game.seats for ship in combatants(game, seat, wreck.system)]

    def applies(self, game: Game, destroy: Destroy) -> bool:
        return bool(self.caught_in_blast(game, destroy))

    @step
    def resolve(self, game: Game) -> Next:
        return Destroy(units=self.caught_in_blast(game, game.within(Destroy)), by=self.player)
