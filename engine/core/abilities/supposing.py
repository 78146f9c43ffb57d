"""Setting a view to the moment that a plan waits for."""

from engine.core.abilities.table import AbilityTable
from engine.core.procedure import Next, Procedure, step
from engine.core.table import Unforeseeable


class Horizon(Procedure):
    """Where the rehearsal of a plan ends."""

    @step
    def halt(self, game: AbilityTable) -> Next:
        raise Unforeseeable


def skip_to(view: AbilityTable, inside: Procedure, supposed: Procedure) -> None:
    """Drop all that is going on inside a procedure, and have another begin there."""
    depth = view.depth_of(inside)
    view.stack[depth + 1 :] = [Horizon(), supposed]
    view.effects = [effect for effect in view.effects if effect.until is None or effect.until <= depth]
