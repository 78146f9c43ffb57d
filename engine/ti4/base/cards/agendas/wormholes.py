"""Agendas on wormholes and nebulae."""

from data.ti4 import Anomaly, UnitKind
from engine.core.abilities.queries import modifies
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Seat
from engine.hexes import Position
from engine.ti4.archetypes.all_players import MayResearch, at_once, everyone, those_who_voted
from engine.ti4.rules.adjacency import BASIC_WORMHOLES, Chart, chart
from engine.ti4.rules.agenda_cards import AGAINST, Agenda
from engine.ti4.rules.command_tokens import LoseToken, PlaceToken
from engine.ti4.rules.roles import ships_in
from engine.ti4.rules.routes import Mobility
from engine.ti4.rules.units import Destroy
from engine.ti4.state import Game


def fleets_at_wormholes(game: Game, player: Seat) -> list[Position]:
    return [system for system in chart(game).wormholes if ships_in(game, system, player)]


class EnforcedTravelBan(Agenda):
    @modifies
    def close_wormholes(self, game: Game, galaxy: Chart) -> None:
        if galaxy.moving:
            galaxy.closed |= BASIC_WORMHOLES

    def if_against(self, game: Game) -> Next:
        galaxy = chart(game)
        near = {system for wormhole in galaxy.wormholes for system in (wormhole, *galaxy.adjacent(wormhole))}
        return Destroy(units=[u for u in game.units.values() if u.kind is UnitKind.PDS and u.system in near])


class WormholeReconstruction(Agenda):
    @modifies
    def join_wormholes(self, game: Game, galaxy: Chart) -> None:
        """The systems themselves become adjacent, so it does not matter whether the wormholes are closed."""
        galaxy.alpha_meets_beta = galaxy.unclosable = True

    def if_against(self, game: Game) -> Next:
        return [
            PlaceToken(player=seat, system=system)
            for seat in everyone(game)
            for system in fleets_at_wormholes(game, seat)
        ]


class WormholeResearch(Agenda):
    def if_for(self, game: Game) -> Next:
        explorers = [seat for seat in everyone(game) if fleets_at_wormholes(game, seat)]
        return [at_once(self.card, {seat: MayResearch(player=seat) for seat in explorers}), WormholesFlare()]

    def if_against(self, game: Game) -> Next:
        return at_once(self.card, {seat: LoseToken(player=seat) for seat in those_who_voted(game, AGAINST)})


class WormholesFlare(Procedure):
    @step
    def destroy_ships(self, game: Game) -> Next:
        systems = [system for system, wormholes in chart(game).wormholes.items() if wormholes & BASIC_WORMHOLES]
        return Destroy(units=[ship for system in systems for ship in ships_in(game, system)])


class SharedResearch(Agenda):
    @modifies
    def cross_nebulae(self, game: Game, mobility: Mobility) -> None:
        mobility.crosses.add(Anomaly.NEBULA)

    def if_against(self, game: Game) -> Next:
        return [PlaceToken(player=seat, system=game.players[seat].home) for seat in everyone(game)]
