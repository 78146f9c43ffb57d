"""The Ghosts of Creuss. Their gate is laid with the galaxy, in the set-up."""

from data.ti4 import Wormhole
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import When
from engine.core.procedure import Next, step
from engine.core.text import _
from engine.hexes import Position
from engine.ti4.abilities import Stake
from engine.ti4.odds.models import Model
from engine.ti4.rules.action_phase import Turn
from engine.ti4.rules.adjacency import BASIC_WORMHOLES, Chart, chart, presence, wormholes_in
from engine.ti4.rules.hits import AssignHits, Hits
from engine.ti4.rules.movement import Vanguard
from engine.ti4.rules.roles import ships_in
from engine.ti4.rules.routes import Mobility, Navigator
from engine.ti4.rules.space_combat import SpaceCombatRound
from engine.ti4.rules.status_phase import StatusPhase
from engine.ti4.rules.units import Cause, stacks
from engine.ti4.sources import Costed, FactionAbility, Note, Technology, UnitAbility
from engine.ti4.state import Game
from engine.ti4.topics import Topic


class QuantumEntanglement(FactionAbility):
    @modifies
    def entangle(self, game: Game, galaxy: Chart) -> None:
        if galaxy.player == self.player:
            galaxy.alpha_meets_beta = galaxy.unclosable = True


class Slipstream(FactionAbility):
    @modifies
    def hasten(self, game: Game, mobility: Mobility) -> None:
        if mobility.ship.owner != self.player:
            return

        system = game.systems[mobility.ship.system]
        at_wormhole = BASIC_WORMHOLES.intersection(system.wormholes)
        if at_wormhole or mobility.ship.system == game.players[self.player].home:
            mobility.move += 1


def printed_deltas(game: Game) -> set[Position]:
    return {position for position, system in game.systems.items() if Wormhole.DELTA in system.tile.wormholes}


class HilColish(UnitAbility):
    """Unless it moves ahead, it moves last: the other ships use its wormhole where it starts."""

    @modifies
    def open_wormhole(self, game: Game, galaxy: Chart) -> None:
        for ship in self.units(game):
            galaxy.wormholes.setdefault(ship.system, set()).add(Wormhole.DELTA)

    @modifies
    def take_wormhole_along(self, game: Game, mobility: Mobility) -> None:
        if not self.is_this(mobility.ship):
            return

        deltas, origin = printed_deltas(game), mobility.ship.system
        if origin not in deltas:
            once_gone = chart(game, self.player, moving=True)
            once_gone.wormholes[origin].discard(Wormhole.DELTA)
            mobility.no_return_from = frozenset(deltas.difference(once_gone.adjacent(origin)))

    @modifies
    def move_ahead(self, game: Game, vanguard: Vanguard) -> None:
        """Offered only if another ship can get to a delta wormhole, and so might follow."""
        deltas = printed_deltas(game)
        if vanguard.player != self.player or vanguard.system in deltas or not self.units(game):
            return

        navigator = Navigator(game, self.player)
        others = [ship for ship in navigator.free_ships() if not self.is_this(ship)]
        if any(deltas.intersection([ship.system, *navigator.routes(ship)]) for ship in others):
            vanguard.ships += [ship for ship in self.units(game) if ship.system != vanguard.system]


class DimensionalSplicer(Technology):
    """Only the ship that is chosen can sustain the hit."""

    window = When(SpaceCombatRound)
    optional = True
    needs = Stake.SHIPS
    harms = Stake.SHIPS | Stake.REPAIRS
    odds = Model.HITS_A_CHOSEN_SHIP

    def applies(self, game: Game, fight: SpaceCombatRound) -> bool:
        is_beginning = fight.number == 1 and self.player in fight.sides and fight.both_remain(game)
        return is_beginning and bool(wormholes_in(game, fight.system, self.player))

    @step
    def resolve(self, game: Game) -> Next:
        fight = game.within(SpaceCombatRound)
        opponent = fight.opponent(self.player)
        ships = stacks(fight.forces(game, opponent), with_place=False)[::-1]
        target = self.choose_option(_("Choose the ship"), ships).units[0]

        hit = Hits(player=opponent, by=self.player, count=1, cause=Cause.ABILITY, system=fight.system, only=[target])
        return AssignHits(hits=[hit])


class PlaceWormhole(Costed, abstract=True):
    """There is one alpha and one beta token, whoever places them. A token may be put back where it lies."""

    def sites(self, game: Game) -> list[Position]:
        def is_open(system: Position) -> bool:
            is_free = all(ship.owner == self.player for ship in ships_in(game, system))
            return is_free and not game.systems[system].tile.is_home

        held = presence(game, self.player)
        systems = [system for system in game.systems if game.planets_in(system, self.player) or is_open(system)]
        return sorted(systems, key=lambda system: (-len(ships_in(game, system, self.player)), system not in held))

    @step
    def resolve(self, game: Game) -> Next:
        placed = {token: system for system in game.systems.values() for token in system.wormhole_tokens}
        has_gamma = any(Wormhole.GAMMA in tile.wormholes for tile in game.box.tiles.values())
        tokens = [*BASIC_WORMHOLES, Wormhole.GAMMA] if has_gamma else BASIC_WORMHOLES
        unplaced_first = sorted(tokens, key=lambda token: (token in placed, token))
        wormhole = self.choose(_("Choose a wormhole token"), unplaced_first, topic=Topic.WORMHOLE)

        without_token_first = sorted(self.sites(game), key=lambda site: bool(game.systems[site].wormhole_tokens))
        system = self.choose(_("Choose a system for the {wormhole}", wormhole=wormhole), without_token_first)

        if wormhole in placed:
            placed[wormhole].wormhole_tokens.remove(wormhole)
        game.systems[system].wormhole_tokens.append(wormhole)

        game.log(_("{player} puts the {wormhole} in {system}.", player=self.player, wormhole=wormhole, system=system))
        return None


class WormholeGenerator(PlaceWormhole, Technology):
    window = When(StatusPhase)


class CreussIff(PlaceWormhole, Note):
    window = When(Turn)

    def applies(self, game: Game, turn: Turn) -> bool:
        return turn.player == self.player
