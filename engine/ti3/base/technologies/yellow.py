"""General technologies."""

from data.ti3 import PlanetId, UnitKind
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import After
from engine.core.procedure import Next, step
from engine.core.text import _
from engine.hexes import Position
from engine.ti3.rules.command_counters import is_activated
from engine.ti3.rules.geography import bordering, is_empty
from engine.ti3.rules.placement import settlements
from engine.ti3.rules.redeployment import Redeployment
from engine.ti3.rules.rolls import CombatRoll, Die
from engine.ti3.rules.shipyards import Yard
from engine.ti3.rules.trade import Income
from engine.ti3.rules.units import enemy_ships_in, ids_of, troops_on
from engine.ti3.sources import Aimed, Technology
from engine.ti3.state import Game


class EnviroCompensator(Technology):
    @modifies
    def enlarge(self, game: Game, yard: Yard) -> None:
        if yard.dock.owner == self.player:
            yard.limit += 1


class SarweenTools(Technology):
    @modifies
    def subsidise(self, game: Game, yard: Yard) -> None:
        if yard.dock.owner == self.player:
            yard.bonus += 1


class MicroTechnology(Technology):
    @modifies
    def enrich(self, game: Game, income: Income) -> None:
        if income.player == self.player:
            income.bonus += len(income.contracts)


class GravitonLaserSystem(Technology):
    window = After(CombatRoll)
    precedes = True

    def applies(self, game: Game, roll: CombatRoll) -> bool:
        return roll.player == self.player and bool(self._misses(roll))

    @step
    def resolve(self, game: Game) -> Next:
        roll = game.within(CombatRoll)
        roll.roll(game, self._misses(roll))
        return None

    @staticmethod
    def _misses(roll: CombatRoll) -> list[Die]:
        return [die for die in roll.dice if die.kind is UnitKind.PDS and not die.hits]


class IntegratedEconomy(Technology):
    """Nothing gets past a blockade."""

    @modifies
    def deliver(self, game: Game, yard: Yard) -> None:
        if yard.dock.owner != self.player or not yard.systems:
            return

        yard.systems += [system for system in bordering(game, yard.dock.system) if self._is_open(game, system)]
        in_range = [planet for planet in settlements(game, self.player) if game.planets[planet].system in yard.systems]
        yard.planets = list(dict.fromkeys([*yard.planets, *in_range]))

    def _is_open(self, game: Game, system: Position) -> bool:
        is_friendly = game.units_in(system, self.player) and not enemy_ships_in(game, system, self.player)
        return is_activated(game, self.player, system) and bool(is_friendly or is_empty(game, system))


class TransitDiodes(Aimed, Technology):
    strategy_counters = 1
    prompt = _("From which planet?")

    def targets(self, game: Game) -> list[PlanetId]:
        planets = settlements(game, self.player)
        return [planet for planet in planets if troops_on(game, planet, self.player)] if len(planets) > 1 else []

    def affect(self, game: Game, origin: PlanetId) -> Next:
        goal = self.choose(_("To which planet?"), [each for each in settlements(game, self.player) if each != origin])
        troops = ids_of(troops_on(game, origin, self.player))
        return Redeployment(player=self.player, troops=troops, planets=[goal], most=4)
