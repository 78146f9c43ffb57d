"""The Federation of Sol."""

from data.ti3 import PLANETS, PlanetId, UnitKind
from engine.core.abilities.queries import modifies
from engine.core.text import _
from engine.ti3.rules.status_phase import Allowance
from engine.ti3.rules.units import reinforce, sheet_for
from engine.ti3.sources import Aimed, RaceAbility
from engine.ti3.state import Game


class SolLevy(Aimed, RaceAbility):
    strategy_counters = 1
    prompt = _("Choose a planet")

    def targets(self, game: Game) -> list[PlanetId]:
        return [planet for planet in game.planets_of(self.player) if not PLANETS[planet].trade_station]

    def affect(self, game: Game, planet: PlanetId) -> None:
        """A law that ends the sale of ground forces in pairs halves this too."""
        count = sheet_for(game, self.player, UnitKind.GROUND_FORCE).per_cost
        reinforce(game, self.player, UnitKind.GROUND_FORCE, planet, count)


class SolStaff(RaceAbility):
    @modifies
    def add_counter(self, game: Game, allowance: Allowance) -> None:
        if allowance.player == self.player:
            allowance.counters += 1
