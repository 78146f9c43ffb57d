"""Agendas about fleets, and where they may go."""

from typing import ClassVar

from pydantic import Field

from data.ti3 import Anomaly, Colour, Phase, PlanetId, Pool, Rule, UnitKind
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import After, When
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Choose, Seat, named
from engine.core.text import _
from engine.core.visibility import Public
from engine.hexes import Position
from engine.ti3.archetypes.action_cards import fleets_of
from engine.ti3.archetypes.agendas import (
    BindsIfRejected,
    FreeTechnology,
    Toll,
    Unwelcome,
    at_once,
    everyone,
    give_up,
    with_most,
)
from engine.ti3.base.actions.combat import HEAVY_SHIPS
from engine.ti3.base.politics.fleets import wormhole_systems
from engine.ti3.base.politics.trade import all_gain_goods
from engine.ti3.rules.battle import Cause
from engine.ti3.rules.card_dice import roll_for
from engine.ti3.rules.command_counters import is_activated, lose_counters, place_spare_counter, spare_counters
from engine.ti3.rules.council import Agenda
from engine.ti3.rules.destruction import destroy
from engine.ti3.rules.geography import Chart, controls
from engine.ti3.rules.limits import FleetSupply, too_many_alike
from engine.ti3.rules.mines import place_mine
from engine.ti3.rules.payment import Currency, available, bill, bill_in_goods, spend
from engine.ti3.rules.placement import PlaceUnits, harbours, has_spare, launch
from engine.ti3.rules.rolls import CombatRoll
from engine.ti3.rules.routes import Mobility
from engine.ti3.rules.shock_troops import place_shock_troops, regrade
from engine.ti3.rules.space_cannon import MayFire
from engine.ti3.rules.status_phase import Allowance, StatusDraw, StatusPhase
from engine.ti3.rules.trade import break_agreement, partners_of
from engine.ti3.rules.units import CAPITAL_SHIPS, Sheet, reinforce, ships_in
from engine.ti3.rules.voting import FOR
from engine.ti3.sources import Law
from engine.ti3.state import MECATOL_REX, NEUTRAL, Game
from engine.ti3.timing import order_of_play
from engine.ti3.topics import Topic


class DefendTheJewel(Unwelcome):
    def adopted(self, game: Game) -> None:
        place_mine(game, NEUTRAL, game.planets[MECATOL_REX].system)

    def rejected(self, game: Game) -> None:
        for seat in order_of_play(game):
            place_mine(game, seat, game.players[seat].home)


class FighterTax(Agenda):
    @classmethod
    def suits(cls, game: Game, seat: Seat) -> bool:
        return bool(game.units_of(seat, UnitKind.FIGHTER))

    def rejected(self, game: Game) -> Next:
        return everyone(game, self.card, lambda seat: give_up(seat, game.units_of(seat, UnitKind.FIGHTER), 3))


class FighterTaxInForce(Law):
    card = FighterTax.card

    @modifies
    def sell_singly(self, game: Game, sheet: Sheet) -> None:
        if sheet.kind is UnitKind.FIGHTER:
            sheet.per_cost = 1


class FleetRestrictions(Unwelcome):
    def rejected(self, game: Game) -> Next:
        fleets = [(seat, system) for seat in order_of_play(game) for system in fleets_of(game, seat)]
        crowded = [(seat, system) for seat, system in fleets if too_many_alike(game.units_in(system, seat), 2)]
        return at_once(self.card, [(seat, FleetFine(player=seat, system=system)) for seat, system in crowded])


class FleetFine(Procedure):
    player: Seat
    system: Position
    payment: Public[dict[str, int]] = Field(default_factory=dict)

    @step
    def choose(self, game: Game) -> None:
        decline = _("Lose the excess ships in {system}", system=self.system)
        self.payment = self.ask(bill_in_goods(game, self.player, 1, decline=decline))

    @step
    def pay(self, game: Game) -> Next:
        spend(game, self.player, self.payment)
        excess = [] if self.payment else too_many_alike(game.units_in(self.system, self.player), 2)
        return [give_up(self.player, alike, len(alike) - 2) for alike in excess]


