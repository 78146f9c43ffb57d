"""Laws that bind everyone."""

from data.ti4 import Pool
from engine.core.procedure import Next
from engine.ti4.abilities import modifies
from engine.ti4.rules.agenda_cards import Agenda
from engine.ti4.rules.command_tokens import PoolLimit, add_token
from engine.ti4.state import Game


class FleetRegulations(Agenda):
    @modifies
    def cap_fleet_pools(self, game: Game, limit: PoolLimit) -> None:
        if limit.pool is Pool.FLEET:
            limit.most = min(limit.most, 4)

    def if_against(self, game: Game) -> Next:
        for seat in game.seats:
            add_token(game, seat, Pool.FLEET)
        return None
