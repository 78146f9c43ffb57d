"""Landing on planets and taking them, Mecatol Rex included (rules 25, 36 and 53)."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import chain, cycle
from typing import NamedTuple

from pydantic import Field

from data.ti4 import CardId, PlanetId, Rule, UnitKind
from engine.core.abilities.queries import Permission, Query, settle
from engine.core.abilities.triggers import Timing
from engine.core.procedure import Next, step
from engine.core.question import Allocate, Answer, Choose, Option, Pay, Refusal, Seat, named
from engine.core.standstill import prepared
from engine.core.text import Text, _, _n
from engine.hexes import Position
from engine.ti4.abilities import can_change
from engine.ti4.rules.bombardment import Bombardment, bombers, garrison, is_worth_bombarding
from engine.ti4.rules.combat import combatants
from engine.ti4.rules.control import GainControl
from engine.ti4.rules.exploration import explorable
from engine.ti4.rules.fine_points import fine_point
from engine.ti4.rules.ground_combat import GroundCombat
from engine.ti4.rules.limits import KeepLimits
from engine.ti4.rules.payment import Currency, available, bill, spend
from engine.ti4.rules.placement import MayStand
from engine.ti4.rules.planets import worth
from engine.ti4.rules.roles import is_ground_force, is_ship, ships_in
from engine.ti4.rules.space_cannon import FireCannons, cannons
from engine.ti4.rules.units import CHEAPEST_FIRST, DAMAGED, LARGEST_FIRST, SheetInUse, count_kinds
from engine.ti4.rules.victory import gain_points
from engine.ti4.state import MECATOL_REX, Game, Unit, UnitId
from engine.ti4.timing import Event
from engine.ti4.topics import Topic


@dataclass
class Landers(Query):
    """The units that a player may commit to planets: those in space, unless an ability brings others."""

    player: Seat
    system: Position
    units: list[Unit]


@dataclass
class HasReserves(Permission):
    """Whether an ability could bring a player something to commit, once the landing begins."""

    player: Seat
    system: Position


@dataclass
class CustodiansPrice(Query):
    player: Seat
    influence: int = 6


@dataclass
class LandingTolls(Query):
    """The cards that each ask 1 influence of a player who commits ground forces to a planet."""

    player: Seat
    planet: PlanetId
    cards: list[CardId] = field(default_factory=list)


def landing_tolls(game: Game, player: Seat, planets: Iterable[PlanetId]) -> list[CardId]:
    if not can_change(game.box, LandingTolls):
        return []

    return [card for planet in dict.fromkeys(planets) for card in settle(game, LandingTolls(player, planet)).cards]


def toll_bill(game: Game, player: Seat, tolls: int) -> Pay[str]:
    """Each is a payment of its own, so a planet covers only one."""
    question = bill(game, player, tolls, Currency.INFLUENCE)
    singly = [Option(option.id, option.value, most=option.most, price=option.price) for option in question.options]
    prompt = _n(
        "Pay {count} toll of 1 influence",
        "Pay {count} tolls of 1 influence, each by itself",
        tolls,
    )
    return replace(question, options=singly, prompt=prompt, about=(Currency.INFLUENCE, Topic.LAND))


def landers(game: Game, player: Seat, system: Position) -> list[Unit]:
    troops = [unit for unit in game.units_in(system, player) if not unit.planet and is_ground_force(game, unit)]
    return settle(game, Landers(player, system, troops)).units


def has_reserves(game: Game, player: Seat, system: Position) -> bool:
    return can_change(game.box, HasReserves) and bool(settle(game, HasReserves(player, system, allowed=False)))


def footholds(game: Game, player: Seat, system: Position) -> list[PlanetId]:
    """The planets of others on which a player has ground forces. An ability may have put them there."""
    foreign = [planet for planet in game.planets_in(system) if game.defender_of(planet) not in (None, player)]
    return [planet for planet in foreign if combatants(game, player, system, planet)]


class Drop(NamedTuple):
    """Which units land where."""

    kind: UnitKind
    planet: PlanetId
    damaged: bool

    @classmethod
    def of(cls, unit: Unit, planet: PlanetId) -> "Drop":
        return cls(unit.kind, planet, unit.damaged)

    @property
    def id(self) -> str:
        return f"{self.kind}/{self.planet}/{DAMAGED}" if self.damaged else f"{self.kind}/{self.planet}"


def custodians_price(game: Game, player: Seat) -> int:
    return settle(game, CustodiansPrice(player)).influence


class Invasion(Event):
    player: Seat
    system: Position
    landed_on: list[PlanetId] = Field(default_factory=list)
    pending: list[PlanetId] = Field(default_factory=list)

    @classmethod
    def in_system(cls, game: Game, player: Seat, system: Position) -> "Invasion | None":
        """The invasion, if the player has anything to land or to bombard with."""
        planets = game.planets_in(system)
        could_be_armed = can_change(game.box, SheetInUse) and ships_in(game, system, player)
        has_bombs = could_be_armed or bombers(game, player, system)
        can_bombard = has_bombs and any(is_worth_bombarding(game, player, planet) for planet in planets)
        is_due = planets and (
            can_bombard
            or landers(game, player, system)
            or has_reserves(game, player, system)
            or footholds(game, player, system)
        )
        return cls(player=player, system=system) if is_due else None

    @step
    def bombardment(self, game: Game) -> Next:
        return Bombardment(player=self.player, system=self.system)

    @step
    def commit_ground_forces(self, game: Game) -> Next:
        return [Landing(player=self.player, system=self.system), KeepLimits()]

    @step
    def find_cannons(self, game: Game) -> Next:
        self.pending = [
            planet
            for planet in self.landed_on
            if (owner := game.planets[planet].owner)
            and owner != self.player
            and cannons(game, owner, self.system, planet)
        ]
        return None

    @step
    def space_cannon_defense(self, game: Game) -> Next:
        planet = self._next_planet(_("Choose whose space cannons fire first"))
        owner = planet and game.planets[planet].owner
        if not owner:
            self.pending = [planet for planet in self._held(game) if garrison(game, planet, self.player)]
            return None

        self.go_to(self.space_cannon_defense)
        return FireCannons(player=owner, active=self.player, system=self.system, planet=planet)

    @step
    def ground_combat(self, game: Game) -> Next:
        planet = self._next_planet(_("Choose where to fight first"))
        owner = planet and game.defender_of(planet)
        if not owner:
            return None

        self.go_to(self.ground_combat)
        return GroundCombat(attacker=self.player, defender=owner, system=self.system, planet=planet)

    @step
    def establish_control(self, game: Game) -> Next:
        won = self._in_order_of_exploring(game, self._held(game))
        for unit in game.units_in(self.system, self.player):
            if not is_ground_force(game, unit) and is_ship(game, unit):
                unit.planet = None

        return [GainControl.of(game, self.player, planet) for planet in won]

    def _in_order_of_exploring(self, game: Game, planets: list[PlanetId]) -> list[PlanetId]:
        """Each is explored before the next is gained, and the order is a fine point (35.2d of reference 2.0)."""
        left = explorable(game, (planet for planet in planets if game.planets[planet].owner is None))
        order = [planet for planet in planets if planet not in left]
        while len(left) > 1:
            question = Choose(
                seat=self.player,
                topic=Topic.FINE_POINT,
                about=tuple(left),
                prompt=_("Choose the planet to explore next"),
                rule=Rule.INVASION,
                options=named(left),
            )
            order += fine_point(self, game, question)
            left.remove(order[-1])

        return order + left

    def _held(self, game: Game) -> list[PlanetId]:
        landed = [planet for planet in self.landed_on if self._forces(game, planet)]
        return list(dict.fromkeys([*landed, *footholds(game, self.player, self.system)]))

    def _forces(self, game: Game, planet: PlanetId) -> list[Unit]:
        return combatants(game, self.player, self.system, planet)

    def _next_planet(self, prompt: Text) -> PlanetId | None:
        planet = self.pick_or_decline(
            Choose(
                seat=self.player,
                topic=Topic.NEXT_PLANET,
                prompt=prompt,
                rule=Rule.INVASION,
                options=named(self.pending),
            )
        )
        if planet:
            self.pending.remove(planet)
        return planet

    def occasion(self, timing: Timing) -> Text:
        return _("{player} invades {system}", player=self.player, system=self.system)


class Landing(Event):
    """The active player commits ground forces. Landing on Mecatol Rex first means paying the custodians (36.2)."""

    player: Seat
    system: Position
    committed: dict[PlanetId, list[UnitId]] = Field(default_factory=dict)

    @step
    def commit(self, game: Game) -> Next:
        troops = landers(game, self.player, self.system)
        chosen = self.ask(self._landing(game))
        tolls = landing_tolls(game, self.player, (drop.planet for drop in chosen))
        toll_paid = self.ask(toll_bill(game, self.player, len(tolls))) if tolls else {}

        if game.custodians_taken_by is None and any(drop.planet == MECATOL_REX for drop in chosen):
            price = custodians_price(game, self.player)
            spend(game, self.player, self.ask(bill(game, self.player, price, Currency.INFLUENCE)), _("the custodians"))
            game.custodians_taken_by = self.player
            game.log(_("{player} removes the custodians token.", player=self.player))
            gain_points(game, self.player)

        if tolls:
            spend(game, self.player, toll_paid, _("{card}", card=tolls[0]))

        for drop, count in chosen.items():
            planet = drop.planet
            landing = [unit for unit in troops if Drop.of(unit, planet) == drop][:count]
            troops = [unit for unit in troops if unit not in landing]
            for unit in landing:
                unit.system, unit.planet = self.system, planet
            self.committed.setdefault(planet, []).extend(unit.id for unit in landing)
            game.log(
                _("{player} lands {units} on {planet}.", player=self.player, units=count_kinds(landing), planet=planet)
            )

        game.within(Invasion).landed_on = list(self.committed)
        return None

    @prepared
    def _landing(self, game: Game) -> Allocate[Drop]:
        return self._question(game, landers(game, self.player, self.system))

    def _barred(self, game: Game, planet: PlanetId, troops: list[Unit]) -> Refusal | None:
        if not settle(game, MayStand(self.player, planet)):
            return Refusal(_("Units cannot land on {planet}.", planet=planet), Rule.INVASION)

        if planet == MECATOL_REX and game.custodians_taken_by is None:
            price = custodians_price(game, self.player)
            if available(game, self.player, Currency.INFLUENCE) < price or not any(
                is_ground_force(game, u) for u in troops
            ):
                reason = _("Landing there takes a ground force and {price} influence for the custodians.", price=price)
                return Refusal(reason, Rule.CUSTODIANS_TOKEN)

        return self._tolls_unpaid(game, [planet])

    def _tolls_unpaid(self, game: Game, planets: Iterable[PlanetId]) -> Refusal | None:
        tolls = landing_tolls(game, self.player, planets)
        if not tolls or len(tolls) <= sum(option.most for option in toll_bill(game, self.player, len(tolls)).options):
            return None

        reason = _("You cannot pay {count} × 1 influence for {card}.", count=len(tolls), card=tolls[0])
        return Refusal(reason, Rule.INVASION)

    def _question(self, game: Game, troops: list[Unit]) -> Allocate[Drop]:
        in_order = sorted(troops, key=lambda unit: (LARGEST_FIRST.index(unit.kind), unit.damaged))
        aboard = Counter((unit.kind, unit.damaged) for unit in in_order)
        barred = {planet: self._barred(game, planet, troops) for planet in game.planets_in(self.system)}
        planets = [planet for planet, refusal in barred.items() if not refusal]

        def too_much(chosen: dict[Drop, int]) -> Refusal | None:
            for (kind, damaged), count in aboard.items():
                if sum(sent for drop, sent in chosen.items() if (drop.kind, drop.damaged) == (kind, damaged)) > count:
                    units = {f"{kind}/{DAMAGED}" if damaged else kind.value: count}
                    return Refusal(_("You have only {units} in space here.", units=units), Rule.INVASION)
            return self._tolls_unpaid(game, (drop.planet for drop in chosen))

        def detail(planet: PlanetId) -> Text | None:
            if planet == MECATOL_REX and game.custodians_taken_by is None:
                price = custodians_price(game, self.player)
                return _("The custodians take {price} influence", price=price) if price else None

            defenders = [unit for unit in game.units_on(planet) if unit.owner != self.player]
            if tolls := landing_tolls(game, self.player, [planet]):
                return _(
                    "Defended by {units}. Landing costs {count} × 1 influence",
                    units=count_kinds(defenders),
                    count=len(tolls),
                )

            return _("Defended by {units}", units=count_kinds(defenders)) if defenders else None

        return Allocate(
            seat=self.player,
            topic=Topic.LAND,
            about=(self.system,),
            prompt=_("Land {units} in {system}", units=count_kinds(troops), system=self.system),
            rule=Rule.INVASION,
            options=[
                Option(drop.id, drop, detail=detail(planet), most=count)
                for planet in planets
                for drop, count in Counter(Drop.of(unit, planet) for unit in in_order).items()
            ],
            decline=_("Land nothing"),
            too_much=too_much,
            explain=lambda chosen: barred.get(PlanetId(chosen.removesuffix(f"/{DAMAGED}").rpartition("/")[2])),
            suggestion=self._suggestion(game, planets, [unit for unit in troops if is_ground_force(game, unit)]),
        )

    def _suggestion(self, game: Game, planets: list[PlanetId], troops: list[Unit]) -> Answer:
        """A cheap one for each undefended planet, and the rest where there is a fight, or else spread out."""
        best_first = sorted(planets, key=lambda planet: -worth(game, planet))
        wanted = [planet for planet in best_first if game.planets[planet].owner != self.player]
        defended = [planet for planet in wanted if garrison(game, planet, self.player)]
        order = [planet for planet in wanted if planet not in defended]

        # The best planet whose garrison they outnumber, or else the weakest.
        outnumbered = len(troops) - len(order) - 1
        defended.sort(key=lambda planet: max(len(garrison(game, planet, self.player)), outnumbered))
        rest = cycle(defended[:1] or best_first)

        cheapest_first = sorted(troops, key=lambda unit: CHEAPEST_FIRST.index(unit.kind))
        drops = (Drop.of(unit, planet) for unit, planet in zip(cheapest_first, chain(order, rest), strict=False))
        return dict(Counter(drop.id for drop in drops))

    def occasion(self, timing: Timing) -> Text:
        return _("{player} lands on {planets}", player=self.player, planets=list(self.committed))
