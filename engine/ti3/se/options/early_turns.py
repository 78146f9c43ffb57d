"""Simulated early turns: each player spreads out over two more systems before the first round."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from math import ceil

from pydantic import Field

from data.ti3 import PLANETS, CardId, PlanetId, Pool, Rule, UnitKind
from engine.core.abilities.triggers import After
from engine.core.procedure import Next, Procedure, Together, step
from engine.core.question import Allocate, Answer, Choose, Option, Refusal, Seat, named
from engine.core.text import _
from engine.core.visibility import Public
from engine.hexes import Position
from engine.ti3.galaxy import tile_value
from engine.ti3.rules.action_cards import DrawActionCards
from engine.ti3.rules.command_counters import is_activated, place_spare_counter
from engine.ti3.rules.control import ControlChange
from engine.ti3.rules.geography import bordering, is_home, value_of
from engine.ti3.rules.limits import capacity_used, over_supply
from engine.ti3.rules.objectives import RevealObjective
from engine.ti3.rules.opening import Deployment
from engine.ti3.rules.routes import IMPENETRABLE
from engine.ti3.rules.status_phase import RefreshPlanets
from engine.ti3.rules.technology import GainTechnology, prices_for
from engine.ti3.rules.trade_goods import lose_trade_goods
from engine.ti3.rules.units import (
    CAPITAL_SHIPS,
    CARGO,
    PDS_PER_PLANET,
    SHIPS,
    TROOPS,
    count_kinds,
    in_reinforcements,
    of_kind,
    reinforce,
    sheet_for,
    sheet_of,
    troops_on,
)
from engine.ti3.sources import TableRule
from engine.ti3.state import Game, Unit, UnitId
from engine.ti3.topics import Topic

CLAIMS = 2
GRANT = 3
TECHNOLOGY_PRICE = 4
USUAL_PURCHASES = ((UnitKind.CARRIER, 1), (UnitKind.GROUND_FORCE, 2), (UnitKind.CRUISER, 1), (UnitKind.GROUND_FORCE, 2))


def claimed_by(game: Game, player: Seat) -> list[Position]:
    return [system for system in game.systems if is_activated(game, player, system)]


class SimulatedEarlyTurns(TableRule):
    window = After(Deployment)

    suspended: Public[dict[Seat, list[CardId]]] = Field(default_factory=dict)
    """The race abilities, which do not work meanwhile."""

    @step
    def claim_territory(self, game: Game) -> Next:
        for seat, player in game.players.items():
            self.suspended[seat], player.abilities = player.abilities, []

        return [ClaimSystem(player=seat) for seat in CLAIMS * game.clockwise_from(game.speaker)]

    @step
    def buy(self, game: Game) -> Next:
        branches: dict[Seat, Procedure] = {
            seat: EarlyPurchase(player=seat) for seat in game.clockwise_from(game.speaker)
        }
        return Together(branches=branches, occasion=_("Buying more starting units"))

    @step
    def place_units(self, game: Game) -> Next:
        branches: dict[Seat, Procedure] = {seat: SpreadOut(player=seat) for seat in game.clockwise_from(game.speaker)}
        return Together(branches=branches, occasion=_("Placing the starting units"))

    @step
    def take_planets(self, game: Game) -> Next:
        for system in game.systems.values():
            system.counters = []

        return [
            ControlChange(player=troops[0].owner, planet=planet)
            for planet, card in game.planets.items()
            if not card.owner and (troops := troops_on(game, planet))
        ]

    @step
    def short_status_phase(self, game: Game) -> Next:
        draws = [DrawActionCards(player=seat, count=1) for seat in game.clockwise_from(game.speaker)]
        return [RevealObjective(), *draws, RefreshPlanets()]

    @step
    def restore_abilities(self, game: Game) -> None:
        for seat, abilities in self.suspended.items():
            game.players[seat].abilities = abilities


class ClaimSystem(Procedure):
    player: Seat

    @step
    def claim(self, game: Game) -> None:
        footholds = game.players[self.player].home, *claimed_by(game, self.player)
        near = {place: game.systems[place] for foothold in footholds for place in bordering(game, foothold)}
        free = [
            place
            for place, system in near.items()
            if not (system.counters or is_home(game, place) or system.tile.anomaly in IMPENETRABLE)
        ]
        free.sort(key=lambda place: -tile_value(near[place].tile_id))
        question = Choose(
            seat=self.player,
            topic=Topic.CLAIM_SYSTEM,
            prompt=_("Claim a system"),
            rule=Rule.SETUP,
            options=named(free),
            decline=_("None"),
            suggestion=dict.fromkeys(free[:1], 1),
        )
        if system := self.pick_or_decline(question):
            place_spare_counter(game, self.player, system)


class EarlyPurchase(Procedure):
    """Trade goods pay for units only, and only beyond the grant."""

    player: Seat
    order: Public[dict[str, int]] = Field(default_factory=dict)

    @step
    def choose(self, game: Game) -> None:
        player, funds = self.player, self._grant(game) + game.players[self.player].trade_goods
        sheets = [sheet_for(game, player, kind) for kind in UnitKind if kind is not UnitKind.SPACE_DOCK]
        most = {
            s.kind: in_reinforcements(game, player, s.kind, funds // s.cost * s.per_cost) for s in sheets if s.buildable
        }
        technologies = [card for card in prices_for(game, player, 0) if not game.box.technologies[card].race]

        def too_much(order: Mapping[str, int]) -> Refusal | None:
            if len(order.keys() & technologies) > 1:
                return Refusal(_("You can have only one of these."), Rule.TECHNOLOGY)

            if (cost := self._cost(game, order)) > funds:
                return Refusal(_("That costs {cost}, and you can pay {funds}.", cost=cost, funds=funds), Rule.PAYING)

            return self._lacks_room(game, order)

        question = Allocate(
            seat=player,
            topic=Topic.PRODUCE,
            prompt=_("Buy units, and one technology for {cost}", cost=TECHNOLOGY_PRICE),
            rule=Rule.SETUP,
            options=[
                *(Option(kind.value, kind.value, most=count) for kind, count in most.items() if count > 0),
                *(Option(card, str(card)) for card in technologies),
            ],
            too_much=too_much,
            summary=lambda order: _("Costs {cost} of your {funds}", cost=self._cost(game, order), funds=funds),
            decline=_("Nothing"),
        )
        usual: Answer = {}
        for kind, count in USUAL_PURCHASES:
            if not question.excess(more := {**usual, kind.value: usual.get(kind, 0) + count}):
                usual = more

        question.suggestion = usual
        self.order = self.ask(question)

    @step
    def deliver(self, game: Game) -> Next:
        home = game.players[self.player].home
        lose_trade_goods(game, self.player, max(0, self._cost(game, self.order) - self._grant(game)))
        for kind in UnitKind:
            place = home if kind in SHIPS else game.planets_in(home)[0]
            reinforce(game, self.player, kind, place, self.order.get(kind, 0))

        return [GainTechnology(player=self.player, card=card) for card in game.box.technologies if card in self.order]

    def _grant(self, game: Game) -> int:
        return GRANT + sum(value_of(game, each).resources for each in game.planets_in(game.players[self.player].home))

    def _cost(self, game: Game, order: Mapping[str, int]) -> int:
        sheets = [sheet_for(game, self.player, kind) for kind in UnitKind if kind in order]
        units = sum(ceil(order[sheet.kind] * sheet.cost / sheet.per_cost) for sheet in sheets)
        return units + TECHNOLOGY_PRICE * len(order.keys() & game.box.technologies.keys())

    def _lacks_room(self, game: Game, order: Mapping[str, int]) -> Refusal | None:
        bought = sum(order.get(kind, 0) for kind in CAPITAL_SHIPS)
        ships = bought + len(of_kind(game.units_of(self.player), *CAPITAL_SHIPS))
        room = game.players[self.player].counters[Pool.FLEET] * (1 + len(claimed_by(game, self.player)))
        reason = _("Your fleet supply allows {supply} ships in all your systems together.", supply=room)
        return Refusal(reason, Rule.FLEET_SUPPLY) if bought and ships > room else None


class SpreadOut(Procedure):
    """All units but the space dock are placed anew. What goes abroad needs ships there that could have carried it."""

    player: Seat
    places: Public[dict[UnitId, str]] = Field(default_factory=dict)

    @step
    def choose(self, game: Game) -> None:
        units = of_kind(game.units_of(self.player), *SHIPS, *CARGO)
        counts = Counter(unit.kind for unit in units)
        systems = [game.players[self.player].home, *claimed_by(game, self.player)]
        planets = [each for system in systems for each in game.planets_in(system) if not PLANETS[each].trade_station]

        def too_many(chosen: Mapping[tuple[UnitKind, str], int]) -> Refusal | None:
            for kind in Counter(kind for kind, _place in Counter(chosen).elements()) - counts:
                return Refusal(_("You have only {units} left.", units={kind.value: counts[kind]}), Rule.SETUP)

            return None

        question = Allocate(
            seat=self.player,
            topic=Topic.DEPLOY,
            prompt=_("Place your starting units"),
            rule=Rule.SETUP,
            options=[
                Option(f"{kind}/{place}", (kind, str(place)), most=count)
                for kind, count in counts.items()
                for place in (systems if kind in SHIPS else planets)
            ],
            least=len(units),
            most=len(units),
            too_much=too_many,
            too_little=lambda chosen: self._objection(game, self._placed(game, units, chosen)),
            suggestion=self._suggestion(game, units),
        )
        placed = self._placed(game, units, self.ask(question))
        self.places = {unit.id: unit.planet or unit.system for unit in placed}

    @step
    def place(self, game: Game) -> None:
        for name, place in self.places.items():
            game.units[name] = self._at(game, game.units[name], place)

        for place in dict.fromkeys(self.places.values()):
            units = count_kinds(game.units[name] for name, at in self.places.items() if at == place)
            game.log(_("{player} places {units} at {place}.", player=self.player, units=units, place=place))

    @staticmethod
    def _at(game: Game, unit: Unit, place: str) -> Unit:
        planet = PlanetId(place) if place in game.planets else None
        return replace(unit, planet=planet, system=game.planets[planet].system if planet else Position(place))

    def _placed(self, game: Game, units: list[Unit], chosen: Mapping[tuple[UnitKind, str], int]) -> list[Unit]:
        left = {kind: of_kind(units, kind) for kind in UnitKind}
        return [self._at(game, left[kind].pop(), place) for kind, place in Counter(chosen).elements()]

    def _objection(self, game: Game, placed: list[Unit]) -> Refusal | None:
        for system in claimed_by(game, self.player):
            units = [unit for unit in placed if unit.system == system]
            if refusal := over_supply(game, self.player, system, units):
                return refusal

            ships = [sheet_of(game, ship) for ship in of_kind(units, *CAPITAL_SHIPS)]
            load = of_kind(units, *CARGO, UnitKind.FIGHTER)
            hold = replace(ships[0], troop_berths=sum(ship.troop_berths for ship in ships)) if ships else None
            if (capacity_used(hold, load) if hold else len(load)) > sum(ship.capacity for ship in ships):
                return Refusal(_("Your ships in {system} could not carry all that.", system=system), Rule.CAPACITY)

            for planet in game.planets_in(system):
                landed = [unit for unit in units if unit.planet == planet]
                if landed and not of_kind(landed, *TROOPS):
                    return Refusal(_("A PDS that lands on {planet} without troops is lost.", planet=planet), Rule.PDS)
                if len(of_kind(landed, UnitKind.PDS)) > PDS_PER_PLANET:
                    return Refusal(_("A planet holds {most} PDS at most.", most=PDS_PER_PLANET), Rule.PDS)

        return None

    def _suggestion(self, game: Game, units: list[Unit]) -> Answer:
        """A carrier to each claimed system with planets, and a ground force to each of those."""
        places: dict[UnitId, str] = {unit.id: unit.planet or unit.system for unit in units}
        carriers, troops = of_kind(units, UnitKind.CARRIER), of_kind(units, *TROOPS)
        for system in sorted(claimed_by(game, self.player), key=lambda each: -tile_value(game.systems[each].tile_id)):
            planets = [planet for planet in game.planets_in(system) if not PLANETS[planet].trade_station]
            if planets and carriers:
                places[carriers.pop().id] = system
                places |= {troops.pop().id: planet for planet in planets if troops}

        return dict(Counter(f"{unit.kind}/{places[unit.id]}" for unit in units))