class FleetRestrictionsInForce(Law):
    card = FleetRestrictions.card

    @modifies
    def cap(self, game: Game, supply: FleetSupply) -> None:
        supply.of_a_kind = 2


class HopesEndTrainingGround(Agenda):
    planet: ClassVar[PlanetId] = PlanetId("hopes_end")

    @classmethod
    def fits(cls, game: Game) -> bool:
        return cls.planet in game.planets

    @classmethod
    def suits(cls, game: Game, seat: Seat) -> bool:
        return game.planets[cls.planet].owner == seat or bool(game.units_of(seat, UnitKind.SHOCK_TROOP))

    def adopted(self, game: Game) -> None:
        if owner := game.planets[self.planet].owner:
            reinforce(game, owner, UnitKind.GROUND_FORCE, self.planet)
            place_shock_troops(game, owner, self.planet, 2)

    def rejected(self, game: Game) -> None:
        for seat in game.seats:
            regrade(game, game.units_of(seat, UnitKind.SHOCK_TROOP), UnitKind.GROUND_FORCE)


class InterstellarArmsDealers(BindsIfRejected):
    def adopted(self, game: Game) -> Next:
        return everyone(game, self.card, lambda seat: ArmsDeal(player=seat))

    @modifies
    def tax(self, game: Game, sheet: Sheet) -> None:
        if sheet.kind in CAPITAL_SHIPS:
            sheet.cost += 1


class ArmsDeal(Procedure):
    cost: ClassVar[int] = 3
    ships: ClassVar[tuple[UnitKind, ...]] = (UnitKind.DREADNOUGHT, UnitKind.DESTROYER)

    player: Seat
    system: Position | None = None
    payment: Public[dict[str, int]] = Field(default_factory=dict)

    @step
    def choose(self, game: Game) -> None:
        is_able = available(game, self.player, Currency.RESOURCES) >= self.cost
        systems = (
            harbours(game, self.player)
            if is_able and any(has_spare(game, self.player, kind) for kind in self.ships)
            else []
        )
        question = Choose(
            seat=self.player,
            topic=Topic.PLACE,
            prompt=_(
                "Buy {units} for {price}?", units=dict.fromkeys(map(str, self.ships), 1), price={"resources": self.cost}
            ),
            rule=Rule.COUNCIL,
            options=named(systems),
            decline=_("None"),
            suggestion=dict.fromkeys(systems[:1], 1),
        )
        self.system = self.pick_or_decline(question)
        self.payment = self.ask(bill(game, self.player, self.cost if self.system else 0, Currency.RESOURCES))

    @step
    def deliver(self, game: Game) -> Next:
        spend(game, self.player, self.payment)
        return launch(game, self.player, self.system, *self.ships) if self.system else None


class InvestigateSpatialAnomalies(BindsIfRejected):
    @modifies
    def close(self, game: Game, chart: Chart) -> None:
        chart.closed |= {position for position, system in game.systems.items() if system.tile.anomaly}


class InvestigateSpatialAnomaliesInForce(Law):
    card = InvestigateSpatialAnomalies.card

    @modifies
    def cross(self, game: Game, mobility: Mobility) -> None:
        mobility.crosses |= {Anomaly.NEBULA, Anomaly.ION_STORM}


class NeutralityPact(Agenda):
    def rejected(self, game: Game) -> Next:
        return everyone(game, self.card, lambda seat: CloseADock(player=seat))


class CloseADock(Procedure):
    player: Seat
    system: Position | None = None

    @step
    def choose(self, game: Game) -> None:
        docks = game.units_of(self.player, UnitKind.SPACE_DOCK) if spare_counters(game, self.player) else []
        systems = [dock.system for dock in docks if not is_activated(game, self.player, dock.system)]
        question = Choose(
            seat=self.player,
            topic=Topic.PLACE,
            prompt=_("Which system gets a command counter?"),
            rule=Rule.COUNCIL,
            options=named(sorted(systems, key=lambda system: len(game.units_in(system)))),
        )
        self.system = self.pick_or_decline(question)

    @step
    def close(self, game: Game) -> None:
        if self.system:
            place_spare_counter(game, self.player, self.system)


