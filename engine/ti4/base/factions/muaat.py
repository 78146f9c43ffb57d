"""The Embers of Muaat."""

from data.ti4 import Anomaly, CardId, Pool, UnitKind
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import ACTION, After
from engine.core.procedure import Next, step
from engine.core.question import Option
from engine.core.text import _
from engine.ti4.rules.action_phase import Turn
from engine.ti4.rules.adjacency import adjacent
from engine.ti4.rules.anomalies import anomalies_in
from engine.ti4.rules.command_tokens import discard_token
from engine.ti4.rules.placement import Place, can_supply
from engine.ti4.rules.production import Produce
from engine.ti4.rules.roles import ships_in
from engine.ti4.rules.routes import Mobility
from engine.ti4.rules.technology import GainTechnology
from engine.ti4.rules.trade_goods import GainTradeGoods
from engine.ti4.sources import FactionAbility, Note, Technology, UnitAbility
from engine.ti4.state import Game

WAR_SUN = CardId("war_sun")
FORGED = {UnitKind.FIGHTER: 2, UnitKind.DESTROYER: 1}


class StarForge(FactionAbility):
    window = ACTION
    strategy_tokens = 1

    def applies(self, game: Game, turn: Turn) -> bool:
        return bool(game.units_of(self.player, UnitKind.WAR_SUN))

    @step
    def resolve(self, game: Game) -> Next:
        options = [
            Option(f"{kind}/{system}", (kind, system), _("{units} in {at}", units={kind.value: count}, at=system))
            for system in dict.fromkeys(sun.system for sun in game.units_of(self.player, UnitKind.WAR_SUN))
            for kind, count in FORGED.items()
            if can_supply(game, self.player, kind)
        ]
        kind, system = self.choose_option(_("Choose what to place"), options)
        return Place(player=self.player, kind=kind, system=system, count=FORGED[kind])


class GashlaiPhysiology(FactionAbility):
    @modifies
    def cross_supernovas(self, game: Game, mobility: Mobility) -> None:
        if mobility.ship.owner == self.player:
            mobility.crosses.add(Anomaly.SUPERNOVA)


class TheInferno(UnitAbility):
    window = ACTION
    strategy_tokens = 1

    def applies(self, game: Game, turn: Turn) -> bool:
        return bool(self.units(game)) and can_supply(game, self.player, UnitKind.CRUISER)

    @step
    def resolve(self, game: Game) -> Next:
        return [Place(player=self.player, kind=UnitKind.CRUISER, system=ship.system) for ship in self.units(game)]


class MagmusReactor(Technology):
    """A war sun counts only if it was there before the production."""

    window = After(Produce)

    def applies(self, game: Game, production: Produce) -> bool:
        if production.player != self.player or not production.uses_production:
            return False

        new = {unit.id for unit in production.produced}
        if any(ship.kind is UnitKind.WAR_SUN and ship.id not in new for ship in ships_in(game, production.system)):
            return True

        nearby = adjacent(game, production.system, self.player)
        return any(Anomaly.SUPERNOVA in anomalies_in(game, system) for system in nearby)

    @step
    def resolve(self, game: Game) -> Next:
        return GainTradeGoods(player=self.player, count=1)

    @modifies
    def enter_supernovas(self, game: Game, mobility: Mobility) -> None:
        if mobility.ship.owner == self.player:
            mobility.enters.add(Anomaly.SUPERNOVA)


class FiresOfTheGashlai(Note):
    """As a component action it has to be resolved in full (3.6)."""

    window = ACTION

    def applies(self, game: Game, turn: Turn) -> bool:
        has_token = game.players[self.owner].tokens[Pool.FLEET] > 0
        return has_token and WAR_SUN not in game.players[self.player].technologies

    @step
    def resolve(self, game: Game) -> Next:
        discard_token(game, self.owner, Pool.FLEET)
        return GainTechnology(player=self.player, technology=WAR_SUN)
