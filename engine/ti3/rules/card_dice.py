"""Dice that a card has rolled, and that are no unit's combat roll."""

from data.ti3 import CardId, PlanetId
from engine.core.procedure import Next
from engine.core.question import Seat
from engine.core.text import _
from engine.hexes import Position
from engine.ti3.rules.battle import Cause
from engine.ti3.rules.casualties import Casualties
from engine.ti3.rules.rolls import Throw
from engine.ti3.state import Game, UnitId


def roll_for(game: Game, player: Seat, card: CardId, count: int = 1) -> list[int]:
    """Nothing changes these, and nothing has them rolled again."""
    faces = [game.roll(card, player) for _die in range(count)]
    game.log(_("{player} rolls for {purpose}: {dice}.", player=player, purpose=card, dice=faces))
    return faces


class Volley(Throw):
    """Each die that succeeds is a hit on the target, which may be the one who rolls."""

    target: Seat
    system: Position
    planet: PlanetId | None = None
    among: list[UnitId] | None = None

    def outcome(self, game: Game) -> Next:
        if not self.hits:
            return None

        return Casualties(
            player=self.target,
            by=None if self.player == self.target else self.player,
            hits=self.hits,
            cause=Cause.ABILITY,
            system=self.system,
            planet=self.planet,
            among=self.among,
        )
