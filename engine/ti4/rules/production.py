"""Producing units (rules 17, 24, 48 and 62)."""

from collections import Counter
from dataclasses import dataclass, field
from functools import partial
from math import ceil

from pydantic import Field

from data.cards import CardId
from data.ti4 import PlanetId, Rule, UnitKind
from engine.core.abilities.queries import Permission, Query, settle
from engine.core.abilities.triggers import Timing
from engine.core.procedure import Next, step
from engine.core.question import Allocate, Option, Refusal, Seat
from engine.core.standstill import prepared
from engine.core.text import Text, _
from engine.core.visibility import Public
from engine.hexes import Position
from engine.ti4.rules.capacity import load_of
from engine.ti4.rules.capture import release
from engine.ti4.rules.command_tokens import fleet_limit
from engine.ti4.rules.payment import Currency, available, bill, spend
from engine.ti4.rules.placement import MayStand, ask_recall, recall, supply
from engine.ti4.rules.planet_abilities import planet_abilities
from engine.ti4.rules.planets import value_of
from engine.ti4.rules.reference import follows_2_0
from engine.ti4.rules.roles import ships_in
from engine.ti4.rules.trade_goods import TRADE_GOOD, GainTradeGoods
from engine.ti4.rules.trade_ins import ask_trade_ins
from engine.ti4.rules.units import (
    UNLIMITED,
    count_kinds,
    create,
    is_unlocked,
    put_to_use,
    sheet_of,
    sheets_of,
    still_there,
)
from engine.ti4.state import Game, KeptUnit, Unit, UnitId
from engine.ti4.timing import Event
from engine.ti4.topics import Topic

Order = dict[tuple[UnitKind, PlanetId | None], int]
"""How many of each kind of unit, and on which planet."""


@dataclass
class MayProduceWith(Permission):
    unit: Unit


def production_value(game: Game, unit: Unit) -> int:
    sheet = sheet_of(game, unit)
    if not (sheet.production or sheet.production_over_resources) or not settle(game, MayProduceWith(unit)):
        return 0

    if sheet.production_over_resources and unit.planet:
        return value_of(game, unit.planet).resources + sheet.production_over_resources

    return sheet.production or 0


def producers(game: Game, player: Seat, system: Position) -> list[Unit]:
    return [unit for unit in game.units_in(system, player) if production_value(game, unit)]


def producing_planets(game: Game, player: Seat, system: Position) -> list[PlanetId]:
    return [planet for planet in planet_abilities(game, player).production if game.planets[planet].system == system]


def output(game: Game, player: Seat) -> Counter[Position]:
    """A player's Production in each system that has any."""
    total: Counter[Position] = Counter()
    for unit in game.units_of(player):
        if value := production_value(game, unit):
            total[unit.system] += value
    for planet, value in planet_abilities(game, player).production.items():
        total[game.planets[planet].system] += value

    return total


@dataclass
class Terms(Query):
    """On what terms a player produces, this once."""

    production: "Produce"
    most: int
    per_cost: dict[UnitKind, int]
    """How many units one payment of the cost buys, for each kind that may be produced."""
    caps: dict[UnitKind, int] = field(default_factory=dict)
    discount: int = 0
    extras: Counter[UnitKind] = field(default_factory=Counter)
    """How many more units come with each payment of the cost, outside the limit."""
    prepaid: dict[UnitKind, int] = field(default_factory=dict)
    """The units that an earlier part of the same payment has bought, and left over."""
    exempt: int = 0
    """How many fighters and infantry do not count against the limit."""
    free: set[UnitKind] = field(default_factory=set)
    """No resources are spent on these, though they keep their cost."""
    trade_ins: list[KeptUnit] = field(default_factory=list)
    """The captives that can each go back in place of paying for one unit of their kind."""
    credit: int = 0
    """The trade goods that come with producing anything, in time to be spent on it."""


