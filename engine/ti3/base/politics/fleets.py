"""Agendas about fleets, and where they may go."""

from typing import ClassVar

from pydantic import Field

from data.ti3 import Colour, Pool, Rule, UnitKind, Wormhole
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import After
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Choose, Seat, named
from engine.core.text import _
from engine.hexes import Position
from engine.ti3.archetypes.agendas import BindsIfAdopted, Toll, at_once, everyone, give_up, with_most
from engine.ti3.base.actions.combat import HEAVY_SHIPS
from engine.ti3.rules.action_phase import ActionPhase
from engine.ti3.rules.activation import Activation, MayActivate
from engine.ti3.rules.aside import ANY_TIME
from engine.ti3.rules.command_counters import GainCommandCounters, PoolLimit, lose_counters
from engine.ti3.rules.council import Abolition, Agenda
from engine.ti3.rules.exhaustion import ExhaustPlanets, exhaust, richest_first
from engine.ti3.rules.geography import Chart, planets_abroad, unexhausted, value_of, wormholes_in
from engine.ti3.rules.landings import MayLand
from engine.ti3.rules.payment import Currency, bill_in_goods, spend, spendable_goods
from engine.ti3.rules.retreat import Refuges
from engine.ti3.rules.rolls import Firepower
from engine.ti3.rules.tactical_action import TacticalAction
from engine.ti3.rules.units import CAPITAL_SHIPS, enemy_ships_in, of_kind, ships_in
from engine.ti3.rules.voting import AGAINST
from engine.ti3.sources import Law
from engine.ti3.state import Game
from engine.ti3.topics import Topic


class ArmsReduction(Agenda):
    allowed: ClassVar[dict[UnitKind, int]] = {UnitKind.DREADNOUGHT: 2, UnitKind.CRUISER: 4}

    @classmethod
    def suits(cls, game: Game, seat: Seat) -> bool:
        return all(len(game.units_of(seat, kind)) <= most for kind, most in cls.allowed.items())

    def adopted(self, game: Game) -> Next:
        fleets = [(seat, game.units_of(seat, kind), most) for seat in game.seats for kind, most in self.allowed.items()]
        tasks = [(seat, task) for seat, ships, most in fleets if (task := give_up(seat, ships, len(ships) - most))]
        return at_once(self.card, tasks)

    def rejected(self, game: Game) -> None:
        exhaust(game, [planet for planet in game.planets if value_of(game, planet).specialty is Colour.RED])


def wormhole_systems(game: Game) -> list[Position]:
    return [system for system in game.systems if wormholes_in(game, system)]


class ClosingTheWormholes(Agenda):
    @classmethod
    def suits(cls, game: Game, seat: Seat) -> bool:
        return any(ships_in(game, system, seat) for system in wormhole_systems(game))

    def rejected(self, game: Game) -> Next:
        fleets = [
            (seat, of_kind(game.units_in(system, seat), *CAPITAL_SHIPS))
            for seat in game.seats
            for system in wormhole_systems(game)
        ]
        return at_once(self.card, [(seat, task) for seat, ships in fleets if (task := give_up(seat, ships, 1))])


class ClosingTheWormholesInForce(Law):
    card = ClosingTheWormholes.card

    @modifies
    def close(self, game: Game, chart: Chart) -> None:
        chart.wormholes = {}


class WormholeReconstruction(Law):
    @modifies
    def connect(self, game: Game, chart: Chart) -> None:
        chart.wormholes = {system: list(Wormhole) for system in chart.wormholes}


class CodeOfHonor(Law):
    @modifies
    def hold(self, game: Game, refuges: Refuges) -> None:
        refuges.forbidden = True


class FleetRegulations(Agenda):
    @classmethod
    def suits(cls, game: Game, seat: Seat) -> bool:
        sizes = {each: game.players[each].counters[Pool.FLEET] for each in game.seats}
        return sizes[seat] <= 5 < max(sizes.values())

    def rejected(self, game: Game) -> Next:
        return [GainCommandCounters(player=seat, count=1, pool=Pool.FLEET) for seat in game.seats]


class FleetRegulationsInForce(Law):
    card = FleetRegulations.card

    @modifies
    def cap(self, game: Game, limit: PoolLimit) -> None:
        if limit.pool is Pool.FLEET:
            limit.most = 5


def most_sprawling(game: Game) -> list[Seat]:
    return with_most(game, lambda seat: len(planets_abroad(game, seat)))


