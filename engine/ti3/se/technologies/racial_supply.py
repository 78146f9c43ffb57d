"""The races' own technologies for goods, building and transport."""

from data.ti3 import PlanetId, UnitKind
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import ACTION, After, When
from engine.core.procedure import Next, step
from engine.core.question import Option
from engine.core.text import _
from engine.hexes import Position
from engine.ti3.rules.action_cards import DiscardActionCards
from engine.ti3.rules.action_phase import Turn
from engine.ti3.rules.activation import Activation
from engine.ti3.rules.command_counters import GainCommandCounters
from engine.ti3.rules.geography import Chart, bordering, controls
from engine.ti3.rules.placement import settlements
from engine.ti3.rules.redeployment import Redeployment
from engine.ti3.rules.shipyards import Yard
from engine.ti3.rules.status_phase import StatusPhase
from engine.ti3.rules.tactical_action import TacticalAction
from engine.ti3.rules.trade_goods import TRADE_GOOD, GainTradeGoods, GiveTradeGoods
from engine.ti3.rules.units import TROOPS, Sheet, enemy_ships_in, ids_of, of_kind
from engine.ti3.sources import Aimed, Technology
from engine.ti3.state import Game, Unit
from engine.ti3.topics import Topic


class ProductionCenters(Technology):
    window = ACTION
    once_a_round = True
    strategy_counters = 1

    def applies(self, game: Game, turn: Turn) -> bool:
        return game.players[self.player].trade_goods < 6

    @step
    def resolve(self, game: Game) -> Next:
        receiver = self.choose(_("Who gets {goods}?", goods={TRADE_GOOD: 2}), game.others(self.player))
        return [
            GainTradeGoods(player=self.player, count=6),
            GiveTradeGoods(player=self.player, receiver=receiver, count=2),
        ]


class BiopticRecyclers(Technology):
    window = ACTION

    def applies(self, game: Game, turn: Turn) -> bool:
        return bool(game.players[self.player].action_cards)

    @step
    def resolve(self, game: Game) -> Next:
        gains: dict[str, GainTradeGoods | GainCommandCounters] = {
            TRADE_GOOD: GainTradeGoods(player=self.player, count=2),
            "command_counter": GainCommandCounters(player=self.player, count=1),
        }
        options = [Option(name, name, _("{goods}", goods={name: gain.count})) for name, gain in gains.items()]
        chosen = self.choose_option(_("Choose one"), options, topic=Topic.MODE)
        return [DiscardActionCards(player=self.player, count=1), gains[chosen]]


class FloatingFactory(Technology):
    @modifies
    def refit(self, game: Game, sheet: Sheet) -> None:
        if sheet.player == self.player and sheet.kind is UnitKind.SPACE_DOCK:
            sheet.move += 1
            sheet.fighter_bays += 2

    @modifies
    def enlarge(self, game: Game, yard: Yard) -> None:
        if yard.dock.owner == self.player:
            yard.limit += 1


class SpatialConduitNetwork(Aimed, Technology):
    window = After(Activation)
    optional = True
    once_a_round = True
    lasts = TacticalAction
    prompt = _("From which system?")

    def applies(self, game: Game, activation: Activation) -> bool:
        return activation.player == self.player and super().applies(game, activation)

    def targets(self, game: Game) -> list[Position]:
        action = game.find(TacticalAction)
        if not action or action.player != self.player or not controls(game, self.player, action.system):
            return []

        elsewhere = {unit.system for unit in game.units_of(self.player)} - {action.system}
        distant = sorted(elsewhere.difference(bordering(game, action.system)))
        return [system for system in distant if controls(game, self.player, system)]

    @modifies
    def connect(self, game: Game, chart: Chart) -> None:
        if chart.player == self.player and self.target:
            chart.links.append((Position(self.target), game.within(TacticalAction).system))


class ShuttleLogistics(Aimed, Technology):
    window = When(StatusPhase)
    optional = True
    prompt = _("From which system?")

    def targets(self, game: Game) -> list[Position]:
        troops = of_kind(game.units_of(self.player), *TROOPS)
        places = {(unit.system, unit.planet): unit for unit in troops}
        return sorted({unit.system for unit in places.values() if self._can_leave(game, unit)})

    def affect(self, game: Game, system: Position) -> Next:
        troops = of_kind(game.units_in(system, self.player), *TROOPS)
        return Redeployment(player=self.player, troops=ids_of(troops), planets=self._destinations(game, system))

    def _can_leave(self, game: Game, unit: Unit) -> bool:
        is_free = not enemy_ships_in(game, unit.system, self.player)
        return is_free and any(planet != unit.planet for planet in self._destinations(game, unit.system))

    def _destinations(self, game: Game, system: Position) -> list[PlanetId]:
        near = [each for each in (system, *bordering(game, system)) if not enemy_ships_in(game, each, self.player)]
        return [planet for planet in settlements(game, self.player) if game.planets[planet].system in near]