class Produce(Event):
    """A player produces and pays: with the Production of `producers`, or as an ability describes."""

    player: Seat
    system: Position
    producers: list[UnitId] = Field(default_factory=list)
    producing_planets: list[PlanetId] = Field(default_factory=list)
    """Those that produce as if they were units."""
    least: int = 0
    most: int | None = None
    ceiling: int | None = None
    """The most units, even with those that do not count against the limit."""
    budget: int | None = None
    """The highest combined cost."""
    kinds: list[UnitKind] | None = None
    planets: list[PlanetId] | None = None
    """Where an ability lets ground forces go, if not to any planet of the player's in the system."""
    card: Public[CardId | None] = None
    """One that the player has not chosen to play, and so has yet to read."""
    produced: list[Unit] = Field(default_factory=list)

    @classmethod
    def in_system(cls, game: Game, player: Seat, system: Position) -> "Produce | None":
        units = [unit.id for unit in producers(game, player, system)]
        production = cls(
            player=player, system=system, producers=units, producing_planets=producing_planets(game, player, system)
        )
        return production if production.uses_production else None

    @property
    def uses_production(self) -> bool:
        return bool(self.producers or self.producing_planets)

    @step
    def produce(self, game: Game) -> Next:
        shop, question = self._offer(game)
        order = self.ask(question)
        returned, credit = shop.ask_trade_ins(order), shop.terms.credit
        payment = self.ask(bill(game, self.player, shop.price(order, returned), Currency.RESOURCES, credit=credit))
        recalled = [
            unit
            for kind, count in totals(order).items()
            for unit in ask_recall(self, game, self.player, kind, count - shop.own(returned, kind), must=True)
        ]
        if not order:
            self.cancel()
            return None

        put_to_use(game, still_there(game, self.producers))
        release(game, returned)
        recall(game, recalled)
        for (kind, planet), count in order.items():
            self.produced += [create(game, self.player, kind, self.system, planet).twin() for _unit in range(count)]

        game.log(
            _(
                "{player} produces {units} in {system}.",
                player=self.player,
                units=count_kinds(self.produced),
                system=self.system,
            )
        )
        if overdraft := max(0, payment.get(TRADE_GOOD, 0) - game.players[self.player].trade_goods):
            game.players[self.player].trade_goods += overdraft
            game.log(_("{player} gains {goods}.", player=self.player, goods={TRADE_GOOD: overdraft}))

        spend(game, self.player, payment, _("production"))
        is_heard = game.repertoire.listening(game, Rollout, Timing.WHEN)
        return [
            Rollout(player=self.player, system=self.system) if is_heard else None,
            GainTradeGoods(player=self.player, count=credit - overdraft) if credit > overdraft else None,
        ]

    @prepared
    def _offer(self, game: Game) -> "tuple[Shop, Allocate[tuple[UnitKind, PlanetId | None]]]":
        shop = Shop(game, self)
        return shop, shop.question()

    def occasion(self, timing: Timing) -> Text:
        return _("{player} produces in {system}", player=self.player, system=self.system)


class Rollout(Event):
    """Marks the moment at which new units are placed: before any limit counts them, or anything follows on them."""

    player: Seat
    system: Position

    def occasion(self, timing: Timing) -> Text:
        return _("{player} produces in {system}", player=self.player, system=self.system)


def totals(order: Order) -> Counter[UnitKind]:
    counts: Counter[UnitKind] = Counter()
    for (kind, _planet), count in order.items():
        counts[kind] += count

    return counts


