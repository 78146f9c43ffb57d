"""Action cards that change how ships move."""

from typing import ClassVar

from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import After, Trigger
from engine.core.text import _
from engine.hexes import Position
from engine.ti4.archetypes.aiming import Aimed, best_first
from engine.ti4.rules.adjacency import Chart
from engine.ti4.rules.routes import Mobility, Navigator
from engine.ti4.rules.tactical_action import Activation, TacticalAction
from engine.ti4.sources import ActionCard
from engine.ti4.state import Game


class Manoeuvre(ActionCard, abstract=True):
    """Played on a player's own activation, for the rest of that tactical action."""

    window: ClassVar[Trigger | tuple[Trigger, ...]] = After(Activation)
    lasts = TacticalAction

    def applies(self, game: Game, activation: Activation) -> bool:
        return activation.player == self.player


class FlankSpeed(Manoeuvre):
    @modifies
    def hasten(self, game: Game, mobility: Mobility) -> None:
        if mobility.ship.owner == self.player:
            mobility.move += 1


class LostStarChart(Manoeuvre):
    """It makes the systems adjacent for everyone, and does so even where wormholes are closed."""

    @modifies
    def join_wormholes(self, game: Game, chart: Chart) -> None:
        chart.alpha_meets_beta = chart.unclosable = True


class InTheSilenceOfSpace(Manoeuvre, Aimed):
    prompt = _("Choose the system whose ships slip through")

    def applies(self, game: Game, activation: Activation) -> bool:
        return super().applies(game, activation) and bool(self.targets(game))

    def targets(self, game: Game) -> list[Position]:
        systems = [ship.system for ship in Navigator(game, self.player).free_ships()]
        return best_first(systems, systems.count)

    @modifies
    def slip_through(self, game: Game, mobility: Mobility) -> None:
        if mobility.ship.owner == self.player and mobility.ship.system == self.target:
            mobility.through_fleets = True
