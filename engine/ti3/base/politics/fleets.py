"""Agendas about fleets."""

from data.ti3 import CardId, Pool
from engine.core.abilities.queries import modifies
from engine.core.procedure import Next
from engine.ti3.rules.command_counters import GainCommandCounters, PoolLimit
from engine.ti3.rules.council import Agenda
from engine.ti3.sources import Law
from engine.ti3.state import Game


class FleetRegulations(Agenda):
    def rejected(self, game: Game) -> Next:
        return [GainCommandCounters(player=seat, count=1, pool=Pool.FLEET) for seat in game.seats]


class FleetRegulationsInForce(Law):
    card = CardId("fleet_regulations")

    @modifies
    def cap(self, game: Game, limit: PoolLimit) -> None:
        if limit.pool is Pool.FLEET:
            limit.most = 5
