"""The planetary landings of an activation, and the bombardment and invasions that follow them."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import cycle

from pydantic import Field

from data.ti3 import PLANETS, CardId, PlanetId, Rule, UnitKind
from engine.core.abilities.queries import Permission, settle
from engine.core.abilities.triggers import Timing
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Allocate, Choose, Option, Refusal, Seat, named
from engine.core.text import Text, _
from engine.core.visibility import Public
from engine.hexes import Position
from engine.ti3.abilities import Ability, class_of
from engine.ti3.rules.battle import Cause
from engine.ti3.rules.bombardment import Bombardment, ask_bombardment
from engine.ti3.rules.destruction import destroy
from engine.ti3.rules.domain_counters import turn_up
from engine.ti3.rules.geography import value_of
from engine.ti3.rules.invasion import Invasion, defender_of
from engine.ti3.rules.leaders import leaders_on
from engine.ti3.rules.limits import capacity_used
from engine.ti3.rules.movement import has_hold
from engine.ti3.rules.units import (
    PDS_PER_PLANET,
    TROOPS,
    count_kinds,
    enemy_ships_in,
    of_kind,
    sheet_of,
    ships_in,
    still_there,
    troops_on,
)
from engine.ti3.state import NEUTRAL, Game, Unit, UnitId
from engine.ti3.timing import Event
from engine.ti3.topics import Topic


@dataclass
class MayLand(Permission):
    player: Seat
    planet: PlanetId


def embarked(game: Game, player: Seat, system: Position) -> list[Unit]:
    return [unit for unit in game.units_in(system, player) if unit.aboard]


class Disembarkation(Event):
    """A player has landed all the units that they want to, and nothing has come of it yet."""

    player: Seat
    system: Position


class Encounter(Ability, abstract=True):
    """What a face-up domain counter does to a landing."""

    quiet = True

    planet: PlanetId

    def party(self, game: Game) -> list[Unit]:
        return troops_on(game, self.planet, self.player)

    def discard(self, game: Game) -> None:
        game.planets[self.planet].domain_counters.remove(self.card)


class Touchdown(Event):
    """Units have been set down on a planet that the player does not control. No battle has begun."""

    player: Seat
    planet: PlanetId
    carriers: dict[UnitId, UnitId]
    """The ship that each of them came from."""

    @step
    def explore(self, game: Game) -> Next:
        if not troops_on(game, self.planet, self.player):
            return None

        turn_up(game, self.planet)
        counters = game.planets[self.planet].domain_counters
        return [Meeting(player=self.player, planet=self.planet, card=card) for card in counters]

    def send_back(self, game: Game) -> Next:
        """Whatever has lost its ship meanwhile is lost too."""
        party = still_there(game, self.carriers)
        for unit in party:
            if self.carriers[unit.id] in game.units:
                unit.planet, unit.aboard = None, self.carriers[unit.id]

        for leader in leaders_on(game, self.planet, self.player):
            if ship := next((unit.aboard for unit in party if unit.aboard), None):
                leader.planet, leader.aboard = None, ship

        game.log(_("The troops of {player} go back to their ships.", player=self.player))
        return destroy([unit for unit in party if unit.planet], Cause.ABILITY)

    def occasion(self, timing: Timing) -> Text:
        return _("{player} lands on {planet}", player=self.player, planet=self.planet)


class Meeting(Procedure):
    """With one domain counter, unless an earlier one has ended the landing."""

    player: Seat
    planet: PlanetId
    card: Public[CardId]

    @step
    def meet(self, game: Game) -> Next:
        kind = class_of(self.card, Encounter)
        assert kind, f"{self.card} is no domain counter"
        is_met = self.card in game.planets[self.planet].domain_counters and troops_on(game, self.planet, self.player)
        return kind(player=self.player, planet=self.planet) if is_met else None


class Landings(Event):
    player: Seat
    system: Position
    invading: bool = True
    """In a transfer action, units land on the player's own planets only."""
    salvos: dict[PlanetId, list[UnitId]] = Field(default_factory=dict)
    """The ships that are to bombard each planet."""
    fronts: list[PlanetId] = Field(default_factory=list)
    """The invasions still to be fought."""

    @step
    def land(self, game: Game) -> Next:
        if enemy_ships_in(game, self.system, self.player):
            self.cancel()
            return None

        aboard = embarked(game, self.player, self.system)
        chosen = self.ask(self._question(game, aboard)) if aboard else {}
        touchdowns = []
        for planet in dict.fromkeys(planet for _kind, planet in chosen):
            carriers, party = {}, []
            for kind in UnitKind:
                party += [unit for unit in aboard if unit.kind is kind and unit.aboard][: chosen.get((kind, planet), 0)]
            for unit in party:
                assert unit.aboard
                carriers[unit.id], unit.aboard, unit.planet = unit.aboard, None, planet

            units = count_kinds(party)
            game.log(_("{player} lands {units} on {planet}.", player=self.player, units=units, planet=planet))
            if game.planets[planet].owner != self.player:
                touchdowns.append(Touchdown(player=self.player, planet=planet, carriers=carriers))

        player, system = self.player, self.system
        return [Disembarkation(player=player, system=system), *touchdowns, Restow(player=player, system=system)]

    @step
    def aim_bombardment(self, game: Game) -> Next:
        if not self.invading:
            return None

        foreign = [planet for planet in game.planets_in(self.system) if game.planets[planet].owner != self.player]
        fronts = [planet for planet in foreign if game.units_on(planet, self.player)]
        self.salvos, self.fronts = ask_bombardment(self, game, self.player, self.system), fronts
        return [
            Bombardment(player=self.player, planet=planet, ships=ships)
            for planet, ships in self.salvos.items()
            if planet not in fronts
        ]

    @step
    def invade(self, game: Game) -> Next:
        """The order is asked only among planets that are defended."""
        if not self.fronts:
            return None

        question = Choose(
            seat=self.player,
            topic=Topic.INVADE,
            prompt=_("Which invasion comes first?"),
            rule=Rule.INVASION,
            options=named(self.fronts),
            incidental=True,
        )
        open_planets = [each for each in self.fronts if game.units_on(each) == game.units_on(each, self.player)]
        planet = open_planets[0] if open_planets else self.pick(question)
        self.fronts.remove(planet)
        self.go_to(self.invade)
        return Invasion(
            attacker=self.player,
            defender=defender_of(game, planet),
            system=self.system,
            planet=planet,
            bombarding=self.salvos.get(planet, []),
        )

    @step
    def disband_locals(self, game: Game) -> None:
        """Their counter stands for them, at full strength, until the next landing."""
        for planet in game.planets_in(self.system):
            for unit in game.units_on(planet, NEUTRAL) if game.planets[planet].domain_counters else ():
                del game.units[unit.id]

    def _question(self, game: Game, aboard: list[Unit]) -> Allocate[tuple[UnitKind, PlanetId]]:
        carried = Counter(unit.kind for unit in aboard)
        planets = [planet for planet in game.planets_in(self.system) if self._is_open(game, planet)]
        foreign = [planet for planet in planets if game.planets[planet].owner != self.player]

        def most(kind: UnitKind, planet: PlanetId) -> int:
            room = PDS_PER_PLANET - len(of_kind(game.units_on(planet, self.player), kind))
            return min(carried[kind], room) if kind is UnitKind.PDS else carried[kind]

        def too_many(chosen: Mapping[tuple[UnitKind, PlanetId], int]) -> Refusal | None:
            for kind, count in carried.items():
                if sum(chosen.get((kind, planet), 0) for planet in planets) > count:
                    return Refusal(_("You have only {units} aboard.", units={kind.value: count}), Rule.LANDINGS)

            return None

        def unescorted(chosen: Mapping[tuple[UnitKind, PlanetId], int]) -> Refusal | None:
            for planet in foreign:
                if (UnitKind.PDS, planet) in chosen and not any((kind, planet) in chosen for kind in TROOPS):
                    return Refusal(_("A PDS that lands on {planet} without troops is lost.", planet=planet), Rule.PDS)

            return None

        return Allocate(
            seat=self.player,
            topic=Topic.LAND,
            prompt=_("Land in {system}", system=self.system),
            rule=Rule.LANDINGS,
            options=[
                Option(f"{kind}/{planet}", (kind, planet), most=most(kind, planet))
                for planet in planets
                for kind in carried
                if most(kind, planet) > 0
            ],
            too_much=too_many,
            too_little=unescorted,
            decline=_("Land nothing"),
            suggestion=self._suggestion(game, aboard, foreign),
        )

    def _is_open(self, game: Game, planet: PlanetId) -> bool:
        is_allowed = self.invading or game.planets[planet].owner == self.player
        return is_allowed and not PLANETS[planet].trade_station and bool(settle(game, MayLand(self.player, planet)))

    @staticmethod
    def _suggestion(game: Game, aboard: list[Unit], foreign: list[PlanetId]) -> dict[str, int]:
        """Spread over the planets that nothing defends, or else all against the weakest."""
        ranked = sorted(foreign, key=lambda each: (len(troops_on(game, each)), -value_of(game, each).resources))
        targets = [planet for planet in ranked if not troops_on(game, planet)] or ranked[:1]
        places = zip(of_kind(aboard, *TROOPS), cycle(targets), strict=False)
        return dict(Counter(f"{unit.kind}/{planet}" for unit, planet in places))

    def occasion(self, timing: Timing) -> Text:
        return _("{player} may land in {system}", player=self.player, system=self.system)


