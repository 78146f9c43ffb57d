"""Action cards that fire space cannons, or dodge them."""

from data.ti4 import UnitKind
from engine.core.abilities.ability import Advice
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import After, When
from engine.core.procedure import Next, step
from engine.core.text import _
from engine.ti4.archetypes.aiming import AimedAtUnit
from engine.ti4.odds.models import Model
from engine.ti4.rules.adjacency import adjacent
from engine.ti4.rules.hits import AssignHits
from engine.ti4.rules.movement import MoveShips
from engine.ti4.rules.roles import is_ship
from engine.ti4.rules.rolls import Gun, Salvo
from engine.ti4.rules.space_cannon import Battery
from engine.ti4.rules.tactical_action import TacticalAction
from engine.ti4.rules.units import Cause, still_there
from engine.ti4.sources import ActionCard
from engine.ti4.state import Game, Unit


class ExperimentalBattlestation(AimedAtUnit):
    """The dock fires together with the player's other cannons, and only if a ship has arrived (FAQ)."""

    window = After(MoveShips)
    advice = Advice.PLAY
    ambush = True
    lasts = TacticalAction
    prompt = _("Choose the space dock that fires")
    odds = Model.ASKED

    def applies(self, game: Game, move: MoveShips) -> bool:
        has_arrived = any(is_ship(game, unit) for unit in still_there(game, move.arrived))
        return move.player != self.player and has_arrived and super().applies(game, move)

    def candidates(self, game: Game) -> list[Unit]:
        system = game.within(TacticalAction).system
        in_range = [system, *adjacent(game, system, self.player)]
        return [dock for dock in game.units_of(self.player, UnitKind.SPACE_DOCK) if dock.system in in_range]

    @modifies
    def join_the_battery(self, game: Game, battery: Battery) -> None:
        if battery.player == self.player and not battery.planet:
            battery.units += self.aimed_at(game)

    @modifies
    def arm(self, game: Game, salvo: Salvo) -> None:
        if salvo.player == self.player and salvo.cause is Cause.SPACE_CANNON and not salvo.planet:
            salvo.guns += [Gun(dock, hits_on=5, dice=3) for dock in self.aimed_at(game)]


class ManeuveringJets(ActionCard):
    window = When(AssignHits)
    advice = Advice.PLAY

    def applies(self, game: Game, assigning: AssignHits) -> bool:
        hits = assigning.against(self.player)
        return hits is not None and hits.cause is Cause.SPACE_CANNON

    @step
    def resolve(self, game: Game) -> Next:
        if hits := game.within(AssignHits).against(self.player):
            hits.cancel(1)
        return None
