"""What the five kinds of leader can do. Two of a kind do no more than one, but for generals' rerolls."""

from dataclasses import replace

from pydantic import Field

from data.ti3 import LeaderKind, PlanetId, Rule, UnitKind
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import After, When
from engine.core.procedure import Next, Procedure, Together, step
from engine.core.question import Choose, Option, Seat
from engine.core.text import _
from engine.hexes import Position
from engine.ti3.rules.action_cards import ActionCardPlayed
from engine.ti3.rules.battle import Battle, Cause
from engine.ti3.rules.bombardment import MayBombard
from engine.ti3.rules.capture import CaptureSpoils, has_spoils
from engine.ti3.rules.combat_round import RoundRoll
from engine.ti3.rules.control import ControlChange
from engine.ti3.rules.invasion import MayDefend
from engine.ti3.rules.landings import Touchdown
from engine.ti3.rules.leaders import kill, leaders_in_fleet, leaders_of, leaders_on, system_of
from engine.ti3.rules.movement import Movement
from engine.ti3.rules.retreat import Refuges
from engine.ti3.rules.rolls import Die, Firepower
from engine.ti3.rules.routes import Mobility, blockers, is_mobile, mobility_of, reach_of, routes
from engine.ti3.rules.shipyards import UnitPrice
from engine.ti3.rules.space_battle import SpaceBattle
from engine.ti3.rules.technology import Credit
from engine.ti3.rules.units import TROOPS, of_kind, ships_in
from engine.ti3.sources import TableRule
from engine.ti3.state import Game, Unit
from engine.ti3.topics import Topic

SCIENTISTS_DOCK = 2
GENERALS_REROLLS = 2
GENERALS_SHELTER = 4


def is_on(game: Game, kind: LeaderKind, planet: str | None, player: Seat | None) -> bool:
    return bool(planet and leaders_on(game, PlanetId(planet), player, kind))


class Scientist(TableRule):
    @modifies
    def double_specialty(self, game: Game, credit: Credit) -> None:
        if credit.amount and is_on(game, LeaderKind.SCIENTIST, credit.planet, credit.player):
            credit.amount += 1

    @modifies
    def cheapen_dock(self, game: Game, price: UnitPrice) -> None:
        if price.kind is UnitKind.SPACE_DOCK and is_on(game, LeaderKind.SCIENTIST, price.place, price.player):
            price.cost = min(price.cost, SCIENTISTS_DOCK)

    @modifies
    def aim_cannons(self, game: Game, power: Firepower) -> None:
        if power.unit.kind is UnitKind.PDS and is_on(game, LeaderKind.SCIENTIST, power.unit.planet, power.player):
            power.bonus += 1

    @modifies
    def harden_shield(self, game: Game, bombardment: MayBombard) -> None:
        planet, owner = bombardment.planet, game.planets[bombardment.planet].owner
        if is_on(game, LeaderKind.SCIENTIST, planet, owner) and of_kind(game.units_on(planet, owner), UnitKind.PDS):
            bombardment.forbidden = True


class Diplomat(TableRule):
    for_each_player = True
    optional = True
    quiet = False
    window = After(Touchdown)

    def applies(self, game: Game, landing: Touchdown) -> bool:
        spared_in = game.planets[landing.planet].spared_in
        return (
            landing.player != self.player
            and is_on(game, LeaderKind.DIPLOMAT, landing.planet, self.player)
            and (spared_in is None or spared_in < game.round - 1)
            and bool(game.units_on(landing.planet, landing.player))
        )

    @step
    def resolve(self, game: Game) -> Next:
        landing = game.within(Touchdown)
        game.planets[landing.planet].spared_in = game.round
        return landing.send_back(game)


class DiplomatsPassage(TableRule):
    """It is offered only where leave to pass would bring a ship of his fleet into range."""

    card = Diplomat.card
    for_each_player = True
    optional = True
    quiet = False
    window = When(Movement)
    lasts = Movement

    fleets: list[Position] = Field(default_factory=list)
    granted: list[Seat] = Field(default_factory=list)

    def applies(self, game: Game, movement: Movement) -> bool:
        return movement.player == self.player and len(movement.systems) == 1 and bool(self._in_the_way(game, movement))

    @step
    def aim(self, game: Game) -> Next:
        movement = game.within(Movement)
        self.fleets, asked = self._fleets(game, movement), self._in_the_way(game, movement)
        branches: dict[Seat, Procedure] = {seat: GrantPassage(player=seat) for seat in asked}
        return Together(branches=branches, occasion=_("{player} asks for leave to pass", player=self.player))

    @modifies
    def let_through(self, game: Game, mobility: Mobility) -> None:
        if mobility.ship.owner == self.player and mobility.ship.system in self.fleets:
            mobility.let_through_by.update(self.granted)

    def _fleets(self, game: Game, movement: Movement) -> list[Position]:
        aboard = [leader for leader in leaders_of(game, self.player, LeaderKind.DIPLOMAT) if leader.aboard]
        return [system for leader in aboard if (system := system_of(game, leader)) and movement.is_open(game, system)]

    def _in_the_way(self, game: Game, movement: Movement) -> list[Seat]:
        (goal,), owners = movement.systems, set[Seat]()
        for ship in (ship for system in self._fleets(game, movement) for ship in ships_in(game, system, self.player)):
            if is_mobile(game, ship) and goal not in reach_of(game, ship):
                held, free = blockers(game, self.player), replace(mobility_of(game, ship), let_through_by={*game.seats})
                ways = [route for route in routes(game, ship, held, free) if route[-1] == goal]
                owners.update(owner for way in ways for system in way[1:-1] for owner in held.get(system, ()))

        return [seat for seat in game.others(self.player) if seat in owners]


