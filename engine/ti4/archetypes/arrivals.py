"""Abilities that answer ships moving into a system, be it in a movement step or not."""

from abc import abstractmethod
from typing import ClassVar, TypeAlias

from engine.core.abilities.triggers import After, Trigger
from engine.core.abilities.windows import BaseWindow
from engine.ti4.rules.arrival import Arrival
from engine.ti4.rules.movement import MoveShips
from engine.ti4.rules.roles import is_ship
from engine.ti4.rules.units import still_there
from engine.ti4.sources import Costed
from engine.ti4.state import Game

Movement: TypeAlias = MoveShips | Arrival


class OnArrival(Costed, abstract=True):
    window: ClassVar[Trigger | tuple[Trigger, ...]] = (After(MoveShips), After(Arrival))

    @abstractmethod
    def answers(self, game: Game, move: Movement) -> bool: ...

    def applies(self, game: Game, move: Movement) -> bool:
        return self.answers(game, move) and any(is_ship(game, unit) for unit in still_there(game, move.arrived))

    def movement(self, game: Game) -> Movement:
        move = game.within(BaseWindow).event(game)
        assert isinstance(move, MoveShips | Arrival)
        return move
