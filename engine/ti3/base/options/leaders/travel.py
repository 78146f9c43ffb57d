"""Leaders start at home, ride any ship without taking capacity, and land as troops do."""

from collections.abc import Iterable

from data.ti3 import PLANETS, RACES, LeaderKind, PlanetId, UnitKind
from engine.core.abilities.triggers import After, When
from engine.core.procedure import Next, step
from engine.core.text import _
from engine.hexes import Position
from engine.ti3.rules.landings import Disembarkation
from engine.ti3.rules.leaders import ask_postings, leaders_in_fleet, leaders_of
from engine.ti3.rules.movement import Departure, Movement, has_hold
from engine.ti3.rules.opening import Deployment
from engine.ti3.rules.routes import routes
from engine.ti3.rules.units import RANK, Groups, enemy_ships_in, ships_in, still_there, troops_on
from engine.ti3.sources import TableRule
from engine.ti3.state import Game, Leader, LeaderId, Unit
from engine.ti3.topics import Topic

INVADERS = (LeaderKind.GENERAL, LeaderKind.AGENT)


def berths(game: Game, ships: Iterable[Unit]) -> dict[str, Unit]:
    """The dearest first. Ships that are alike are numbered, and one fighter stands for all."""
    found = {}
    for name, alike in reversed(Groups(game, ships).items()):
        for number, ship in enumerate(alike[:1] if alike[0].kind is UnitKind.FIGHTER else alike, start=1):
            found[f"{name}/{number}" if number > 1 else name] = ship

    return found


class Leaders(TableRule):
    window = When(Deployment)

    @step
    def resolve(self, game: Game) -> Next:
        for seat, player in game.players.items():
            richest = max(game.planets_in(player.home), key=lambda planet: PLANETS[planet].resources)
            for kind in RACES[seat].leaders:
                name = LeaderId(f"{kind}/{seat}/2" if f"{kind}/{seat}" in game.leaders else f"{kind}/{seat}")
                game.leaders[name] = Leader(id=name, owner=seat, kind=kind, planet=richest)

        return None


class LeadersBoard(TableRule):
    """The ship that a leader chooses takes a route that passes his planet."""

    card = Leaders.card
    for_each_player = True
    window = After(Departure)

    def applies(self, game: Game, departure: Departure) -> bool:
        return departure.player == self.player and any(leader.planet for leader in leaders_of(game, self.player))

    @step
    def resolve(self, game: Game) -> Next:
        """Leader by leader, since one ship may be unable to call for both."""
        movement, moving = game.within(Movement), still_there(game, game.within(Departure).ships)
        there = [ship for system in movement.systems for ship in ships_in(game, system, self.player)]
        ships = berths(game, [*moving, *(ship for ship in there if ship not in moving)])

        calls = {ship.id: list(movement.calls.get(ship.id, ())) for ship in ships.values()}
        boarding: list[tuple[Leader, Unit]] = []
        for leader in leaders_of(game, self.player):
            port = game.planets[leader.planet].system if leader.planet else None
            if not port or not movement.is_open(game, port) or enemy_ships_in(game, port, self.player):
                continue

            able = {name: s for name, s in ships.items() if self._can_call(game, s, s in moving, {*calls[s.id], port})}
            advised = self._advice(game, leader, {name: ship for name, ship in able.items() if ship in moving})
            chosen = ask_postings(
                self,
                self.player,
                {leader.id: list(able)},
                topic=Topic.BOARD,
                about=leader.id,
                advised=advised,
                prompt=_("Does {leader} board a ship?", leader=leader.id),
            )
            for name in chosen.values():
                boarding.append((leader, able[name]))
                calls[able[name].id].append(port)

        for leader, ship in boarding:
            leader.planet, leader.aboard = None, ship.id
            movement.calls[ship.id] = calls[ship.id]
            game.log(_("{leader} boards: {ship}.", leader=leader.id, ship=ship.kind))

        return None

    @staticmethod
    def _can_call(game: Game, ship: Unit, is_moving: bool, ports: set[Position]) -> bool:
        movement = game.within(Movement)
        goal = movement.destination_of(ship) if is_moving else ship.system
        if len(movement.systems) > 1 or not is_moving:
            return ports <= {ship.system, goal}

        return any(route[-1] == goal and ports.issubset(route) for route in routes(game, ship, ports))

    def _advice(self, game: Game, leader: Leader, ships: dict[str, Unit]) -> dict[LeaderId, str]:
        """An admiral belongs on a large warship, and a general or an agent with troops that go to war."""
        goal = game.within(Movement).systems[0]
        is_war = any(game.planets[planet].owner not in (None, self.player) for planet in game.planets_in(goal))
        for name, ship in ships.items():
            if leader.kind is LeaderKind.ADMIRAL and RANK[ship.kind] >= RANK[UnitKind.DREADNOUGHT]:
                return {leader.id: name}
            if leader.kind in INVADERS and is_war and has_hold(game, ship):
                return {leader.id: name}

        return {}


class LeadersLand(TableRule):
    """On a planet of their own or beside landing troops. They may also change ships."""

    card = Leaders.card
    for_each_player = True
    window = After(Disembarkation)

    def applies(self, game: Game, landing: Disembarkation) -> bool:
        return landing.player == self.player and bool(leaders_in_fleet(game, landing.system, self.player))

    @step
    def resolve(self, game: Game) -> Next:
        system = game.within(Disembarkation).system
        leaders, ships = leaders_in_fleet(game, system, self.player), berths(game, ships_in(game, system, self.player))
        own = [planet for planet in game.planets_in(system, self.player) if not PLANETS[planet].trade_station]
        fronts = [each for each in game.planets_in(system) if each not in own and troops_on(game, each, self.player)]
        defended: list[str] = [planet for planet in fronts if game.planets[planet].owner]

        choices: dict[LeaderId, list[str]] = {
            leader.id: [*fronts, *own, *(name for name, ship in ships.items() if ship.id != leader.aboard)]
            for leader in leaders
        }
        advised = {leader.id: defended[0] for leader in leaders if defended and leader.kind in INVADERS}
        for name, place in ask_postings(self, self.player, choices, advised=advised).items():
            leader, ship = game.leaders[name], ships.get(place)
            leader.planet, leader.aboard = (None, ship.id) if ship else (PlanetId(place), None)
            game.log(_("{leader} goes to {place}.", leader=name, place=ship.kind if ship else place))

        return None
