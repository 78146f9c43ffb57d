"""An objective that is fulfilled by a deed in the action phase or the agenda phase (12.5, 12.7 and 12.9)."""

from collections.abc import Callable, Iterable

from engine.core.abilities.triggers import When
from engine.core.procedure import Next, step
from engine.core.question import Seat
from engine.ti4.abilities import Ability
from engine.ti4.orders.claims import ScoreNow
from engine.ti4.rules.action_phase import Turn
from engine.ti4.rules.combat import Combat
from engine.ti4.rules.objectives import earn_claim
from engine.ti4.rules.units import Cause, Destroy, still_there
from engine.ti4.state import Game, Unit


def combat_at_hand(game: Game) -> str | None:
    """A name that no other combat has, even if a turn of several actions returns to the same place."""
    combat = game.find(Combat)
    return f"{game.turns}/{game.within(Turn).actions_taken}/{combat.place}" if combat else None


class Feat(Ability, abstract=True):
    """Runs for whoever does the deed, whatever they hold, so that nobody else can tell who has the card."""

    quiet = True
    at_once = True

    @classmethod
    def holders(cls, game: Game) -> Iterable[Seat]:
        return game.seats if game.phase is game.box.objectives[cls.card].phase else ()

    @step
    def resolve(self, game: Game) -> Next:
        earn_claim(game, self.player, self.card, combat_at_hand(game))
        return ScoreNow.awaited(game, self.player)


def is_destroyer(game: Game, destroy: Destroy, player: Seat) -> bool:
    """Whether it is this player who destroys those of the units that are not their own."""
    if destroy.by is None and destroy.cause in (Cause.COMBAT, Cause.ANTI_FIGHTER_BARRAGE):
        return player in game.within(Combat).sides

    return destroy.by == player


class Destruction(Feat, abstract=True):
    window = When(Destroy)

    def victims(self, game: Game, destroy: Destroy) -> list[Unit]:
        """The units of others that this player destroys."""
        doomed = (
            still_there(game, (unit.id for unit in destroy.units)) if is_destroyer(game, destroy, self.player) else []
        )
        return [unit for unit in doomed if unit.owner != self.player]

    def wipes_out(self, game: Game, destroy: Destroy, alike: Callable[[Unit], list[Unit]]) -> bool:
        """Whether a victim goes down together with all that is like it."""
        victims = self.victims(game, destroy)
        doomed = {unit.id for unit in victims}
        return any({unit.id for unit in alike(victim)} <= doomed for victim in victims if victim in alike(victim))