@dataclass(init=False)
class Shop:
    """What one production offers, and at what price."""

    funds: int
    terms: Terms

    def __init__(self, game: Game, production: Produce) -> None:
        self.game, self.production = game, production
        self.player, self.system = production.player, production.system
        self.sheets = sheets_of(game, self.player)
        self.kinds = [kind for kind in UnitKind if kind in self.sheets]
        self.present = game.units_in(self.system, self.player)
        self._is_blockaded = any(ship.owner != self.player for ship in ships_in(game, self.system))

        if production.uses_production:
            most = sum(production_value(game, unit) for unit in still_there(game, production.producers))
            by_planet = planet_abilities(game, self.player).production
            most += sum(by_planet.get(planet, 0) for planet in production.producing_planets)
        else:
            most = production.most or 2 * (production.budget or 0)

        per_cost = {kind: self.sheets[kind].per_cost for kind in self.kinds if not self._barred(kind)}
        self.terms = settle(game, Terms(production, most, per_cost))
        self.funds = available(game, self.player, Currency.RESOURCES, credit=self.terms.credit)

    def counted(self, order: Order) -> Counter[UnitKind]:
        """The units of an order, without those that come on top."""
        counts = totals(order)
        for kind, extra in self.terms.extras.items():
            if wanted := counts[kind]:
                batch = self.terms.per_cost[kind]
                counts[kind] = next(paid for paid in range(wanted + 1) if paid + extra * ceil(paid / batch) >= wanted)

        return counts

    def against_limit(self, counts: Counter[UnitKind]) -> int:
        if not self.terms.exempt:
            return counts.total()

        return counts.total() - min(self.terms.exempt, sum(counts[kind] for kind in UNLIMITED))

    def cost(self, order: Order) -> int:
        """The printed cost."""
        return self._cost_of(self.counted(order))

    def _cost_of(self, counts: Counter[UnitKind]) -> int:
        """A single fighter or infantry costs as much as a pair (24.2)."""
        per_cost, prepaid = self.terms.per_cost, self.terms.prepaid
        return sum(
            ceil((count - prepaid.get(kind, 0)) / per_cost[kind]) * (self.sheets[kind].cost or 0)
            for kind, count in counts.items()
        )

    def price(self, order: Order, returned: list[KeptUnit] | None = None) -> int:
        """With these captives going back, or else with all that can."""
        counts = self.counted(order)
        for kind in self.terms.free:
            del counts[kind]
        if self.terms.trade_ins:
            counts -= Counter(unit.kind for unit in (self.terms.trade_ins if returned is None else returned))

        return max(0, self._cost_of(counts) - self.terms.discount)

    def strands(self, order: Order) -> bool:
        """Whether some units would be without capacity afterwards."""
        return bool(load_of(self.game, self.player, self._after(order)).stranded)

    def own(self, captives: list[KeptUnit], kind: UnitKind) -> int:
        """How many are the player's own pieces of a kind, which can be placed again once they are back."""
        return sum((unit.owner, unit.kind) == (self.player, kind) for unit in captives)

    def ask_trade_ins(self, order: Order) -> list[KeptUnit]:
        def objection(returned: list[KeptUnit]) -> Refusal | None:
            for kind, count in totals(order).items():
                pieces = supply(self.game, self.player, kind)
                if pieces is not None and pieces + self.own(returned, kind) < count:
                    return Refusal(_("{unit}: all your pieces are in use.", unit=kind), Rule.COMPONENT_LIMITATIONS)

            return self._too_dear(self.price(order, returned))

        if not self.terms.trade_ins:
            return []

        price = partial(self.price, order)
        return ask_trade_ins(self.production, self.player, self.terms.trade_ins, self.counted(order), price, objection)

    def _pieces(self, kind: UnitKind) -> int | None:
        """How many could be placed, with the own captives that would come back. None if there is no limit."""
        pieces = supply(self.game, self.player, kind)
        return None if pieces is None else pieces + self.own(self.terms.trade_ins, kind)

    def options(self) -> list[Option[tuple[UnitKind, PlanetId | None]]]:
        options = []
        for kind, per_cost in self.terms.per_cost.items():
            pieces = self._pieces(kind)
            cost = 0 if kind in self.terms.free else self.sheets[kind].cost or 0
            detail = _("{count} for {cost}", count=per_cost, cost={Currency.RESOURCES.value: cost})

            for planet in self._grounds() if self.sheets[kind].is_ground_force else [None]:
                limit = (self.terms.most + self.terms.exempt) * (1 + self.terms.extras[kind])
                counts = range(limit if pieces is None else min(pieces, limit), 0, -1)
                if most := next((count for count in counts if not self._too_much({(kind, planet): count})), 0):
                    name = f"{kind}/{planet}" if planet else kind.value
                    options.append(Option(name, (kind, planet), detail=detail, most=most))

        return options

    def question(self) -> Allocate[tuple[UnitKind, PlanetId | None]]:
        options = self.options()
        return Allocate(
            seat=self.player,
            topic=Topic.PRODUCE,
            about=(self.system, card) if (card := self.production.card) else (self.system,),
            prompt=_("Produce in {system}", system=self.system),
            rule=Rule.PRODUCTION,
            options=options,
            decline=None if self.production.least else _("Produce nothing"),
            too_much=self._too_much,
            too_little=self._too_little,
            summary=self._summary,
            explain=self._why_not,
            suggestion=self._suggestion(options) if self.production.uses_production else None,
        )

    def _suggestion(self, options: list[Option[tuple[UnitKind, PlanetId | None]]]) -> dict[str, int]:
        """One ship, then pairs of infantry and fighters, within the fleet pool and capacity."""
        has_carrier = any(unit.kind is UnitKind.CARRIER for unit in self.present)
        ship = UnitKind.DREADNOUGHT if has_carrier else UnitKind.CARRIER
        wishes = [(ship, 1), (UnitKind.INFANTRY, 2), (UnitKind.FIGHTER, 2), (UnitKind.INFANTRY, 2)]

        order: dict[tuple[UnitKind, PlanetId | None], int] = {}
        for kind, count in wishes:
            for option in [option for option in options if option.value[0] is kind][:1]:
                more = {**order, option.value: order.get(option.value, 0) + count}
                load = load_of(self.game, self.player, self._after(more))
                is_kept = not load.stranded and load.fleet <= fleet_limit(self.game, self.player)
                if is_kept and more[option.value] <= option.most and not self._too_much(more):
                    order = more

        return {option.id: order[option.value] for option in options if option.value in order}

    def _grounds(self) -> list[PlanetId | None]:
        """Ground forces go where a producer stands. From space they may also go to any own planet (62.3, 62.4)."""
        own: list[PlanetId | None] = list(self.game.planets_in(self.system, self.player))
        if self.production.uses_production:
            makers = [u for u in still_there(self.game, self.production.producers) if production_value(self.game, u)]
            grounds = list(dict.fromkeys([*(unit.planet for unit in makers), *self.production.producing_planets]))
            grounds = [*own, None] if None in grounds else grounds
        else:
            grounds = [*own, None] if self.production.planets is None else list(self.production.planets)

        return [planet for planet in grounds if planet is None or settle(self.game, MayStand(self.player, planet))]

    def _barred(self, kind: UnitKind) -> Refusal | None:
        if self.sheets[kind].cost is None:
            return Refusal(_("{unit} has no cost, so it cannot be produced.", unit=kind), Rule.COST)

        if not is_unlocked(self.game, self.player, kind):
            return Refusal(_("{unit} needs its technology first.", unit=kind), Rule.UNIT_UPGRADES)

        if self.production.kinds is not None and kind not in self.production.kinds:
            return Refusal(_("This ability does not produce {unit}.", unit=kind), Rule.PRODUCING_UNITS)

        if self.sheets[kind].is_ship and self._is_blockaded:
            return Refusal(_("Another player's ships are here, so you cannot produce ships."), Rule.BLOCKADED)

        return None

    def _why_not(self, chosen: str) -> Refusal | None:
        kind = next((kind for kind in self.kinds if kind == chosen.partition("/")[0]), None)
        if kind is None:
            return None

        if barred := self._barred(kind):
            return barred

        if supply(self.game, self.player, kind) == 0:
            return Refusal(_("{unit}: all your pieces are in use.", unit=kind), Rule.COMPONENT_LIMITATIONS)

        return self._too_much({(kind, None): 1}) if kind in self.terms.per_cost and self.sheets[kind].is_ship else None

    def _after(self, order: Order) -> list[Unit]:
        units = list(self.present)
        for (kind, planet), count in order.items():
            units += [Unit(id=UnitId(0), owner=self.player, kind=kind, system=self.system, planet=planet)] * count

        return units

    def _too_much(self, order: Order) -> Refusal | None:
        counts = self.counted(order)
        if (count := self.against_limit(counts)) > self.terms.most:
            reason = _("You can produce {most} units here, not {count}.", most=self.terms.most, count=count)
            return Refusal(reason, Rule.PRODUCTION)

        if (ceiling := self.production.ceiling) and (count := sum(order.values())) > ceiling:
            return Refusal(
                _("You can produce {most} units here, not {count}.", most=ceiling, count=count), Rule.PRODUCTION
            )

        for kind, cap in self.terms.caps.items():
            if counts[kind] > cap:
                return Refusal(_("{unit}: you can produce {most} here.", unit=kind, most=cap), Rule.PRODUCTION)

        # An option's own limit holds for one place.
        for kind, places in Counter(kind for kind, _planet in order).items():
            if places > 1 and (pieces := self._pieces(kind)) is not None and totals(order)[kind] > pieces:
                return Refusal(_("{unit}: all your pieces are in use.", unit=kind), Rule.COMPONENT_LIMITATIONS)

        if self.production.budget is not None and self.cost(order) > self.production.budget:
            return Refusal(_("The units may cost {most} at most.", most=self.production.budget), Rule.PRODUCING_UNITS)

        return self._too_dear(self.price(order))

    def _too_dear(self, price: int) -> Refusal | None:
        if price > self.funds:
            reason = _("That costs {price} resources, and you have {funds}.", price=price, funds=self.funds)
            return Refusal(reason, Rule.PRODUCING_UNITS)

        return None

    def _too_little(self, order: Order) -> Refusal | None:
        """Reference 2.0 no longer asks for capacity beforehand (68.4)."""
        if follows_2_0(self.game):
            return None

        troops = {slot: count for slot, count in order.items() if slot[0] is not UnitKind.FIGHTER}
        is_in_space = any(self.sheets[kind].is_ground_force and not planet for kind, planet in order)
        if is_in_space and load_of(self.game, self.player, self._after(troops)).stranded:
            return Refusal(_("Ground forces produced in space need capacity."), Rule.PRODUCTION)

        return None

    def _summary(self, order: Order) -> Text:
        load = load_of(self.game, self.player, self._after(order))
        summary = _(
            "{count} of {most} units · {price} of {funds} resources · fleet pool {ships} of {limit}",
            count=self.against_limit(self.counted(order)),
            most=self.terms.most,
            price=self.price(order),
            funds=self.funds,
            ships=load.fleet,
            limit=fleet_limit(self.game, self.player),
        )
        return (
            _("{summary} · ⚠ {count} without capacity", summary=summary, count=load.stranded)
            if load.stranded
            else summary
        )