class GrantPassage(Procedure):
    player: Seat
    agrees: bool = False

    @step
    def choose(self, game: Game) -> None:
        movement = game.within(Movement)
        question = Choose(
            seat=self.player,
            topic=Topic.PASSAGE,
            prompt=_(
                "May {player} pass your ships to reach {systems}?", player=movement.player, systems=movement.systems
            ),
            rule=Rule.MOVEMENT,
            options=[Option("allow", True, _("Allow it"))],
            decline=_("Refuse"),
        )
        self.agrees = bool(self.ask(question))

    @step
    def declare(self, game: Game) -> None:
        if self.agrees:
            game.within(DiplomatsPassage).granted.append(self.player)
            game.log(_("{player} lets the fleet pass.", player=self.player))
        else:
            game.log(_("{player} does not let the fleet pass.", player=self.player))


class General(TableRule):
    """To reroll a miss can only help, so nobody is asked."""

    window = After(RoundRoll)

    def applies(self, game: Game, roll: RoundRoll) -> bool:
        return bool(self._misses(game, roll))

    @step
    def resolve(self, game: Game) -> Next:
        roll = game.within(RoundRoll)
        game.log(_("{player} uses {card}.", player=roll.player, card=self.card))
        roll.roll(game, self._misses(game, roll))
        return None

    @staticmethod
    def _misses(game: Game, roll: RoundRoll) -> list[Die]:
        if not roll.planet or roll.player != game.within(Battle).attacker:
            return []

        most = GENERALS_REROLLS * len(leaders_on(game, roll.planet, roll.player, LeaderKind.GENERAL))
        return sorted((die for die in roll.dice if not die.hits), key=lambda die: die.needs)[:most]

    @modifies
    def dig_in(self, game: Game, power: Firepower) -> None:
        owner = game.planets[power.planet].owner if power.planet else None
        if not owner or not is_on(game, LeaderKind.GENERAL, power.planet, owner):
            return

        if power.cause is Cause.BOMBARDMENT:
            power.bonus -= GENERALS_SHELTER
        elif power.cause is Cause.INVASION and power.player == owner and power.unit.kind in TROOPS:
            power.bonus += 1


class Admiral(TableRule):
    @staticmethod
    def commands(game: Game, ship: Unit) -> bool:
        return any(leader.aboard == ship.id for leader in leaders_of(game, ship.owner, LeaderKind.ADMIRAL))

    @modifies
    def add_die(self, game: Game, power: Firepower) -> None:
        if power.cause is Cause.SPACE_BATTLE and self.commands(game, power.unit):
            power.dice += 1

    @modifies
    def speed_up(self, game: Game, mobility: Mobility) -> None:
        if mobility.ship.kind is UnitKind.DREADNOUGHT and self.commands(game, mobility.ship):
            mobility.move += 1

    @modifies
    def cut_off(self, game: Game, refuges: Refuges) -> None:
        battle = game.find(SpaceBattle)
        if battle and refuges.player == battle.defender:
            attacking, defending = (leaders_in_fleet(game, battle.system, s, LeaderKind.ADMIRAL) for s in battle.sides)
            refuges.forbidden |= bool(attacking and not defending)


class Agent(TableRule):
    for_each_player = True
    optional = True
    quiet = False
    window = When(ActionCardPlayed)

    def applies(self, game: Game, played: ActionCardPlayed) -> bool:
        return played.player != self.player and bool(leaders_of(game, self.player, LeaderKind.AGENT))

    @step
    def resolve(self, game: Game) -> Next:
        agents = [
            Option(agent.id, agent.id, detail=_("{place}", place=agent.planet or system_of(game, agent) or ""))
            for agent in leaders_of(game, self.player, LeaderKind.AGENT)
        ]
        kill(game, game.leaders[self.choose_option(_("Choose one"), agents)])
        game.within(ActionCardPlayed).cancel_card(game)
        return None


class AgentInvades(TableRule):
    card = Agent.card
    window = When(ControlChange)

    def applies(self, game: Game, change: ControlChange) -> bool:
        return has_spoils(game, change) and is_on(game, LeaderKind.AGENT, change.planet, change.player)

    @step
    def resolve(self, game: Game) -> Next:
        return CaptureSpoils(player=game.within(Battle).attacker)

    @modifies
    def silence_cannons(self, game: Game, defence: MayDefend) -> None:
        if is_on(game, LeaderKind.AGENT, defence.pds.planet, defence.attacker):
            defence.forbid()
