"""The omega printings of the Naalu Collective's agent, commander and mech."""

from dataclasses import replace

from data.ti4 import CardId
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import ACTION, When
from engine.core.procedure import Next, step
from engine.core.question import Seat
from engine.core.text import _
from engine.hexes import Position
from engine.ti4.leaders import Agent, Commander
from engine.ti4.odds.models import Model
from engine.ti4.pok.factions.naalu import agendas_in_sight
from engine.ti4.rules.action_phase import Action, Turn
from engine.ti4.rules.adjacency import adjacent, neighbors_of
from engine.ti4.rules.any_time import AnyTime
from engine.ti4.rules.limits import KeepLimits
from engine.ti4.rules.roles import is_ground_force
from engine.ti4.rules.rolls import Salvo
from engine.ti4.rules.sights import tell_of_agendas, tell_of_hand, tell_of_last_agenda
from engine.ti4.rules.tactical_action import TacticalAction, open_systems, which_system
from engine.ti4.rules.units import Cause
from engine.ti4.sources import UnitAbility
from engine.ti4.state import MECATOL_REX, Game


def open_to_zeu(game: Game, player: Seat) -> list[Position]:
    return [system for system in open_systems(game, player) if not game.systems[system].tile.is_home]


class ZeuOmega(Agent):
    card = CardId("zeu")
    window = ACTION

    def candidates(self, game: Game) -> list[Seat]:
        return [seat for seat in game.clockwise_from(self.player) if open_to_zeu(game, seat)]

    def applies(self, game: Game, turn: Turn) -> bool:
        return bool(self.candidates(game))

    @step
    def resolve(self, game: Game) -> Next:
        """The tactical action follows the agent, so that leaders can unlock in it."""
        chosen = self.choose(_("Choose who takes a tactical action"), self.candidates(game), best=self.player)
        if chosen == self.player:
            question = which_system(game, chosen, open_to_zeu(game, chosen))
            action = TacticalAction(player=chosen, system=self.pick(question), takes_token=False)
            game.within(Action).queue.append(action)
        else:
            game.log(_("{player} may take a tactical action.", player=chosen))
            game.within(Action).queue.append(Interlude(player=chosen, host=self.player))

        return None


class Interlude(Turn):
    """Another player is the active one for a tactical action. It is not their turn, so none begins or ends."""

    host: Seat

    @step
    def when(self, game: Game) -> Next:
        question = which_system(game, self.player, open_to_zeu(game, self.player))
        system = self.pick_or_decline(replace(question, decline=_("Do without")))
        if system is None:
            self.abandon()
            return None

        game.active_player, self.actions_taken = self.player, 1
        action = TacticalAction(player=self.player, system=system, takes_token=False)
        return [Action(player=self.player, performed=[action]), KeepLimits()]

    @step
    def act(self, game: Game) -> Next:
        return super().act(game) if self.has_action_left(game) else None

    @step
    def after(self, game: Game) -> Next:
        return None

    def _actions_allowed(self, game: Game) -> int:
        return 1 + self.extra_actions

    def leave(self, game: Game) -> None:
        super().leave(game)
        game.active_player = self.host


class MabanOmega(Commander):
    card = CardId("maban")
    window = When(AnyTime)
    optional = True
    unlocks_at = 1

    @classmethod
    def progress(cls, game: Game, player: Seat) -> int:
        centre = game.planets[MECATOL_REX].system
        near = {centre, *adjacent(game, centre, player)}
        return any(unit.system in near and is_ground_force(game, unit) for unit in game.units_of(player))

    @step
    def resolve(self, game: Game) -> Next:
        if agendas := agendas_in_sight(game):
            tell_of_agendas(game, self.player, agendas[:1])
            tell_of_last_agenda(game, self.player, agendas[-1])

        for neighbor in neighbors_of(game, self.player):
            if notes := game.players[neighbor].notes:
                tell_of_hand(game, self.player, neighbor, sorted(notes))

        return None


class IconoclastOmega(UnitAbility):
    card = CardId("iconoclast")
    odds = Model.ASKED

    @modifies
    def jam(self, game: Game, salvo: Salvo) -> None:
        if salvo.cause is Cause.ANTI_FIGHTER_BARRAGE and salvo.target == self.player and self.units(game, salvo.system):
            salvo.silenced = True