class ImperialContainment(BindsIfAdopted):
    later = After(Activation)

    contained: list[Seat] = Field(default_factory=list)

    @classmethod
    def suits(cls, game: Game, seat: Seat) -> bool:
        return seat not in most_sprawling(game)

    @step
    def aim(self, game: Game) -> None:
        self.contained = most_sprawling(game)

    def follows_up(self, game: Game, activation: Activation) -> bool:
        return activation.player in self.contained and game.find(TacticalAction) is not None

    def follow_up(self, game: Game) -> None:
        lose_counters(game, game.within(Activation).player, Pool.COMMAND)


class ShortTermTruce(Agenda):
    def rejected(self, game: Game) -> Next:
        choosers = {game.others(seat)[0]: seat for seat in self.voters(AGAINST)}
        tasks = [(left, ExhaustPlanets(player=left, owner=seat, count=1)) for left, seat in choosers.items()]
        return at_once(self.card, tasks)


class ShortTermTruceInForce(Law):
    """It holds in the round after it is passed, and lapses with that."""

    card = ShortTermTruce.card
    window = After(ActionPhase)
    quiet = True

    def holds(self, game: Game) -> bool:
        return game.round > self.enacted(game).since

    def applies(self, game: Game, phase: ActionPhase) -> bool:
        return self.holds(game)

    @step
    def resolve(self, game: Game) -> Next:
        return Abolition(card=self.card)

    @modifies
    def keep_away(self, game: Game, activation: MayActivate) -> None:
        if self.holds(game) and enemy_ships_in(game, activation.system, activation.player):
            activation.forbid()

    @modifies
    def keep_off(self, game: Game, landing: MayLand) -> None:
        if self.holds(game) and game.planets[landing.planet].owner not in (None, landing.player):
            landing.forbid()


class EndOfTheTruce(Law):
    card = ShortTermTruce.card
    window = ANY_TIME
    for_each_player = True
    price = (10, Currency.INFLUENCE)

    @step
    def resolve(self, game: Game) -> Next:
        return Abolition(card=self.card)


class TrafficTariffs(Agenda):
    def rejected(self, game: Game) -> Next:
        return everyone(game, self.card, lambda seat: ForfeitCounter(player=seat))


class ForfeitCounter(Procedure):
    player: Seat
    pool: Pool | None = None

    @step
    def choose(self, game: Game) -> None:
        held = game.players[self.player].counters
        pools = sorted((pool for pool in (Pool.STRATEGY, Pool.COMMAND) if held[pool]), key=lambda pool: -held[pool])
        question = Choose(
            seat=self.player,
            topic=Topic.COUNTERS,
            prompt=_("Give up a command counter"),
            rule=Rule.COMMAND_COUNTERS,
            options=named(pools),
        )
        self.pool = self.pick_or_decline(question)

    @step
    def forfeit(self, game: Game) -> None:
        if self.pool:
            lose_counters(game, self.player, self.pool)


class TrafficTariffsInForce(Toll):
    card = TrafficTariffs.card

    def is_due(self, game: Game, system: Position) -> bool:
        return any(game.planets[planet].owner not in (None, self.player) for planet in game.planets_in(system))

    def is_affordable(self, game: Game) -> bool:
        return bool(spendable_goods(game, self.player) or unexhausted(game, self.player))

    def pay(self, game: Game) -> None:
        planets = richest_first(game, unexhausted(game, self.player))[::-1]
        goods = [option.id for option in bill_in_goods(game, self.player, 1).options]
        source = self.choose(_("Pay a trade good, or exhaust a planet"), [*goods, *planets], topic=Topic.PAY)
        self.show(game)
        spend(game, self.player, {source: 1})


class UnconventionalWeapons(Agenda):
    @classmethod
    def suits(cls, game: Game, seat: Seat) -> bool:
        return not of_kind(game.units_of(seat), *HEAVY_SHIPS)

    def rejected(self, game: Game) -> Next:
        ships = {seat: len(of_kind(game.units_of(seat), *HEAVY_SHIPS)) for seat in game.seats}
        return everyone(game, self.card, lambda seat: ExhaustPlanets(player=seat, count=ships[seat]))


class UnconventionalWeaponsInForce(Law):
    card = UnconventionalWeapons.card

    @modifies
    def weaken(self, game: Game, power: Firepower) -> None:
        if power.unit.kind in HEAVY_SHIPS:
            power.bonus -= 2
