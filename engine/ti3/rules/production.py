"""Building units in one system."""

from collections import Counter
from collections.abc import Mapping

from pydantic import Field

from data.ti3 import PlanetId, Rule, UnitKind
from engine.core.abilities.queries import settle
from engine.core.abilities.triggers import Timing
from engine.core.procedure import Next, step
from engine.core.question import Allocate, Answer, Option, Refusal, Seat
from engine.core.standstill import prepared
from engine.core.text import Text, _
from engine.hexes import Position
from engine.ti3.rules.arrival import Arrival
from engine.ti3.rules.payment import Currency, available, bill, spend
from engine.ti3.rules.shipyards import Catalogue, Extra, Extras, Item, building_sites, stow, yards_in
from engine.ti3.rules.units import SHIPS, count_kinds, create, ids_of, of_kind, sheet_for, still_there
from engine.ti3.state import Game, UnitId
from engine.ti3.timing import Event
from engine.ti3.topics import Topic

USUAL_PURCHASES = (
    (UnitKind.SPACE_DOCK, 1),
    (UnitKind.CARRIER, 1),
    (UnitKind.GROUND_FORCE, 2),
    (UnitKind.DREADNOUGHT, 1),
    (UnitKind.CRUISER, 1),
    (UnitKind.FIGHTER, 2),
    (UnitKind.GROUND_FORCE, 2),
)


class Production(Event):
    """The whole order is paid in one sum."""

    player: Seat
    system: Position
    activated: bool = False
    """Only the production step of an activation builds space docks, and the `Extras`."""
    credit: int = 0
    """Resources that come with it."""
    most: int | None = None
    """Units, if fewer than the docks could build."""
    built: list[UnitId] = Field(default_factory=list)

    @step
    def build(self, game: Game) -> Next:
        catalogue, extras, question = self._offer(game)
        chosen = self.ask(question)
        order, bought = self._read(catalogue, extras, chosen)
        payment = self.ask(bill(game, self.player, self._cost(catalogue, order, bought), Currency.RESOURCES))

        for item, count in order.items():
            floats = sheet_for(game, self.player, item.kind).floats
            place = game.planets[PlanetId(item.place)].system if floats else item.place
            self.built += [create(game, self.player, item.kind, place).id for _unit in range(count)]

        stow(game, game.units_in(self.system, self.player))
        units = still_there(game, self.built)
        if units:
            built = count_kinds(units)
            game.log(_("{player} builds {units} in {system}.", player=self.player, units=built, system=self.system))
        spend(game, self.player, payment)

        ships = of_kind(units, *SHIPS)
        arrivals = [
            Arrival(player=self.player, system=system, ships=ids_of(ship for ship in ships if ship.system == system))
            for system in dict.fromkeys(ship.system for ship in ships)
        ]
        return [*(extra.deed for extra in bought), *arrivals]

    @staticmethod
    def _read(
        catalogue: Catalogue, extras: list[Extra], chosen: Mapping[str, int]
    ) -> tuple[dict[Item, int], list[Extra]]:
        order = {item: chosen[name] for item in catalogue.prices if (name := _name(item)) in chosen}
        return order, [extra for extra in extras if extra.id in chosen]

    def _cost(self, catalogue: Catalogue, order: Mapping[Item, int], bought: list[Extra]) -> int:
        return max(0, catalogue.cost(order) - self.credit) + sum(extra.cost for extra in bought)

    @prepared
    def _offer(self, game: Game) -> tuple[Catalogue, list[Extra], Allocate[str]]:
        player, system = self.player, self.system
        sites = building_sites(game, player, system) if self.activated else []
        catalogue = Catalogue(game, player, yards_in(game, player, system), sites)
        extras = settle(game, Extras(player, system)).offered if self.activated else []
        funds = available(game, player, Currency.RESOURCES) if catalogue.prices or extras else 0

        def price(chosen: Mapping[str, int]) -> int:
            return self._cost(catalogue, *self._read(catalogue, extras, chosen))

        def too_much(chosen: Mapping[str, int]) -> Refusal | None:
            order, bought = self._read(catalogue, extras, chosen)
            if (cost := price(chosen)) > funds:
                return Refusal(_("That costs {cost}, and you can pay {funds}.", cost=cost, funds=funds), Rule.PAYING)

            if max(Counter(extra.rivals for extra in bought if extra.rivals).values(), default=0) > 1:
                return Refusal(_("You can have only one of these."), Rule.PRODUCTION)

            for (thing, left), wanted in Counter(extra.stock for extra in bought if extra.stock).items():
                if wanted > left:
                    return Refusal(_("You have only {units} left.", units={thing: left}), Rule.PRODUCTION)

            return catalogue.objection(order)

        options = [
            Option(_name(item), _name(item), detail=_price_tag(catalogue, item), most=catalogue.most(item))
            for item in catalogue.prices
        ]
        options += [Option(each.id, each.id, each.label, _("Costs {cost}", cost=each.cost)) for each in extras]
        question = Allocate(
            seat=player,
            topic=Topic.PRODUCE,
            prompt=_("Build in {system}", system=system),
            rule=Rule.PRODUCTION,
            options=[option for option in options if price({option.id: 1}) <= funds],
            most=self.most,
            too_much=too_much,
            summary=lambda chosen: _("Costs {cost} of your {funds}", cost=price(chosen), funds=funds),
            decline=_("Build nothing"),
        )
        question.suggestion = _usual_order(question)
        return catalogue, extras, question

    def occasion(self, timing: Timing) -> Text:
        return _("{player} may build in {system}", player=self.player, system=self.system)


def _name(item: Item) -> str:
    return f"{item.kind}/{item.place}"


def _price_tag(catalogue: Catalogue, item: Item) -> Text:
    cost, count = catalogue.prices[item], catalogue.per_cost[item.kind]
    return _("Costs {cost} for {number}", cost=cost, number=count) if count > 1 else _("Costs {cost}", cost=cost)


def _usual_order(question: Allocate[str]) -> Answer:
    order: Answer = {}
    for kind, count in USUAL_PURCHASES:
        name = next((option.id for option in question.options if option.parts[0] == kind), None)
        if name and not question.excess(more := {**order, name: order.get(name, 0) + count}):
            order = more

    return order
