"""How a player's orders settle a window between them, so that the player need not be asked."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from engine.core.abilities.ability import BaseAbility
from engine.core.abilities.table import AbilityTable
from engine.core.orders import Order
from engine.core.question import Answer, Seat
from engine.core.secrecy import Secrecy

if TYPE_CHECKING:
    from engine.core.abilities.events import BaseEvent


class Stance(Order):
    """An order about abilities. It is shown those that the player might have by public facts, held or not."""

    def uses(self, game: Any, ability: BaseAbility, event: "BaseEvent") -> bool:
        return False

    def waives(self, game: Any, ability: BaseAbility, event: "BaseEvent") -> bool:
        return False

    def stops_for(self, ability: BaseAbility, event: "BaseEvent") -> bool:
        return False

    def note_use(self, game: Any, ability: BaseAbility) -> None:
        """The player has used an ability, by hand or by an order."""


@dataclass(frozen=True)
class Opportunity:
    """One player's chance to react in a window."""

    game: AbilityTable
    player: Seat
    event: "BaseEvent"
    possible: list[BaseAbility]
    """What anyone might use there, by public facts."""
    playable: Collection[str]
    """What orders may play for this player."""

    @cached_property
    def settled_answer(self) -> Answer | None:
        """What the player answers without being asked, if anything."""
        for ability in self._own:
            if ability.id in self.playable and any(s.uses(self.game, ability, self.event) for s in self._stances):
                return {ability.id: 1}

        is_asked = self._is_asked_openly or any(map(self._is_stopped_for, self._own))
        return None if is_asked else {}

    @property
    def is_a_stop(self) -> bool:
        """Whether the player is asked only at their own wish, so that the table is not told who is awaited."""
        return self.game.secrecy is Secrecy.QUICK and self.settled_answer is None and not self._is_asked_openly

    @cached_property
    def _own(self) -> list[BaseAbility]:
        return [ability for ability in self.possible if ability.player == self.player]

    @cached_property
    def _stances(self) -> list[Stance]:
        return Stance.given_by(self.game, self.player)

    @cached_property
    def _is_asked_openly(self) -> bool:
        """Under strict secrecy, a stop for an ambush is put to all who might spring one: nobody learns who asked."""
        if self.game.secrecy is Secrecy.STRICT and any(ability.ambush for ability in self._own):
            ambushes = (ability for ability in self.possible if ability.ambush)
            if any(map(self._is_stopped_for, ambushes)):
                return True

        return not all(self._has_lapsed(ability) or self._is_waived(ability) for ability in self._own)

    def _is_waived(self, ability: BaseAbility) -> bool:
        return any(stance.waives(self.game, ability, self.event) for stance in self._stances)

    def _has_lapsed(self, ability: BaseAbility) -> bool:
        """The player has had their say on it. In their own draft it is offered all the same, which costs no time."""
        game = self.game
        if self.player not in game.briefed or not ability.hidden:
            return False

        if game.secrecy is Secrecy.STRICT:
            return ability.ambush

        return not (game.now.rehearsing == self.player and ability.id in self.playable)

    def _is_stopped_for(self, ability: BaseAbility) -> bool:
        """Under quick secrecy most cards have a stop, so a later order to pass has the last word."""
        for stance in reversed(Stance.given_by(self.game, ability.player)):
            if stance.stops_for(ability, self.event):
                return True

            if self.game.secrecy is Secrecy.QUICK and stance.waives(self.game, ability, self.event):
                return False

        return False
