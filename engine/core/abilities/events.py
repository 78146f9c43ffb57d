"""What abilities answer."""

from typing import Any, ClassVar

from engine.core.abilities.ability import BaseAbility
from engine.core.abilities.alternation import Window
from engine.core.abilities.triggers import Timing
from engine.core.abilities.windows import BaseWindow, awaiting, usable
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Seat
from engine.core.text import Text, _


class BaseEvent(Procedure):
    """A procedure with a window before it and one after it. A game derives its own base from this one."""

    closing_steps: ClassVar[tuple[str, ...]] = ("after",)
    window_kind: ClassVar[type[BaseWindow]] = Window
    """It decides in which order abilities are played and resolve."""
    concerning: ClassVar[tuple[str, ...]] = ("player", "card")
    """The fields that an order's conditions can refer to."""

    cancelled: bool = False

    @step
    def when(self, game: Any) -> Next:
        return self._window(game, Timing.WHEN)

    @step
    def after(self, game: Any) -> Next:
        return self._window(game, Timing.AFTER)

    def occasion(self, timing: Timing) -> Text:
        """What the players are told they may react to."""
        return _("A chance to use an ability")

    def timing_order(self, game: Any) -> list[Seat]:
        """The order in which the players come in its windows."""
        return list(game.seats)

    def limits_to_keep(self, game: Any) -> Next:
        """What has to be put right before anyone reacts to the event being over."""
        return None

    def concerns(self) -> set[str]:
        return {str(getattr(self, name)) for name in self.concerning if getattr(self, name, None)}

    def remember(self, window: BaseWindow) -> None:
        """Take note of a window that is closing, if it may have to open again."""

    def cancel(self) -> None:
        self.cancelled = True
        self.abandon()

    def leave(self, game: Any) -> None:
        if game.effects:
            depth = len(game.stack) - 1
            ended = [effect.ability for effect in game.effects if effect.until == depth]
            game.effects = [effect for effect in game.effects if effect.until != depth]
            for ability in ended:
                assert isinstance(ability, BaseAbility)
                ability.expire(game)

    def _window(self, game: Any, timing: Timing) -> Next:
        is_heard = game.repertoire.is_heard(game, type(self), timing)
        if not (is_heard or game.effects):
            return None

        with game.standstill():
            opens = (is_heard and any(usable(game, self, timing))) or (game.effects and awaiting(game, self, timing))

        return self.window_kind(timing=timing) if opens else None
