"""The leaders and the mech of the Ghosts of Creuss."""

from data.ti4 import UnitKind, Wormhole
from engine.core.abilities.ability import Advice
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import ACTION, After
from engine.core.procedure import Next, step
from engine.core.question import Option, Seat
from engine.core.text import _
from engine.hexes import CENTRE, Position, distance
from engine.ti4.archetypes.arrivals import Movement, OnArrival
from engine.ti4.base.factions.creuss import PlaceWormhole
from engine.ti4.leaders import Agent, Commander, Hero
from engine.ti4.rules.action_phase import Turn
from engine.ti4.rules.adjacency import BASIC_WORMHOLES, Chart, chart
from engine.ti4.rules.capacity import load_of
from engine.ti4.rules.geography import is_nexus
from engine.ti4.rules.movement import HasErrand, SeeksWormholes
from engine.ti4.rules.placement import Place
from engine.ti4.rules.reasons import card_at_work
from engine.ti4.rules.reshaping import swap_systems
from engine.ti4.rules.roles import ships_in
from engine.ti4.rules.tactical_action import Activation, TacticalAction
from engine.ti4.rules.units import lose, sheet_of, stacks, still_there
from engine.ti4.sources import UnitAbility, Usual
from engine.ti4.state import Game, Unit, UnitId
from engine.ti4.topics import Topic


def has_a_common_wormhole(game: Game, system: Position) -> bool:
    return any(wormhole is not Wormhole.DELTA for wormhole in game.systems[system].wormholes)


class EmissaryTaivra(Agent):
    """The wormhole has to be there as the system is activated."""

    window = After(Activation)
    lasts = TacticalAction

    def applies(self, game: Game, activation: Activation) -> bool:
        system = activation.system
        is_new = any(drive.system == system and drive.is_first_there for drive in IcarusDrive.in_force(game))
        return has_a_common_wormhole(game, system) and not is_new

    @modifies
    def connect(self, game: Game, galaxy: Chart) -> None:
        if game.active_system:
            galaxy.hubs += (game.active_system,)


class SaiSeravus(Usual, OnArrival, Commander):
    """It is judged at once, so that it does not count the move that unlocks it."""

    at_once = True
    unlocks_at = 3

    @classmethod
    def progress(cls, game: Game, player: Seat) -> int:
        systems = {unit.system for unit in game.units_of(player)}
        return sum(not BASIC_WORMHOLES.isdisjoint(game.systems[system].wormholes) for system in systems)

    def escort(self, game: Game, move: Movement) -> int:
        """A fighter for each ship, as far as they have berths."""
        present = game.units_in(move.system, self.player)
        fighter = Unit(id=UnitId(0), owner=self.player, kind=UnitKind.FIGHTER, system=move.system)
        load = load_of(game, self.player, present)

        counts = range(sum(ship.owner == self.player for ship in still_there(game, move.by_wormhole)), 0, -1)
        return next((count for count in counts if load_of(game, self.player, present + count * [fighter]) == load), 0)

    def answers(self, game: Game, move: Movement) -> bool:
        return bool(move.by_wormhole) and self.escort(game, move) > 0

    @step
    def resolve(self, game: Game) -> Next:
        move = self.movement(game)
        return Place(player=self.player, kind=UnitKind.FIGHTER, system=move.system, count=self.escort(game, move))

    @modifies
    def seek_wormholes(self, game: Game, seeking: SeeksWormholes) -> None:
        if seeking.player == self.player:
            seeking.allow()

    @modifies
    def go_out_and_back(self, game: Game, errand: HasErrand) -> None:
        ship = errand.ship
        if ship.owner == self.player and sheet_of(game, ship).capacity and game.systems[ship.system].wormholes:
            errand.allow()


class RiftwalkerMeian(Hero):
    """The suggestion brings an outlying system with planets of the player's close to their gate."""

    window = ACTION

    def candidates(self, game: Game) -> list[Position]:
        wormholes, home = chart(game, self.player).wormholes, game.players[self.player].home
        return [
            system
            for system in game.systems
            if (wormholes.get(system) or game.units_in(system, self.player))
            if system != home and not is_nexus(game, system)
        ]

    def remoteness(self, game: Game, system: Position) -> int:
        gate = game.box.factions[self.player].gate_tile
        return distance(system, next((place for place, there in game.systems.items() if there.number == gate), CENTRE))

    def to_fetch(self, game: Game) -> list[Position]:
        """The best first."""
        farthest_first = sorted(self.candidates(game), key=lambda system: -self.remoteness(game, system))
        return sorted(farthest_first, key=lambda system: not game.planets_in(system, self.player))

    def to_send_away(self, game: Game) -> list[Position]:
        """The best first."""
        nearest_first = sorted(self.candidates(game), key=lambda system: self.remoteness(game, system))
        return sorted(nearest_first, key=lambda system: self.is_worth_keeping(game, system))

    def is_worth_keeping(self, game: Game, system: Position) -> bool:
        return bool(game.planets_in(system, self.player)) or not self.remoteness(game, system)

    def applies(self, game: Game, turn: Turn) -> bool:
        return len(self.candidates(game)) > 1

    @step
    def resolve(self, game: Game) -> Next:
        one = self.choose(_("Choose a system"), self.to_fetch(game))
        others = [system for system in self.to_send_away(game) if system != one]
        other = self.choose(_("Choose the system that changes places with it"), others, topic=Topic.DESTINATION)

        swap_systems(game, one, other)
        return None


class IcarusDrive(PlaceWormhole, UnitAbility):
    """The token goes where the mech was, whichever system has been activated."""

    window = After(Activation)
    optional = True
    repeatable = True
    advice = Advice.NOT_NOW
    lasts = Activation

    system: Position | None = None
    is_first_there: bool = False
    """The system had no wormhole before, other than a delta."""

    def applies(self, game: Game, activation: Activation) -> bool:
        return bool(self.units(game))

    @step
    def aim(self, game: Game) -> Next:
        mechs = [Option(option.id, option.value.units[0]) for option in stacks(self.units(game))]
        mechs.sort(key=lambda option: -len(ships_in(game, game.units[option.value].system, self.player)))
        mech = game.units[self.choose_option(_("Choose the mech that you remove"), mechs, topic=Topic.SACRIFICE)]

        self.system, self.is_first_there = mech.system, not has_a_common_wormhole(game, mech.system)
        lose(game, [mech], card_at_work(game))
        return None

    def sites(self, game: Game) -> list[Position]:
        return [self.system] if self.system else []