class Restow(Procedure):
    """What stays aboard may change ships."""

    player: Seat
    system: Position

    @step
    def restow(self, game: Game) -> None:
        aboard = embarked(game, self.player, self.system)
        ships = [ship for ship in ships_in(game, self.system, self.player) if has_hold(game, ship)] if aboard else []
        if len(ships) < 2:
            return

        for unit, ship in self._stowage(aboard, self.ask(self._question(game, aboard, ships))):
            unit.aboard = ship

    @staticmethod
    def _stowage(aboard: list[Unit], chosen: Mapping[tuple[UnitKind, UnitId], int]) -> list[tuple[Unit, UnitId]]:
        return [
            pair
            for kind in UnitKind
            for pair in zip(
                of_kind(aboard, kind), (ship for each, ship in Counter(chosen).elements() if each is kind), strict=False
            )
        ]

    def _question(self, game: Game, aboard: list[Unit], ships: list[Unit]) -> Allocate[tuple[UnitKind, UnitId]]:
        carried = Counter(unit.kind for unit in aboard)

        def too_much(chosen: Mapping[tuple[UnitKind, UnitId], int]) -> Refusal | None:
            stowage = self._stowage(aboard, chosen)
            if len(stowage) < sum(chosen.values()):
                return Refusal(_("You have only {units} aboard.", units=count_kinds(aboard)), Rule.LANDINGS)

            for ship in ships:
                sheet = sheet_of(game, ship)
                if capacity_used(sheet, [unit for unit, hold in stowage if hold == ship.id]) > sheet.capacity:
                    return Refusal(_("{ship} has no room for all that.", ship=ship.kind), Rule.CAPACITY)

            return None

        holds = {ship.id: (ship.kind, number) for number, ship in enumerate(ships, start=1)}
        return Allocate(
            seat=self.player,
            topic=Topic.STOW,
            prompt=_("Which ship carries what stays aboard?"),
            rule=Rule.CAPACITY,
            options=[
                Option(
                    f"{kind}/{hull}/{number}",
                    (kind, ship),
                    _("{unit} on {ship} no. {number}", unit=kind, ship=hull, number=number),
                    most=count,
                )
                for ship, (hull, number) in holds.items()
                for kind, count in carried.items()
            ],
            least=len(aboard),
            most=len(aboard),
            too_much=too_much,
            decline=_("Leave it as it is"),
            incidental=True,
        )
