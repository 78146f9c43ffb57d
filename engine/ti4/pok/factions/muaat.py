"""The leaders and the mech of the Embers of Muaat."""

from data.ti4 import Rule, UnitKind
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import ACTION, After
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Choose, Seat, named
from engine.core.text import _
from engine.core.topics import CoreTopic
from engine.hexes import Position
from engine.ti4.archetypes.arrivals import Movement, OnArrival
from engine.ti4.base.factions.muaat import FORGED, StarForge
from engine.ti4.leaders import Agent, Commander, Hero, Unlock
from engine.ti4.maps import MECATOL_REX_TILE
from engine.ti4.rules.action_phase import Turn
from engine.ti4.rules.adjacency import adjacent
from engine.ti4.rules.movement import HasErrand
from engine.ti4.rules.placement import Place
from engine.ti4.rules.production import Produce
from engine.ti4.rules.reshaping import replace_tile
from engine.ti4.rules.strategy_tokens import StrategyTokenSpent
from engine.ti4.rules.trade_goods import GainTradeGoods
from engine.ti4.rules.units import Destroy, sheets_of, still_there
from engine.ti4.sources import UnitAbility, Usual
from engine.ti4.state import Game, Unit

FORGE_UNITS = 2
FORGE_COST = 4
MUAAT_SUPERNOVA = 81


def forges(game: Game, player: Seat) -> list[Position]:
    ships = (unit for unit in game.units_of(player) if unit.kind in (UnitKind.WAR_SUN, UnitKind.FLAGSHIP))
    return list(dict.fromkeys(ship.system for ship in ships))


class Umbat(Agent):
    window = ACTION

    def smiths(self, game: Game) -> list[Seat]:
        return [seat for seat in game.clockwise_from(self.player) if forges(game, seat)]

    def applies(self, game: Game, turn: Turn) -> bool:
        return bool(self.smiths(game))

    @step
    def resolve(self, game: Game) -> Next:
        return ProduceAtForge(player=self.choose(_("Choose a player"), self.smiths(game)))


class ProduceAtForge(Procedure):
    player: Seat

    @step
    def choose(self, game: Game) -> Next:
        system = self.pick_or_decline(
            Choose(
                seat=self.player,
                topic=CoreTopic.TARGET,
                prompt=_("Choose where to produce"),
                rule=Rule.PRODUCING_UNITS,
                options=named(forges(game, self.player)),
            )
        )
        if system is None:
            return None

        cheap = [kind for kind, sheet in sheets_of(game, self.player).items() if (sheet.cost or 0) <= FORGE_COST]
        return Produce(player=self.player, system=system, most=FORGE_UNITS, ceiling=FORGE_UNITS, kinds=cheap)


class Magmus(Usual, Commander):
    window = After(StrategyTokenSpent)

    def applies(self, game: Game, spent: StrategyTokenSpent) -> bool:
        return spent.player == self.player

    @step
    def resolve(self, game: Game) -> Next:
        return GainTradeGoods(player=self.player, count=1)


class WarSunProduced(Unlock):
    card = Magmus.card
    window = After(Produce)

    def applies(self, game: Game, production: Produce) -> bool:
        return production.player == self.player and any(unit.kind is UnitKind.WAR_SUN for unit in production.produced)


class AdjudicatorBaal(OnArrival, Hero):
    """Any move of its player's own will do, a retreat too."""

    def may_ignite(self, game: Game, ship: Unit) -> bool:
        tile = game.systems[ship.system].tile
        is_own_sun = ship.owner == self.player and ship.kind is UnitKind.WAR_SUN
        return is_own_sun and not tile.is_home and tile.number != MECATOL_REX_TILE

    def answers(self, game: Game, move: Movement) -> bool:
        ships = still_there(game, move.arrived)
        return move.player == self.player and any(self.may_ignite(game, ship) for ship in ships)

    @step
    def resolve(self, game: Game) -> Next:
        doomed = [unit for unit in game.units_in(self.movement(game).system) if unit.owner != self.player]
        return Destroy(units=doomed, by=self.player) if doomed else None

    @step
    def ignite(self, game: Game) -> Next:
        system = self.movement(game).system
        game.log(_("{system} becomes a supernova.", system=system))
        replace_tile(game, system, MUAAT_SUPERNOVA)
        return None

    @modifies
    def go_out_and_back(self, game: Game, errand: HasErrand) -> None:
        if self.may_ignite(game, errand.ship):
            errand.allow()


class EmberColossus(Usual, UnitAbility):
    window = After(Place)

    def near(self, game: Game, forging: Place) -> list[Unit]:
        systems = (forging.system, *adjacent(game, forging.system, self.player))
        return [mech for mech in self.units(game) if mech.system in systems]

    def applies(self, game: Game, forging: Place) -> bool:
        is_forged = forging.player == self.player and forging.kind in FORGED and game.find(StarForge) is not None
        return is_forged and bool(self.near(game, forging))

    @step
    def resolve(self, game: Game) -> Next:
        return [
            Place(player=self.player, kind=UnitKind.INFANTRY, system=mech.system, planet=mech.planet)
            for mech in self.near(game, game.within(Place))
        ]