class NeutralityPactInForce(Toll):
    card = NeutralityPact.card
    price = (3, Currency.INFLUENCE)

    def is_due(self, game: Game, system: Position) -> bool:
        return not game.planets_in(system) and any(unit.owner != self.player for unit in game.units_in(system))


class RedefiningWarCrimes(BindsIfRejected):
    @modifies
    def silence(self, game: Game, fire: MayFire) -> None:
        fire.forbid()


class RedefiningWarCrimesInForce(Law):
    card = RedefiningWarCrimes.card
    window = When(CombatRoll)
    quiet = True

    def applies(self, game: Game, roll: CombatRoll) -> bool:
        return roll.cause is Cause.SPACE_CANNON and roll.target in partners_of(game, roll.player)

    @step
    def resolve(self, game: Game) -> None:
        roll = game.within(CombatRoll)
        break_agreement(game, roll.player, roll.target)


def smallest_fleet_supply(game: Game) -> list[Seat]:
    return with_most(game, lambda seat: -game.players[seat].counters[Pool.FLEET])


class VorhalPeacePrize(Agenda):
    @classmethod
    def suits(cls, game: Game, seat: Seat) -> bool:
        return seat in smallest_fleet_supply(game)

    def rejected(self, game: Game) -> Next:
        return all_gain_goods(smallest_fleet_supply(game), 3)


class VorhalPeacePrizeInForce(Law):
    """The winners are settled before anyone redistributes."""

    card = VorhalPeacePrize.card
    window = After(StatusDraw)
    lasts = StatusPhase
    quiet = True

    winners: list[Seat] = Field(default_factory=list)

    @step
    def aim(self, game: Game) -> None:
        self.winners = smallest_fleet_supply(game)

    @modifies
    def reward(self, game: Game, allowance: Allowance) -> None:
        if allowance.player in self.winners:
            allowance.counters += 1


class WarFunding(Agenda):
    def rejected(self, game: Game) -> None:
        for seat in order_of_play(game):
            lose_counters(game, seat, Pool.FLEET)


class WarFundingInForce(Law):
    """Its window is there so that the limits are kept before anyone scores."""

    card = WarFunding.card
    window = When(StatusPhase)
    precedes = True
    quiet = True

    @modifies
    def lift(self, game: Game, supply: FleetSupply) -> None:
        if game.phase is Phase.ACTION:
            supply.unlimited = True


class WarshipCommission(BindsIfRejected):
    def adopted(self, game: Game) -> Next:
        def commission(seat: Seat) -> Procedure:
            return PlaceUnits(player=seat, kind=UnitKind.DREADNOUGHT, places=[*harbours(game, seat)])

        return everyone(game, self.card, commission)

    @modifies
    def tax(self, game: Game, sheet: Sheet) -> None:
        if sheet.kind in (UnitKind.CRUISER, *HEAVY_SHIPS):
            sheet.cost += 2


class WormholeResearch(BindsIfRejected):
    @classmethod
    def suits(cls, game: Game, seat: Seat) -> bool:
        return not any(ships_in(game, system, seat) for system in wormhole_systems(game))

    def adopted(self, game: Game) -> Next:
        (face,), systems = roll_for(game, self.player, self.card), wormhole_systems(game)
        if face <= 3:
            return destroy(ship for system in systems for ship in ships_in(game, system))

        if face <= 7:
            return all_gain_goods(
                [s for s in order_of_play(game) if any(controls(game, s, each) for each in systems)], 2
            )

        blue = [card.id for card in game.box.technologies.values() if card.colour is Colour.BLUE]
        return at_once(self.card, [(seat, FreeTechnology(player=seat, among=blue)) for seat in self.voters(FOR)])

    @modifies
    def close(self, game: Game, chart: Chart) -> None:
        chart.wormholes = {}
