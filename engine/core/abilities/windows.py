"""The moment in which abilities answer an event, whatever order a game gives them."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, TypeAlias, cast

from pydantic import Field

from engine.core.abilities.ability import BaseAbility
from engine.core.abilities.follow_ups import FollowUps
from engine.core.abilities.table import AbilityTable, Effect
from engine.core.abilities.triggers import Timing
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Seat
from engine.core.standstill import remembered
from engine.core.visibility import Public

if TYPE_CHECKING:
    from engine.core.abilities.events import BaseEvent

OwnAbility: TypeAlias = Any
"""An ability of the game's own base class, which the core does not know."""


def usable(game: AbilityTable, event: Procedure, timing: Timing) -> Iterator[OwnAbility]:
    """The abilities that could be used on an event, with the hidden ones that a player only might hold."""
    is_watched = not game.now.unwatched
    for kind, copies in game.repertoire.listening(game, type(event), timing):
        if not (copies or is_watched or kind.is_in_a_hand(game)):
            continue

        for ability in copies or kind.copies(game):
            if (is_watched or ability.is_held(game)) and ability.is_usable(game, event):
                yield ability


@remembered
def _usable_in_window(game: AbilityTable, depth: int, timing: Timing) -> list[BaseAbility]:
    event = cast("BaseEvent", game.stack[depth - 1])
    return [] if event.cancelled else [ability for ability in usable(game, event, timing) if not ability.at_once]


def component_actions(game: AbilityTable, turn: Procedure, seat: Seat) -> list[OwnAbility]:
    """What a player really has, and could use as an action. Only a `fresh` one may be run."""
    held = []
    for kind, copies in game.repertoire.listening(game, type(turn), Timing.ACTION):
        if copies is None or seat in [copy.player for copy in copies]:
            held += kind.held_by(game, seat)

    return [ability for ability in held if ability.is_usable(game, turn)]


def awaiting(game: AbilityTable, event: Procedure, timing: Timing) -> list[tuple[Effect, BaseAbility]]:
    """The stored effects that follow up on an event."""
    return [
        (effect, ability)
        for effect in game.effects
        if isinstance(ability := effect.ability, BaseAbility)
        and ability.later
        and ability.later.timing is timing
        and isinstance(event, ability.later.event)
        and ability.player in game.seats
        and ability.follows_up(game, event)
    ]


class BaseWindow(Procedure):
    """Settles what nobody has a choice in. The steps that a subclass adds ask the players, and resolve their plays."""

    timing: Public[Timing]
    used: Public[list[str]] = Field(default_factory=list)

    def event(self, game: AbilityTable) -> "BaseEvent":
        return cast("BaseEvent", game.stack[game.depth_of(self) - 1])

    def open_abilities(self, game: AbilityTable, seat: Seat | None = None) -> list[OwnAbility]:
        abilities = _usable_in_window(game, game.depth_of(self), self.timing)
        if self.used:
            abilities = [ability for ability in abilities if ability.repeatable or ability.key not in self.used]

        return [ability for ability in abilities if ability.player == seat] if seat else abilities

    def take(self, ability: BaseAbility) -> BaseAbility:
        self.used.append(ability.key)
        return ability.fresh()

    def leave(self, game: AbilityTable) -> None:
        self.event(game).remember(self)

    @step
    def at_once(self, game: AbilityTable) -> Next:
        event = self.event(game)
        kinds = game.repertoire.listening(game, type(event), self.timing)
        abilities = [ability for kind, _copies in kinds if kind.at_once for ability in kind.copies(game)]
        return [ability.fresh() for ability in abilities if ability.is_held(game) and ability.is_usable(game, event)]

    @step
    def follow_ups(self, game: AbilityTable) -> Next:
        due = awaiting(game, self.event(game), self.timing)
        if not due:
            return None

        # The one change that a window makes itself.
        game.effects = [kept for kept in game.effects if not any(kept is e and e.until is None for e, _a in due)]
        game.now.standstill = None

        return FollowUps(due=[ability for _effect, ability in due], seats=self.event(game).timing_order(game))

    @step
    def precede(self, game: AbilityTable) -> Next:
        ability = next((ability for ability in self.open_abilities(game) if ability.precedes), None)
        if ability is None:
            return None

        self.go_to(self.precede)
        return self.take(ability)

    @step
    def keep_limits(self, game: AbilityTable) -> Next:
        """Limits hold at all times, so nobody reacts with a unit or a card that the event has cost them."""
        if self.timing is not Timing.AFTER or not self.open_abilities(game):
            return None

        return self.event(game).limits_to_keep(game)
